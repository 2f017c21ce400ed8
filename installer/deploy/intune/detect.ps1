# Intune's detection script. The app counts as installed when this prints a line and exits 0.

# Paste what (Get-FileHash answers.json).Hash prints, again whenever that file changes.
$answersSha256 = ''

# A 32-bit PowerShell would look in WOW6432Node, so ask for the 64-bit view by name.
$machine = [Microsoft.Win32.RegistryKey]::OpenBaseKey('LocalMachine', 'Registry64')
$environments = $machine.OpenSubKey('SOFTWARE\GPUReady\Environments')
$verified = @()
$wanted = 1
if ($answersSha256 -and $environments) {
    foreach ($name in $environments.GetSubKeyNames()) {
        $marker = $environments.OpenSubKey($name)
        # -eq ignores case: Get-FileHash prints capitals, and the marker has none.
        if ($marker.GetValue('AnswersSha256') -eq $answersSha256) {
            $verified += "$name is verified on $($marker.GetValue('VerifiedOn'))"
            $wanted = [int]$marker.GetValue('EnvironmentCount', '1')
        }
    }
}
if ($verified.Count -lt $wanted) {
    exit 1
}
Write-Output $verified
exit 0
