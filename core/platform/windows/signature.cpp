#include "core/base/files/files.h"
#include "core/platform/elevation.h"
#include "core/platform/windows/win32.h"

#include <softpub.h>
#include <wintrust.h>

#include <array>

namespace gpuready {
namespace {

QString subjectPart(PCCERT_CONTEXT certificate, const char* objectId) {
    std::array<wchar_t, 256> name{};
    CertGetNameStringW(certificate, CERT_NAME_ATTR_TYPE, 0, const_cast<char*>(objectId),
                       name.data(), static_cast<DWORD>(name.size()));
    return QString::fromWCharArray(name.data());
}

/// From the verified state, so that it is the signature that Windows checked. Nothing unless its
/// chain ends at a trusted root: Wine's WinVerifyTrust passes one whose issuer is unknown.
std::optional<Signer> signerInState(HANDLE state) {
    CRYPT_PROVIDER_DATA* provider = WTHelperProvDataFromStateData(state);
    const CRYPT_PROVIDER_SGNR* signer =
        provider == nullptr ? nullptr : WTHelperGetProvSignerFromChain(provider, 0, FALSE, 0);
    constexpr DWORD noTrustedRoot = CERT_TRUST_IS_PARTIAL_CHAIN | CERT_TRUST_IS_UNTRUSTED_ROOT;
    if (signer == nullptr || signer->csCertChain == 0 || signer->pChainContext == nullptr ||
        (signer->pChainContext->TrustStatus.dwErrorStatus & noTrustedRoot) != 0) {
        return std::nullopt;
    }
    const PCCERT_CONTEXT certificate = signer->pasCertChain->pCert;
    return Signer{subjectPart(certificate, szOID_COMMON_NAME),
                  subjectPart(certificate, szOID_ORGANIZATION_NAME)};
}

/// The signer, or else Windows' reason.
tl::expected<Signer, LONG> verifySignature(const QString& program, DWORD retrieval) {
    const std::wstring path = win32::widePath(program);
    WINTRUST_FILE_INFO file{};
    file.cbStruct = sizeof file;
    file.pcwszFilePath = path.c_str();
    WINTRUST_DATA request{};
    request.cbStruct = sizeof request;
    request.dwUIChoice = WTD_UI_NONE;
    // Revocation lists cannot be fetched in an offline lab.
    request.fdwRevocationChecks = WTD_REVOKE_NONE;
    request.dwProvFlags = retrieval;
    request.dwUnionChoice = WTD_CHOICE_FILE;
    request.pFile = &file;
    request.dwStateAction = WTD_STATEACTION_VERIFY;

    GUID policy = WINTRUST_ACTION_GENERIC_VERIFY_V2;
    const LONG status = WinVerifyTrust(nullptr, &policy, &request);
    const auto signer = status == 0 ? signerInState(request.hWVTStateData) : std::nullopt;
    request.dwStateAction = WTD_STATEACTION_CLOSE;
    WinVerifyTrust(nullptr, &policy, &request);
    if (!signer) {
        return tl::unexpected(status == 0 ? CERT_E_CHAINING : status);
    }
    return *signer;
}

bool lacksRoot(const tl::expected<Signer, LONG>& signer) {
    return !signer && (signer.error() == CERT_E_CHAINING || signer.error() == CERT_E_UNTRUSTEDROOT);
}

} // namespace

Result<Signer> trustedSignerOf(const QString& program) {
    auto signer = verifySignature(program, WTD_CACHE_ONLY_URL_RETRIEVAL);
    // Windows fetches a root only when it first needs it.
    if (lacksRoot(signer)) {
        signer = verifySignature(program, 0);
    }
    if (signer) {
        return *signer;
    }
    return fail(
        Failure::Step, error_code::badSignature,
        msg("%1 has no valid signature (error 0x%2).")
            .with(nativePath(program), QString::number(static_cast<quint32>(signer.error()), 16)),
        lacksRoot(signer)
            ? msg("Get the file again from its publisher. If that fails too, this PC lacks the "
                  "signature's root certificate, which an administrator can add.")
            : msg("Get the file again from its publisher."));
}

} // namespace gpuready
