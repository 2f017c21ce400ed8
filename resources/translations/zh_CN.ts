<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
  <context>
    <name>gpuready</name>
    <message>
      <source>"%1 --help" lists what it takes.</source>
      <translation>“%1 --help”会列出可用的参数。</translation>
    </message>
    <message>
      <source>"%1" among your applications opens a terminal with this environment active.</source>
      <translation>应用程序列表中的“%1”会打开一个已激活此环境的终端。</translation>
    </message>
    <message>
      <source>"%1" and "%2" would both be in %3.</source>
      <translation>“%1”和“%2”都会装到 %3。</translation>
    </message>
    <message>
      <source>"%1" becomes a folder's name, so it takes up to 64 letters and digits, with spaces, dots or dashes between them. It cannot be %2.</source>
      <translation>“%1”会成为文件夹的名称，所以最多 64 个字母或数字，中间可以有空格、点或短横线。不能是 %2。</translation>
    </message>
    <message>
      <source>"%1" cannot be %2. "gpuready tune" lists the settings, and the values that each variable takes.</source>
      <translation>“%1”不能是 %2。“gpuready tune”会列出各项设置，以及每个变量可取的值。</translation>
    </message>
    <message>
      <source>"%1" cannot be %2. It takes one of: %3.</source>
      <translation>“%1”不能是 %2，可选的值有：%3。</translation>
    </message>
    <message>
      <source>"%1" has been removed from the bundle.</source>
      <translation>已从离线包中移除“%1”。</translation>
    </message>
    <message>
      <source>"%1" in the Start menu opens a terminal with this environment active.</source>
      <translation>“开始”菜单中的“%1”会打开一个已激活此环境的终端。</translation>
    </message>
    <message>
      <source>"%1" is "auto", "keep", "latest" or a version like "581.80", not %2.</source>
      <translation>“%1”应为 "auto"、"keep"、"latest" 或 "581.80" 这样的版本号，而不是 %2。</translation>
    </message>
    <message>
      <source>"%1" is "auto", "today", "pins" or a date like "2023-04-16", not %2.</source>
      <translation>“%1”应为 "auto"、"today"、"pins" 或 "2023-04-16" 这样的日期，而不是 %2。</translation>
    </message>
    <message>
      <source>"%1" is "auto", a version like "3.10" or an interpreter's full path, not %2.</source>
      <translation>“%1”应为 "auto"、"3.10" 这样的版本号或解释器的完整路径，而不是 %2。</translation>
    </message>
    <message>
      <source>"%1" is "default" or an http or https address, not %2.</source>
      <translation>“%1”应为 "default" 或 http、https 地址，而不是 %2。</translation>
    </message>
    <message>
      <source>"%1" is %2, and an earlier one has the same last name. Rename one of them.</source>
      <translation>“%1”是 %2，但前面已有一项与它同名。请给其中一个改名。</translation>
    </message>
    <message>
      <source>"%1" is %2, which has no drive. Write "D:\\folder", or "\\\\server\\share" for a network folder.</source>
      <translation>“%1”是 %2，缺少盘符。请写成 "D:\\folder"；网络文件夹请写成 "\\\\server\\share"。</translation>
    </message>
    <message>
      <source>"%1" is %2, which has no row in "cuda".</source>
      <translation>“%1”是 %2，但 "cuda" 表中没有这一行。</translation>
    </message>
    <message>
      <source>"%1" is %2, which is listed twice.</source>
      <translation>“%1”是 %2，它被列出了两次。</translation>
    </message>
    <message>
      <source>"%1" is %2, which is not a CUDA version in the catalog.</source>
      <translation>“%1”是 %2，但版本目录中没有这个 CUDA 版本。</translation>
    </message>
    <message>
      <source>"%1" is %2, which is not a stack with releases.</source>
      <translation>“%1”是 %2，但它不是带有发行版本的框架。</translation>
    </message>
    <message>
      <source>"%1" is %2, which needs a newer GPU Ready.</source>
      <translation>“%1”是 %2，需要更新版本的 GPU Ready。</translation>
    </message>
    <message>
      <source>"%1" is %2. If 3.10 was meant, a program has dropped its zero: write "3.10" in quotes.</source>
      <translation>“%1”是 %2。如果本意是 3.10，可能是末尾的 0 被省略了：请加上引号，写成 "3.10"。</translation>
    </message>
    <message>
      <source>"%1" is NVIDIA's number, like "536.99", not %2.</source>
      <translation>“%1”应为 NVIDIA 的版本号（如 "536.99"），而不是 %2。</translation>
    </message>
    <message>
      <source>"%1" is a folder or an http or https address, not %2.</source>
      <translation>“%1”应为文件夹，或 http、https 地址，而不是 %2。</translation>
    </message>
    <message>
      <source>"%1" is a setting of Windows, and does nothing on Linux.</source>
      <translation>“%1”是 Windows 的设置，在 Linux 上不起作用。</translation>
    </message>
    <message>
      <source>"%1" is missing.</source>
      <translation>缺少“%1”。</translation>
    </message>
    <message>
      <source>"%1" is not a SHA-256 hash.</source>
      <translation>“%1”不是 SHA-256 哈希值。</translation>
    </message>
    <message>
      <source>"%1" is not a known key. The nearest is "%2".</source>
      <translation>无法识别键“%1”。最接近的是“%2”。</translation>
    </message>
    <message>
      <source>"%1" is not a step that is run as administrator.</source>
      <translation>“%1”不是以管理员身份执行的步骤。</translation>
    </message>
    <message>
      <source>"%1" is not a web address.</source>
      <translation>“%1”不是网址。</translation>
    </message>
    <message>
      <source>"%1" is not something that GPU Ready tunes.</source>
      <translation>“%1”不是 GPU Ready 可以调整的项目。</translation>
    </message>
    <message>
      <source>"%1" is stored in the environment, so its address cannot have a user name, a password or a query.</source>
      <translation>“%1”会保存在环境中，所以地址里不能包含用户名、密码或查询参数。</translation>
    </message>
    <message>
      <source>"%1" is the bundle's only environment.</source>
      <translation>“%1”是离线包中唯一的环境。</translation>
    </message>
    <message>
      <source>"%1" is written like "10de:1e07", not %2.</source>
      <translation>“%1”应写成 "10de:1e07" 这样的形式，而不是 %2。</translation>
    </message>
    <message>
      <source>"%1" is written like "8.6", not %2.</source>
      <translation>“%1”应写成 "8.6" 这样的形式，而不是 %2。</translation>
    </message>
    <message>
      <source>"%1" is written like "pytorch" or "pytorch==2.14", not %2.</source>
      <translation>“%1”应写成 "pytorch" 或 "pytorch==2.14" 这样的形式，而不是 %2。</translation>
    </message>
    <message>
      <source>"%1" must be 64 hexadecimal digits, not %2.</source>
      <translation>“%1”必须是 64 位十六进制数，而不是 %2。</translation>
    </message>
    <message>
      <source>"%1" must be a date like "2023-04-16", not %2.</source>
      <translation>“%1”必须是 "2023-04-16" 这样的日期，而不是 %2。</translation>
    </message>
    <message>
      <source>"%1" must be a number from 1 to 16, not %2.</source>
      <translation>“%1”必须是 1 到 16 之间的数，而不是 %2。</translation>
    </message>
    <message>
      <source>"%1" must be a package's name, not %2.</source>
      <translation>“%1”必须是软件包名称，而不是 %2。</translation>
    </message>
    <message>
      <source>"%1" must be a plain name, not %2.</source>
      <translation>“%1”必须是不含路径的名称，而不是 %2。</translation>
    </message>
    <message>
      <source>"%1" must be a range such as "&gt;=2.1", not %2.</source>
      <translation>“%1”必须是 "&gt;=2.1" 这样的版本范围，而不是 %2。</translation>
    </message>
    <message>
      <source>"%1" must be a requirement such as "numpy&lt;2", not %2.</source>
      <translation>“%1”必须是 "numpy&lt;2" 这样的依赖项，而不是 %2。</translation>
    </message>
    <message>
      <source>"%1" must be a version like "3.10", not %2.</source>
      <translation>“%1”必须是形如“3.10”的版本号，而不是 %2。</translation>
    </message>
    <message>
      <source>"%1" must be a version, with numbers and dots, not %2.</source>
      <translation>“%1”必须是由数字和点组成的版本号，而不是 %2。</translation>
    </message>
    <message>
      <source>"%1" must be a whole number, not %2.</source>
      <translation>“%1”必须是整数，而不是 %2。</translation>
    </message>
    <message>
      <source>"%1" must be an http or https address, not %2.</source>
      <translation>“%1”必须是 http 或 https 地址，而不是 %2。</translation>
    </message>
    <message>
      <source>"%1" must be an object in braces, not %2.</source>
      <translation>“%1”必须是用花括号括起的对象，而不是 %2。</translation>
    </message>
    <message>
      <source>"%1" must be four hexadecimal digits, not %2.</source>
      <translation>“%1”必须是四位十六进制数，而不是 %2。</translation>
    </message>
    <message>
      <source>"%1" must be one requirement such as "numpy&lt;2", not %2.</source>
      <translation>“%1”必须是 "numpy&lt;2" 这样的单个依赖项，而不是 %2。</translation>
    </message>
    <message>
      <source>"%1" must be text in quotes, not %2.</source>
      <translation>“%1”必须是加了引号的文本，而不是 %2。</translation>
    </message>
    <message>
      <source>"%1" must be the name of the package's file, not %2.</source>
      <translation>“%1”必须是该软件包的文件名，而不是 %2。</translation>
    </message>
    <message>
      <source>"%1" must be true or false, not %2.</source>
      <translation>“%1”必须是 true 或 false，而不是 %2。</translation>
    </message>
    <message>
      <source>"%1" must not be empty.</source>
      <translation>“%1”不能为空。</translation>
    </message>
    <message>
      <source>"%1" needs a "compute_capability" or a "pci_id".</source>
      <translation>“%1”需要 "compute_capability" 或 "pci_id"。</translation>
    </message>
    <message>
      <source>"%1" needs a path in both "from" and "to".</source>
      <translation>“%1”的 "from" 和 "to" 都必须填写路径。</translation>
    </message>
    <message>
      <source>"%1" needs either "releases" or "extends".</source>
      <translation>“%1”需要 "releases" 和 "extends" 二者之一。</translation>
    </message>
    <message>
      <source>"%1", for every user</source>
      <translation>“%1”，所有用户可用</translation>
    </message>
    <message>
      <source>"Repair" can adapt the environment to its new folder.</source>
      <translation>“修复”可以更新环境中的路径，使其指向新文件夹。</translation>
    </message>
    <message>
      <source>"Repair" may find the cause. If it does not, use "Copy report" and ask for help.</source>
      <translation>“修复”也许能找到原因。如果找不到，请点击“复制报告”并向别人求助。</translation>
    </message>
    <message>
      <source>"Repair" on the first page shows which of them it can fix.</source>
      <translation>首页的“修复”会列出其中哪些可以自动修复。</translation>
    </message>
    <message>
      <source>"gpuready cuda list" shows those that are.</source>
      <translation>“gpuready cuda list”会列出已安装的版本。</translation>
    </message>
    <message>
      <source>"gpuready detect" shows this PC's cards, and "gpuready install" sets up the driver.</source>
      <translation>“gpuready detect”会显示这台电脑的显卡，“gpuready install”会安装驱动。</translation>
    </message>
    <message>
      <source>"gpuready doctor --deep" looks for the cause.</source>
      <translation>“gpuready doctor --deep”可以查找原因。</translation>
    </message>
    <message>
      <source>"gpuready doctor" looks for what is wrong with the environment.</source>
      <translation>“gpuready doctor”可以查找环境的问题。</translation>
    </message>
    <message>
      <source>"gpuready install --cuda-scope system" installs one.</source>
      <translation>可以用“gpuready install --cuda-scope system”安装。</translation>
    </message>
    <message>
      <source>"gpuready install --stack paddle" sets up a Paddle that suits your card, with the CUDA and cuDNN that it needs.</source>
      <translation>“gpuready install --stack paddle”会装好适合你的显卡的 Paddle，以及它需要的 CUDA 和 cuDNN。</translation>
    </message>
    <message>
      <source>"gpuready repair" can fix that.</source>
      <translation>可以用“gpuready repair”修复。</translation>
    </message>
    <message>
      <source>"gpuready repair" shows which of them it can fix.</source>
      <translation>“gpuready repair”会列出其中哪些可以自动修复。</translation>
    </message>
    <message>
      <source>"gpuready run --list" lists them.</source>
      <translation>“gpuready run --list”会列出它们。</translation>
    </message>
    <message>
      <source>"import %1" failed in the test, but the project may work anyway: %2</source>
      <translation>测试中“import %1”失败了，但项目也许仍能运行：%2</translation>
    </message>
    <message>
      <source>"import %1" fails: %2</source>
      <translation>“import %1”失败：%2</translation>
    </message>
    <message>
      <source>"import %1", which %2 needs, fails: %3</source>
      <translation>%2 需要的“import %1”失败：%3</translation>
    </message>
    <message>
      <source>"python" starts %1, but "pip" installs into %2.</source>
      <translation>“python”启动的是 %1，而“pip”却安装到 %2。</translation>
    </message>
    <message>
      <source>"run" needs an environment, then "--", then what to run.</source>
      <translation>“run”后面要先写环境，再写“--”，然后是要运行的内容。</translation>
    </message>
    <message>
      <source>%1 %2 (%3) has code for compute capability %4 to %5. The %6 has %7.</source>
      <translation>%1 %2（%3）带有计算能力 %4 到 %5 的代码，而 %6 的计算能力是 %7。</translation>
    </message>
    <message>
      <source>%1 %2 (%3) is available, and runs on CUDA %4.</source>
      <translation>%1 %2（%3）可用，它使用 CUDA %4。</translation>
    </message>
    <message>
      <source>%1 %2 (%3) is used in place of %4 (%5), to suit the other packages and the mirrors.</source>
      <translation>为了配合其他软件包和镜像，改用 %1 %2（%3），而不是 %4（%5）。</translation>
    </message>
    <message>
      <source>%1 %2 (%3) is used in place of %4 (%5): it is installed here already, or is the newest available.</source>
      <translation>将使用 %1 %2（%3），而不是 %4（%5）：它已装在这里，或者是目前能获取的最新版本。</translation>
    </message>
    <message>
      <source>%1 %2 (CUDA %3, Python %4 to %5) would use this card. You can choose it on the page "What is it for?".</source>
      <translation>%1 %2（CUDA %3，Python %4 至 %5）可以使用这块显卡。可以在“你要用它做什么？”页面选择它。</translation>
    </message>
    <message>
      <source>%1 %2 (CUDA %3, Python %4 to %5) would use this card: --stack %6</source>
      <translation>%1 %2（CUDA %3，Python %4 至 %5）可以使用这块显卡：--stack %6</translation>
    </message>
    <message>
      <source>%1 %2 computes correctly on the %3.</source>
      <translation>%1 %2 在 %3 上计算正确。</translation>
    </message>
    <message>
      <source>%1 %2 computes correctly on the CPU. No GPU was used.</source>
      <translation>%1 %2 在 CPU 上计算正确，没有使用 GPU。</translation>
    </message>
    <message>
      <source>%1 %2 has been removed.</source>
      <translation>%1 %2 已被移除。</translation>
    </message>
    <message>
      <source>%1 %2 has code for compute capability %3 to %4. The %5 has %6.</source>
      <translation>%1 %2 只包含计算能力 %3 至 %4 的代码，而 %5 的计算能力是 %6。</translation>
    </message>
    <message>
      <source>%1 %2 has overwritten files of %3 %4, such as %5.</source>
      <translation>%1 %2 覆盖了 %3 %4 的文件，例如 %5。</translation>
    </message>
    <message>
      <source>%1 %2 is a CPU build, and this PC has an %3.</source>
      <translation>%1 %2 是 CPU 版本，而这台电脑有 %3。</translation>
    </message>
    <message>
      <source>%1 %2 is from %3. The packages of that day can be installed instead, with %4.</source>
      <translation>%1 %2 发布于 %3。可以改为安装当天的软件包，其中包括 %4。</translation>
    </message>
    <message>
      <source>%1 %2 is installed, but %3 %4 needs %5.</source>
      <translation>已安装的是 %1 %2，但 %3 %4 需要 %5。</translation>
    </message>
    <message>
      <source>%1 %2 is installed. The last release that uses a card on Windows is %3.</source>
      <translation>已安装的是 %1 %2。在 Windows 上能使用显卡的最后一个版本是 %3。</translation>
    </message>
    <message>
      <source>%1 %2 is newer than this program's catalog. It is treated like %3.</source>
      <translation>%1 %2 比本程序收录的版本更新，将按 %3 处理。</translation>
    </message>
    <message>
      <source>%1 %2 is newer, but needs driver %3. To get it, choose the latest driver in "Go through each stage" &gt; "Driver".</source>
      <translation>有更新的 %1 %2，但它需要 %3 版驱动。如需使用，请在“逐项查看 &gt; 驱动”中选择安装最新版。</translation>
    </message>
    <message>
      <source>%1 %2 is newer, but needs driver %3. To get it, update the driver or set "driver" to "latest".</source>
      <translation>有更新的 %1 %2，但它需要 %3 版驱动。如需使用，请更新驱动，或把 "driver" 设为 "latest"。</translation>
    </message>
    <message>
      <source>%1 %2 is not in the environment after it was installed.</source>
      <translation>安装之后，环境中仍然没有 %1 %2。</translation>
    </message>
    <message>
      <source>%1 %2 is older than the %3. Most of it works there, but what it compiles while it runs fails before version %4.</source>
      <translation>%1 %2 发布于 %3 之前。大部分功能可以在这块显卡上使用，但 %4 之前的版本在运行时编译代码会失败。</translation>
    </message>
    <message>
      <source>%1 %2 is skipped, because its servers deliver only %3 a second here. To wait for it, ask for that version.</source>
      <translation>已跳过 %1 %2，因为它的下载速度只有每秒 %3。如果愿意等待，请指定这个版本。</translation>
    </message>
    <message>
      <source>%1 %2 is untested: it is newer than this program's catalog. The index and its wheels say what it needs, and the final test shows whether it works.</source>
      <translation>%1 %2 比本程序收录的版本更新，尚未经过测试。依赖信息取自软件包索引及其 wheel 包，能否使用以最后的测试为准。</translation>
    </message>
    <message>
      <source>%1 %2 is used, since the much later %3 is not compatible with the other packages or this Python.</source>
      <translation>使用 %1 %2，因为较新的 %3 与其他软件包或当前 Python 不兼容。</translation>
    </message>
    <message>
      <source>%1 %2 loads %3, which it would not find.</source>
      <translation>%1 %2 需要加载 %3，但无法找到该文件。</translation>
    </message>
    <message>
      <source>%1 %2 multiplied matrices of %3 × %3. One GFLOPS is a billion operations a second.</source>
      <translation>%1 %2 计算了 %3 × %3 矩阵的乘积。1 GFLOPS 表示每秒十亿次运算。</translation>
    </message>
    <message>
      <source>%1 %2 needs CUDA %3, which NVIDIA publishes only as an installer for the whole PC. Administrator rights are needed.</source>
      <translation>%1 %2 需要 CUDA %3，而 NVIDIA 只提供它的全机安装程序，因此需要管理员权限。</translation>
    </message>
    <message>
      <source>%1 %2 runs on it, and no suitable Python is installed. This copy changes neither PATH nor any other Python.</source>
      <translation>%1 %2 支持这个版本，而本机没有合适的 Python。这份副本不会改动 PATH，也不影响其他 Python。</translation>
    </message>
    <message>
      <source>%1 %2 runs on it. It comes from the channels that your conda is set to.</source>
      <translation>%1 %2 可以在它上面运行。它来自你的 conda 所配置的频道。</translation>
    </message>
    <message>
      <source>%1 %2 was built for %3, but %4 is installed.</source>
      <translation>%1 %2 是为 %3 构建的，但已安装的是 %4。</translation>
    </message>
    <message>
      <source>%1 %2 was built for exactly this CUDA, and does not include it.</source>
      <translation>%1 %2 需要的正是这个 CUDA 版本，但并不自带。</translation>
    </message>
    <message>
      <source>%1 %2 was compiled for NumPy 1, and cannot be imported with %3.</source>
      <translation>%1 %2 是针对 NumPy 1 编译的，在 %3 下无法导入。</translation>
    </message>
    <message>
      <source>%1 %2 would refuse that value. It needs %3 or later.</source>
      <translation>%1 %2 会拒绝这个值。需要 %3 或更高版本。</translation>
    </message>
    <message>
      <source>%1 (%2) already exists, and its hash matches.</source>
      <translation>%1（%2）已经存在，且校验无误。</translation>
    </message>
    <message>
      <source>%1 (as administrator)</source>
      <translation>%1（需要管理员权限）</translation>
    </message>
    <message>
      <source>%1 already exists, and is not a result.</source>
      <translation>%1 已存在，且不是结果文件。</translation>
    </message>
    <message>
      <source>%1 already exists, and is not what this command writes. It was left as it is.</source>
      <translation>%1 已存在，且不是此命令写出的文件，因此未作改动。</translation>
    </message>
    <message>
      <source>%1 already exists.</source>
      <translation>%1 已经存在。</translation>
    </message>
    <message>
      <source>%1 and %2 cannot be installed together.</source>
      <translation>%1 和 %2 不能同时安装。</translation>
    </message>
    <message>
      <source>%1 asks for %2, which pip calls %3.</source>
      <translation>%1 要求安装 %2，它在 pip 中叫作 %3。</translation>
    </message>
    <message>
      <source>%1 asks for %2.</source>
      <translation>%1 要求 %2。</translation>
    </message>
    <message>
      <source>%1 at %2/s</source>
      <translation>已下载 %1，%2/s</translation>
    </message>
    <message>
      <source>%1 belongs to a user, so a run with administrator rights will not use it.</source>
      <translation>%1 属于某个普通用户，因此以管理员权限运行时不会使用它。</translation>
    </message>
    <message>
      <source>%1 brings the project to more than %2 dependency files.</source>
      <translation>加上 %1 后，项目的依赖文件超过了 %2 个。</translation>
    </message>
    <message>
      <source>%1 brings the project to more than %2 requirements.</source>
      <translation>加上 %1 后，项目的依赖项超过了 %2 条。</translation>
    </message>
    <message>
      <source>%1 can be fetched only with Git, and this PC has none.</source>
      <translation>%1 只能用 Git 获取，而这台电脑没有 Git。</translation>
    </message>
    <message>
      <source>%1 can be freed in %2.</source>
      <translation>%2 中可以释放 %1。</translation>
    </message>
    <message>
      <source>%1 can be installed only with uv, which could not be fetched.</source>
      <translation>%1 只能用 uv 安装，但未能获取 uv。</translation>
    </message>
    <message>
      <source>%1 cannot be "%2".</source>
      <translation>%1 不能是“%2”。</translation>
    </message>
    <message>
      <source>%1 cannot be a folder.</source>
      <translation>%1 不能用作文件夹。</translation>
    </message>
    <message>
      <source>%1 cannot be installed as editable, so a copy of it is installed.</source>
      <translation>%1 不能以可编辑方式安装，所以安装了它的副本。</translation>
    </message>
    <message>
      <source>%1 cannot be met here, so version %2 is used.</source>
      <translation>这里无法满足 %1，所以使用 %2 版。</translation>
    </message>
    <message>
      <source>%1 cannot be read at line %2.</source>
      <translation>无法读取 %1 的第 %2 行。</translation>
    </message>
    <message>
      <source>%1 cannot be read, so the package cannot be built.</source>
      <translation>无法读取 %1，所以不能构建这个软件包。</translation>
    </message>
    <message>
      <source>%1 cannot be used as a folder, because %2 is a file.</source>
      <translation>%1 不能用作文件夹，因为 %2 是一个文件。</translation>
    </message>
    <message>
      <source>%1 cannot be used as the lock of an export.</source>
      <translation>%1 不能用作导出内容的锁定文件。</translation>
    </message>
    <message>
      <source>%1 cannot be used, because nothing can be written in %2.</source>
      <translation>无法使用 %1，因为不能写入 %2。</translation>
    </message>
    <message>
      <source>%1 cannot load without it, and this PC has none.</source>
      <translation>缺少它，%1 就无法加载，而本机没有安装。</translation>
    </message>
    <message>
      <source>%1 comes from %2 (%3), but %4 comes from %5 (%6); cuDNN's parts must match.</source>
      <translation>%1 来自 %2（%3），而 %4 来自 %5（%6）；cuDNN 各组件的版本必须一致。</translation>
    </message>
    <message>
      <source>%1 comes from %2 (%3); %4 is needed.</source>
      <translation>%1 来自 %2（%3），但需要的是 %4。</translation>
    </message>
    <message>
      <source>%1 comes from %2, and that copy is not for x64.</source>
      <translation>%1 来自 %2，而这个副本不是 x64 版。</translation>
    </message>
    <message>
      <source>%1 comes from %2, and that copy lacks %3, which %4 needs.</source>
      <translation>%1 来自 %2，而这个副本缺少 %4 所需的 %3。</translation>
    </message>
    <message>
      <source>%1 comes from %2, and that copy lacks something that %4 needs.</source>
      <translation>%1 来自 %2，但这份文件缺少 %4 需要的内容。</translation>
    </message>
    <message>
      <source>%1 comes only as source code, which cannot be built offline.</source>
      <translation>%1 只有源代码，无法离线构建。</translation>
    </message>
    <message>
      <source>%1 could not be built from its source.</source>
      <translation>未能从源代码构建 %1。</translation>
    </message>
    <message>
      <source>%1 could not be downloaded.</source>
      <translation>无法下载 %1。</translation>
    </message>
    <message>
      <source>%1 could not be moved to %2.</source>
      <translation>无法把 %1 移动到 %2。</translation>
    </message>
    <message>
      <source>%1 could not be read.</source>
      <translation>无法读取 %1。</translation>
    </message>
    <message>
      <source>%1 could not be removed from %2.</source>
      <translation>无法从 %2 中移除 %1。</translation>
    </message>
    <message>
      <source>%1 could not be replaced or removed.</source>
      <translation>无法替换或删除 %1。</translation>
    </message>
    <message>
      <source>%1 could not be started.</source>
      <translation>无法启动 %1。</translation>
    </message>
    <message>
      <source>%1 could not be written.</source>
      <translation>无法写入 %1。</translation>
    </message>
    <message>
      <source>%1 did not set up the C++ compiler.</source>
      <translation>%1 没有设置好 C++ 编译器。</translation>
    </message>
    <message>
      <source>%1 does not exist.</source>
      <translation>%1 不存在。</translation>
    </message>
    <message>
      <source>%1 does not have JupyterLab.</source>
      <translation>%1 中没有 JupyterLab。</translation>
    </message>
    <message>
      <source>%1 does not have a hash that the line %2 lists.</source>
      <translation>%1 的哈希值不在 %2 这一行列出的哈希值之中。</translation>
    </message>
    <message>
      <source>%1 does not have ipykernel, the package that Jupyter needs.</source>
      <translation>%1 中没有 Jupyter 所需的 ipykernel 包。</translation>
    </message>
    <message>
      <source>%1 does not match the wheel's RECORD.</source>
      <translation>%1 与 wheel 包的 RECORD 不符。</translation>
    </message>
    <message>
      <source>%1 does not run on Python %2.</source>
      <translation>%1 不支持 Python %2。</translation>
    </message>
    <message>
      <source>%1 does not start.</source>
      <translation>%1 无法启动。</translation>
    </message>
    <message>
      <source>%1 does not start. It was made from the Python %2 in %3.</source>
      <translation>%1 无法启动。它是用 %3 中的 Python %2 创建的。</translation>
    </message>
    <message>
      <source>%1 does not use it.</source>
      <translation>%1 不使用它。</translation>
    </message>
    <message>
      <source>%1 files already existed, with other contents. Those are kept in %2</source>
      <translation>有 %1 个文件已经存在且内容不同，原文件保存在 %2</translation>
    </message>
    <message>
      <source>%1 for the %2</source>
      <translation>%1（用于 %2）</translation>
    </message>
    <message>
      <source>%1 for the CPU</source>
      <translation>%1（用于 CPU）</translation>
    </message>
    <message>
      <source>%1 had been changed, and is replaced. Your version is kept as %2</source>
      <translation>%1 曾被修改，现已替换。你的版本保存在 %2</translation>
    </message>
    <message>
      <source>%1 has %2 bytes, but had %3 when it was installed.</source>
      <translation>%1 现在有 %2 字节，而安装时有 %3 字节。</translation>
    </message>
    <message>
      <source>%1 has %2 files, %3. Its manifest's SHA-256 is %4</source>
      <translation>%1 中有 %2 个文件，共 %3。其清单的 SHA-256 是 %4</translation>
    </message>
    <message>
      <source>%1 has a CUDA build of %2, but no NVIDIA card is found at the moment. These answers would replace it with the CPU build.</source>
      <translation>%1 中装有 %2 的 CUDA 版，但目前找不到 NVIDIA 显卡。按当前设置，它会被替换为 CPU 版。</translation>
    </message>
    <message>
      <source>%1 has a character that Windows does not allow in a name.</source>
      <translation>%1 含有 Windows 不允许在名称中使用的字符。</translation>
    </message>
    <message>
      <source>%1 has a venv, which cannot become a conda environment.</source>
      <translation>%1 中已有一个 venv，无法变成 conda 环境。</translation>
    </message>
    <message>
      <source>%1 has been altered.</source>
      <translation>%1 已被改动。</translation>
    </message>
    <message>
      <source>%1 has been changed since, so it is left as it is.</source>
      <translation>%1 之后又被改动过，因此保持原样。</translation>
    </message>
    <message>
      <source>%1 has been changed, and the test computation now fails.</source>
      <translation>%1 已被修改，测试计算现在无法通过。</translation>
    </message>
    <message>
      <source>%1 has been freed.</source>
      <translation>已释放 %1。</translation>
    </message>
    <message>
      <source>%1 has changed since it was written.</source>
      <translation>%1 的内容与写入时不一致。</translation>
    </message>
    <message>
      <source>%1 has no GPU build for %2.</source>
      <translation>%1 没有适用于 %2 的 GPU 版本。</translation>
    </message>
    <message>
      <source>%1 has no GPU code for Windows, which came with version 0.43.</source>
      <translation>%1 没有 Windows 的 GPU 代码，0.43 版起才有。</translation>
    </message>
    <message>
      <source>%1 has no build for CUDA %2 that fits the %3 and these answers.</source>
      <translation>%1 没有既基于 CUDA %2、又适合 %3 和当前设置的构建版本。</translation>
    </message>
    <message>
      <source>%1 has no code for the %2 (compute capability %3).</source>
      <translation>%1 不含适用于 %2（计算能力 %3）的代码。</translation>
    </message>
    <message>
      <source>%1 has no pip to name the default package index.</source>
      <translation>%1 没有 pip，无法得知默认的软件包索引。</translation>
    </message>
    <message>
      <source>%1 has no program "%2".</source>
      <translation>%1 中没有程序“%2”。</translation>
    </message>
    <message>
      <source>%1 has no pyproject.toml or setup.py, so it cannot be built.</source>
      <translation>%1 没有 pyproject.toml 或 setup.py，所以无法构建。</translation>
    </message>
    <message>
      <source>%1 has no ready-made wheel for Python %2, which the rest needs.</source>
      <translation>其余软件包需要 Python %2，而 %1 没有适用于它的现成 wheel 包。</translation>
    </message>
    <message>
      <source>%1 has no valid signature (error 0x%2).</source>
      <translation>%1 没有有效的数字签名（错误 0x%2）。</translation>
    </message>
    <message>
      <source>%1 has none of these: %2.</source>
      <translation>%1 中没有以下任何一项：%2。</translation>
    </message>
    <message>
      <source>%1 has your own settings and is left as it is, so pip may replace this build.</source>
      <translation>%1 中是你自己的设置，将保持原样，因此 pip 可能会替换当前的构建版本。</translation>
    </message>
    <message>
      <source>%1 in all: %2 ok, %3 failed, %4 waiting for a restart, %5 unreadable.</source>
      <translation>共 %1 台：%2 台正常，%3 台失败，%4 台等待重启，%5 台的结果无法读取。</translation>
    </message>
    <message>
      <source>%1 is 32-bit.</source>
      <translation>%1 是 32 位的。</translation>
    </message>
    <message>
      <source>%1 is a 32-bit, ARM or free-threaded Python, and only the ordinary x86-64 one can be used.</source>
      <translation>%1 是 32 位、ARM 或自由线程版 Python，而这里只能使用普通的 x86-64 版本。</translation>
    </message>
    <message>
      <source>%1 is a Windows path, and this is Linux.</source>
      <translation>%1 是 Windows 路径，而当前系统是 Linux。</translation>
    </message>
    <message>
      <source>%1 is a folder or a device, not a file.</source>
      <translation>%1 是文件夹或设备，不是文件。</translation>
    </message>
    <message>
      <source>%1 is a link to %2, which is not there.</source>
      <translation>%1 是指向 %2 的链接，但目标不存在。</translation>
    </message>
    <message>
      <source>%1 is a project and not a package. Download it, and give its folder as the project.</source>
      <translation>%1 是一个项目，不是软件包。请下载它，再把它的文件夹指定为项目。</translation>
    </message>
    <message>
      <source>%1 is a project's file. Give it, or its folder, as the project.</source>
      <translation>%1 是项目中的文件。请把它或它所在的文件夹指定为项目。</translation>
    </message>
    <message>
      <source>%1 is a third party's mirror, and belongs to neither Hugging Face nor GPU Ready. If you sign in to Hugging Face, your token would go to it.</source>
      <translation>%1 是第三方镜像，既不属于 Hugging Face，也不属于 GPU Ready。如果你登录了 Hugging Face，你的令牌会发送给它。</translation>
    </message>
    <message>
      <source>%1 is active. Type exit to leave it.</source>
      <translation>%1 已激活。输入 exit 即可退出。</translation>
    </message>
    <message>
      <source>%1 is added, because %2 imports it and no file lists it.</source>
      <translation>已加入 %1，因为 %2 导入了它，而依赖文件中没有列出。</translation>
    </message>
    <message>
      <source>%1 is also set to "%2" outside the environment, and that value takes priority.</source>
      <translation>%1 在环境之外还被设为“%2”，以那个值为准。</translation>
    </message>
    <message>
      <source>%1 is at %3, but %2 was installed.</source>
      <translation>%1 现在是 %3，而安装时是 %2。</translation>
    </message>
    <message>
      <source>%1 is conda's base environment. A change there could break conda itself.</source>
      <translation>%1 是 conda 的 base 环境，改动它可能导致 conda 无法使用。</translation>
    </message>
    <message>
      <source>%1 is damaged, or is not a Windows DLL.</source>
      <translation>%1 已损坏，或者不是 Windows DLL。</translation>
    </message>
    <message>
      <source>%1 is for Python %2, and this environment has %3.</source>
      <translation>%1 适用于 Python %2，而这个环境使用的是 %3。</translation>
    </message>
    <message>
      <source>%1 is for another platform or kind of Python (%2), not for 64-bit %3.</source>
      <translation>%1 适用于其他平台或其他类型的 Python（%2），不适用于 64 位 %3。</translation>
    </message>
    <message>
      <source>%1 is for another system, so this system's wheel of that release is used.</source>
      <translation>%1 适用于其他系统，因此改用同一版本适用于本系统的 wheel 包。</translation>
    </message>
    <message>
      <source>%1 is gone, though %2 installed it.</source>
      <translation>%1 由 %2 安装，但已经不见了。</translation>
    </message>
    <message>
      <source>%1 is included through more than %2 other files.</source>
      <translation>%1 的引用层级超过了 %2 层。</translation>
    </message>
    <message>
      <source>%1 is incomplete: it has all that could be installed, but lacks what is named above.</source>
      <translation>%1 不完整：能安装的都已安装，但缺少上面列出的内容。</translation>
    </message>
    <message>
      <source>%1 is incomplete: the end of the file is missing.</source>
      <translation>%1 不完整：文件的末尾缺失。</translation>
    </message>
    <message>
      <source>%1 is installed as an ordinary package. GPU Ready cannot set up %2 yet, so it is unverified and may not use the GPU.</source>
      <translation>%1 将作为普通软件包安装。GPU Ready 还不能配置 %2，因此它未经验证，可能无法使用 GPU。</translation>
    </message>
    <message>
      <source>%1 is installed as an ordinary package. It is unverified, and may not use the GPU. Give it an environment of its own with --stack %2.</source>
      <translation>%1 将作为普通软件包安装。它未经验证，可能无法使用 GPU。请用 --stack %2 为它单独创建环境。</translation>
    </message>
    <message>
      <source>%1 is installed as an ordinary package. It is unverified, and may not use the GPU. To give it an environment of its own, run "Set up" again and choose it as the framework.</source>
      <translation>%1 将作为普通软件包安装。它未经验证，可能无法使用 GPU。如需为它单独创建环境，请再次选择“开始安装”，并把它选为框架。</translation>
    </message>
    <message>
      <source>%1 is installed in place of %2.</source>
      <translation>安装 %1 来代替 %2。</translation>
    </message>
    <message>
      <source>%1 is larger than %2, the most that is unpacked for a project.</source>
      <translation>%1 超过了 %2，这是解压项目的上限。</translation>
    </message>
    <message>
      <source>%1 is larger than 1 MB.</source>
      <translation>%1 超过了 1 MB。</translation>
    </message>
    <message>
      <source>%1 is left out, because %2 installs it without its dependencies. If you need it, install it afterwards with pip and --no-deps.</source>
      <translation>不安装 %1，因为 %2 安装它时不带依赖项。如果需要，请之后用 pip 加 --no-deps 安装。</translation>
    </message>
    <message>
      <source>%1 is left out, because %2 installs it without its dependencies. If you need it, run that command afterwards in this environment's terminal.</source>
      <translation>不安装 %1，因为 %2 安装它时不带依赖项。如果需要，请之后在这个环境的终端中运行那条命令。</translation>
    </message>
    <message>
      <source>%1 is left out, because a course's text gives only packages by name. Put it in a requirements file, and give that as the project.</source>
      <translation>不安装 %1，因为课程说明中只能按名称指定软件包。请把它写进 requirements 文件，再把该文件指定为项目。</translation>
    </message>
    <message>
      <source>%1 is left out, because it cannot be built here. %2</source>
      <translation>不安装 %1，因为这里无法构建它。%2</translation>
    </message>
    <message>
      <source>%1 is left out, because it cannot be written as a pip requirement.</source>
      <translation>不安装 %1，因为它无法转换为 pip 的依赖项格式。</translation>
    </message>
    <message>
      <source>%1 is left out, because it could not be built. %2</source>
      <translation>不安装 %1，因为构建失败了。%2</translation>
    </message>
    <message>
      <source>%1 is left out, because it exists only for Linux.</source>
      <translation>不安装 %1，因为它只有 Linux 版。</translation>
    </message>
    <message>
      <source>%1 is left out, because it exists only for Windows.</source>
      <translation>不安装 %1，因为它只有 Windows 版。</translation>
    </message>
    <message>
      <source>%1 is left out, because it exists only for macOS.</source>
      <translation>不安装 %1，因为它只有 macOS 版。</translation>
    </message>
    <message>
      <source>%1 is left out, because it is a program and not a Python package. Install it yourself if the project needs it.</source>
      <translation>不安装 %1，因为它是一个程序，不是 Python 软件包。如果项目需要，请自行安装。</translation>
    </message>
    <message>
      <source>%1 is left out, because it is for another system.</source>
      <translation>不安装 %1，因为它适用于其他系统。</translation>
    </message>
    <message>
      <source>%1 is left out, because it is not among the available packages.</source>
      <translation>不安装 %1，因为现有的软件包中没有它。</translation>
    </message>
    <message>
      <source>%1 is left out, because it would hide this build.</source>
      <translation>不安装 %1，因为它会覆盖当前的构建版本。</translation>
    </message>
    <message>
      <source>%1 is left out, because none of the versions that it allows can be installed here.</source>
      <translation>不安装 %1，因为它允许的版本在这里都无法安装。</translation>
    </message>
    <message>
      <source>%1 is left out, because only conda has it for this system.</source>
      <translation>不安装 %1，因为在这个系统上只有 conda 提供它。</translation>
    </message>
    <message>
      <source>%1 is left out, because that name holds no real package.</source>
      <translation>不安装 %1，因为这个名称下没有真正的软件包。</translation>
    </message>
    <message>
      <source>%1 is left out: no mirror has one for this build.</source>
      <translation>不安装 %1：没有镜像提供与当前构建版本配套的包。</translation>
    </message>
    <message>
      <source>%1 is missing from its package.</source>
      <translation>%1 已从所属的软件包中丢失。</translation>
    </message>
    <message>
      <source>%1 is missing, or has another size.</source>
      <translation>%1 已丢失，或大小不符。</translation>
    </message>
    <message>
      <source>%1 is missing.</source>
      <translation>缺少 %1。</translation>
    </message>
    <message>
      <source>%1 is neither a Python script nor a program.</source>
      <translation>%1 既不是 Python 脚本，也不是程序。</translation>
    </message>
    <message>
      <source>%1 is not a 64-bit DLL.</source>
      <translation>%1 不是 64 位 DLL。</translation>
    </message>
    <message>
      <source>%1 is not a Python package: it has no pyproject.toml, setup.py or setup.cfg.</source>
      <translation>%1 不是 Python 软件包：它没有 pyproject.toml、setup.py 或 setup.cfg。</translation>
    </message>
    <message>
      <source>%1 is not a Windows program.</source>
      <translation>%1 不是 Windows 程序。</translation>
    </message>
    <message>
      <source>%1 is not a build of %2 that this program knows.</source>
      <translation>%1 不是本程序已知的 %2 构建版本。</translation>
    </message>
    <message>
      <source>%1 is not a folder that can be read.</source>
      <translation>%1 不是可以读取的文件夹。</translation>
    </message>
    <message>
      <source>%1 is not a number from %2 to %3.</source>
      <translation>%1 不是 %2 到 %3 之间的数。</translation>
    </message>
    <message>
      <source>%1 is not a working Python 3.</source>
      <translation>%1 不是可以运行的 Python 3。</translation>
    </message>
    <message>
      <source>%1 is not compatible with any %2 that the answers allow and the %3 can run.</source>
      <translation>在设置允许、且 %3 能运行的 %2 中，没有一个版本与 %1 兼容。</translation>
    </message>
    <message>
      <source>%1 is not compatible with any %2 that the answers allow.</source>
      <translation>在设置允许的 %2 中，没有一个版本与 %1 兼容。</translation>
    </message>
    <message>
      <source>%1 is not empty, and GPU Ready did not make it.</source>
      <translation>%1 不是空文件夹，也不是 GPU Ready 创建的。</translation>
    </message>
    <message>
      <source>%1 is not for Python %2, which the rest needs.</source>
      <translation>其余软件包需要 Python %2，而 %1 不适用于它。</translation>
    </message>
    <message>
      <source>%1 is not in that environment yet.</source>
      <translation>该环境中还没有 %1。</translation>
    </message>
    <message>
      <source>%1 is not locked, because it came from a file or folder of that PC.</source>
      <translation>%1 未被锁定，因为它来自那台电脑上的文件或文件夹。</translation>
    </message>
    <message>
      <source>%1 is not locked, because it did not come from an index. pip can install it from: %2</source>
      <translation>%1 未被锁定，因为它不是来自软件包索引。pip 可以从这里安装它：%2</translation>
    </message>
    <message>
      <source>%1 is not locked, because it is an editable install of a folder.</source>
      <translation>%1 未被锁定，因为它是某个文件夹的可编辑安装。</translation>
    </message>
    <message>
      <source>%1 is not locked, because its version is not one that an index has.</source>
      <translation>%1 未被锁定，因为软件包索引中没有这种版本。</translation>
    </message>
    <message>
      <source>%1 is not locked, because only conda has that version.</source>
      <translation>%1 未被锁定，因为只有 conda 才有这个版本。</translation>
    </message>
    <message>
      <source>%1 is not needed, because the plan chooses the build and the mirror.</source>
      <translation>不需要 %1，因为构建版本和镜像由安装方案选择。</translation>
    </message>
    <message>
      <source>%1 is not published for this PC's system.</source>
      <translation>%1 没有适用于当前系统的版本。</translation>
    </message>
    <message>
      <source>%1 is not the archive that was agreed to.</source>
      <translation>%1 不是之前确认过的压缩包。</translation>
    </message>
    <message>
      <source>%1 is not the planned %2 %3 (%4).</source>
      <translation>%1 不是方案中的 %2 %3（%4）。</translation>
    </message>
    <message>
      <source>%1 is not used, because there is no published hash to check it against.</source>
      <translation>未使用 %1，因为没有公开的哈希值可供核对。</translation>
    </message>
    <message>
      <source>%1 is not used, because there is no published hash to check it against. If you got it from NVIDIA, add: %2</source>
      <translation>未使用 %1，因为没有公开的哈希值可供核对。如果它确实来自 NVIDIA，请加上：%2</translation>
    </message>
    <message>
      <source>%1 is not used: it is damaged, or is not a driver, CUDA Toolkit or cuDNN that this plan needs.</source>
      <translation>未使用 %1：它已损坏，或者不是本方案需要的驱动、CUDA Toolkit 或 cuDNN。</translation>
    </message>
    <message>
      <source>%1 is on, so a restart would undo the driver that this PC needs.</source>
      <translation>%1 已开启，重启后这台电脑所需的驱动会被还原掉。</translation>
    </message>
    <message>
      <source>%1 is read-only, or is not a file.</source>
      <translation>%1 是只读的，或者不是文件。</translation>
    </message>
    <message>
      <source>%1 is set for one environment, never for the whole PC.</source>
      <translation>%1 只能为单个环境设置，不会为整台电脑设置。</translation>
    </message>
    <message>
      <source>%1 is set to "%2" outside the environment. That value takes priority, and may cause problems: remove it there.</source>
      <translation>%1 在环境之外被设为“%2”。该值会优先生效，并可能引发问题，请删除它。</translation>
    </message>
    <message>
      <source>%1 is the %2 build, but %3 is the %4 build.</source>
      <translation>%1 是 %2 版本，而 %3 是 %4 版本。</translation>
    </message>
    <message>
      <source>%1 is the CPU build, and would not use the %2.</source>
      <translation>%1 是 CPU 版，不会使用 %2。</translation>
    </message>
    <message>
      <source>%1 loads another version of CUDA than this environment has, so it will not use the card.</source>
      <translation>%1 加载的 CUDA 版本与这个环境的不同，因此无法使用显卡。</translation>
    </message>
    <message>
      <source>%1 matches the answers.</source>
      <translation>%1 与应答文件一致。</translation>
    </message>
    <message>
      <source>%1 may need more packages, which can be found only by running it.</source>
      <translation>%1 可能还需要其他软件包，只有运行它才能知道。</translation>
    </message>
    <message>
      <source>%1 missing, %2 removed.</source>
      <translation>%1 个未上报，%2 个已删除。</translation>
    </message>
    <message>
      <source>%1 more of your files in that folder are kept too.</source>
      <translation>该文件夹中你的另外 %1 个文件也已保留。</translation>
    </message>
    <message>
      <source>%1 ms</source>
      <translation>%1 毫秒</translation>
    </message>
    <message>
      <source>%1 names a build of the framework that is not on its publisher's index.</source>
      <translation>%1 指定的框架构建版本不在其发布者的索引上。</translation>
    </message>
    <message>
      <source>%1 names no computer.</source>
      <translation>%1 中没有计算机名。</translation>
    </message>
    <message>
      <source>%1 names no package.</source>
      <translation>%1 中没有列出任何软件包。</translation>
    </message>
    <message>
      <source>%1 needs %2, which is in %3, where this Python does not look for it.</source>
      <translation>%1 需要 %2。它在 %3 中，但这个 Python 不会到那里查找。</translation>
    </message>
    <message>
      <source>%1 needs %2, which is in none of the folders that this Python searches.</source>
      <translation>%1 需要 %2，但这个 Python 搜索的文件夹中都没有它。</translation>
    </message>
    <message>
      <source>%1 needs %2, which is not installed.</source>
      <translation>%1 需要 %2，但它没有安装。</translation>
    </message>
    <message>
      <source>%1 needs %2, which this CUDA Toolkit does not have.</source>
      <translation>%1 需要 %2，而这个 CUDA Toolkit 中没有该文件。</translation>
    </message>
    <message>
      <source>%1 needs a C++ compiler, and this PC has no suitable one.</source>
      <translation>%1 需要 C++ 编译器，而这台电脑没有合适的。</translation>
    </message>
    <message>
      <source>%1 needs a processor with AVX, and this one has none.</source>
      <translation>%1 需要支持 AVX 的处理器，而本机的处理器不支持。</translation>
    </message>
    <message>
      <source>%1 needs a value, written as NAME=VALUE.</source>
      <translation>%1 需要一个值，写作 NAME=VALUE。</translation>
    </message>
    <message>
      <source>%1 needs a version of %2 that has no ready-made wheel for Python %3 on this system.</source>
      <translation>%1 需要的 %2 版本，在这个系统上没有适用于 Python %3 的现成 wheel 包。</translation>
    </message>
    <message>
      <source>%1 needs driver %2 or newer on this card, and the answers say to use %3.</source>
      <translation>在这块显卡上，%1 需要 %2 或更新的驱动，而当前设置指定使用 %3。</translation>
    </message>
    <message>
      <source>%1 needs driver %2 or newer, but drivers after branch %3 would disable the %4.</source>
      <translation>%1 需要 %2 或更新的驱动，但 %3 分支之后的驱动会导致 %4 无法使用。</translation>
    </message>
    <message>
      <source>%1 needs it, and this one is recent enough.</source>
      <translation>%1 需要它，而已安装的版本足够新。</translation>
    </message>
    <message>
      <source>%1 needs packages that are not available for Python %2 on this system.</source>
      <translation>%1 需要的软件包，在这个系统上没有适用于 Python %2 的版本。</translation>
    </message>
    <message>
      <source>%1 now names this environment's Python.</source>
      <translation>%1 现在指向此环境的 Python。</translation>
    </message>
    <message>
      <source>%1 now starts Python %2, but its packages are for Python %3.</source>
      <translation>%1 现在启动的是 Python %2，而它的软件包是为 Python %3 安装的。</translation>
    </message>
    <message>
      <source>%1 of %2</source>
      <translation>%1 / %2</translation>
    </message>
    <message>
      <source>%1 of %2 %3 imports symbols that %4 %5 does not have (%6 in all), such as %7.</source>
      <translation>%2 %3 的 %1 导入了 %4 %5 中没有的符号（共 %6 个），例如 %7。</translation>
    </message>
    <message>
      <source>%1 of %2 %3 needs parts that %4 %5 does not have.</source>
      <translation>%2 %3 的 %1 需要 %4 %5 中没有的内容。</translation>
    </message>
    <message>
      <source>%1 of %2 at %3/s, %4 min left</source>
      <translation>%1 / %2，%3/s，还需 %4 分钟</translation>
    </message>
    <message>
      <source>%1 of %2 at %3/s, %4 s left</source>
      <translation>%1 / %2，%3/s，还需 %4 秒</translation>
    </message>
    <message>
      <source>%1 of %2 rows need attention.</source>
      <translation>%2 行中有 %1 行需要处理。</translation>
    </message>
    <message>
      <source>%1 of Pythons and tools, which environments may need, in %2</source>
      <translation>%1 的 Python 和工具（环境可能需要它们），位于 %2</translation>
    </message>
    <message>
      <source>%1 of downloads and backups, with the logs, in %2</source>
      <translation>%1 的下载文件、备份和日志，位于 %2</translation>
    </message>
    <message>
      <source>%1 of it is downloads that no environment needs. Your environments, models and files stay.</source>
      <translation>其中 %1 是所有环境都不再需要的下载文件。你的环境、模型和文件都会保留。</translation>
    </message>
    <message>
      <source>%1 of models that your programs downloaded, in %2</source>
      <translation>你的程序下载的模型，共 %1，位于 %2</translation>
    </message>
    <message>
      <source>%1 of projects' source code, in %2</source>
      <translation>%1 的项目源代码，位于 %2</translation>
    </message>
    <message>
      <source>%1 of the %2 MiB of the %3 are in use.</source>
      <translation>%3 的 %2 MiB 显存中已有 %1 MiB 被占用。</translation>
    </message>
    <message>
      <source>%1 packages are locked. On another PC, give that folder to "gpuready env rebuild".</source>
      <translation>已锁定 %1 个软件包。在另一台电脑上，把该文件夹交给“gpuready env rebuild”即可。</translation>
    </message>
    <message>
      <source>%1 reads and writes audio files only with torchcodec and FFmpeg's libraries, which were not asked for.</source>
      <translation>%1 要靠 torchcodec 和 FFmpeg 的库才能读写音频文件，而依赖项中没有它们。</translation>
    </message>
    <message>
      <source>%1 runs its convolutions through cuDNN, and was built for %2.</source>
      <translation>%1 通过 cuDNN 计算卷积，它是基于 %2 版构建的。</translation>
    </message>
    <message>
      <source>%1 seems to be version %2, which is suitable, but there is no published hash to check it against.</source>
      <translation>%1 可能是 %2 版，版本合适，但没有公开的哈希值可供核对。</translation>
    </message>
    <message>
      <source>%1 starts the program %2, which is not a Python package and is not installed with it.</source>
      <translation>%1 会启动 %2 程序。它不是 Python 软件包，不会一同安装。</translation>
    </message>
    <message>
      <source>%1 to %2 MiB on %3</source>
      <translation>%3 上 %1 至 %2 MiB</translation>
    </message>
    <message>
      <source>%1 uses the variable %2, which is not set.</source>
      <translation>%1 用到了变量 %2，但该变量没有设置。</translation>
    </message>
    <message>
      <source>%1 was asked for, and is not installed.</source>
      <translation>你要求安装 %1，但它没有安装。</translation>
    </message>
    <message>
      <source>%1 was asked for, but %2 is installed.</source>
      <translation>你要求安装 %1，但已安装的是 %2。</translation>
    </message>
    <message>
      <source>%1 was asked for, which never uses a card. For the card, ask for %2 instead.</source>
      <translation>你指定的 %1 不支持显卡。如需使用显卡，请改用 %2。</translation>
    </message>
    <message>
      <source>%1 was built from source, and its wheel is no longer in the cache.</source>
      <translation>%1 是从源代码构建的，它的 wheel 包已不在缓存中。</translation>
    </message>
    <message>
      <source>%1 was changed after it was downloaded, so it was not run.</source>
      <translation>%1 在下载之后被改动过，因此没有运行它。</translation>
    </message>
    <message>
      <source>%1 was fetched without Git, and so without its submodules. If building it fails, install Git.</source>
      <translation>获取 %1 时没有使用 Git，所以不含子模块。如果构建失败，请安装 Git。</translation>
    </message>
    <message>
      <source>%1 was freed in %2.</source>
      <translation>已在 %2 中释放 %1。</translation>
    </message>
    <message>
      <source>%1 was made for another release of PyTorch, and may not work with this one.</source>
      <translation>%1 是为另一个版本的 PyTorch 制作的，可能与当前版本不兼容。</translation>
    </message>
    <message>
      <source>%1 was removed, because it would hide this build.</source>
      <translation>已移除 %1，因为它会覆盖当前的构建版本。</translation>
    </message>
    <message>
      <source>%1 was set up for an NVIDIA card, which cannot be used at the moment:</source>
      <translation>%1 是为 NVIDIA 显卡配置的，但显卡目前无法使用：</translation>
    </message>
    <message>
      <source>%1 was set up for every user of this PC.</source>
      <translation>%1 是为这台电脑的所有用户安装的。</translation>
    </message>
    <message>
      <source>%1 was timed at %2 × %2, since the full size would take too long.</source>
      <translation>%1 是按 %2 × %2 计时的，因为完整大小耗时太长。</translation>
    </message>
    <message>
      <source>%1 was unpacked, but %2 is not there.</source>
      <translation>%1 已解压，但其中没有 %2。</translation>
    </message>
    <message>
      <source>%1 was written by a later version of GPU Ready.</source>
      <translation>%1 是由更新版本的 GPU Ready 写入的。</translation>
    </message>
    <message>
      <source>%1 with windows</source>
      <translation>%1 个窗口程序</translation>
    </message>
    <message>
      <source>%1 would use the %2 under WSL2. Install WSL2 (Windows Subsystem for Linux), restart, and run GPU Ready for Linux inside it. The driver stays in Windows.</source>
      <translation>在 WSL2 中，%1 可以使用 %2。请安装 WSL2（适用于 Linux 的 Windows 子系统），重启电脑，然后在其中运行 Linux 版 GPU Ready。驱动仍安装在 Windows 中。</translation>
    </message>
    <message>
      <source>%1 would use the %2 under WSL2: run "wsl --install", restart, and run GPU Ready for Linux inside it. The driver stays in Windows.</source>
      <translation>在 WSL2 中，%1 可以使用 %2：运行 "wsl --install"，重启电脑，然后在其中运行 Linux 版 GPU Ready。驱动仍安装在 Windows 中。</translation>
    </message>
    <message>
      <source>%1, line %2 cannot be read as %3.</source>
      <translation>%1 第 %2 行无法按 %3 格式读取。</translation>
    </message>
    <message>
      <source>%1, line %2 has an option that is left out, because GPU Ready cannot apply it: %3</source>
      <translation>%1 第 %2 行的一个选项已略过，因为 GPU Ready 无法应用它：%3</translation>
    </message>
    <message>
      <source>%1, line %2 is left out, because a file on another computer is not read. Save it in the project's folder: %3</source>
      <translation>%1 第 %2 行已略过，因为不读取其他电脑上的文件。请把它保存到项目的文件夹中：%3</translation>
    </message>
    <message>
      <source>%1, line %2 is left out, because it is not a package that pip can install: %3</source>
      <translation>%1 第 %2 行已略过，因为它不是 pip 能安装的软件包：%3</translation>
    </message>
    <message>
      <source>%1, line %2 is left out, because it uses a variable that is not set: %3</source>
      <translation>%1 第 %2 行已略过，因为它用到了未设置的变量：%3</translation>
    </message>
    <message>
      <source>%1, line %2 is left out, because its source was not found: %3</source>
      <translation>%1 第 %2 行已略过，因为找不到它的来源：%3</translation>
    </message>
    <message>
      <source>%1, line %2 is left out, because only web addresses, Git and local files are supported: %3</source>
      <translation>%1 第 %2 行已略过，因为只支持网址、Git 和本地文件：%3</translation>
    </message>
    <message>
      <source>%1, line %2 is left out, because the file is outside the project: %3</source>
      <translation>%1 第 %2 行已略过，因为该文件不在项目之内：%3</translation>
    </message>
    <message>
      <source>%1, line %2 is not a requirement: %3</source>
      <translation>%1 的第 %2 行不是依赖项：%3</translation>
    </message>
    <message>
      <source>%1, line %2: "%3" is about the whole PC, not one environment.</source>
      <translation>%1 第 %2 行：“%3”针对整台电脑，不属于某个环境。</translation>
    </message>
    <message>
      <source>%1, line %2: "%3" is not a computer's name.</source>
      <translation>%1 第 %2 行：“%3”不是计算机名。</translation>
    </message>
    <message>
      <source>%1, line %2: "%3" is not a key of the answer file.</source>
      <translation>%1 第 %2 行：“%3”不是应答文件中的键。</translation>
    </message>
    <message>
      <source>%1, line %2: "%3" was already given at line %4.</source>
      <translation>%1 第 %2 行：“%3”已在第 %4 行出现过。</translation>
    </message>
    <message>
      <source>%1, line %2: an environment has no "name".</source>
      <translation>%1 第 %2 行：有一个环境没有 "name"。</translation>
    </message>
    <message>
      <source>%1, line %2: the text is not UTF-8.</source>
      <translation>%1 第 %2 行：文本不是 UTF-8 编码。</translation>
    </message>
    <message>
      <source>%1, line %2: the value of "%3" cannot be used.</source>
      <translation>%1 第 %2 行：“%3”的值无法使用。</translation>
    </message>
    <message>
      <source>%1: %2 GFLOPS in FP32, and %3 in FP16.</source>
      <translation>%1：FP32 为 %2 GFLOPS，FP16 为 %3。</translation>
    </message>
    <message>
      <source>%1: %2 GFLOPS in FP32. FP16 is not available.</source>
      <translation>%1：FP32 为 %2 GFLOPS。FP16 不可用。</translation>
    </message>
    <message>
      <source>%1: %2. The release for the other cards does not fit it.</source>
      <translation>%1：%2。其他显卡所用的版本不适合它。</translation>
    </message>
    <message>
      <source>%1: no result.</source>
      <translation>%1：没有结果。</translation>
    </message>
    <message>
      <source>%2 has no drive. Write it like D:\folder, or like \\server\share for a network folder.</source>
      <translation>%2 缺少盘符。请写成 D:\folder 的形式；网络文件夹请写成 \\server\share。</translation>
    </message>
    <message>
      <source>%2 is not a date. Write it like 2023-04-16.</source>
      <translation>%2 不是日期。请写成 2023-04-16 的形式。</translation>
    </message>
    <message>
      <source>%2 is not a package. Write a name such as pandas, or a name and version such as numpy&lt;2.</source>
      <translation>%2 不是软件包。请填写名称（如 pandas），或名称和版本（如 numpy&lt;2）。</translation>
    </message>
    <message>
      <source>%2 is not a setting that can be changed. "Tune" in "My environments" lists the settings.</source>
      <translation>%2 不是可以更改的设置。“我的环境”中的“调优”会列出各项设置。</translation>
    </message>
    <message>
      <source>&amp;Add</source>
      <translation>添加(&amp;A)</translation>
    </message>
    <message>
      <source>&amp;Apply</source>
      <translation>应用(&amp;A)</translation>
    </message>
    <message>
      <source>&amp;Back</source>
      <translation>上一步(&amp;B)</translation>
    </message>
    <message>
      <source>&amp;Copy report</source>
      <translation>复制报告(&amp;C)</translation>
    </message>
    <message>
      <source>&amp;Do that</source>
      <translation>采用此方案(&amp;D)</translation>
    </message>
    <message>
      <source>&amp;Find the cause</source>
      <translation>查找原因(&amp;F)</translation>
    </message>
    <message>
      <source>&amp;Finish</source>
      <translation>完成(&amp;F)</translation>
    </message>
    <message>
      <source>&amp;Fix it</source>
      <translation>修复(&amp;F)</translation>
    </message>
    <message>
      <source>&amp;Free %1</source>
      <translation>释放 %1(&amp;F)</translation>
    </message>
    <message>
      <source>&amp;Free %1 of downloads that no environment needs</source>
      <translation>清除 %1 不再需要的下载文件(&amp;F)</translation>
    </message>
    <message>
      <source>&amp;Free disk space…</source>
      <translation>释放磁盘空间(&amp;F)…</translation>
    </message>
    <message>
      <source>&amp;Go through each stage</source>
      <translation>逐项查看(&amp;G)</translation>
    </message>
    <message>
      <source>&amp;Install</source>
      <translation>安装(&amp;I)</translation>
    </message>
    <message>
      <source>&amp;Measure the speed</source>
      <translation>测量速度(&amp;M)</translation>
    </message>
    <message>
      <source>&amp;More for "%1"</source>
      <translation>管理“%1”(&amp;M)</translation>
    </message>
    <message>
      <source>&amp;My environments</source>
      <translation>我的环境(&amp;M)</translation>
    </message>
    <message>
      <source>&amp;Next</source>
      <translation>下一步(&amp;N)</translation>
    </message>
    <message>
      <source>&amp;Remove it</source>
      <translation>删除(&amp;R)</translation>
    </message>
    <message>
      <source>&amp;Repair</source>
      <translation>修复(&amp;R)</translation>
    </message>
    <message>
      <source>&amp;Restart now</source>
      <translation>立即重启(&amp;R)</translation>
    </message>
    <message>
      <source>&amp;Save a report…</source>
      <translation>保存报告(&amp;S)…</translation>
    </message>
    <message>
      <source>&amp;Set up</source>
      <translation>开始安装(&amp;S)</translation>
    </message>
    <message>
      <source>&amp;Shut JupyterLab down</source>
      <translation>关闭 JupyterLab(&amp;S)</translation>
    </message>
    <message>
      <source>&amp;Try again</source>
      <translation>重试(&amp;T)</translation>
    </message>
    <message>
      <source>&amp;Undo it</source>
      <translation>撤销(&amp;U)</translation>
    </message>
    <message>
      <source>&amp;Undo the last run…</source>
      <translation>撤销上一次运行(&amp;U)…</translation>
    </message>
    <message>
      <source>&amp;Uninstall</source>
      <translation>卸载(&amp;U)</translation>
    </message>
    <message>
      <source>&amp;Use Python %1</source>
      <translation>改用 Python %1(&amp;U)</translation>
    </message>
    <message>
      <source>&amp;Use that mirror</source>
      <translation>使用该镜像(&amp;U)</translation>
    </message>
    <message>
      <source>&amp;Use that version</source>
      <translation>改用该版本(&amp;U)</translation>
    </message>
    <message>
      <source>&amp;Use the CPU</source>
      <translation>改用 CPU(&amp;U)</translation>
    </message>
    <message>
      <source>&amp;Use the older packages</source>
      <translation>改用较旧的软件包(&amp;U)</translation>
    </message>
    <message>
      <source>&amp;Watch the card</source>
      <translation>查看显卡状态(&amp;W)</translation>
    </message>
    <message>
      <source>(incomplete)</source>
      <translation>（不完整）</translation>
    </message>
    <message>
      <source>(required)</source>
      <translation>（必填）</translation>
    </message>
    <message>
      <source>* Made by GPU Ready</source>
      <translation>* 由 GPU Ready 创建</translation>
    </message>
    <message>
      <source>--csv and --html name the same file.</source>
      <translation>--csv 和 --html 指定了同一个文件。</translation>
    </message>
    <message>
      <source>--help lists the other choices.</source>
      <translation>--help 会列出其他选择。</translation>
    </message>
    <message>
      <source>0 only mutes the notice that a sparse array was made dense. It takes 0 or 1, the default.</source>
      <translation>设为 0 只是不再提示稀疏数组被转成了稠密数组。可取 0 或 1（默认）。</translation>
    </message>
    <message>
      <source>0 skips the search for the fastest convolution, which is slow when inputs vary in size. It takes 0, 1, the default, or 2.</source>
      <translation>设为 0 会跳过对最快卷积算法的搜索；输入大小多变时，这种搜索很慢。可取 0、1（默认）或 2。</translation>
    </message>
    <message>
      <source>A &amp;Jupyter that I already have</source>
      <translation>我已有的 Jupyter(&amp;J)</translation>
    </message>
    <message>
      <source>A &amp;terminal shortcut</source>
      <translation>终端快捷方式(&amp;T)</translation>
    </message>
    <message>
      <source>A PC's profile; may be given several times</source>
      <translation>一台电脑的配置文件，可以多次给出</translation>
    </message>
    <message>
      <source>A Python version, or an interpreter's path</source>
      <translation>Python 版本号，或解释器的路径</translation>
    </message>
    <message>
      <source>A command in %1 is left out, because it installs files that are not in the project: %2</source>
      <translation>%1 中的一条命令已略过，因为它安装的文件不在项目中：%2</translation>
    </message>
    <message>
      <source>A command prompt cannot start in the network folder %1.</source>
      <translation>命令提示符无法在网络文件夹 %1 中启动。</translation>
    </message>
    <message>
      <source>A comment is never closed.</source>
      <translation>有一处注释没有结束。</translation>
    </message>
    <message>
      <source>A compiled add-on was built for another version of the framework, or of CUDA.</source>
      <translation>某个编译好的扩展是为另一个版本的框架或 CUDA 构建的。</translation>
    </message>
    <message>
      <source>A conda environment cannot be made from a bundle, because conda needs its channels.</source>
      <translation>无法用离线包创建 conda 环境，因为 conda 需要访问它的频道。</translation>
    </message>
    <message>
      <source>A conda environment was asked for, but no conda, mamba or micromamba was found.</source>
      <translation>要求创建 conda 环境，但没有找到 conda、mamba 或 micromamba。</translation>
    </message>
    <message>
      <source>A course's instructions or its pip and conda commands; - reads standard input</source>
      <translation>课程的说明，或其中的 pip 和 conda 命令；- 表示从标准输入读取</translation>
    </message>
    <message>
      <source>A dependency file, such as requirements.txt or environment.yml</source>
      <translation>依赖文件，例如 requirements.txt 或 environment.yml</translation>
    </message>
    <message>
      <source>A device-installation policy (%1) does not allow a new display driver on this PC.</source>
      <translation>设备安装策略（%1）禁止本机安装新的显卡驱动。</translation>
    </message>
    <message>
      <source>A different version of a DLL is found before the one that the framework needs.</source>
      <translation>在找到框架所需的 DLL 之前，先找到了它的另一个版本。</translation>
    </message>
    <message>
      <source>A download failed because the server could not be reached, or the connection broke.</source>
      <translation>无法连接服务器或连接中断，导致下载失败。</translation>
    </message>
    <message>
      <source>A downloaded package or model file is incomplete or damaged.</source>
      <translation>下载的软件包或模型文件不完整或已损坏。</translation>
    </message>
    <message>
      <source>A drive has no free space left.</source>
      <translation>某个磁盘已没有剩余空间。</translation>
    </message>
    <message>
      <source>A file of an installed package is missing, incomplete or damaged.</source>
      <translation>已安装软件包中的某个文件缺失、不完整或已损坏。</translation>
    </message>
    <message>
      <source>A file's full path is longer than the 260 characters that Windows allows.</source>
      <translation>某个文件的完整路径超过了 Windows 允许的 260 个字符。</translation>
    </message>
    <message>
      <source>A folder's name has Chinese or other non-English letters, which part of the framework cannot read.</source>
      <translation>某个文件夹的名称含有中文或其他非英文字符，框架的某些部分无法识别。</translation>
    </message>
    <message>
      <source>A framework</source>
      <translation>选择框架</translation>
    </message>
    <message>
      <source>A job cannot be called "%1".</source>
      <translation>任务不能命名为“%1”。</translation>
    </message>
    <message>
      <source>A later "pip install" could otherwise replace it with another one.</source>
      <translation>否则以后的“pip install”可能把它换成别的版本。</translation>
    </message>
    <message>
      <source>A mirror is a third party's, and belongs to neither Hugging Face nor GPU Ready. If you sign in to Hugging Face, your token would go to it. Only this environment would use it.</source>
      <translation>镜像由第三方提供，既不属于 Hugging Face，也不属于 GPU Ready。如果你登录了 Hugging Face，你的令牌会发送给它。只有这个环境会使用该镜像。</translation>
    </message>
    <message>
      <source>A newer GPU Ready wrote this file, in format %1.</source>
      <translation>这个文件由更新版本的 GPU Ready 生成，格式为 %1。</translation>
    </message>
    <message>
      <source>A package has to be compiled, and Microsoft's C++ compiler was not found.</source>
      <translation>某个软件包需要编译，但没有找到 Microsoft 的 C++ 编译器。</translation>
    </message>
    <message>
      <source>A package is newer or older than the code that uses it was written for.</source>
      <translation>某个软件包的版本比使用它的代码所要求的新或旧。</translation>
    </message>
    <message>
      <source>A package that the program needs is not installed.</source>
      <translation>程序需要的某个软件包没有安装。</translation>
    </message>
    <message>
      <source>A package that the project needs does not import.</source>
      <translation>项目需要的一个软件包无法导入。</translation>
    </message>
    <message>
      <source>A package that you asked for is missing, or has another version.</source>
      <translation>你要求的某个软件包缺失，或版本不符。</translation>
    </message>
    <message>
      <source>A package was made for a different version of NumPy than the one installed.</source>
      <translation>某个软件包所对应的 NumPy 版本与已安装的不同。</translation>
    </message>
    <message>
      <source>A package's installer reads a UTF-8 file in Windows' own code page.</source>
      <translation>某个软件包的安装脚本用 Windows 自己的代码页读取了 UTF-8 文件。</translation>
    </message>
    <message>
      <source>A package, such as seaborn or "numpy&lt;2"</source>
      <translation>软件包，例如 seaborn 或 "numpy&lt;2"</translation>
    </message>
    <message>
      <source>A path in the build is too long.</source>
      <translation>构建时有一个路径太长。</translation>
    </message>
    <message>
      <source>A policy keeps all drivers out of Windows Update.</source>
      <translation>已有策略禁止 Windows 更新提供任何驱动。</translation>
    </message>
    <message>
      <source>A policy may forbid it, or the PC's maker may have removed that plan. Look in Control Panel &gt; Power Options.</source>
      <translation>可能是策略禁止了它，也可能是电脑厂商删除了该计划。请查看“控制面板 &gt; 电源选项”。</translation>
    </message>
    <message>
      <source>A project's folder or zip, or one of its dependency files</source>
      <translation>项目的文件夹或 zip 文件，或它的一个依赖文件</translation>
    </message>
    <message>
      <source>A real computation is run, and checked against the exact answer.</source>
      <translation>进行一次真实计算，并与精确答案核对。</translation>
    </message>
    <message>
      <source>A record in the journal %1 is damaged, and was skipped.</source>
      <translation>操作记录 %1 中有一条已损坏，已跳过。</translation>
    </message>
    <message>
      <source>A result that is older than this is stale</source>
      <translation>超过这个天数的结果视为过期</translation>
    </message>
    <message>
      <source>A running program is using a file that the install has to replace.</source>
      <translation>某个正在运行的程序占用了安装时需要替换的文件。</translation>
    </message>
    <message>
      <source>A start-up job never runs with administrator rights, and here it would.</source>
      <translation>开机任务不允许以管理员权限运行，而在当前情况下它会获得该权限。</translation>
    </message>
    <message>
      <source>A system library is missing. On Linux or in WSL2, install the system package that has it, such as libgl1 for libGL.so.1. On Windows, install the Python package again.</source>
      <translation>缺少一个系统库。在 Linux 或 WSL2 中，请安装包含它的系统软件包，例如 libGL.so.1 对应 libgl1。在 Windows 上，请重新安装该 Python 软件包。</translation>
    </message>
    <message>
      <source>A text in quotes is not closed on this line.</source>
      <translation>这一行有一段文本缺少结尾的引号。</translation>
    </message>
    <message>
      <source>A user could have changed %1, so a silent run with administrator rights will not start it.</source>
      <translation>普通用户可能改动过 %1，因此以管理员权限进行的静默运行不会启动它。</translation>
    </message>
    <message>
      <source>A virus scanner stopped or removed a file.</source>
      <translation>杀毒软件拦截或删除了某个文件。</translation>
    </message>
    <message>
      <source>A wheel is the framework itself, ready-made for one Python and one CUDA.</source>
      <translation>Wheel 就是框架本身，它是为某个 Python 和某个 CUDA 预先构建好的安装包。</translation>
    </message>
    <message>
      <source>AVX</source>
      <translation>AVX</translation>
    </message>
    <message>
      <source>Accept the terms on the model's page, then set HF_TOKEN to an access token of that account.</source>
      <translation>请在模型页面上接受条款，然后把 HF_TOKEN 设为该账户的访问令牌。</translation>
    </message>
    <message>
      <source>Accepts NVIDIA's licences, which --silent needs</source>
      <translation>接受 NVIDIA 的许可协议（--silent 需要此项）</translation>
    </message>
    <message>
      <source>Activate the environment first, or open its terminal from "My environments". If you have none yet, "Set up" makes one, with Python.</source>
      <translation>请先激活环境，或从“我的环境”打开它的终端。如果还没有环境，“开始安装”会创建环境并装好 Python。</translation>
    </message>
    <message>
      <source>Activate the environment first; "gpuready env shell" does that. If you have none yet, "gpuready install" sets one up, with Python.</source>
      <translation>请先激活环境（可使用“gpuready env shell”）。如果还没有环境，“gpuready install”会创建环境并装好 Python。</translation>
    </message>
    <message>
      <source>Activate the environment that has this command's package, or open its terminal from "My environments". If the command is still not found, install the package there.</source>
      <translation>请激活装有该命令所属软件包的环境，或从“我的环境”打开它的终端。如果仍然找不到该命令，请在其中安装该软件包。</translation>
    </message>
    <message>
      <source>Activate the environment that has this command's package; "gpuready env shell" does that. If it is still not found, install the package there.</source>
      <translation>请激活装有该命令所属软件包的环境（可使用“gpuready env shell”）。如果仍然找不到，请在其中安装该软件包。</translation>
    </message>
    <message>
      <source>Activate the right environment, or choose it as the interpreter in your editor. If the package is not there either, run: %1</source>
      <translation>请激活正确的环境，或在编辑器中把它选为解释器。如果那里也没有该软件包，请运行：%1</translation>
    </message>
    <message>
      <source>Activate the right environment, or choose it as the interpreter in your editor. Install with python -m pip, so that packages go to that same Python.</source>
      <translation>请激活正确的环境，或在编辑器中把它选为解释器。请用 python -m pip 安装，使软件包装进同一个 Python。</translation>
    </message>
    <message>
      <source>Adapt the environment to its new folder</source>
      <translation>更新环境中的路径，使其指向新文件夹</translation>
    </message>
    <message>
      <source>Add "--name %1" to replace it, or give this one another name.</source>
      <translation>加上“--name %1”即可替换它，或者给这个任务另起一个名称。</translation>
    </message>
    <message>
      <source>Add --yes to go ahead.</source>
      <translation>加上 --yes 即可继续。</translation>
    </message>
    <message>
      <source>Add a &amp;package</source>
      <translation>添加软件包(&amp;P)</translation>
    </message>
    <message>
      <source>Add a Windows SDK in the Visual Studio Installer, and run it again.</source>
      <translation>请在 Visual Studio Installer 中添加 Windows SDK，然后重新运行。</translation>
    </message>
    <message>
      <source>Add a package</source>
      <translation>添加软件包</translation>
    </message>
    <message>
      <source>Add files…</source>
      <translation>添加文件…</translation>
    </message>
    <message>
      <source>Add the closing double quote.</source>
      <translation>请补上结尾的双引号。</translation>
    </message>
    <message>
      <source>Add the package as you added its others, or set up a new environment.</source>
      <translation>请按添加其他软件包的方式添加它，或者新建一个环境。</translation>
    </message>
    <message>
      <source>Add the package that has this module to "Go through each stage" &gt; "Wheel" &gt; "More packages", and install again.</source>
      <translation>请把提供这个模块的软件包添加到“逐项查看 &gt; Wheel 安装包 &gt; 其他软件包”，然后重新安装。</translation>
    </message>
    <message>
      <source>Add the package that has this module with --packages, and run it again.</source>
      <translation>请用 --packages 加入提供这个模块的软件包，然后重新运行。</translation>
    </message>
    <message>
      <source>Add zlibwapi.dll to the installed cuDNN %1</source>
      <translation>为已安装的 cuDNN %1 补上 zlibwapi.dll</translation>
    </message>
    <message>
      <source>Added: %1</source>
      <translation>已添加：%1</translation>
    </message>
    <message>
      <source>Address</source>
      <translation>地址</translation>
    </message>
    <message>
      <source>Adds a kernel for this environment. Installs ipykernel if that is missing.</source>
      <translation>为此环境添加一个内核。如果缺少 ipykernel，会安装它。</translation>
    </message>
    <message>
      <source>Adds a shortcut that opens a terminal in it</source>
      <translation>添加一个在该环境中打开终端的快捷方式</translation>
    </message>
    <message>
      <source>Adds a shortcut that opens one with this environment active.</source>
      <translation>添加一个快捷方式，用来打开已激活此环境的终端。</translation>
    </message>
    <message>
      <source>Adds packages, and keeps the build for the card</source>
      <translation>添加软件包，并保留框架的 GPU 版</translation>
    </message>
    <message>
      <source>Adds the output to this file</source>
      <translation>把输出追加到这个文件</translation>
    </message>
    <message>
      <source>Administrator</source>
      <translation>管理员</translation>
    </message>
    <message>
      <source>Administrator rights are needed for NVIDIA's installers, and this account has none. Windows will ask for an administrator's password.</source>
      <translation>NVIDIA 的安装程序需要管理员权限，而当前账户没有。Windows 会要求输入管理员的密码。</translation>
    </message>
    <message>
      <source>Administrator rights are needed, and will be asked for.</source>
      <translation>需要管理员权限，届时会弹出授权提示。</translation>
    </message>
    <message>
      <source>Administrator rights were not given.</source>
      <translation>没有获得管理员权限。</translation>
    </message>
    <message>
      <source>Advice for &amp;YOLO</source>
      <translation>YOLO 训练建议(&amp;Y)</translation>
    </message>
    <message>
      <source>Advice for YOLO</source>
      <translation>YOLO 训练建议</translation>
    </message>
    <message>
      <source>After "--": a script, -m and a module, or a program, with its arguments</source>
      <translation>写在“--”之后：脚本、-m 加模块名或程序，以及它的参数</translation>
    </message>
    <message>
      <source>Agree only if you trust that index. Otherwise remove it from the project's dependency file.</source>
      <translation>请仅在信任该索引时同意，否则请把它从项目的依赖文件中删除。</translation>
    </message>
    <message>
      <source>All %1 files are intact.</source>
      <translation>全部 %1 个文件都完好。</translation>
    </message>
    <message>
      <source>All of it is in use. To free more, remove an environment.</source>
      <translation>这些空间都在使用中。要释放更多空间，请删除不用的环境。</translation>
    </message>
    <message>
      <source>Allow long paths</source>
      <translation>允许长路径</translation>
    </message>
    <message>
      <source>Also &amp;run a test computation, which takes longer</source>
      <translation>同时运行一次测试计算，耗时较长(&amp;R)</translation>
    </message>
    <message>
      <source>Also asks the package index, and shows the packages that an install would choose</source>
      <translation>同时查询软件包索引，并显示安装时会选择的软件包</translation>
    </message>
    <message>
      <source>Also looks in your Downloads folder</source>
      <translation>同时在“下载”文件夹中查找</translation>
    </message>
    <message>
      <source>Also removes what unfinished runs and undo need</source>
      <translation>同时删除未完成的运行和撤销所需的内容</translation>
    </message>
    <message>
      <source>Also runs the test computation</source>
      <translation>同时运行测试计算</translation>
    </message>
    <message>
      <source>Also writes it as a web page</source>
      <translation>同时生成网页</translation>
    </message>
    <message>
      <source>Also writes it for a spreadsheet</source>
      <translation>同时生成表格文件</translation>
    </message>
    <message>
      <source>An answer file; the flags below override it</source>
      <translation>应答文件；下面的参数优先于其中的设置</translation>
    </message>
    <message>
      <source>An earlier run chose it, and it still fits.</source>
      <translation>沿用之前选择的版本，它仍然适用。</translation>
    </message>
    <message>
      <source>An environment is a folder with its own Python packages, so that one project cannot break another.</source>
      <translation>环境是一个带有独立 Python 软件包的文件夹，可以避免项目之间互相影响。</translation>
    </message>
    <message>
      <source>An environment of %1, in %2</source>
      <translation>%1 的环境，位于 %2</translation>
    </message>
    <message>
      <source>An environment to measure in; otherwise it estimates</source>
      <translation>用于实测的环境；不指定则进行估算</translation>
    </message>
    <message>
      <source>An environment's folder, or its Python</source>
      <translation>环境的文件夹，或它的 Python</translation>
    </message>
    <message>
      <source>An error or log to include</source>
      <translation>要附上的错误信息或日志</translation>
    </message>
    <message>
      <source>An export cannot be rebuilt from a bundle, which has a lock of its own.</source>
      <translation>无法用离线包重建导出的环境，因为离线包有自己的锁定列表。</translation>
    </message>
    <message>
      <source>An install into this environment was interrupted.</source>
      <translation>这个环境的上一次安装被中断了。</translation>
    </message>
    <message>
      <source>An installed package fails while it is imported, most often because its dependencies do not fit it. Run "python -m pip check", and install the versions that it lists. Or upgrade the last package in the traceback.</source>
      <translation>某个已安装的软件包在导入时出错，通常是因为它的依赖版本不合适。请运行“python -m pip check”，并安装它列出的版本；或升级错误堆栈中最后一个软件包。</translation>
    </message>
    <message>
      <source>An installed package is written for another version of Python. Make an environment with the Python that the project names, or install another version of that package.</source>
      <translation>某个已安装的软件包是为另一个版本的 Python 写的。请用项目指定的 Python 版本新建环境，或安装该软件包的其他版本。</translation>
    </message>
    <message>
      <source>An installer that GPU Ready started (%1) is still running.</source>
      <translation>GPU Ready 启动的安装程序（%1）仍在运行。</translation>
    </message>
    <message>
      <source>An object has more than %1 keys.</source>
      <translation>某个对象的键超过了 %1 个。</translation>
    </message>
    <message>
      <source>An organisation manages this PC's updates, so Windows Update is left as it is.</source>
      <translation>本机的更新由组织管理，因此不改动 Windows 更新。</translation>
    </message>
    <message>
      <source>Another</source>
      <translation>其他</translation>
    </message>
    <message>
      <source>Another %1 is shared with environments, which keep their files.</source>
      <translation>另有 %1 与各环境共用，这些环境会保留自己的文件。</translation>
    </message>
    <message>
      <source>Another copy in System32 or Anaconda would be loaded instead of the right one.</source>
      <translation>如果 System32 或 Anaconda 中有其他副本，Windows 会优先加载它们，而不是正确的版本。</translation>
    </message>
    <message>
      <source>Another installation is running.</source>
      <translation>另一个安装正在进行。</translation>
    </message>
    <message>
      <source>Another installation is running. Wait for it, then run this again.</source>
      <translation>另一个安装正在进行。请等它结束后重新运行。</translation>
    </message>
    <message>
      <source>Another program, such as a game, kept the card %1% busy. Close it, and measure again.</source>
      <translation>另一个程序（例如游戏）占用了显卡的 %1%。请关闭它，然后重新测量。</translation>
    </message>
    <message>
      <source>Another run of GPU Ready is in progress.</source>
      <translation>另一个 GPU Ready 正在运行。</translation>
    </message>
    <message>
      <source>Another shell, such as powershell</source>
      <translation>其他 shell，例如 powershell</translation>
    </message>
    <message>
      <source>Another start-up job is called "%1".</source>
      <translation>已有另一个开机任务名为“%1”。</translation>
    </message>
    <message>
      <source>Arguments</source>
      <translation>参数</translation>
    </message>
    <message>
      <source>As the project says</source>
      <translation>按项目的要求</translation>
    </message>
    <message>
      <source>As they were when the named versions came out</source>
      <translation>指定版本发布时的软件包</translation>
    </message>
    <message>
      <source>Ask for a newer version of it, or choose an older Python in "Go through each stage" &gt; "Python environment".</source>
      <translation>请改用它的较新版本，或在“逐项查看 &gt; Python 环境”中选择较旧的 Python。</translation>
    </message>
    <message>
      <source>Ask for a newer version of it, or for an older Python (--python).</source>
      <translation>请改用它的较新版本，或较旧的 Python（--python）。</translation>
    </message>
    <message>
      <source>Ask for a version of it that suits this PyTorch, or choose the PyTorch that its authors name under "Version".</source>
      <translation>请改用它适合这个 PyTorch 的版本，或在“版本”中选择其作者指定的 PyTorch。</translation>
    </message>
    <message>
      <source>Ask for a version of it that suits this PyTorch, or for the PyTorch that its authors name (--stack pytorch==VERSION).</source>
      <translation>请改用它适合这个 PyTorch 的版本，或改用其作者指定的 PyTorch（--stack pytorch==VERSION）。</translation>
    </message>
    <message>
      <source>Ask for a version that the constraint allows, or use another environment. To lift the constraint, delete its line in %1; the framework may then stop working.</source>
      <translation>请改用约束允许的版本，或使用另一个环境。若要取消约束，请删除 %1 中的那一行；框架可能因此无法工作。</translation>
    </message>
    <message>
      <source>Ask for a version that the constraint allows, or use another environment. To lift the constraint, delete its line in the environment's gpuready-constraints.txt; the framework may then stop working.</source>
      <translation>请改用约束允许的版本，或使用另一个环境。若要取消约束，请删除环境中 gpuready-constraints.txt 里的那一行；框架可能因此无法工作。</translation>
    </message>
    <message>
      <source>Ask for another version of it, or for one that comes as a wheel.</source>
      <translation>请改用它的其他版本，或有现成 wheel 包的版本。</translation>
    </message>
    <message>
      <source>Ask its administrator to hold back NVIDIA display drivers.</source>
      <translation>请联系管理员暂缓 NVIDIA 显卡驱动的更新。</translation>
    </message>
    <message>
      <source>Ask the lab's administrator to add it to the bundle.</source>
      <translation>请联系机房管理员把它加入离线包。</translation>
    </message>
    <message>
      <source>Ask the lab's administrator to add it. If this PC has the internet, add --index-url default.</source>
      <translation>请联系机房管理员把它加入离线包。如果这台电脑能上网，请加上 --index-url default。</translation>
    </message>
    <message>
      <source>Ask whoever made the bundle to make it again for this PC.</source>
      <translation>请联系离线包的制作者，针对这台电脑重新制作。</translation>
    </message>
    <message>
      <source>Asked for, but left out:</source>
      <translation>已要求但未安装：</translation>
    </message>
    <message>
      <source>Asking Hugging Face…</source>
      <translation>正在连接 Hugging Face…</translation>
    </message>
    <message>
      <source>Asking Windows Update, which may take some minutes</source>
      <translation>正在查询 Windows 更新，可能需要几分钟</translation>
    </message>
    <message>
      <source>Asking the index for the packages' hashes</source>
      <translation>正在向软件包索引查询各软件包的哈希值</translation>
    </message>
    <message>
      <source>Asking the mirrors for the sizes…</source>
      <translation>正在向镜像查询大小…</translation>
    </message>
    <message>
      <source>Asks the mirrors, shows the sizes and package changes, and stops</source>
      <translation>查询镜像，只显示大小和软件包的变动，不执行</translation>
    </message>
    <message>
      <source>At %1, the file is too large to be a result.</source>
      <translation>文件过大（%1），不是有效的结果文件。</translation>
    </message>
    <message>
      <source>At a command prompt, type this first</source>
      <translation>在命令提示符中，先输入这一行</translation>
    </message>
    <message>
      <source>At most %1 MiB</source>
      <translation>最多 %1 MiB</translation>
    </message>
    <message>
      <source>BERT forward pass</source>
      <translation>BERT 前向计算</translation>
    </message>
    <message>
      <source>Backups for undo</source>
      <translation>供撤销用的备份</translation>
    </message>
    <message>
      <source>Because of PYTHONPATH, "import %1" loads %2.</source>
      <translation>由于 PYTHONPATH，“import %1”加载的是 %2。</translation>
    </message>
    <message>
      <source>Before: %1</source>
      <translation>修复前：%1</translation>
    </message>
    <message>
      <source>Beside another framework, %1 is set up for the CPU. For the card, give it an environment of its own with --stack %2.</source>
      <translation>与其他框架共用环境时，%1 按 CPU 配置。要使用显卡，请用 --stack %2 为它单独创建环境。</translation>
    </message>
    <message>
      <source>Beside another framework, %1 is set up for the CPU. To use the card, run "Set up" again and choose %1 as the framework.</source>
      <translation>与其他框架共用环境时，%1 只使用 CPU。如需使用显卡，请再次选择“开始安装”，并把框架选为 %1。</translation>
    </message>
    <message>
      <source>Both a project and a requirements file are named.</source>
      <translation>同时指定了项目和 requirements 文件。</translation>
    </message>
    <message>
      <source>Browse…</source>
      <translation>浏览…</translation>
    </message>
    <message>
      <source>Build and install %1</source>
      <translation>构建并安装 %1</translation>
    </message>
    <message>
      <source>Build it with "pip wheel" on a PC of that kind, and give the wheel with --from.</source>
      <translation>请在同类电脑上用“pip wheel”构建它，再用 --from 提供该 wheel。</translation>
    </message>
    <message>
      <source>Building %1 has shown that it also needs: %2</source>
      <translation>构建 %1 时发现它还需要：%2</translation>
    </message>
    <message>
      <source>Building %1: %2% of its files are compiled (%3 min so far)</source>
      <translation>正在构建 %1：已编译 %2% 的文件（已用 %3 分钟）</translation>
    </message>
    <message>
      <source>CUDA</source>
      <translation>CUDA</translation>
    </message>
    <message>
      <source>CUDA %1 comes with the %2 wheel.</source>
      <translation>%2 的 wheel 包自带 CUDA %1。</translation>
    </message>
    <message>
      <source>CUDA %1 needs %2 or newer, so this one is new enough.</source>
      <translation>CUDA %1 需要 %2 或更新的驱动，现有驱动满足要求。</translation>
    </message>
    <message>
      <source>CUDA %1 was first on PATH already.</source>
      <translation>CUDA %1 本来就排在 PATH 的最前面。</translation>
    </message>
    <message>
      <source>CUDA Toolkit %1 is not installed.</source>
      <translation>没有安装 CUDA Toolkit %1。</translation>
    </message>
    <message>
      <source>CUDA Toolkits</source>
      <translation>CUDA Toolkit</translation>
    </message>
    <message>
      <source>CUDA code must be compiled with nvcc %1, which GPU Ready cannot get for this PC.</source>
      <translation>CUDA 代码必须用 nvcc %1 编译，而 GPU Ready 无法为这台电脑获取它。</translation>
    </message>
    <message>
      <source>CUDA is NVIDIA's set of libraries for computing on the card. A framework needs the version that it was built for.</source>
      <translation>CUDA 是 NVIDIA 提供的一套在显卡上进行计算的库。框架需要与它构建时一致的版本。</translation>
    </message>
    <message>
      <source>CUDA_VISIBLE_DEVICES is "%1", which names no card here.</source>
      <translation>CUDA_VISIBLE_DEVICES 的值是“%1”，它不对应本机的任何显卡。</translation>
    </message>
    <message>
      <source>CUDA_VISIBLE_DEVICES is set and may be hiding the card. Unset it and run this again.</source>
      <translation>设置了 CUDA_VISIBLE_DEVICES，它可能隐藏了显卡。请取消该变量后重新运行。</translation>
    </message>
    <message>
      <source>Can be freed</source>
      <translation>可释放</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <source>Card</source>
      <translation>显卡</translation>
    </message>
    <message>
      <source>Carries out the plan, or continues an unfinished one</source>
      <translation>执行方案，或继续未完成的方案</translation>
    </message>
    <message>
      <source>Cause</source>
      <translation>原因</translation>
    </message>
    <message>
      <source>Change it only if needed</source>
      <translation>仅在必要时更换</translation>
    </message>
    <message>
      <source>Change the back end from "nccl" to "gloo" in init_process_group, or train in one process on one card.</source>
      <translation>请在 init_process_group 中把后端从 "nccl" 改为 "gloo"，或只用一个进程在一块显卡上训练。</translation>
    </message>
    <message>
      <source>Change to a cuDNN version that does not need it, or add the 64-bit file as NVIDIA's cuDNN guide describes. Never take it from a DLL download site.</source>
      <translation>请换用不需要它的 cuDNN 版本，或按照 NVIDIA 的 cuDNN 指南添加 64 位的该文件。切勿从 DLL 下载网站获取。</translation>
    </message>
    <message>
      <source>Changes these settings, or all that are "recommended"</source>
      <translation>更改这些设置，或用“recommended”更改所有推荐项</translation>
    </message>
    <message>
      <source>Check that it exists and that you may read it.</source>
      <translation>请确认它存在，并且你有权读取。</translation>
    </message>
    <message>
      <source>Check that the drive has free space and that you may write there, then run it again.</source>
      <translation>请确认磁盘还有空间，并且你有权写入，然后重新运行。</translation>
    </message>
    <message>
      <source>Check that the file is complete and every bracket is closed.</source>
      <translation>请确认文件完整，每个括号都已闭合。</translation>
    </message>
    <message>
      <source>Check that this is the right file.</source>
      <translation>请确认没有选错文件。</translation>
    </message>
    <message>
      <source>Check the address and the connection, then run it again.</source>
      <translation>请检查地址和网络连接，然后重新运行。</translation>
    </message>
    <message>
      <source>Check the address and the connection. Or download that repository, and put its folder in place of the line.</source>
      <translation>请检查地址和网络连接。也可以下载该仓库，再把这一行换成它的文件夹。</translation>
    </message>
    <message>
      <source>Check the address or folder of that requirement.</source>
      <translation>请检查该依赖项的地址或文件夹。</translation>
    </message>
    <message>
      <source>Check the card and its driver, or set "accelerator" to "cpu".</source>
      <translation>请检查显卡及其驱动，或把“accelerator”设为“cpu”。</translation>
    </message>
    <message>
      <source>Check the card and its driver, or tick "Use only the CPU, not the card".</source>
      <translation>请检查显卡及其驱动，或勾选“只用 CPU，不用显卡”。</translation>
    </message>
    <message>
      <source>Check the connection and any proxy, then run it again.</source>
      <translation>请检查网络连接和代理，然后重新运行。</translation>
    </message>
    <message>
      <source>Check the connection and any proxy, then run it again. Wheels that you download yourself can be given with --from.</source>
      <translation>请检查网络连接和代理，然后重新运行。自己下载的 wheel 包可以通过 --from 提供。</translation>
    </message>
    <message>
      <source>Check the connection and any proxy, then try again. You can add wheels that you download yourself to "Go through each stage" &gt; "Wheel" &gt; "Wheels that I have".</source>
      <translation>请检查网络连接和代理，然后重试。自行下载的 wheel 包可以添加到“逐项查看 &gt; Wheel 安装包 &gt; 我已有的 wheel”。</translation>
    </message>
    <message>
      <source>Check the connection and conda's channels, or set up a new environment.</source>
      <translation>请检查网络连接和 conda 的频道，或者新建一个环境。</translation>
    </message>
    <message>
      <source>Check the connection and run it again, or try another mirror.</source>
      <translation>请检查网络连接后重新运行，或换一个镜像。</translation>
    </message>
    <message>
      <source>Check the connection and run it again: the download continues where it stopped.</source>
      <translation>请检查网络连接后重新运行：下载会从中断处继续。</translation>
    </message>
    <message>
      <source>Check the connection and the Windows Update service, then run "Set up" again.</source>
      <translation>请检查网络连接和 Windows 更新服务，然后再次选择“开始安装”。</translation>
    </message>
    <message>
      <source>Check the connection and the Windows Update service, then use "gpuready updates hide".</source>
      <translation>请检查网络连接和 Windows 更新服务，然后运行“gpuready updates hide”。</translation>
    </message>
    <message>
      <source>Check the connection and the channels in your .condarc, or choose a new environment without conda in "Go through each stage" &gt; "Python environment".</source>
      <translation>请检查网络连接和 .condarc 中的频道，或在“逐项查看 &gt; Python 环境”中选择不使用 conda 新建环境。</translation>
    </message>
    <message>
      <source>Check the connection and the channels in your .condarc, or use --environment venv.</source>
      <translation>请检查网络连接和 .condarc 中的频道，或者使用 --environment venv。</translation>
    </message>
    <message>
      <source>Check the expected hash, or try another mirror.</source>
      <translation>请核对预期的哈希值，或换一个镜像。</translation>
    </message>
    <message>
      <source>Check the name and version of the package named above, or leave its version out.</source>
      <translation>请核对上述软件包的名称和版本，或者不指定它的版本。</translation>
    </message>
    <message>
      <source>Check the spelling of the name. If it is right, install the version of %1 that the project's requirements name. If they name none, upgrade it for new code, or take an earlier release for old code.</source>
      <translation>请先检查名称的拼写。如果没有拼错，请安装项目依赖文件中指定的 %1 版本。如果没有指定：新代码请升级它，旧代码请改用较早的版本。</translation>
    </message>
    <message>
      <source>Check the version, or use a mirror that has CUDA builds. For the CPU build, tick "Use only the CPU, not the card".</source>
      <translation>请核对版本，或使用提供 CUDA 版的镜像。如需 CPU 版，请勾选“只用 CPU，不用显卡”。</translation>
    </message>
    <message>
      <source>Check the version, or use an index that has CUDA builds. For the CPU build, use --accelerator cpu.</source>
      <translation>请核对版本，或使用提供 CUDA 版的索引。如需 CPU 版，请使用 --accelerator cpu。</translation>
    </message>
    <message>
      <source>Check the version, or use another index or mirror.</source>
      <translation>请核对版本，或换一个索引或镜像。</translation>
    </message>
    <message>
      <source>Check whether a virus scanner or a policy blocks it.</source>
      <translation>请检查它是否被杀毒软件或策略拦截。</translation>
    </message>
    <message>
      <source>Check whether a virus scanner or a policy protects it.</source>
      <translation>请检查它是否受到杀毒软件或策略的保护。</translation>
    </message>
    <message>
      <source>Check whether a virus scanner stopped it, and run this again.</source>
      <translation>请检查它是否被杀毒软件终止，然后重新运行。</translation>
    </message>
    <message>
      <source>Check which Python versions the package supports, and make an environment with a 64-bit one of those. Or choose another version of the package.</source>
      <translation>请查看软件包支持哪些 Python 版本，并用其中一个 64 位版本创建环境；或者换一个软件包版本。</translation>
    </message>
    <message>
      <source>Check which cuDNN Windows loads</source>
      <translation>检查 Windows 会加载哪一份 cuDNN</translation>
    </message>
    <message>
      <source>Check your connection and proxy, or set HF_ENDPOINT to a mirror that you trust. Or download the model another way, and give the program its folder.</source>
      <translation>请检查网络和代理，或把 HF_ENDPOINT 设为你信任的镜像。也可以用其他方式下载模型，再把它的文件夹交给程序。</translation>
    </message>
    <message>
      <source>Check your connection and your proxy or VPN, then try again or use a mirror near you. Do not turn off certificate checks.</source>
      <translation>请检查网络连接以及代理或 VPN，然后重试，或使用离你较近的镜像。不要关闭证书校验。</translation>
    </message>
    <message>
      <source>Check your virus scanner's quarantine, and "program" in the catalog.</source>
      <translation>请查看杀毒软件的隔离区，以及目录文件中的 "program"。</translation>
    </message>
    <message>
      <source>Check your virus scanner's quarantine, and run it again.</source>
      <translation>请查看杀毒软件的隔离区，然后重新运行。</translation>
    </message>
    <message>
      <source>Check your virus scanner's quarantine, and try again.</source>
      <translation>请查看杀毒软件的隔离区，然后重试。</translation>
    </message>
    <message>
      <source>Checked on the %1: %2.</source>
      <translation>已在 %1 上验证：%2。</translation>
    </message>
    <message>
      <source>Checking whether older packages would help</source>
      <translation>正在检查较旧的软件包是否有帮助</translation>
    </message>
    <message>
      <source>Checks an answer file for errors, and changes nothing</source>
      <translation>检查应答文件是否有误，不做任何改动</translation>
    </message>
    <message>
      <source>Checks every file of a bundle</source>
      <translation>检查离线包中的每个文件</translation>
    </message>
    <message>
      <source>Choose "Add New Interpreter", then "Add Local Interpreter".</source>
      <translation>选择“添加新的解释器”（Add New Interpreter），再选择“添加本地解释器”（Add Local Interpreter）。</translation>
    </message>
    <message>
      <source>Choose "Select existing", the type Conda, and this environment: %1</source>
      <translation>点击“选择现有”（Select existing），类型选 Conda，并选择此环境：%1</translation>
    </message>
    <message>
      <source>Choose "Select existing", the type Python, and this path: %1</source>
      <translation>点击“选择现有”（Select existing），类型选 Python，并填入此路径：%1</translation>
    </message>
    <message>
      <source>Choose "Set up" on the first page to install one.</source>
      <translation>可以在首页选择“开始安装”来安装一个。</translation>
    </message>
    <message>
      <source>Choose "Set up" on the first page, and type %1 under "My course says". Unlike pip, that chooses the build for your card.</source>
      <translation>请在首页选择“开始安装”，并在“我的课程要求”中输入 %1。与 pip 不同，它会选择适合你的显卡的版本。</translation>
    </message>
    <message>
      <source>Choose "Set up" on the first page, then PaddlePaddle. That installs a Paddle that suits your card, with the CUDA and cuDNN that it needs.</source>
      <translation>请在首页选择“开始安装”，再选择 PaddlePaddle，即可安装适合你的显卡的 Paddle 及其所需的 CUDA 和 cuDNN。</translation>
    </message>
    <message>
      <source>Choose File, then Shut Down, in JupyterLab itself.</source>
      <translation>请在 JupyterLab 中依次选择 File 和 Shut Down。</translation>
    </message>
    <message>
      <source>Choose Restart in the Start menu.</source>
      <translation>请在“开始”菜单中选择“重启”。</translation>
    </message>
    <message>
      <source>Choose Restart, not Shut down. GPU Ready then continues by itself.</source>
      <translation>请选择“重启”，不要选择“关机”。之后 GPU Ready 会自动继续。</translation>
    </message>
    <message>
      <source>Choose Restart, not Shut down. Then run this again.</source>
      <translation>请选择“重启”，不要选择“关机”。之后重新运行。</translation>
    </message>
    <message>
      <source>Choose a Python from %1 to %2, or leave it out.</source>
      <translation>请选择 %1 至 %2 之间的 Python，或者不指定。</translation>
    </message>
    <message>
      <source>Choose a build with another CUDA (--cuda), or another version of the package.</source>
      <translation>请选择使用其他 CUDA 的构建版本（--cuda），或该软件包的其他版本。</translation>
    </message>
    <message>
      <source>Choose a driver of branch %1 or earlier, or "auto".</source>
      <translation>请选择 %1 分支或更早的驱动，或者使用 "auto"。</translation>
    </message>
    <message>
      <source>Choose a driver of branch %1 or earlier, or let GPU Ready choose in "Go through each stage" &gt; "Driver".</source>
      <translation>请选择 %1 分支或更早的驱动，或在“逐项查看 &gt; 驱动”中让 GPU Ready 自动选择。</translation>
    </message>
    <message>
      <source>Choose a folder that you may write in.</source>
      <translation>请选择你有权写入的文件夹。</translation>
    </message>
    <message>
      <source>Choose a folder without that character, with --dir.</source>
      <translation>请用 --dir 选择一个不含该字符的文件夹。</translation>
    </message>
    <message>
      <source>Choose a framework or version that can use it, or tick "Use only the CPU, not the card".</source>
      <translation>请选择能使用它的框架或版本，或勾选“只用 CPU，不用显卡”。</translation>
    </message>
    <message>
      <source>Choose a new environment without conda in "Go through each stage" &gt; "Python environment".</source>
      <translation>请在“逐项查看 &gt; Python 环境”中选择不使用 conda 新建环境。</translation>
    </message>
    <message>
      <source>Choose a new folder with --dir, or leave the Python out.</source>
      <translation>请用 --dir 选择新的文件夹，或者不指定 Python。</translation>
    </message>
    <message>
      <source>Choose a new or empty folder.</source>
      <translation>请选择新文件夹或空文件夹。</translation>
    </message>
    <message>
      <source>Choose a new or empty folder. To install into this environment, choose to use your own environment in "Go through each stage" &gt; "Python environment".</source>
      <translation>请选择新文件夹或空文件夹。如需安装到这个环境，请在“逐项查看 &gt; Python 环境”中选择使用自己的环境。</translation>
    </message>
    <message>
      <source>Choose a new or empty folder. To install into this environment, set "environment" to "existing".</source>
      <translation>请选择新文件夹或空文件夹。如果要装进这个环境，请把 "environment" 设为 "existing"。</translation>
    </message>
    <message>
      <source>Choose a project's folder</source>
      <translation>选择项目的文件夹</translation>
    </message>
    <message>
      <source>Choose a project's zip or dependency file</source>
      <translation>选择项目的 zip 文件或依赖文件</translation>
    </message>
    <message>
      <source>Choose a stack or version that can use it, or set "accelerator" to "prefer-cuda" or "cpu".</source>
      <translation>请选择能使用它的框架或版本，或把 "accelerator" 设为 "prefer-cuda" 或 "cpu"。</translation>
    </message>
    <message>
      <source>Choose an "Environment folder" without that character in "Go through each stage" &gt; "Python environment".</source>
      <translation>请在“逐项查看 &gt; Python 环境”中选择不含该字符的“环境文件夹”。</translation>
    </message>
    <message>
      <source>Choose an environment, or paste an error.</source>
      <translation>请选择一个环境，或者粘贴一段错误信息。</translation>
    </message>
    <message>
      <source>Choose another "Environment folder" or another Python in "Go through each stage" &gt; "Python environment".</source>
      <translation>请在“逐项查看 &gt; Python 环境”中另选“环境文件夹”或 Python。</translation>
    </message>
    <message>
      <source>Choose another &amp;Python</source>
      <translation>换一个 Python(&amp;P)</translation>
    </message>
    <message>
      <source>Choose another conda environment, or set up a new environment.</source>
      <translation>请选择另一个 conda 环境，或者新建一个环境。</translation>
    </message>
    <message>
      <source>Choose another folder with --dir, or another Python with --python.</source>
      <translation>请用 --dir 换一个文件夹，或用 --python 换一个 Python。</translation>
    </message>
    <message>
      <source>Choose another folder with --output, or add --overwrite.</source>
      <translation>请用 --output 选择其他文件夹，或者加上 --overwrite。</translation>
    </message>
    <message>
      <source>Choose another name.</source>
      <translation>请换一个文件名。</translation>
    </message>
    <message>
      <source>Choose another version in "Go through each stage" &gt; "CUDA", or another version of the package.</source>
      <translation>请在“逐项查看 &gt; CUDA”中选择其他版本，或改用该软件包的其他版本。</translation>
    </message>
    <message>
      <source>Choose another version.</source>
      <translation>请选择另一个版本。</translation>
    </message>
    <message>
      <source>Choose one of: %1.</source>
      <translation>请从以下版本中选择：%1。</translation>
    </message>
    <message>
      <source>Choose one with --name, or give its answer file with --answers.</source>
      <translation>请用 --name 选择一个，或用 --answers 指定它的应答文件。</translation>
    </message>
    <message>
      <source>Choose one with --name.</source>
      <translation>请用 --name 选择一个。</translation>
    </message>
    <message>
      <source>Choose the environment in "Repair" to find the file that is missing. Most often it belongs to the Visual C++ runtime or to CUDA.</source>
      <translation>请在“修复”中选择该环境，找出缺少的文件。它通常属于 Visual C++ 运行库或 CUDA。</translation>
    </message>
    <message>
      <source>Choose the environment's folder</source>
      <translation>选择环境所在的文件夹</translation>
    </message>
    <message>
      <source>Choose the environment's folder. "My environments" on the first page lists those that were found.</source>
      <translation>请选择环境所在的文件夹。首页的“我的环境”会列出已找到的环境。</translation>
    </message>
    <message>
      <source>Choose the files that you downloaded</source>
      <translation>选择你已下载的文件</translation>
    </message>
    <message>
      <source>Choose the folder that "Export" in "My environments" wrote, or export again.</source>
      <translation>请选择“我的环境”中的“导出”生成的文件夹，或重新导出。</translation>
    </message>
    <message>
      <source>Choose the folder that you open in VS Code</source>
      <translation>选择你在 VS Code 中打开的文件夹</translation>
    </message>
    <message>
      <source>Choose the framework %1 instead.</source>
      <translation>请改选框架 %1。</translation>
    </message>
    <message>
      <source>Choose the framework that the export was made with.</source>
      <translation>请选择导出时所用的框架。</translation>
    </message>
    <message>
      <source>Choose where environments, downloads, Python and temporary files go</source>
      <translation>选择环境、下载的文件、Python 和临时文件的存放位置</translation>
    </message>
    <message>
      <source>Choose where to save the export</source>
      <translation>选择导出到哪个文件夹</translation>
    </message>
    <message>
      <source>Choose your files again in "Go through each stage" &gt; "Wheel" &gt; "Wheels that I have".</source>
      <translation>请在“逐项查看 &gt; Wheel 安装包 &gt; 我已有的 wheel”中重新选择文件。</translation>
    </message>
    <message>
      <source>Click OK. Do not let PyCharm make a new environment: it would not have your packages.</source>
      <translation>点击“确定”。不要让 PyCharm 新建环境：新环境里不会有你的软件包。</translation>
    </message>
    <message>
      <source>Click the cell below, and press Shift+Enter to run it. This file is yours to change.</source>
      <translation>点击下面的单元格，按 Shift+Enter 运行。这个文件可以随意修改。</translation>
    </message>
    <message>
      <source>Close Python and notebooks, then run this again. GPU Ready's environments share their large libraries, so it may be running in any of them.</source>
      <translation>请关闭 Python 和 Notebook，然后重新运行。GPU Ready 的各个环境共用大型库文件，因此占用文件的程序可能来自其中任何一个环境。</translation>
    </message>
    <message>
      <source>Close Visual Studio and any other installer, then run this again.</source>
      <translation>请关闭 Visual Studio 和其他安装程序，然后重新运行。</translation>
    </message>
    <message>
      <source>Close any Python that runs from there, and run it again.</source>
      <translation>请关闭该环境中正在运行的所有 Python，然后重新运行。</translation>
    </message>
    <message>
      <source>Close any Python that runs from there, check that the drive has free space, and run it again.</source>
      <translation>请关闭该环境中正在运行的所有 Python，确认磁盘还有空间，然后重新运行。</translation>
    </message>
    <message>
      <source>Close any program that uses it, then run it again.</source>
      <translation>请关闭正在使用它的程序，然后重新运行。</translation>
    </message>
    <message>
      <source>Close any program that uses those files, give administrator rights if asked, and undo again.</source>
      <translation>请关闭正在使用这些文件的程序，按提示授予管理员权限，然后再次撤销。</translation>
    </message>
    <message>
      <source>Close every Python, notebook and editor that uses this environment, then install again.</source>
      <translation>请关闭所有正在使用该环境的 Python、Notebook 和编辑器，然后重新安装。</translation>
    </message>
    <message>
      <source>Close every Python, notebook and editor that uses this environment, then install again. If it still fails, make an environment in a folder of your own.</source>
      <translation>请关闭所有正在使用该环境的 Python、Notebook 和编辑器，然后重新安装。如果仍然失败，请在你自己的文件夹中新建环境。</translation>
    </message>
    <message>
      <source>Close other programs that use the card, restart the computer, and run it again.</source>
      <translation>请关闭其他使用显卡的程序，重启电脑后重新运行。</translation>
    </message>
    <message>
      <source>Close other programs, set the variable MAX_JOBS to 1, and run it again.</source>
      <translation>请关闭其他程序，把变量 MAX_JOBS 设为 1，然后重新运行。</translation>
    </message>
    <message>
      <source>Close other programs, use fewer data-loading workers, and do not keep the whole data set in memory.</source>
      <translation>请关闭其他程序，减少数据加载进程数，并且不要把整个数据集都放在内存中。</translation>
    </message>
    <message>
      <source>Close the games, notebooks and earlier training runs that you no longer need; nvidia-smi lists them. Restarting the PC frees the card too.</source>
      <translation>请关闭不再需要的游戏、Notebook 和之前的训练任务，可用 nvidia-smi 查看。重启电脑也能释放显卡。</translation>
    </message>
    <message>
      <source>Collects everything that PCs with no internet need</source>
      <translation>为无法联网的电脑准备所需的全部文件</translation>
    </message>
    <message>
      <source>Commands</source>
      <translation>命令</translation>
    </message>
    <message>
      <source>Computer</source>
      <translation>计算机</translation>
    </message>
    <message>
      <source>Computing on it: %1</source>
      <translation>正在用它计算的程序：%1</translation>
    </message>
    <message>
      <source>Computing with %1 in %2</source>
      <translation>正在 %2 中用 %1 进行计算</translation>
    </message>
    <message>
      <source>Con&amp;tinue</source>
      <translation>继续(&amp;T)</translation>
    </message>
    <message>
      <source>Connect its drive or make that folder, or choose another "Environment folder" in "Go through each stage" &gt; "Python environment".</source>
      <translation>请连接它所在的磁盘或创建该文件夹，也可以在“逐项查看 &gt; Python 环境”中另选“环境文件夹”。</translation>
    </message>
    <message>
      <source>Connect its drive or make that folder, or choose another with --dir.</source>
      <translation>请连接它所在的磁盘或创建该文件夹，或用 --dir 另选一个。</translation>
    </message>
    <message>
      <source>Connect the card or switch it on, and run this again.</source>
      <translation>请连接或启用显卡，然后重新运行。</translation>
    </message>
    <message>
      <source>Connects an environment to your editor</source>
      <translation>把环境连接到你的编辑器</translation>
    </message>
    <message>
      <source>Continuing the unfinished run</source>
      <translation>正在继续未完成的安装</translation>
    </message>
    <message>
      <source>Copied</source>
      <translation>已复制</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>复制</translation>
    </message>
    <message>
      <source>Copy %1</source>
      <translation>复制 %1</translation>
    </message>
    <message>
      <source>Copy it again, or run "gpuready bundle create" again, which repairs it.</source>
      <translation>请重新复制，或再次运行“gpuready bundle create”进行修复。</translation>
    </message>
    <message>
      <source>Copy the bundle again, or ask whoever made it to repair it.</source>
      <translation>请重新复制离线包，或联系制作者修复它。</translation>
    </message>
    <message>
      <source>Copy the end of it, where the error is, into a new file and use that.</source>
      <translation>请把末尾含有错误的部分复制到新文件中，再使用那个文件。</translation>
    </message>
    <message>
      <source>Copy the packages that no index has</source>
      <translation>复制索引中没有的软件包</translation>
    </message>
    <message>
      <source>Copy the whole error message into a file and use that. To save a program's errors, end its command with: &gt; log.txt 2&gt;&amp;1</source>
      <translation>请把完整的错误信息复制到文件中，再使用那个文件。要保存程序的错误输出，请在命令末尾加上：&gt; log.txt 2&gt;&amp;1</translation>
    </message>
    <message>
      <source>Correct it, or leave it out to take the default.</source>
      <translation>请改正，或者不指定，以使用默认值。</translation>
    </message>
    <message>
      <source>Correct it, or make a new one on that PC with: gpuready detect --json</source>
      <translation>请改正，或在那台电脑上重新生成：gpuready detect --json</translation>
    </message>
    <message>
      <source>Correct it, or remove the line to take the default.</source>
      <translation>请改正，或者删除这一行，以使用默认值。</translation>
    </message>
    <message>
      <source>Correct that "from" in "files".</source>
      <translation>请修改 "files" 中的这个 "from"。</translation>
    </message>
    <message>
      <source>Correct that "to" in "files".</source>
      <translation>请修改 "files" 中的这个 "to"。</translation>
    </message>
    <message>
      <source>Correct that file, or ask for another version of the package.</source>
      <translation>请改正该文件，或改用该软件包的其他版本。</translation>
    </message>
    <message>
      <source>Correct that line, or name another of the project's files.</source>
      <translation>请改正这一行，或指定项目中的另一个文件。</translation>
    </message>
    <message>
      <source>Correct that path in the answer file's list of files to copy.</source>
      <translation>请在应答文件的待复制文件列表中改正该路径。</translation>
    </message>
    <message>
      <source>Correct that requirement, or leave its version out.</source>
      <translation>请改正该依赖项，或去掉它的版本号。</translation>
    </message>
    <message>
      <source>Correct that row; docs/catalog.md describes each one.</source>
      <translation>请改正该条目，各条目的说明见 docs/catalog.md。</translation>
    </message>
    <message>
      <source>Correct the path after --from, or in "from".</source>
      <translation>请改正 --from 之后或 "from" 中的路径。</translation>
    </message>
    <message>
      <source>Correct the path of the verify script in the catalog file.</source>
      <translation>请在目录文件中改正验证脚本的路径。</translation>
    </message>
    <message>
      <source>Creates or checks an answer file</source>
      <translation>新建或检查应答文件</translation>
    </message>
    <message>
      <source>Cython could not compile its code.</source>
      <translation>Cython 未能编译它的代码。</translation>
    </message>
    <message>
      <source>Delete it yourself if you no longer need it.</source>
      <translation>如果不再需要，请自行删除。</translation>
    </message>
    <message>
      <source>Delete that file and download it again. With pip, add --no-cache-dir so that the bad copy is not reused.</source>
      <translation>请删除该文件后重新下载。使用 pip 时请加上 --no-cache-dir，以免再次用到损坏的副本。</translation>
    </message>
    <message>
      <source>Delete the bundle's folder if you no longer need it.</source>
      <translation>如果不再需要，请直接删除离线包的文件夹。</translation>
    </message>
    <message>
      <source>Delete the model's folder, which is usually in .cache/huggingface/hub in your user folder, and download it again.</source>
      <translation>请删除该模型的文件夹（通常在用户文件夹的 .cache/huggingface/hub 中），然后重新下载。</translation>
    </message>
    <message>
      <source>Describes this PC</source>
      <translation>显示本机的配置</translation>
    </message>
    <message>
      <source>Details</source>
      <translation>详细信息</translation>
    </message>
    <message>
      <source>Device Manager code %1</source>
      <translation>设备管理器代码 %1</translation>
    </message>
    <message>
      <source>Device Manager reports code %1 for the %2.</source>
      <translation>设备管理器报告 %2 的状态代码为 %1。</translation>
    </message>
    <message>
      <source>Do that?</source>
      <translation>要这样做吗？</translation>
    </message>
    <message>
      <source>Does not ask an index for hashes</source>
      <translation>不向软件包索引查询哈希值</translation>
    </message>
    <message>
      <source>Does not ask for confirmation</source>
      <translation>不再询问确认</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>完成</translation>
    </message>
    <message>
      <source>Done. "Undo the last run" on the first page can undo it.</source>
      <translation>已完成。可以用首页的“撤销上一次运行”撤销。</translation>
    </message>
    <message>
      <source>Done. "gpuready undo" can undo it.</source>
      <translation>已完成。可以用“gpuready undo”撤销。</translation>
    </message>
    <message>
      <source>Download models from %1</source>
      <translation>从 %1 下载模型</translation>
    </message>
    <message>
      <source>Download models from Hugging Face itself</source>
      <translation>直接从 Hugging Face 下载模型</translation>
    </message>
    <message>
      <source>Download the one for this PC from %1, and add it to "Go through each stage" &gt; "cuDNN" &gt; "NVIDIA's files that I have".</source>
      <translation>请从 %1 下载适合这台电脑的版本，并添加到“逐项查看 &gt; cuDNN &gt; 我已有的 NVIDIA 文件”。</translation>
    </message>
    <message>
      <source>Download the one for this PC from %1, and give it with --from.</source>
      <translation>请从 %1 下载适合本机的版本，再通过 --from 提供。</translation>
    </message>
    <message>
      <source>Downloaded %1</source>
      <translation>已下载 %1</translation>
    </message>
    <message>
      <source>Downloads</source>
      <translation>下载的文件</translation>
    </message>
    <message>
      <source>Downloads %1, and files whose size the server did not give.</source>
      <translation>需下载 %1，另有一些文件服务器没有给出大小。</translation>
    </message>
    <message>
      <source>Downloads %1.</source>
      <translation>需下载 %1。</translation>
    </message>
    <message>
      <source>Driver</source>
      <translation>驱动</translation>
    </message>
    <message>
      <source>Driver %1 is too old: CUDA %2 on the %3 needs %4 or newer.</source>
      <translation>驱动 %1 太旧：在 %3 上使用 CUDA %2 需要 %4 或更新的版本。</translation>
    </message>
    <message>
      <source>Driver %1 no longer supports the %2.</source>
      <translation>驱动 %1 已不再支持 %2。</translation>
    </message>
    <message>
      <source>Driver %1 would disable the %2.</source>
      <translation>驱动 %1 会导致 %2 无法使用。</translation>
    </message>
    <message>
      <source>Drop its folder or zip here</source>
      <translation>把项目文件夹或 zip 拖到这里</translation>
    </message>
    <message>
      <source>E&amp;xport…</source>
      <translation>导出(&amp;X)…</translation>
    </message>
    <message>
      <source>Each data-loading worker reserves gigabytes of virtual memory, and training stops with WinError 1455 when that runs out.</source>
      <translation>每个数据加载进程都会预留数 GB 虚拟内存，用尽时训练会因 WinError 1455 而停止。</translation>
    </message>
    <message>
      <source>Each further workspace costs memory on the card, so the 100 of some guides does harm. It takes 1, the default, up to 4.</source>
      <translation>每多一个工作区都要占用显存，因此某些教程建议的 100 是有害的。可取 1（默认）到 4。</translation>
    </message>
    <message>
      <source>Each package that was asked for is imported, and so is what the project's scripts need.</source>
      <translation>会导入每个要求安装的软件包，以及项目脚本需要的模块。</translation>
    </message>
    <message>
      <source>Each row gives the reason.</source>
      <translation>原因见各行。</translation>
    </message>
    <message>
      <source>Enable your distribution's non-free packages, run "%1", restart, and run this again. The plan then adapts to the driver that you got.</source>
      <translation>请启用发行版的非自由软件源，运行“%1”，重启后重新运行。届时方案会按装好的驱动自动调整。</translation>
    </message>
    <message>
      <source>End it with */.</source>
      <translation>请用 */ 结束注释。</translation>
    </message>
    <message>
      <source>Environment</source>
      <translation>环境</translation>
    </message>
    <message>
      <source>Environment folder</source>
      <translation>环境文件夹</translation>
    </message>
    <message>
      <source>Environment: %1</source>
      <translation>环境：%1</translation>
    </message>
    <message>
      <source>Error: %1</source>
      <translation>错误：%1</translation>
    </message>
    <message>
      <source>Estimates for the PC that this profile describes</source>
      <translation>按配置文件描述的电脑进行估算</translation>
    </message>
    <message>
      <source>Everything else can be installed without %1.</source>
      <translation>去掉 %1 后，其余都可以安装。</translation>
    </message>
    <message>
      <source>Everything was already in place; nothing was changed.</source>
      <translation>一切都已就绪，没有做任何改动。</translation>
    </message>
    <message>
      <source>Exporting</source>
      <translation>正在导出</translation>
    </message>
    <message>
      <source>Failed</source>
      <translation>失败</translation>
    </message>
    <message>
      <source>Fetch a private Python %1</source>
      <translation>获取专用的 Python %1</translation>
    </message>
    <message>
      <source>Fetch nvcc %1, NVIDIA's CUDA compiler</source>
      <translation>获取 NVIDIA 的 CUDA 编译器 nvcc %1</translation>
    </message>
    <message>
      <source>Fetches one file, continuing where an earlier try stopped</source>
      <translation>下载一个文件，可从上次中断处继续</translation>
    </message>
    <message>
      <source>Fetching %1</source>
      <translation>正在获取 %1</translation>
    </message>
    <message>
      <source>Fetching Python %1</source>
      <translation>正在获取 Python %1</translation>
    </message>
    <message>
      <source>Fetching uv, which installs the packages</source>
      <translation>正在获取用于安装软件包的 uv</translation>
    </message>
    <message>
      <source>Files or folders that are already downloaded</source>
      <translation>已经下载好的文件或文件夹</translation>
    </message>
    <message>
      <source>Files read: %1</source>
      <translation>已读取的文件：%1</translation>
    </message>
    <message>
      <source>Files that an environment, an unfinished run or undo needs are kept.</source>
      <translation>环境、未完成的运行或撤销操作所需的文件会保留。</translation>
    </message>
    <message>
      <source>File…</source>
      <translation>文件…</translation>
    </message>
    <message>
      <source>Findings</source>
      <translation>诊断结果</translation>
    </message>
    <message>
      <source>Finds out why an environment that you already have does not work, and fixes it.</source>
      <translation>查明已有环境无法使用的原因，并进行修复。</translation>
    </message>
    <message>
      <source>Finds what is wrong with your environments</source>
      <translation>查找你的环境中存在的问题</translation>
    </message>
    <message>
      <source>Finish it by running the same setup again, or choose "Undo the last run" on the first page.</source>
      <translation>请再次运行同样的安装以完成它，或在首页选择“撤销上一次运行”。</translation>
    </message>
    <message>
      <source>Finish the setup first, then export.</source>
      <translation>请先完成安装，然后再导出。</translation>
    </message>
    <message>
      <source>Finished (UTC)</source>
      <translation>结束时间（UTC）</translation>
    </message>
    <message>
      <source>Finishes the setup in %1. What was downloaded is kept.</source>
      <translation>完成 %1 中的安装。已下载的内容会保留。</translation>
    </message>
    <message>
      <source>Fix it with "Repair" on the first page.</source>
      <translation>请使用首页的“修复”。</translation>
    </message>
    <message>
      <source>Fix it with "gpuready repair".</source>
      <translation>请用“gpuready repair”修复它。</translation>
    </message>
    <message>
      <source>Fixed</source>
      <translation>已修复</translation>
    </message>
    <message>
      <source>Fixes</source>
      <translation>修复</translation>
    </message>
    <message>
      <source>Fixes only these causes</source>
      <translation>只修复这些原因</translation>
    </message>
    <message>
      <source>Fixes what doctor finds, and tests the fix</source>
      <translation>修复 doctor 发现的问题，并验证修复结果</translation>
    </message>
    <message>
      <source>Folder…</source>
      <translation>文件夹…</translation>
    </message>
    <message>
      <source>Follow its own instructions. To install its packages beside another framework anyway, choose that framework on the page "What is it for?".</source>
      <translation>请按照项目自己的说明安装。如果仍想把它的软件包与另一个框架装在一起，请在“你要用它做什么？”页面选择那个框架。</translation>
    </message>
    <message>
      <source>Follow its own instructions. To install its packages beside another framework anyway, name that one with --stack.</source>
      <translation>请按照项目自己的说明安装。如果仍想把它的软件包与另一个框架装在一起，请用 --stack 指定那个框架。</translation>
    </message>
    <message>
      <source>Follow the course's own instructions. GPU Ready sets up: %1.</source>
      <translation>请按照课程自己的说明安装。GPU Ready 可以配置：%1。</translation>
    </message>
    <message>
      <source>Follow the framework's own instructions for this processor.</source>
      <translation>请按照框架官方针对这种处理器的说明操作。</translation>
    </message>
    <message>
      <source>For PaddleOCR and for courses that use PaddlePaddle.</source>
      <translation>适用于 PaddleOCR，以及使用飞桨（PaddlePaddle）的课程。</translation>
    </message>
    <message>
      <source>For courses that use TensorFlow or Keras.</source>
      <translation>适合使用 TensorFlow 或 Keras 的课程。</translation>
    </message>
    <message>
      <source>For every user</source>
      <translation>所有用户共用</translation>
    </message>
    <message>
      <source>For example: gpuready run pytorch -- train.py --epochs 10</source>
      <translation>例如：gpuready run pytorch -- train.py --epochs 10</translation>
    </message>
    <message>
      <source>For example: matplotlib pandas</source>
      <translation>例如：matplotlib pandas</translation>
    </message>
    <message>
      <source>For older textbooks. It is no longer developed.</source>
      <translation>适合较早的教材。它已停止开发。</translation>
    </message>
    <message>
      <source>For research code that uses JAX or Flax. On Windows it runs on the CPU.</source>
      <translation>适用于使用 JAX 或 Flax 的科研代码。在 Windows 上它使用 CPU。</translation>
    </message>
    <message>
      <source>For that, add: %1</source>
      <translation>如需这样做，请加上：%1</translation>
    </message>
    <message>
      <source>For the book Dive into Deep Learning, with PyTorch and Jupyter.</source>
      <translation>适用于《动手学深度学习》，附带 PyTorch 和 Jupyter。</translation>
    </message>
    <message>
      <source>For the whole PC, with the nvcc compiler</source>
      <translation>装到整台电脑，含 nvcc 编译器</translation>
    </message>
    <message>
      <source>Found %1 where %2 should be.</source>
      <translation>应当是 %2 的位置出现了 %1。</translation>
    </message>
    <message>
      <source>Free disk</source>
      <translation>可用磁盘空间</translation>
    </message>
    <message>
      <source>Free disk space</source>
      <translation>释放磁盘空间</translation>
    </message>
    <message>
      <source>Free some disk space, or choose a "Storage location" on another drive in "Go through each stage" &gt; "Python environment". Everything then goes there.</source>
      <translation>请释放一些磁盘空间，或在“逐项查看 &gt; Python 环境”中把“存储位置”改到其他磁盘，之后所有内容都会存放在那里。</translation>
    </message>
    <message>
      <source>Free some space on the Windows drive, and run this again.</source>
      <translation>请在 Windows 所在的磁盘上腾出一些空间，然后重新运行。</translation>
    </message>
    <message>
      <source>Free some space on the drive with the temporary folder, and run it again.</source>
      <translation>请在临时文件夹所在的磁盘上腾出一些空间，然后重新运行。</translation>
    </message>
    <message>
      <source>Free some space, or use another drive: --location, or the location in the wizard, moves everything there.</source>
      <translation>请腾出一些空间，或者改用别的磁盘：--location 或向导中的“位置”可以把所有内容移过去。</translation>
    </message>
    <message>
      <source>Free some space, then run this again. It continues where it stopped.</source>
      <translation>请释放一些空间，然后重新运行。它会从中断处继续。</translation>
    </message>
    <message>
      <source>Free some space. Check C: even if you install elsewhere, because temporary files and downloads go there; python -m pip cache purge clears pip's.</source>
      <translation>请释放一些空间。即使安装到其他盘也要检查 C 盘，因为临时文件和下载内容都在那里；python -m pip cache purge 可清除 pip 的缓存。</translation>
    </message>
    <message>
      <source>Freed</source>
      <translation>已释放</translation>
    </message>
    <message>
      <source>Freeing the cache</source>
      <translation>正在清理缓存</translation>
    </message>
    <message>
      <source>Further requirements, such as "numpy&lt;2"</source>
      <translation>其他依赖项，例如 "numpy&lt;2"</translation>
    </message>
    <message>
      <source>GPU %1 has reached %2 °C. Check that its fans turn and its vents are clear.</source>
      <translation>GPU %1 已达到 %2 °C。请检查风扇是否转动、通风口是否畅通。</translation>
    </message>
    <message>
      <source>GPU %1 works only %2% of the time, so it is probably waiting for data. Try more data-loading workers, a larger batch, or keeping the data on an SSD.</source>
      <translation>GPU %1 只有 %2% 的时间在工作，很可能是在等待数据。可以增加数据加载进程、加大批大小，或把数据放到固态硬盘上。</translation>
    </message>
    <message>
      <source>GPU Ready did not make %1, and removes only what it made.</source>
      <translation>%1 不是 GPU Ready 创建的，而它只删除自己创建的内容。</translation>
    </message>
    <message>
      <source>GPU Ready does not change %1.</source>
      <translation>GPU Ready 不会修改 %1。</translation>
    </message>
    <message>
      <source>GPU Ready does not change this Python. Install ipykernel as you installed its other packages, then run this again.</source>
      <translation>GPU Ready 不会改动这个 Python。请像安装其他软件包那样安装 ipykernel，然后重新运行。</translation>
    </message>
    <message>
      <source>GPU Ready does not change this Python. Install jupyterlab as you installed its other packages, or set up a new environment.</source>
      <translation>GPU Ready 不会改动这个 Python。请像安装其他软件包那样安装 jupyterlab，或新建一个环境。</translation>
    </message>
    <message>
      <source>GPU Ready does not know the cause. The details may help whoever you ask.</source>
      <translation>GPU Ready 无法判断原因。向别人求助时，请附上详细信息。</translation>
    </message>
    <message>
      <source>GPU Ready does not know this error. The cause may be in the installation or in the program. "gpuready doctor --deep" tests the installation.</source>
      <translation>GPU Ready 无法识别这个错误。问题可能出在安装上，也可能出在程序中。可以用“gpuready doctor --deep”检测安装。</translation>
    </message>
    <message>
      <source>GPU Ready does not know this error. The cause may be in the installation or in the program. To test the installation, choose its environment in "Repair" and include the test computation.</source>
      <translation>GPU Ready 无法识别这个错误。问题可能出在安装上，也可能出在程序中。如需检测安装，请在“修复”中选择对应的环境，并勾选测试计算。</translation>
    </message>
    <message>
      <source>GPU Ready has continued by itself three times, and will not again.</source>
      <translation>GPU Ready 已经自动继续了三次，不会再自动继续。</translation>
    </message>
    <message>
      <source>GPU Ready is restarting this PC for the new NVIDIA driver.</source>
      <translation>GPU Ready 正在重启本机，以启用新的 NVIDIA 驱动。</translation>
    </message>
    <message>
      <source>GPU Ready sets up a deep-learning framework on this PC's NVIDIA card.</source>
      <translation>GPU Ready 为本机的 NVIDIA 显卡配置深度学习框架。</translation>
    </message>
    <message>
      <source>GPU Ready uses this disk space:</source>
      <translation>GPU Ready 占用的磁盘空间：</translation>
    </message>
    <message>
      <source>GPU Ready: results by PC</source>
      <translation>GPU Ready：各台电脑的结果</translation>
    </message>
    <message>
      <source>Get it again, or try another mirror.</source>
      <translation>请重新获取，或换一个镜像。</translation>
    </message>
    <message>
      <source>Get the cuDNN version that the framework needs from NVIDIA. Keep all its DLLs together in a folder that this environment searches.</source>
      <translation>请从 NVIDIA 获取框架所需版本的 cuDNN，并把它的全部 DLL 一起放在这个环境会搜索的文件夹中。</translation>
    </message>
    <message>
      <source>Get the file again from its publisher.</source>
      <translation>请从发布方重新获取该文件。</translation>
    </message>
    <message>
      <source>Get the file again from its publisher. If that fails too, this PC lacks the signature's root certificate, which an administrator can add.</source>
      <translation>请从发布者处重新获取该文件。如果仍然失败，说明这台电脑缺少该签名的根证书，管理员可以添加它。</translation>
    </message>
    <message>
      <source>Git could not fetch %1</source>
      <translation>Git 未能获取 %1</translation>
    </message>
    <message>
      <source>Give --output the new file's own name.</source>
      <translation>请在 --output 之后写上新文件自己的名称。</translation>
    </message>
    <message>
      <source>Give --sha256 its 64 hexadecimal digits.</source>
      <translation>请在 --sha256 之后写上 64 位十六进制数。</translation>
    </message>
    <message>
      <source>Give a path on this computer.</source>
      <translation>请提供本机上的路径。</translation>
    </message>
    <message>
      <source>Give a version such as 3.12 instead, and a private copy is fetched.</source>
      <translation>请改为指定 3.12 这样的版本号，程序会获取一份专用副本。</translation>
    </message>
    <message>
      <source>Give each an environment of its own, or ask for other versions.</source>
      <translation>请为每个框架单独建立环境，或改用其他版本。</translation>
    </message>
    <message>
      <source>Give each its own "dir" in the list, or leave "dir" out.</source>
      <translation>请在列表中为每个环境单独设置 "dir"，或者不写 "dir"。</translation>
    </message>
    <message>
      <source>Give each its own name.</source>
      <translation>请给每个环境取不同的名称。</translation>
    </message>
    <message>
      <source>Give it the packages of %1, without copying them</source>
      <translation>让它直接使用 %1 的软件包，不做复制</translation>
    </message>
    <message>
      <source>Give its name or its folder, or an answer file with --answers.</source>
      <translation>请给出环境的名称或文件夹，或用 --answers 指定应答文件。</translation>
    </message>
    <message>
      <source>Give its name, and if you have its wheel, that with --from.</source>
      <translation>请写出软件包名称；如果你有它的 wheel 文件，再用 --from 指定。</translation>
    </message>
    <message>
      <source>Give the environment another Python %1</source>
      <translation>为该环境换一个 Python %1</translation>
    </message>
    <message>
      <source>Give the environment its own copies of shared files</source>
      <translation>为环境生成共享文件的独立副本</translation>
    </message>
    <message>
      <source>Give the folder that the answer file names as "result_dir".</source>
      <translation>请给出应答文件中 "result_dir" 指定的文件夹。</translation>
    </message>
    <message>
      <source>Go ahead?</source>
      <translation>要继续吗？</translation>
    </message>
    <message>
      <source>Go to the script's folder first, or give its whole path.</source>
      <translation>请先进入脚本所在的文件夹，或给出它的完整路径。</translation>
    </message>
    <message>
      <source>Going ahead accepts these licences:</source>
      <translation>继续即表示接受以下许可协议：</translation>
    </message>
    <message>
      <source>Halve the batch size until it runs, or use smaller images or a smaller model. Close other programs that use the card. Reinstalling will not help.</source>
      <translation>请把批大小逐次减半直到能运行，或使用更小的图像或模型，并关闭其他占用显卡的程序。重新安装无法解决此问题。</translation>
    </message>
    <message>
      <source>Hide NVIDIA display drivers in Windows Update</source>
      <translation>在 Windows 更新中隐藏 NVIDIA 显卡驱动</translation>
    </message>
    <message>
      <source>Hide its NVIDIA drivers</source>
      <translation>隐藏其中的 NVIDIA 驱动</translation>
    </message>
    <message>
      <source>Hide its NVIDIA drivers if one is installed now</source>
      <translation>若本次安装了驱动，则隐藏其中的 NVIDIA 驱动</translation>
    </message>
    <message>
      <source>Hides them</source>
      <translation>隐藏这些驱动</translation>
    </message>
    <message>
      <source>High performance</source>
      <translation>高性能</translation>
    </message>
    <message>
      <source>How many operations run as one. A high number can keep several cards from working together. It takes 1 to 100, and 15 is the default.</source>
      <translation>合并成一次执行的运算数量。数值过大可能妨碍多块显卡协同工作。可取 1 到 100，默认为 15。</translation>
    </message>
    <message>
      <source>Hugging Face answers from here, so you need no mirror.</source>
      <translation>这台电脑可以访问 Hugging Face，不需要镜像。</translation>
    </message>
    <message>
      <source>Hugging Face does not answer from here, but %1 does.</source>
      <translation>这台电脑无法访问 Hugging Face，但可以访问 %1。</translation>
    </message>
    <message>
      <source>Hugging Face does not answer from here, so models would not download. This environment can use a mirror instead.</source>
      <translation>这台电脑无法访问 Hugging Face，模型会下载失败。这个环境可以改用镜像。</translation>
    </message>
    <message>
      <source>Hugging Face does not answer from here. To download models from a mirror, run this again with --model-mirror %1</source>
      <translation>这台电脑无法访问 Hugging Face。要从镜像下载模型，请加上 --model-mirror %1 再运行一次</translation>
    </message>
    <message>
      <source>Hugging Face's language and vision models, with PyTorch and Jupyter.</source>
      <translation>Hugging Face 的语言和视觉模型，附带 PyTorch 和 Jupyter。</translation>
    </message>
    <message>
      <source>Hugging Face, or another model hub, could not be reached.</source>
      <translation>无法连接到 Hugging Face 或其他模型库。</translation>
    </message>
    <message>
      <source>I a&amp;ccept these licences:</source>
      <translation>我接受以下许可协议(&amp;C)：</translation>
    </message>
    <message>
      <source>If a notebook is open, restart its kernel.</source>
      <translation>如果已经打开了笔记本，请重启它的内核。</translation>
    </message>
    <message>
      <source>If it is a Git submodule, clone the project with Git, including its submodules.</source>
      <translation>如果它是 Git 子模块，请用 Git 克隆项目及其子模块。</translation>
    </message>
    <message>
      <source>If it is a Git submodule, clone the project with Git, including its submodules. A downloaded zip does not contain them.</source>
      <translation>如果它是 Git 子模块，请用 Git 克隆项目及其子模块。下载的 zip 文件不含子模块。</translation>
    </message>
    <message>
      <source>If it is a Git submodule, run "git submodule update --init --recursive" in the project's folder.</source>
      <translation>如果它是 Git 子模块，请在项目的文件夹中运行“git submodule update --init --recursive”。</translation>
    </message>
    <message>
      <source>If it is a submodule, run "git submodule update --init --recursive" in the project. A downloaded zip does not hold submodules.</source>
      <translation>如果它是子模块，请在项目中运行“git submodule update --init --recursive”。下载的 zip 文件不含子模块。</translation>
    </message>
    <message>
      <source>If memory runs out, or with a larger model, halve the batch.</source>
      <translation>如果显存不足，或改用更大的模型，请把批大小减半。</translation>
    </message>
    <message>
      <source>If this PC has an NVIDIA card, "Set up" on the first page installs its driver.</source>
      <translation>如果这台电脑有 NVIDIA 显卡，可以用首页的“开始安装”安装驱动。</translation>
    </message>
    <message>
      <source>If this laptop has no such card any more, it can be set up for the CPU.</source>
      <translation>如果这台笔记本已经没有这块显卡，可以改为配置 CPU 版本。</translation>
    </message>
    <message>
      <source>If you accept them, set "accept_licenses" to true in the answer file.</source>
      <translation>如果你接受，请在应答文件中把 "accept_licenses" 设为 true。</translation>
    </message>
    <message>
      <source>If you accept them, tick the box for the licences on the page "Review".</source>
      <translation>如果你接受，请在“确认方案”页面勾选接受许可协议。</translation>
    </message>
    <message>
      <source>If you have changed it, rename it to get a new one. Otherwise repair the environment.</source>
      <translation>如果你修改过它，把它改名后就能得到一份新的脚本。否则请修复环境。</translation>
    </message>
    <message>
      <source>If you have that wheel, add it to "Go through each stage" &gt; "Wheel" &gt; "Wheels that I have".</source>
      <translation>如果你有那个 wheel 包，请把它添加到“逐项查看 &gt; Wheel 安装包 &gt; 我已有的 wheel”。</translation>
    </message>
    <message>
      <source>If you have that wheel, give it with --from.</source>
      <translation>如果你有那个 wheel 包，请通过 --from 提供。</translation>
    </message>
    <message>
      <source>Importing the project's packages</source>
      <translation>正在导入项目的软件包</translation>
    </message>
    <message>
      <source>In "Go through each stage" &gt; "Python environment", choose a new "Environment folder" or keep the recommended Python.</source>
      <translation>请在“逐项查看 &gt; Python 环境”中选择新的“环境文件夹”，或使用推荐的 Python。</translation>
    </message>
    <message>
      <source>In %1, this part of a command is not used: %2</source>
      <translation>在 %1 中，命令的这一部分没有使用：%2</translation>
    </message>
    <message>
      <source>In FP32 it is %1 times as fast as the CPU.</source>
      <translation>在 FP32 下，它的速度是 CPU 的 %1 倍。</translation>
    </message>
    <message>
      <source>In Jupyter, or in a notebook in VS Code, choose the kernel "%1".</source>
      <translation>在 Jupyter 或 VS Code 的 Notebook 中，选择内核“%1”。</translation>
    </message>
    <message>
      <source>In progress</source>
      <translation>进行中</translation>
    </message>
    <message>
      <source>In the environment that runs your program, run: %1</source>
      <translation>请在运行你的程序的环境中执行：%1</translation>
    </message>
    <message>
      <source>In this environment's terminal, with your own data set</source>
      <translation>在这个环境的终端中运行（换成你自己的数据集）</translation>
    </message>
    <message>
      <source>In your editor, choose this Python</source>
      <translation>在编辑器中，选择这个 Python</translation>
    </message>
    <message>
      <source>Install %1</source>
      <translation>安装 %1</translation>
    </message>
    <message>
      <source>Install %1 %2 (%3)</source>
      <translation>安装 %1 %2（%3）</translation>
    </message>
    <message>
      <source>Install %1 %2 (%3) with %4</source>
      <translation>安装 %1 %2（%3）以及 %4</translation>
    </message>
    <message>
      <source>Install CMake so that it is on PATH, and run it again.</source>
      <translation>请安装 CMake 并把它加入 PATH，然后重新运行。</translation>
    </message>
    <message>
      <source>Install CUDA Toolkit %1 from %2, or choose a build with another CUDA (--cuda).</source>
      <translation>请从 %2 安装 CUDA Toolkit %1，或选择使用其他 CUDA 的构建版本（--cuda）。</translation>
    </message>
    <message>
      <source>Install CUDA Toolkit %1 from %2, or choose another version in "Go through each stage" &gt; "CUDA".</source>
      <translation>请从 %2 安装 CUDA Toolkit %1，或在“逐项查看 &gt; CUDA”中选择其他版本。</translation>
    </message>
    <message>
      <source>Install CUDA Toolkit %1, without its old driver</source>
      <translation>安装 CUDA Toolkit %1，不含其附带的旧驱动</translation>
    </message>
    <message>
      <source>Install FFmpeg, put the folder with ffmpeg.exe on PATH, and open a new terminal. The pip package named ffmpeg does not have the program.</source>
      <translation>请安装 FFmpeg，把 ffmpeg.exe 所在的文件夹加入 PATH，然后打开新的终端。pip 上名为 ffmpeg 的软件包并不包含该程序。</translation>
    </message>
    <message>
      <source>Install Git for Windows, then open a new terminal.</source>
      <translation>请安装 Git for Windows，然后打开新的终端。</translation>
    </message>
    <message>
      <source>Install Git, or download that repository and put its folder in place of the line.</source>
      <translation>请安装 Git，或下载该仓库，再把这一行换成它的文件夹。</translation>
    </message>
    <message>
      <source>Install Microsoft's C++ Build Tools</source>
      <translation>安装 Microsoft C++ 生成工具</translation>
    </message>
    <message>
      <source>Install Microsoft's Visual C++ runtime</source>
      <translation>安装 Microsoft Visual C++ 运行库</translation>
    </message>
    <message>
      <source>Install Microsoft's x64 Visual C++ Redistributable yourself, and run this again.</source>
      <translation>请自行安装 x64 版 Microsoft Visual C++ 可再发行程序包，然后重新运行。</translation>
    </message>
    <message>
      <source>Install NVIDIA driver %1</source>
      <translation>安装 NVIDIA 驱动 %1</translation>
    </message>
    <message>
      <source>Install NVIDIA driver %1 or newer</source>
      <translation>安装 NVIDIA 驱动 %1 或更新的版本</translation>
    </message>
    <message>
      <source>Install Ninja so that it is on PATH, and run it again.</source>
      <translation>请安装 Ninja 并把它加入 PATH，然后重新运行。</translation>
    </message>
    <message>
      <source>Install Rust</source>
      <translation>安装 Rust</translation>
    </message>
    <message>
      <source>Install Rust from %1 and run this again, or ask for a version of the package that comes as a wheel.</source>
      <translation>请从 %1 安装 Rust 后重新运行，或改用该软件包有现成 wheel 包的版本。</translation>
    </message>
    <message>
      <source>Install Rust with rustup, or ask for a version that comes as a wheel.</source>
      <translation>请用 rustup 安装 Rust，或改用有现成 wheel 包的版本。</translation>
    </message>
    <message>
      <source>Install a "shared" build of FFmpeg, which has its DLLs, and put its bin folder on PATH. Also use the torchcodec that belongs to your PyTorch.</source>
      <translation>请安装带有 DLL 的 FFmpeg“shared”版本，并把它的 bin 文件夹加入 PATH。同时请使用与你的 PyTorch 对应的 torchcodec。</translation>
    </message>
    <message>
      <source>Install a 64-bit Python, and make a new environment with it.</source>
      <translation>请安装 64 位的 Python，并用它新建一个环境。</translation>
    </message>
    <message>
      <source>Install a NumPy that suits it. TensorFlow 2.10 and older versions of PyTorch need "numpy&lt;2", and MXNet needs "numpy&lt;1.24". Or upgrade the package that fails.</source>
      <translation>请安装与它匹配的 NumPy：TensorFlow 2.10 和较旧的 PyTorch 需要 "numpy&lt;2"，MXNet 需要 "numpy&lt;1.24"。也可以升级出错的软件包。</translation>
    </message>
    <message>
      <source>Install a build that uses a later CUDA. RTX 30 cards need at least 11.1, RTX 40 cards 11.8, and RTX 50 cards 12.8.</source>
      <translation>请安装基于较新 CUDA 的构建版本：RTX 30 系列至少需要 11.1，RTX 40 系列需要 11.8，RTX 50 系列需要 12.8。</translation>
    </message>
    <message>
      <source>Install a g++ %1 beside it with your distribution's package manager, or choose a build with a newer CUDA (--cuda).</source>
      <translation>请用发行版的包管理器另外安装 g++ %1，或选择使用较新 CUDA 的构建版本（--cuda）。</translation>
    </message>
    <message>
      <source>Install a g++ %1 beside it with your distribution's package manager, or choose a newer version in "Go through each stage" &gt; "CUDA".</source>
      <translation>请用发行版的包管理器另外安装 g++ %1，或在“逐项查看 &gt; CUDA”中选择较新的版本。</translation>
    </message>
    <message>
      <source>Install a version in the range that the error names. For mmcv, use "mim install" with that range in quotes, which looks for a build for your PyTorch.</source>
      <translation>请安装错误信息所给范围内的版本。对于 mmcv，请使用“mim install”并把该范围放在引号中，它会查找适合你的 PyTorch 的版本。</translation>
    </message>
    <message>
      <source>Install again into a new folder. If that fails too, include the log when you ask for help.</source>
      <translation>请换一个新文件夹重新安装。如果仍然失败，求助时请附上日志。</translation>
    </message>
    <message>
      <source>Install again with the same answers. For damaged files, use "gpuready repair".</source>
      <translation>请用同样的应答文件再安装一次。文件损坏时，请使用“gpuready repair”。</translation>
    </message>
    <message>
      <source>Install again: %1</source>
      <translation>重新安装：%1</translation>
    </message>
    <message>
      <source>Install an earlier version of the framework, or its build for an earlier CUDA. With a very old card, use the CPU.</source>
      <translation>请安装较早版本的框架，或它基于较早 CUDA 的构建版本。如果显卡非常旧，请使用 CPU。</translation>
    </message>
    <message>
      <source>Install an older compiler beside it, or choose a build with a newer CUDA (--cuda).</source>
      <translation>请另外安装一个较旧的编译器，或选择使用较新 CUDA 的构建版本（--cuda）。</translation>
    </message>
    <message>
      <source>Install an older compiler beside it, or choose a newer version in "Go through each stage" &gt; "CUDA".</source>
      <translation>请另外安装一个较旧的编译器，或在“逐项查看 &gt; CUDA”中选择较新的版本。</translation>
    </message>
    <message>
      <source>Install conda where only administrators can write, such as Program Files, or set "environment" to "venv".</source>
      <translation>请把 conda 安装到只有管理员才能写入的位置（例如 Program Files），或者把“environment”设为“venv”。</translation>
    </message>
    <message>
      <source>Install cuDNN %1</source>
      <translation>安装 cuDNN %1</translation>
    </message>
    <message>
      <source>Install driver %1 or newer from %2 and run this again after a restart.</source>
      <translation>请从 %2 安装 %1 或更新的驱动，重启后重新运行。</translation>
    </message>
    <message>
      <source>Install driver %1 or newer in Windows, not in WSL, from %2 and run this again.</source>
      <translation>请从 %2 获取 %1 或更新的驱动，装在 Windows 中（不要装在 WSL 中），然后重新运行。</translation>
    </message>
    <message>
      <source>Install exactly the CUDA version that the framework was made for, and let this environment find its bin folder. A newer CUDA cannot replace it.</source>
      <translation>请安装与框架完全对应的 CUDA 版本，并让这个环境能找到它的 bin 文件夹。更新的 CUDA 不能代替它。</translation>
    </message>
    <message>
      <source>Install g++</source>
      <translation>安装 g++</translation>
    </message>
    <message>
      <source>Install g++ with your distribution's package manager, and run this again.</source>
      <translation>请用发行版的包管理器安装 g++，然后重新运行。</translation>
    </message>
    <message>
      <source>Install ipykernel with "Add a package", then try again.</source>
      <translation>请用“添加软件包”安装 ipykernel，然后重试。</translation>
    </message>
    <message>
      <source>Install it</source>
      <translation>安装范围</translation>
    </message>
    <message>
      <source>Install it by hand from %1, where its installer can show what is wrong.</source>
      <translation>请从 %1 下载后手动安装，安装程序会显示问题所在。</translation>
    </message>
    <message>
      <source>Install it in this environment with python -m pip install. To list all that are missing, run python -m pip check.</source>
      <translation>请在这个环境中用 python -m pip install 安装它。运行 python -m pip check 可列出所有缺少的软件包。</translation>
    </message>
    <message>
      <source>Install it with your distribution's package manager, or keep the recommended choice in "Go through each stage" &gt; "CUDA".</source>
      <translation>请用发行版的包管理器安装，或在“逐项查看 &gt; CUDA”中保留推荐选项。</translation>
    </message>
    <message>
      <source>Install it with your distribution's package manager, or leave "cuda_scope" at "auto".</source>
      <translation>请用发行版的包管理器安装，或者让 "cuda_scope" 保持为 "auto"。</translation>
    </message>
    <message>
      <source>Install it yourself, or choose one of: %1.</source>
      <translation>请自行安装，或从以下版本中选择：%1。</translation>
    </message>
    <message>
      <source>Install it yourself, then name it with --python.</source>
      <translation>请自行安装，再用 --python 指定。</translation>
    </message>
    <message>
      <source>Install pip for it (on Debian and Ubuntu, python3-venv), and try again.</source>
      <translation>请为它安装 pip（在 Debian 和 Ubuntu 上是 python3-venv），然后重试。</translation>
    </message>
    <message>
      <source>Install pip for it (on Debian and Ubuntu, python3-venv), or give --index-url.</source>
      <translation>请为它安装 pip（在 Debian 和 Ubuntu 上是 python3-venv），或者指定 --index-url。</translation>
    </message>
    <message>
      <source>Install that Python yourself, then open GPU Ready again.</source>
      <translation>请自行安装该版本的 Python，然后重新打开 GPU Ready。</translation>
    </message>
    <message>
      <source>Install that library; the package's instructions should name it. For one of NVIDIA's, add --cuda-scope system.</source>
      <translation>请安装这个库，软件包的说明中应该提到了它。如果是 NVIDIA 的库，请加上 --cuda-scope system。</translation>
    </message>
    <message>
      <source>Install that library; the package's instructions should name it. For one of NVIDIA's, install CUDA for the whole PC in "Go through each stage" &gt; "CUDA".</source>
      <translation>请安装这个库，具体名称见软件包的说明。如果是 NVIDIA 的库，请在“逐项查看 &gt; CUDA”中选择为整台电脑安装。</translation>
    </message>
    <message>
      <source>Install that package again, with --force-reinstall and --no-cache-dir. If it happens again, see whether your antivirus removes the file.</source>
      <translation>请加上 --force-reinstall 和 --no-cache-dir 重新安装该软件包。如果再次出现，请查看是否被杀毒软件删除。</translation>
    </message>
    <message>
      <source>Install that program, put its folder on PATH, and open a new terminal. If it comes with a Python package, activate the environment first.</source>
      <translation>请安装该程序，把它的文件夹加入 PATH，然后打开新的终端。如果它来自某个 Python 软件包，请先激活环境。</translation>
    </message>
    <message>
      <source>Install the %1 that belongs to %2 %3</source>
      <translation>安装与 %2 %3 配套的 %1</translation>
    </message>
    <message>
      <source>Install the CUDA toolkit of the version that PyTorch was built with, and put it first with "gpuready cuda use". Then build again in a new terminal.</source>
      <translation>请安装与 PyTorch 编译时相同版本的 CUDA Toolkit，并用“gpuready cuda use”把它排在最前，然后在新的终端中重新构建。</translation>
    </message>
    <message>
      <source>Install the CUDA toolkit of the version that PyTorch was built with, and put its bin folder first on PATH. Then build again in a new terminal.</source>
      <translation>请安装与 PyTorch 编译时相同版本的 CUDA Toolkit，并把它的 bin 文件夹放到 PATH 的最前面，然后在新的终端中重新构建。</translation>
    </message>
    <message>
      <source>Install the add-on's release that belongs to the installed framework. "Repair" can look for it.</source>
      <translation>请安装与已装框架对应的扩展版本。“修复”可以查找该版本。</translation>
    </message>
    <message>
      <source>Install the add-on's release that belongs to the installed framework. "gpuready repair" looks for it.</source>
      <translation>请安装与已装框架对应的扩展版本。“gpuready repair”会查找它。</translation>
    </message>
    <message>
      <source>Install the cuDNN version that the framework was made for, and make sure that this environment finds it before any other copy.</source>
      <translation>请安装与框架对应的 cuDNN 版本，并确保这个环境先找到它，而不是其他副本。</translation>
    </message>
    <message>
      <source>Install the latest</source>
      <translation>安装最新版</translation>
    </message>
    <message>
      <source>Install the latest NVIDIA driver for this card</source>
      <translation>安装适合这块显卡的最新 NVIDIA 驱动</translation>
    </message>
    <message>
      <source>Install the library that has it; the package's instructions should name it. For one of NVIDIA's, add --cuda-scope system.</source>
      <translation>请安装包含它的库，软件包的说明中应该提到了它。如果是 NVIDIA 的库，请加上 --cuda-scope system。</translation>
    </message>
    <message>
      <source>Install the library that has it; the package's instructions should name it. For one of NVIDIA's, install CUDA for the whole PC in "Go through each stage" &gt; "CUDA".</source>
      <translation>请安装包含它的库，具体名称见软件包的说明。如果是 NVIDIA 的库，请在“逐项查看 &gt; CUDA”中选择为整台电脑安装。</translation>
    </message>
    <message>
      <source>Install the newest driver for your card and restart. If there is no newer one, install a build of the framework that uses an earlier CUDA.</source>
      <translation>请安装适合你的显卡的最新驱动并重启。如果没有更新的驱动，请安装基于较早 CUDA 的框架构建版本。</translation>
    </message>
    <message>
      <source>Install the newest x64 Visual C++ Redistributable from Microsoft. If the error names fbgemm.dll and you have torch 2.4.0, upgrade torch instead.</source>
      <translation>请安装 Microsoft 最新的 x64 版 Visual C++ 可再发行程序包。如果错误提到 fbgemm.dll 且你用的是 torch 2.4.0，请改为升级 torch。</translation>
    </message>
    <message>
      <source>Install the package that has it, or give the whole path of a script or program.</source>
      <translation>请安装含有它的软件包，或给出脚本或程序的完整路径。</translation>
    </message>
    <message>
      <source>Install the project's requirements in this environment, usually with: python -m pip install -r requirements.txt. If the module is not among them, the project's instructions name its package. If it is a file of the project, start the program from the project's folder.</source>
      <translation>请在此环境中安装项目的依赖，通常是运行：python -m pip install -r requirements.txt。如果其中没有这个模块，请查看项目说明中对应的软件包。如果它是项目自己的文件，请在项目文件夹中启动程序。</translation>
    </message>
    <message>
      <source>Install the same Python version in its old place, or make a new environment and install the packages again.</source>
      <translation>请在原位置重新安装同一版本的 Python，或新建一个环境并重新安装软件包。</translation>
    </message>
    <message>
      <source>Install the version that the package asks for; python -m pip check shows it. TensorFlow 2.10 needs "protobuf&lt;3.20".</source>
      <translation>请安装该软件包要求的版本，可用 python -m pip check 查看。TensorFlow 2.10 需要 "protobuf&lt;3.20"。</translation>
    </message>
    <message>
      <source>Install the versions that the project asks for; python -m pip check lists known conflicts. "gpuready install --project FOLDER" sets up an environment for a project.</source>
      <translation>请安装项目要求的版本；python -m pip check 会列出已知的冲突。“gpuready install --project 文件夹”可为项目建立环境。</translation>
    </message>
    <message>
      <source>Install the versions that the project asks for; python -m pip check lists known conflicts. To make an environment for the project, choose "Set up" on the first page, and give its folder as "My project".</source>
      <translation>请安装项目要求的版本；python -m pip check 会列出已知的冲突。如需为项目创建环境，请在首页选择“开始安装”，并在“我的项目”中选择项目的文件夹。</translation>
    </message>
    <message>
      <source>Install them (on Debian and Ubuntu, python3-dev), and run it again.</source>
      <translation>请安装它们（在 Debian 和 Ubuntu 上是 python3-dev），然后重新运行。</translation>
    </message>
    <message>
      <source>Install what the message names into the environment that runs the program. If it gives a pip command, start that with "python -m".</source>
      <translation>请把消息中提到的内容安装到运行该程序的环境中。如果消息给出了 pip 命令，请在命令前加上“python -m”。</translation>
    </message>
    <message>
      <source>Installs from this bundle alone: a folder, a share or an address</source>
      <translation>只从这个离线包安装：文件夹、共享或网址</translation>
    </message>
    <message>
      <source>Installs what your framework, course or project needs on this PC, and tests it. You see the plan first.</source>
      <translation>按你的框架、课程或项目安装所需的一切，并进行测试。安装前会先显示方案。</translation>
    </message>
    <message>
      <source>It also stops when you sign out. To have it run from boot with nobody signed in, run: loginctl enable-linger</source>
      <translation>注销时它也会停止。要让它开机即运行且无需登录，请运行：loginctl enable-linger</translation>
    </message>
    <message>
      <source>It applies to %1, and for this account only.</source>
      <translation>它适用于 %1，且仅对当前账户有效。</translation>
    </message>
    <message>
      <source>It asks for code for %1, which this nvcc cannot make.</source>
      <translation>该软件包要求为 %1 生成代码，但这个 nvcc 不支持。</translation>
    </message>
    <message>
      <source>It cannot be built without CUDA, and found no nvcc.</source>
      <translation>它必须用 CUDA 构建，但没有找到 nvcc。</translation>
    </message>
    <message>
      <source>It cannot start, because %1 is gone.</source>
      <translation>它无法启动，因为 %1 已不存在。</translation>
    </message>
    <message>
      <source>It compiles the CUDA code of %1. It goes into GPU Ready's own folder, which needs no administrator.</source>
      <translation>它用来编译 %1 的 CUDA 代码。它放在 GPU Ready 自己的文件夹中，不需要管理员权限。</translation>
    </message>
    <message>
      <source>It could not be measured.</source>
      <translation>无法测量。</translation>
    </message>
    <message>
      <source>It could not be measured. The framework said: %1</source>
      <translation>无法测量。框架的提示是：%1</translation>
    </message>
    <message>
      <source>It could not download its files. Check that this PC can reach Microsoft's servers, and run this again.</source>
      <translation>它未能下载所需文件。请确认这台电脑能连接 Microsoft 的服务器，然后重新运行。</translation>
    </message>
    <message>
      <source>It could replace this driver. Only the drivers that are offered today are hidden.</source>
      <translation>Windows 更新可能会替换当前驱动。只会隐藏目前提供的版本。</translation>
    </message>
    <message>
      <source>It crashed (code 0x%1).</source>
      <translation>程序崩溃了（代码 0x%1）。</translation>
    </message>
    <message>
      <source>It did not finish in time and was stopped.</source>
      <translation>程序未能按时结束，已被终止。</translation>
    </message>
    <message>
      <source>It does not know one of the parts that GPU Ready asked it to install.</source>
      <translation>安装程序无法识别 GPU Ready 要求安装的某个组件。</translation>
    </message>
    <message>
      <source>It drains a laptop's battery faster.</source>
      <translation>这会让笔记本电脑的电池消耗得更快。</translation>
    </message>
    <message>
      <source>It expands to more than %1 times its size.</source>
      <translation>解压后的大小超过了原来的 %1 倍。</translation>
    </message>
    <message>
      <source>It found nvcc %1, which is not of the framework's CUDA.</source>
      <translation>找到的 nvcc %1 与框架的 CUDA 版本不符。</translation>
    </message>
    <message>
      <source>It goes on running. To end it, choose File, then Shut Down, or run this again with --stop.</source>
      <translation>它会在后台继续运行。要关闭它，请依次选择 File 和 Shut Down，或加上 --stop 再运行一次。</translation>
    </message>
    <message>
      <source>It had a fatal error.</source>
      <translation>安装程序发生严重错误。</translation>
    </message>
    <message>
      <source>It has more than %1 aliases.</source>
      <translation>它的别名超过了 %1 个。</translation>
    </message>
    <message>
      <source>It has more than %1 entries.</source>
      <translation>它的条目超过了 %1 个。</translation>
    </message>
    <message>
      <source>It has more than %1 values, with its aliases written out.</source>
      <translation>展开别名后，它的值超过了 %1 个。</translation>
    </message>
    <message>
      <source>It has more than one %1.</source>
      <translation>其中有不止一个 %1。</translation>
    </message>
    <message>
      <source>It has no RECORD of its files.</source>
      <translation>其中没有文件清单 RECORD。</translation>
    </message>
    <message>
      <source>It has not been started now. To remove it: gpuready run --remove %1</source>
      <translation>任务目前尚未启动。如需删除：gpuready run --remove %1</translation>
    </message>
    <message>
      <source>It helps only when memory is fragmented, so lower the batch size first. It takes, with commas between them: max_split_size_mb:N above 20, garbage_collection_threshold:F between 0 and 1, roundup_power2_divisions:N as a power of two, backend:native or cudaMallocAsync, expandable_segments:True or False.</source>
      <translation>它只在显存碎片化时有用，所以请先减小批大小。可取以下各项，用逗号分隔：max_split_size_mb:N（大于 20）、garbage_collection_threshold:F（0 到 1 之间）、roundup_power2_divisions:N（2 的幂）、backend:native 或 cudaMallocAsync、expandable_segments:True 或 False。</translation>
    </message>
    <message>
      <source>It is already here, and %1 %2 runs on it.</source>
      <translation>本机已有这个 Python，而且 %1 %2 支持它。</translation>
    </message>
    <message>
      <source>It is already installed.</source>
      <translation>这台电脑已安装。</translation>
    </message>
    <message>
      <source>It is in %1, but its scripts or settings name %2.</source>
      <translation>它位于 %1，但它的脚本或设置指向 %2。</translation>
    </message>
    <message>
      <source>It is in your own environment "%1", which also has all of the lab's packages.</source>
      <translation>它装在你自己的环境“%1”中，该环境也能使用机房环境的全部软件包。</translation>
    </message>
    <message>
      <source>It is installed as editable, so changes to its Python files take effect at once.</source>
      <translation>它以可编辑方式安装，修改它的 Python 文件会立即生效。</translation>
    </message>
    <message>
      <source>It is nested more than %1 levels deep.</source>
      <translation>嵌套超过了 %1 层。</translation>
    </message>
    <message>
      <source>It is no longer registered with the system.</source>
      <translation>它已不在系统中注册。</translation>
    </message>
    <message>
      <source>It is not made for this card or this Windows.</source>
      <translation>安装程序不适用于这块显卡或这个版本的 Windows。</translation>
    </message>
    <message>
      <source>It is not restarted, because the same would happen again.</source>
      <translation>不会重新启动它，因为结果还会一样。</translation>
    </message>
    <message>
      <source>It is set for one environment's Python, so name an environment.</source>
      <translation>它是针对某个环境的 Python 设置的，请指定一个环境。</translation>
    </message>
    <message>
      <source>It is the nearest build that the add-ons have ready-made wheels for.</source>
      <translation>这是扩展包提供现成 wheel 包的最接近的构建版本。</translation>
    </message>
    <message>
      <source>It is the newest build that goes with the environment's other frameworks.</source>
      <translation>这是与该环境中其他框架兼容的最新构建版本。</translation>
    </message>
    <message>
      <source>It is the newest build, and so the most likely to support the %1.</source>
      <translation>这是最新的构建版本，最有可能支持 %1。</translation>
    </message>
    <message>
      <source>It is the newest release that meets the answers and has code for the %1 (%2, compute capability %3).</source>
      <translation>这是符合当前设置且支持 %1（%2，计算能力 %3）的最新版本。</translation>
    </message>
    <message>
      <source>It is the newest release that runs on this driver and has code for the %1 (%2, compute capability %3).</source>
      <translation>这是能在当前驱动上运行且支持 %1（%2，计算能力 %3）的最新版本。</translation>
    </message>
    <message>
      <source>It is the newest release with code for each of: %1.</source>
      <translation>这是同时支持以下显卡的最新版本：%1。</translation>
    </message>
    <message>
      <source>It is the newest release with code for the %1 (%2, compute capability %3).</source>
      <translation>这是支持 %1（%2，计算能力 %3）的最新版本。</translation>
    </message>
    <message>
      <source>It is the newest suitable build that is available.</source>
      <translation>这是目前能获取的最新的合适版本。</translation>
    </message>
    <message>
      <source>It is the release closest to the project's date that suits the %1 (%2, compute capability %3).</source>
      <translation>在适合 %1（%2，计算能力 %3）的版本中，它的发布时间与项目最接近。</translation>
    </message>
    <message>
      <source>It is the release that the other packages need, and it suits this PC.</source>
      <translation>其他软件包需要这个版本，它也适合这台电脑。</translation>
    </message>
    <message>
      <source>It must begin with https:// or http://</source>
      <translation>网址必须以 https:// 或 http:// 开头</translation>
    </message>
    <message>
      <source>It needs CMake, and found no suitable version.</source>
      <translation>它需要 CMake，但没有找到合适的。</translation>
    </message>
    <message>
      <source>It needs Ninja, and found none.</source>
      <translation>它需要 Ninja，但没有找到。</translation>
    </message>
    <message>
      <source>It needs a C++ compiler, and found none.</source>
      <translation>它需要 C++ 编译器，但没有找到。</translation>
    </message>
    <message>
      <source>It needs no data and no network.</source>
      <translation>不需要数据，也不需要联网。</translation>
    </message>
    <message>
      <source>It needs no data and no network. The loss that it prints should fall.</source>
      <translation>不需要数据，也不需要联网。输出的损失值应该逐渐下降。</translation>
    </message>
    <message>
      <source>It needs the Rust compiler, and found none.</source>
      <translation>它需要 Rust 编译器，但没有找到。</translation>
    </message>
    <message>
      <source>It redirects in a loop.</source>
      <translation>该地址陷入了循环重定向。</translation>
    </message>
    <message>
      <source>It redirects to an address that is not encrypted.</source>
      <translation>该地址重定向到了未加密的地址。</translation>
    </message>
    <message>
      <source>It refused one of its own packages, as it does when it finds no card or a newer version.</source>
      <translation>安装程序拒绝安装某个组件，通常是因为找不到显卡或已装有更新的版本。</translation>
    </message>
    <message>
      <source>It sent a web page in place of the file.</source>
      <translation>服务器返回的是网页，而不是文件。</translation>
    </message>
    <message>
      <source>It sent a web page in place of the file. If this network has a sign-in page, open it in a browser first.</source>
      <translation>服务器返回的是网页，而不是文件。如果当前网络需要登录，请先在浏览器中完成登录。</translation>
    </message>
    <message>
      <source>It sent more than the whole file.</source>
      <translation>服务器发送的数据超过了文件的大小。</translation>
    </message>
    <message>
      <source>It sent the wrong part of the file.</source>
      <translation>服务器发送的不是所请求的那部分文件。</translation>
    </message>
    <message>
      <source>It stopped answering.</source>
      <translation>服务器不再响应。</translation>
    </message>
    <message>
      <source>It then works from any editor, and beside environments that need another.</source>
      <translation>这样在任何编辑器中都能使用，也能与需要其他 CUDA 版本的环境并存。</translation>
    </message>
    <message>
      <source>It was asked for from %1</source>
      <translation>按要求从 %1 安装</translation>
    </message>
    <message>
      <source>It was asked for. %1 needs it only to compile extensions.</source>
      <translation>这是你指定的。%1 只在编译扩展时才需要它。</translation>
    </message>
    <message>
      <source>It was asked for. CUDA %1 needs %2 or newer.</source>
      <translation>这是你指定的。CUDA %1 需要 %2 或更新的版本。</translation>
    </message>
    <message>
      <source>It was asked for. Its packages may change version.</source>
      <translation>这是你指定的。其中软件包的版本可能会改变。</translation>
    </message>
    <message>
      <source>It was cancelled.</source>
      <translation>安装被取消了。</translation>
    </message>
    <message>
      <source>It was denied access.</source>
      <translation>安装程序被拒绝访问。</translation>
    </message>
    <message>
      <source>It was left as it is. Open it in VS Code, which marks the mistake, then fix it and run this again.</source>
      <translation>文件没有改动。请用 VS Code 打开它，错误会被标出；改正后再试一次。</translation>
    </message>
    <message>
      <source>It was stopped before it had finished.</source>
      <translation>操作尚未完成，已停止。</translation>
    </message>
    <message>
      <source>It was verified on "%1", and this PC now has "%2".</source>
      <translation>验证时的硬件是“%1”，而这台电脑现在是“%2”。</translation>
    </message>
    <message>
      <source>It was written for an older CMake.</source>
      <translation>它是为较旧的 CMake 编写的。</translation>
    </message>
    <message>
      <source>It will be in the environment "%1", with Python %2.</source>
      <translation>环境名称为“%1”，使用 Python %2。</translation>
    </message>
    <message>
      <source>It will be installed. The framework stays as it is.</source>
      <translation>将会安装它。框架保持不变。</translation>
    </message>
    <message>
      <source>It will look first in: %1</source>
      <translation>它将优先在这里查找：%1</translation>
    </message>
    <message>
      <source>It works only on Linux. On Windows: %1</source>
      <translation>它只适用于 Linux。在 Windows 上：%1</translation>
    </message>
    <message>
      <source>It would use the card with driver %1 or newer. Allow a new driver in "Go through each stage" &gt; "Driver".</source>
      <translation>使用 %1 或更新的驱动即可使用显卡。请在“逐项查看 &gt; 驱动”中允许更换驱动。</translation>
    </message>
    <message>
      <source>It would use the card with driver %1 or newer: set "driver" to "auto".</source>
      <translation>使用 %1 或更新的驱动就能用上显卡：请把 "driver" 设为 "auto"。</translation>
    </message>
    <message>
      <source>Its Python</source>
      <translation>这个环境的 Python</translation>
    </message>
    <message>
      <source>Its Python does not start</source>
      <translation>它的 Python 无法启动</translation>
    </message>
    <message>
      <source>Its address; several are mirrors of it</source>
      <translation>文件的地址；多个地址互为镜像</translation>
    </message>
    <message>
      <source>Its build downloads a file by itself, and could not get it.</source>
      <translation>它在构建时要自己下载一个文件，但没有成功。</translation>
    </message>
    <message>
      <source>Its build imports %1, which it does not ask for.</source>
      <translation>它在构建时导入了 %1，却没有声明这个依赖项。</translation>
    </message>
    <message>
      <source>Its certificate is not trusted; check this computer's clock.</source>
      <translation>它的证书不受信任，请检查这台电脑的时间。</translation>
    </message>
    <message>
      <source>Its certificate is not trusted; check this computer's clock. (%1)</source>
      <translation>服务器的证书不受信任；请检查本机的时钟。（%1）</translation>
    </message>
    <message>
      <source>Its code was written for an older Python.</source>
      <translation>它的代码是为较旧的 Python 编写的。</translation>
    </message>
    <message>
      <source>Its code was written for another version of PyTorch.</source>
      <translation>它的代码是为另一个版本的 PyTorch 编写的。</translation>
    </message>
    <message>
      <source>Its copy has %1 bytes where %2 were expected.</source>
      <translation>该副本有 %1 字节，而预期是 %2 字节。</translation>
    </message>
    <message>
      <source>Its copy has the SHA-256 %1, not %2, and was discarded.</source>
      <translation>该副本的 SHA-256 是 %1，而不是 %2，已丢弃。</translation>
    </message>
    <message>
      <source>Its entry %1 is not safe to unpack.</source>
      <translation>解压其中的 %1 不安全。</translation>
    </message>
    <message>
      <source>Its environments are: %1.</source>
      <translation>其中的环境有：%1。</translation>
    </message>
    <message>
      <source>Its files and versions fit this PC. To be sure, go back and run the test computation too.</source>
      <translation>它的文件和版本都与这台电脑匹配。如需确认，请返回并同时运行测试计算。</translation>
    </message>
    <message>
      <source>Its log is in %1</source>
      <translation>日志位于 %1</translation>
    </message>
    <message>
      <source>Its model mirror is not the one in the answers.</source>
      <translation>它的模型镜像与应答文件中的不一致。</translation>
    </message>
    <message>
      <source>Its nvcc compiles the CUDA code of: %1</source>
      <translation>其中的 nvcc 用来编译以下软件包的 CUDA 代码：%1</translation>
    </message>
    <message>
      <source>Its packages differ from those of similar PCs (in brackets): %1</source>
      <translation>软件包与同类电脑（括号内）不一致：%1</translation>
    </message>
    <message>
      <source>Its packages stay apart from every other program's.</source>
      <translation>其中的软件包与其他程序互不干扰。</translation>
    </message>
    <message>
      <source>Its packages stay, and so do your own lines in its scripts.</source>
      <translation>它的软件包会保留，你在脚本中添加的内容也会保留。</translation>
    </message>
    <message>
      <source>Its packages stay. If this PC has no such Python, a private one is fetched.</source>
      <translation>其中的软件包保持不变。如果这台电脑没有该版本的 Python，会获取一个专用的。</translation>
    </message>
    <message>
      <source>Its setup.py was written for an older setuptools.</source>
      <translation>它的 setup.py 是为较旧的 setuptools 编写的。</translation>
    </message>
    <message>
      <source>Its version</source>
      <translation>版本号</translation>
    </message>
    <message>
      <source>JAX has no CUDA build for Windows. Use the CPU, or work inside WSL2.</source>
      <translation>JAX 没有适用于 Windows 的 CUDA 版本。请使用 CPU，或在 WSL2 中工作。</translation>
    </message>
    <message>
      <source>JupyterLab did not start.</source>
      <translation>JupyterLab 没能启动。</translation>
    </message>
    <message>
      <source>JupyterLab goes on running when you close this window. Shutting it down stops every cell, so save your notebooks first.</source>
      <translation>关闭这个窗口后，JupyterLab 会继续运行。关闭 JupyterLab 会中止所有正在运行的单元格，请先保存笔记本。</translation>
    </message>
    <message>
      <source>JupyterLab has not shut down.</source>
      <translation>JupyterLab 没能关闭。</translation>
    </message>
    <message>
      <source>JupyterLab has shut down.</source>
      <translation>JupyterLab 已关闭。</translation>
    </message>
    <message>
      <source>JupyterLab is running in %1. If your browser has not opened, use this address.</source>
      <translation>JupyterLab 已在 %1 中运行。如果浏览器没有自动打开，请使用下面的地址。</translation>
    </message>
    <message>
      <source>JupyterLab is running in %1. Open this address in your browser.</source>
      <translation>JupyterLab 已在 %1 中运行。请在浏览器中打开下面的地址。</translation>
    </message>
    <message>
      <source>JupyterLab is running on %1.</source>
      <translation>JupyterLab 正在使用 %1。</translation>
    </message>
    <message>
      <source>JupyterLab was not running.</source>
      <translation>JupyterLab 没有在运行。</translation>
    </message>
    <message>
      <source>JupyterLab, in your browser.</source>
      <translation>在浏览器中使用 JupyterLab。</translation>
    </message>
    <message>
      <source>Keep NVIDIA driver %1</source>
      <translation>保留 NVIDIA 驱动 %1</translation>
    </message>
    <message>
      <source>Keep all drivers out of Windows Update</source>
      <translation>禁止 Windows 更新提供任何驱动</translation>
    </message>
    <message>
      <source>Keep downloaded models in %1</source>
      <translation>把下载的模型保存在 %1</translation>
    </message>
    <message>
      <source>Keep one of the two.</source>
      <translation>请只保留其中一个。</translation>
    </message>
    <message>
      <source>Keep the Visual C++ runtime %1</source>
      <translation>保留 Visual C++ 运行库 %1</translation>
    </message>
    <message>
      <source>Keep the one that is there</source>
      <translation>保留现有的驱动</translation>
    </message>
    <message>
      <source>Keep the project, its data and the environment in folders named with English letters and digits only. If your user name has such letters, point TEMP at a folder like that too.</source>
      <translation>请把项目、数据和环境放在只用英文字母和数字命名的文件夹中。如果用户名含有这类字符，请把 TEMP 也指向这样的文件夹。</translation>
    </message>
    <message>
      <source>Keeping the old packages, for undo</source>
      <translation>正在保存旧的软件包，以便撤销</translation>
    </message>
    <message>
      <source>Keeps Windows Update from replacing the NVIDIA driver</source>
      <translation>防止 Windows 更新替换 NVIDIA 驱动</translation>
    </message>
    <message>
      <source>Later versions may have dropped what the project's code uses.</source>
      <translation>更新的版本可能已经去掉了项目代码用到的功能。</translation>
    </message>
    <message>
      <source>Leave it alone</source>
      <translation>不作改动</translation>
    </message>
    <message>
      <source>Leave it out if it is optional. Otherwise look for a later version or a Windows counterpart, or work inside WSL2.</source>
      <translation>如果它是可选的，请不要安装。否则请查找较新的版本或 Windows 上的替代品，或在 WSL2 中工作。</translation>
    </message>
    <message>
      <source>Leave it out, and a known file is fetched.</source>
      <translation>不指定该文件，即可自动下载经过验证的文件。</translation>
    </message>
    <message>
      <source>Leave it out, and the right wheel is fetched.</source>
      <translation>不指定该文件，即可自动下载合适的 wheel 包。</translation>
    </message>
    <message>
      <source>Leave one of them out. Further packages can be given with --packages.</source>
      <translation>请去掉其中一个。其他软件包可以用 --packages 指定。</translation>
    </message>
    <message>
      <source>Leave one of them out. Wheels that you have can be given with --from.</source>
      <translation>请去掉其中一个。已有的 wheel 包可以用 --from 提供。</translation>
    </message>
    <message>
      <source>Leave out any of &lt; &gt; : " | ? *</source>
      <translation>请不要使用这些字符：&lt; &gt; : " | ? *</translation>
    </message>
    <message>
      <source>Leave that setting out. "Tune" in "My environments" shows what can be changed on this PC.</source>
      <translation>请去掉这项设置。“我的环境”中的“调优”会显示这台电脑上可以更改的设置。</translation>
    </message>
    <message>
      <source>Leave that setting out. "gpuready tune" shows what can be changed here.</source>
      <translation>请去掉这项设置。“gpuready tune”会显示这里可以更改什么。</translation>
    </message>
    <message>
      <source>Leave the stack out, and the export's own is used.</source>
      <translation>不指定框架即可使用导出时的框架。</translation>
    </message>
    <message>
      <source>Left out: %1</source>
      <translation>未安装：%1</translation>
    </message>
    <message>
      <source>Let Windows Update finish, restart the computer, and run this again.</source>
      <translation>请等 Windows 更新完成，重启电脑后重新运行。</translation>
    </message>
    <message>
      <source>Let Windows Update offer drivers</source>
      <translation>允许 Windows 更新提供驱动</translation>
    </message>
    <message>
      <source>Let this Python draw with the NVIDIA card</source>
      <translation>让这个 Python 使用 NVIDIA 显卡渲染</translation>
    </message>
    <message>
      <source>Lists GPU Ready's environments and your own</source>
      <translation>列出 GPU Ready 创建的和你自己的环境</translation>
    </message>
    <message>
      <source>Lists the CUDA Toolkits, or switches between them</source>
      <translation>列出 CUDA Toolkit，或在各版本之间切换</translation>
    </message>
    <message>
      <source>Lists the NVIDIA display drivers that are offered</source>
      <translation>列出目前提供的 NVIDIA 显卡驱动</translation>
    </message>
    <message>
      <source>Lists the start-up jobs</source>
      <translation>列出开机任务</translation>
    </message>
    <message>
      <source>Lists them, and marks the one on PATH</source>
      <translation>列出各版本，并标出 PATH 中的那一个</translation>
    </message>
    <message>
      <source>Lists, extends, opens, copies or removes environments</source>
      <translation>列出、扩充、打开、复制或删除环境</translation>
    </message>
    <message>
      <source>Load</source>
      <translation>负载</translation>
    </message>
    <message>
      <source>Load: %1%</source>
      <translation>使用率：%1%</translation>
    </message>
    <message>
      <source>Log</source>
      <translation>日志</translation>
    </message>
    <message>
      <source>Long paths are off, and this one has %1 characters: %2</source>
      <translation>长路径支持未开启，而这个路径有 %1 个字符：%2</translation>
    </message>
    <message>
      <source>Look first for a ready-made wheel of the package for your Python version. Otherwise install Microsoft C++ Build Tools, and tick "Desktop development with C++".</source>
      <translation>请先查找适合你的 Python 版本的现成 wheel 包。如果没有，请安装 Microsoft C++ 生成工具，并勾选“使用 C++ 的桌面开发”。</translation>
    </message>
    <message>
      <source>Look in the scanner's history, such as Protection history in Windows Security. Restore the file only if you trust its source, then try again.</source>
      <translation>请查看杀毒软件的记录，例如 Windows 安全中心的“保护历史记录”。只有在信任文件来源时才恢复它，然后重试。</translation>
    </message>
    <message>
      <source>Look under Display adapters in Device Manager. If an NVIDIA card is there, install its driver from NVIDIA and restart. If not, run your program on the CPU.</source>
      <translation>请在设备管理器中查看“显示适配器”。如果有 NVIDIA 显卡，请安装 NVIDIA 官方驱动并重启；如果没有，请用 CPU 运行程序。</translation>
    </message>
    <message>
      <source>Looking at %1</source>
      <translation>正在检查 %1</translation>
    </message>
    <message>
      <source>Looking at this PC…</source>
      <translation>正在检测本机…</translation>
    </message>
    <message>
      <source>Looking for %1 on the mirrors</source>
      <translation>正在镜像中查找 %1</translation>
    </message>
    <message>
      <source>Looking for releases that are newer than this program</source>
      <translation>正在查找比本程序更新的版本</translation>
    </message>
    <message>
      <source>Looking…</source>
      <translation>正在检查…</translation>
    </message>
    <message>
      <source>Loss after pass %1: %2</source>
      <translation>第 %1 轮的损失：%2</translation>
    </message>
    <message>
      <source>MXNet was retired in 2023 and gets no more fixes. For new work, choose PyTorch.</source>
      <translation>MXNet 已于 2023 年停止维护，不再修复问题。新项目请选择 PyTorch。</translation>
    </message>
    <message>
      <source>MXNet's first call on the card can take 15 minutes, with no output. That is normal.</source>
      <translation>MXNet 第一次调用显卡可能需要 15 分钟，期间没有任何输出，这是正常现象。</translation>
    </message>
    <message>
      <source>Make a Python environment</source>
      <translation>创建 Python 环境</translation>
    </message>
    <message>
      <source>Make a Python environment in %1</source>
      <translation>在 %1 中创建 Python 环境</translation>
    </message>
    <message>
      <source>Make a bundle for each kind of card.</source>
      <translation>请为每种显卡各做一个离线包。</translation>
    </message>
    <message>
      <source>Make a conda environment</source>
      <translation>创建 conda 环境</translation>
    </message>
    <message>
      <source>Make a conda environment in %1</source>
      <translation>在 %1 中创建 conda 环境</translation>
    </message>
    <message>
      <source>Make a fresh environment, and install NumPy and the framework both with pip or both with conda. Do not set KMP_DUPLICATE_LIB_OK: results can then be wrong without warning.</source>
      <translation>请新建一个环境，NumPy 和框架都用 pip 安装，或都用 conda 安装。不要设置 KMP_DUPLICATE_LIB_OK，否则结果可能出错且没有任何提示。</translation>
    </message>
    <message>
      <source>Make a new one</source>
      <translation>新建一个</translation>
    </message>
    <message>
      <source>Make a new one with my conda</source>
      <translation>用我的 conda 新建一个</translation>
    </message>
    <message>
      <source>Make an environment in a folder of your own; "Set up" on the first page does that. Or ask the administrator to install the package.</source>
      <translation>请在你自己的文件夹中新建环境（可使用首页的“开始安装”），或请管理员安装该软件包。</translation>
    </message>
    <message>
      <source>Make an environment in a folder of your own; "gpuready install" does that. Or ask the administrator to install the package.</source>
      <translation>请在你自己的文件夹中新建环境（可使用“gpuready install”），或请管理员安装该软件包。</translation>
    </message>
    <message>
      <source>Make an environment with Python 3.10 and TensorFlow 2.10, which needs CUDA 11.2 and cuDNN 8.1. For a later TensorFlow, work inside WSL2.</source>
      <translation>请创建 Python 3.10 加 TensorFlow 2.10 的环境，它需要 CUDA 11.2 和 cuDNN 8.1。如需更新的 TensorFlow，请在 WSL2 中使用。</translation>
    </message>
    <message>
      <source>Make an environment with the Python that the message or the project names.</source>
      <translation>请用消息或项目指定的 Python 版本创建环境。</translation>
    </message>
    <message>
      <source>Make it writable or move it away, then run this again.</source>
      <translation>请取消只读或把它移走，然后重新运行。</translation>
    </message>
    <message>
      <source>Make system changes with your distribution's package manager.</source>
      <translation>请用发行版的包管理器来改动系统。</translation>
    </message>
    <message>
      <source>Make that folder writable, then run this again. It continues where it stopped.</source>
      <translation>请确保该文件夹可以写入，然后重新运行，即可从中断处继续。</translation>
    </message>
    <message>
      <source>Make the bundle again with these answers.</source>
      <translation>请用这份应答文件重新制作离线包。</translation>
    </message>
    <message>
      <source>Make the environment in a folder with a short path, such as C:\envs, or allow long paths with "Tune" in "My environments".</source>
      <translation>请把环境建在路径较短的文件夹中，例如 C:\envs，或用“我的环境”中的“调优”启用长路径。</translation>
    </message>
    <message>
      <source>Make the environment in a folder with a short path, such as C:\envs, or turn on long paths with "gpuready tune --apply long-paths".</source>
      <translation>请把环境建在路径较短的文件夹中，例如 C:\envs，或者用“gpuready tune --apply long-paths”启用长路径。</translation>
    </message>
    <message>
      <source>Make the environment use its own CUDA</source>
      <translation>让环境固定使用自己的 CUDA</translation>
    </message>
    <message>
      <source>Make the page file large enough</source>
      <translation>增大页面文件</translation>
    </message>
    <message>
      <source>Make this environment load the right libraries</source>
      <translation>让这个环境加载正确的库</translation>
    </message>
    <message>
      <source>Make this environment search PYTHONPATH last</source>
      <translation>让此环境最后才搜索 PYTHONPATH</translation>
    </message>
    <message>
      <source>Makes a bundle, or adds to, repairs or updates one</source>
      <translation>制作、扩充、修复或更新离线包</translation>
    </message>
    <message>
      <source>Makes one table from many PCs' results</source>
      <translation>把多台电脑的结果汇成一张表</translation>
    </message>
    <message>
      <source>Managed by Windows, with disk space for %1 MiB</source>
      <translation>由 Windows 管理，可用空间为 %1 MiB</translation>
    </message>
    <message>
      <source>Map it to a drive letter, and name the environment by that letter.</source>
      <translation>请把它映射为一个盘符，再用该盘符指定环境。</translation>
    </message>
    <message>
      <source>Measured on the %1: a batch of %2 took %3 of the %4 MiB that were free. The rest is left for validation and for pictures with many objects.</source>
      <translation>在 %1 上实测：批大小为 %2 时，占用了 %4 MiB 空闲显存中的 %3。其余留给验证和目标密集的图片。</translation>
    </message>
    <message>
      <source>Measures the speed of the CPU and of each card</source>
      <translation>测量 CPU 和每块显卡的速度</translation>
    </message>
    <message>
      <source>Measuring the speed. This can take a minute.</source>
      <translation>正在测量速度，可能需要一分钟。</translation>
    </message>
    <message>
      <source>Memory</source>
      <translation>内存</translation>
    </message>
    <message>
      <source>Memory: %1 of %2</source>
      <translation>显存：已用 %1，共 %2</translation>
    </message>
    <message>
      <source>Microsoft's Build Tools are large. Microsoft says that they need %1 to %2 of disk space, depending on the parts, and only those for C++ are installed. Their installer downloads them itself, so that is not counted in any size shown here. Their licence is at %3</source>
      <translation>Microsoft 生成工具很大。按 Microsoft 的说法，视所选组件需要 %1 到 %2 的磁盘空间，这里只安装 C++ 所需的部分。它的安装程序会自己下载，所以这里显示的大小都不包括它。许可协议见 %3</translation>
    </message>
    <message>
      <source>Microsoft's Build Tools stay. The Visual Studio Installer can remove them.</source>
      <translation>Microsoft 生成工具会保留。可以用 Visual Studio Installer 卸载它。</translation>
    </message>
    <message>
      <source>Microsoft's Build Tools were not installed (their installer gave code %1).</source>
      <translation>Microsoft 生成工具没有安装成功（安装程序返回代码 %1）。</translation>
    </message>
    <message>
      <source>Microsoft's installer downloads the compiler. It shows no progress, and may take many minutes</source>
      <translation>Microsoft 的安装程序正在下载编译器。它不显示进度，可能需要较长时间</translation>
    </message>
    <message>
      <source>Microsoft's installer reported success, but no suitable C++ compiler was found.</source>
      <translation>Microsoft 的安装程序报告成功，但没有找到合适的 C++ 编译器。</translation>
    </message>
    <message>
      <source>Mirror</source>
      <translation>镜像</translation>
    </message>
    <message>
      <source>Mixed precision does not run here. Train in full precision.</source>
      <translation>混合精度在这里无法运行。请用全精度训练。</translation>
    </message>
    <message>
      <source>Mixed precision does not run here. Train in full precision. The framework said: %1</source>
      <translation>混合精度在这里无法运行。请用全精度训练。框架的提示是：%1</translation>
    </message>
    <message>
      <source>Mixed precision gave correct results.</source>
      <translation>混合精度的结果正确。</translation>
    </message>
    <message>
      <source>Mixed precision gives NaN or wrong numbers on this card, as it can on a GTX 16. Train in full precision; for YOLO, add amp=False.</source>
      <translation>混合精度在这块显卡上会得出 NaN 或错误的数值，GTX 16 系列就可能如此。请用全精度训练；对于 YOLO，请加上 amp=False。</translation>
    </message>
    <message>
      <source>Mixed precision is off, because it can give NaN on this card.</source>
      <translation>已关闭混合精度，因为它在这块显卡上可能得出 NaN。</translation>
    </message>
    <message>
      <source>Model &amp;downloads</source>
      <translation>模型下载(&amp;D)</translation>
    </message>
    <message>
      <source>Model downloads</source>
      <translation>模型下载</translation>
    </message>
    <message>
      <source>Models or generations, such as "GTX 1060,RTX 3060,blackwell,none"</source>
      <translation>显卡型号或架构，例如 "GTX 1060,RTX 3060,blackwell,none"</translation>
    </message>
    <message>
      <source>Modules that import: %1 of %2.</source>
      <translation>可以导入的模块：%1 个，共 %2 个。</translation>
    </message>
    <message>
      <source>More packages</source>
      <translation>其他软件包</translation>
    </message>
    <message>
      <source>Move it out of the "environments" list.</source>
      <translation>请把它移到 "environments" 列表外面。</translation>
    </message>
    <message>
      <source>Move that file away or choose another name.</source>
      <translation>请移走该文件，或换一个文件名。</translation>
    </message>
    <message>
      <source>Move that file away or choose another name. To replace it, add --overwrite.</source>
      <translation>请移走该文件或换一个名称。如要替换它，请加上 --overwrite。</translation>
    </message>
    <message>
      <source>Move that file away, then run this again.</source>
      <translation>请移走该文件，然后重新运行。</translation>
    </message>
    <message>
      <source>Move the code that trains below the line if __name__ == '__main__': and indent it. Setting workers to 0 also works, but is slower.</source>
      <translation>请把训练代码移到 if __name__ == '__main__': 这一行下面并缩进。把 workers 设为 0 也可以，但速度较慢。</translation>
    </message>
    <message>
      <source>Move the folder back, or set up a new environment.</source>
      <translation>请把文件夹移回原处，或新建一个环境。</translation>
    </message>
    <message>
      <source>Moves environments, downloads, Python and temporary files there</source>
      <translation>把环境、下载的文件、Python 和临时文件移到那里</translation>
    </message>
    <message>
      <source>My course says</source>
      <translation>我的课程要求</translation>
    </message>
    <message>
      <source>My environments</source>
      <translation>我的环境</translation>
    </message>
    <message>
      <source>My project</source>
      <translation>我的项目</translation>
    </message>
    <message>
      <source>NVIDIA cards</source>
      <translation>NVIDIA 显卡</translation>
    </message>
    <message>
      <source>NVIDIA does not say what that code means.</source>
      <translation>NVIDIA 没有公布这个代码的含义。</translation>
    </message>
    <message>
      <source>NVIDIA driver</source>
      <translation>NVIDIA 驱动</translation>
    </message>
    <message>
      <source>NVIDIA driver %1 is still not installed after three restarts.</source>
      <translation>重启三次之后，NVIDIA 驱动 %1 仍未装好。</translation>
    </message>
    <message>
      <source>NVIDIA's driver is installed, but does not answer.</source>
      <translation>NVIDIA 驱动已安装，但没有响应。</translation>
    </message>
    <message>
      <source>NVIDIA's files that I have</source>
      <translation>我已有的 NVIDIA 文件</translation>
    </message>
    <message>
      <source>NVIDIA's files were unpacked, but %1 is not there.</source>
      <translation>NVIDIA 的文件已解压，但其中没有 %1。</translation>
    </message>
    <message>
      <source>NVIDIA's installer failed with code %1.</source>
      <translation>NVIDIA 安装程序运行失败，错误代码为 %1。</translation>
    </message>
    <message>
      <source>NVIDIA's installer reported success, but CUDA Toolkit %1 is incomplete.</source>
      <translation>NVIDIA 的安装程序报告成功，但 CUDA Toolkit %1 并不完整。</translation>
    </message>
    <message>
      <source>NVIDIA's installer reported success, but driver %1 is not there.</source>
      <translation>NVIDIA 的安装程序报告成功，但找不到驱动 %1。</translation>
    </message>
    <message>
      <source>NVIDIA's installer shows no progress, and may take many minutes</source>
      <translation>NVIDIA 的安装程序不显示进度，可能需要较长时间</translation>
    </message>
    <message>
      <source>NaiveEngine is slow, but shows the line at which an error arises. It takes ThreadedEnginePerDevice, the default, ThreadedEngine or NaiveEngine.</source>
      <translation>NaiveEngine 很慢，但能显示出错的那一行。可取 ThreadedEnginePerDevice（默认）、ThreadedEngine 或 NaiveEngine。</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>名称</translation>
    </message>
    <message>
      <source>Name a .py file. To give this one to Python anyway, put "python" before it.</source>
      <translation>请指定一个 .py 文件。如果仍要把这个文件交给 Python，请在它前面写上“python”。</translation>
    </message>
    <message>
      <source>Name a venv or a conda environment other than base.</source>
      <translation>请指定一个 venv，或 base 以外的 conda 环境。</translation>
    </message>
    <message>
      <source>Name another file with --log.</source>
      <translation>请用 --log 指定其他文件。</translation>
    </message>
    <message>
      <source>Name another interpreter, or a version such as 3.12.</source>
      <translation>请指定另一个解释器，或 3.12 这样的版本号。</translation>
    </message>
    <message>
      <source>Name another with --shell.</source>
      <translation>请用 --shell 指定其他 shell。</translation>
    </message>
    <message>
      <source>Name gpuready.exe after --program.</source>
      <translation>请在 --program 后面给出 gpuready.exe。</translation>
    </message>
    <message>
      <source>Name its folder or its Python. "gpuready doctor" lists those that it finds.</source>
      <translation>请指定它的文件夹或它的 Python。“gpuready doctor”会列出能找到的环境。</translation>
    </message>
    <message>
      <source>Name one after the environment.</source>
      <translation>请在环境后面写上软件包的名称。</translation>
    </message>
    <message>
      <source>Name one requirements file that lists what is needed.</source>
      <translation>请指定一个列出所需软件包的 requirements 文件。</translation>
    </message>
    <message>
      <source>Name one that it lists, or a version such as 3.12.</source>
      <translation>请指定其中列出的解释器，或 3.12 这样的版本号。</translation>
    </message>
    <message>
      <source>Name one with --env.</source>
      <translation>请用 --env 指定一个。</translation>
    </message>
    <message>
      <source>Name the folder that "gpuready env export" wrote, or export again.</source>
      <translation>请指定“gpuready env export”写入的文件夹，或重新导出。</translation>
    </message>
    <message>
      <source>Name the folder that has the project's code, its requirements.txt, environment.yml or pyproject.toml.</source>
      <translation>请指定包含项目代码、requirements.txt、environment.yml 或 pyproject.toml 的文件夹。</translation>
    </message>
    <message>
      <source>Name the folder that has your notebooks.</source>
      <translation>请指定存放笔记本的文件夹。</translation>
    </message>
    <message>
      <source>Name the folder that holds gpuready-bundle.json. SYSTEM reads a share as the computer's account, and has no mapped drives.</source>
      <translation>请指定含有 gpuready-bundle.json 的文件夹。SYSTEM 以计算机账户的身份读取共享，并且没有映射的驱动器。</translation>
    </message>
    <message>
      <source>Name the folder that holds pyvenv.cfg or conda-meta, or set up a new environment.</source>
      <translation>请指定含有 pyvenv.cfg 或 conda-meta 的文件夹，或者新建一个环境。</translation>
    </message>
    <message>
      <source>Name the folder that you open in VS Code.</source>
      <translation>请指定你在 VS Code 中打开的文件夹。</translation>
    </message>
    <message>
      <source>Names the causes of an error text</source>
      <translation>分析错误信息的原因</translation>
    </message>
    <message>
      <source>Needed</source>
      <translation>仍需要</translation>
    </message>
    <message>
      <source>Needs about %1 of disk space.</source>
      <translation>约需 %1 磁盘空间。</translation>
    </message>
    <message>
      <source>Needs hardly any more disk space.</source>
      <translation>几乎不占用额外的磁盘空间。</translation>
    </message>
    <message>
      <source>Needs repair: %1</source>
      <translation>需要修复：%1</translation>
    </message>
    <message>
      <source>Neither Hugging Face nor %1 answers. Check your connection.</source>
      <translation>Hugging Face 和 %1 都无法访问。请检查网络连接。</translation>
    </message>
    <message>
      <source>Never asks, not even for administrator rights</source>
      <translation>不做任何询问，也不请求管理员权限</translation>
    </message>
    <message>
      <source>No CUDA Toolkit is installed.</source>
      <translation>没有安装 CUDA Toolkit。</translation>
    </message>
    <message>
      <source>No CUDA Toolkit is needed</source>
      <translation>不需要 CUDA Toolkit</translation>
    </message>
    <message>
      <source>No CUDA is needed</source>
      <translation>不需要 CUDA</translation>
    </message>
    <message>
      <source>No NVIDIA card can be seen from WSL. If this PC has one, install its driver in Windows, not in WSL.</source>
      <translation>WSL 中检测不到 NVIDIA 显卡。如果这台电脑有显卡，请在 Windows 中安装驱动，不要在 WSL 中安装。</translation>
    </message>
    <message>
      <source>No NVIDIA card was found in this PC.</source>
      <translation>本机没有找到 NVIDIA 显卡。</translation>
    </message>
    <message>
      <source>No NVIDIA card was found, so this is an estimate for the CPU, where training is slow.</source>
      <translation>没有找到 NVIDIA 显卡，因此这是针对 CPU 的估算；在 CPU 上训练很慢。</translation>
    </message>
    <message>
      <source>No NVIDIA card with a driver was found.</source>
      <translation>没有找到已装驱动的 NVIDIA 显卡。</translation>
    </message>
    <message>
      <source>No NVIDIA driver is needed</source>
      <translation>不需要 NVIDIA 驱动</translation>
    </message>
    <message>
      <source>No PC has reported.</source>
      <translation>还没有电脑上报结果。</translation>
    </message>
    <message>
      <source>No Python environment was found.</source>
      <translation>没有找到 Python 环境。</translation>
    </message>
    <message>
      <source>No SSD with enough free space was found. A hard disk works too, but more slowly.</source>
      <translation>没有找到空间足够的固态硬盘。机械硬盘也可以，只是较慢。</translation>
    </message>
    <message>
      <source>No administrator rights are needed.</source>
      <translation>不需要管理员权限。</translation>
    </message>
    <message>
      <source>No build of %1 for Python %2 has code for the %3.</source>
      <translation>适用于 Python %2 的 %1 构建版本都不支持 %3。</translation>
    </message>
    <message>
      <source>No build of %1 has code for the %2: the card is newer than they are.</source>
      <translation>%1 的所有构建版本都不支持 %2：这块显卡比它们更新。</translation>
    </message>
    <message>
      <source>No cuDNN is needed</source>
      <translation>不需要 cuDNN</translation>
    </message>
    <message>
      <source>No drive has enough free space for 1.5 times the memory, so this is the size that fits.</source>
      <translation>所有磁盘的可用空间都不足内存的 1.5 倍，因此按可用空间设置。</translation>
    </message>
    <message>
      <source>No drive has enough free space for a larger one. Free some space, or use fewer data-loading workers.</source>
      <translation>所有磁盘的空间都不足以增大页面文件。请释放一些空间，或减少数据加载进程。</translation>
    </message>
    <message>
      <source>No driver newer than %1 was found, so it stays.</source>
      <translation>没有找到比 %1 更新的驱动，因此保持不变。</translation>
    </message>
    <message>
      <source>No driver reports how much memory the card has, so 4 GiB is assumed.</source>
      <translation>无法从驱动获取显存大小，因此按 4 GiB 计算。</translation>
    </message>
    <message>
      <source>No environment is named.</source>
      <translation>没有指定环境。</translation>
    </message>
    <message>
      <source>No environment with a framework was found.</source>
      <translation>没有找到装有框架的环境。</translation>
    </message>
    <message>
      <source>No framework</source>
      <translation>没有框架</translation>
    </message>
    <message>
      <source>No framework in %1 reads %2.</source>
      <translation>%1 中没有任何框架会读取 %2。</translation>
    </message>
    <message>
      <source>No framework or version was found in that text.</source>
      <translation>这段文字中没有找到框架或版本。</translation>
    </message>
    <message>
      <source>No index that answered says when its files were published, so the newest packages are used. An older project may not run with them.</source>
      <translation>能连接的索引都没有提供文件的发布时间，所以使用最新的软件包。较旧的项目可能无法用它们运行。</translation>
    </message>
    <message>
      <source>No installer of NVIDIA driver %1 for the %2 was found, in the catalog or at NVIDIA.</source>
      <translation>在版本目录和 NVIDIA 网站上都没有找到适用于 %2 的 NVIDIA 驱动 %1 安装程序。</translation>
    </message>
    <message>
      <source>No installer of NVIDIA driver %1 or newer for the %2 was found, in the catalog or at NVIDIA.</source>
      <translation>在版本目录和 NVIDIA 网站上都没有找到适用于 %2 的 NVIDIA 驱动安装程序（%1 或更新的版本）。</translation>
    </message>
    <message>
      <source>No mirror is used for this environment.</source>
      <translation>这个环境不使用镜像。</translation>
    </message>
    <message>
      <source>No other program's files are touched.</source>
      <translation>不会改动其他程序的任何文件。</translation>
    </message>
    <message>
      <source>No package index could be reached.</source>
      <translation>无法连接任何软件包索引。</translation>
    </message>
    <message>
      <source>No package is named.</source>
      <translation>没有指定软件包。</translation>
    </message>
    <message>
      <source>No program is computing on it.</source>
      <translation>目前没有程序在用它计算。</translation>
    </message>
    <message>
      <source>No published hash was found for: %1. Wheels were checked against their own RECORD, and these exact files are required from now on.</source>
      <translation>以下软件包没有公开的哈希值：%1。已按各 wheel 包自带的 RECORD 校验，今后只接受与这次完全相同的文件。</translation>
    </message>
    <message>
      <source>No release in this program's catalog meets what was asked for.</source>
      <translation>本程序收录的版本都不符合要求。</translation>
    </message>
    <message>
      <source>No release of %1 in this program's catalog or on the index meets: %2</source>
      <translation>本程序收录的和软件包索引中的 %1 版本都不满足：%2</translation>
    </message>
    <message>
      <source>No release of %1 that this program knows meets: %2</source>
      <translation>本程序已知的 %1 版本都不满足：%2</translation>
    </message>
    <message>
      <source>No restart is needed.</source>
      <translation>不需要重启。</translation>
    </message>
    <message>
      <source>No result was found in this folder.</source>
      <translation>这个文件夹中没有找到结果。</translation>
    </message>
    <message>
      <source>No separate cuDNN is needed</source>
      <translation>不需要单独安装 cuDNN</translation>
    </message>
    <message>
      <source>No set of package versions meets every requirement.</source>
      <translation>找不到能同时满足所有要求的软件包版本组合。</translation>
    </message>
    <message>
      <source>No source of CUDA Toolkit %1 can be verified, so GPU Ready does not download it. Download its installer from %2, and add it to "Go through each stage" &gt; "cuDNN" &gt; "NVIDIA's files that I have".</source>
      <translation>CUDA Toolkit %1 没有可验证的下载来源，因此 GPU Ready 不会下载它。请从 %2 下载安装程序，并添加到“逐项查看 &gt; cuDNN &gt; 我已有的 NVIDIA 文件”。</translation>
    </message>
    <message>
      <source>No source of CUDA Toolkit %1 can be verified, so GPU Ready does not fetch it. Download its installer from %2, and give it with --from.</source>
      <translation>CUDA Toolkit %1 没有可验证的下载来源，因此 GPU Ready 不会下载它。请从 %2 下载安装程序，并用 --from 提供。</translation>
    </message>
    <message>
      <source>No source that could be reached has %1 %2 (%3) for Python %4.</source>
      <translation>所有可访问的下载源都没有适用于 Python %4 的 %1 %2（%3）。</translation>
    </message>
    <message>
      <source>No source that could be reached has a build of %1 %2 for this PC.</source>
      <translation>所有可访问的下载源都没有适合这台电脑的 %1 %2。</translation>
    </message>
    <message>
      <source>No temporary folder could be made in %1.</source>
      <translation>无法在 %1 中创建临时文件夹。</translation>
    </message>
    <message>
      <source>No terminal could be opened.</source>
      <translation>无法打开终端。</translation>
    </message>
    <message>
      <source>No version has changed.</source>
      <translation>版本没有变化。</translation>
    </message>
    <message>
      <source>No working NVIDIA driver is installed, and the answers say not to install one.</source>
      <translation>没有安装可用的 NVIDIA 驱动，而当前设置要求不改动驱动。</translation>
    </message>
    <message>
      <source>None: only explain the error</source>
      <translation>不选环境，只解释错误信息</translation>
    </message>
    <message>
      <source>Not available</source>
      <translation>不可用</translation>
    </message>
    <message>
      <source>Not checked: %1</source>
      <translation>未能检查：%1</translation>
    </message>
    <message>
      <source>Not even the smallest batch fits into the card's free memory. Close other programs that use it; "Watch the card" lists them.</source>
      <translation>空闲显存连最小的批大小都容纳不下。请关闭其他占用显卡的程序，可在“查看显卡状态”中查看。</translation>
    </message>
    <message>
      <source>Not even the smallest batch fits into the card's free memory. Close other programs that use it; "gpuready watch" lists them.</source>
      <translation>空闲显存连最小的批大小都容纳不下。请关闭其他占用显卡的程序；“gpuready watch”会列出它们。</translation>
    </message>
    <message>
      <source>Not everything could be undone:</source>
      <translation>有些改动未能撤销：</translation>
    </message>
    <message>
      <source>Not finished</source>
      <translation>未完成</translation>
    </message>
    <message>
      <source>Not fixed yet:</source>
      <translation>尚未修复：</translation>
    </message>
    <message>
      <source>Not set</source>
      <translation>未设置</translation>
    </message>
    <message>
      <source>Not understood in the course's text, and so not used: %1</source>
      <translation>课程说明中的以下内容无法识别，已忽略：%1</translation>
    </message>
    <message>
      <source>Not verified</source>
      <translation>未验证</translation>
    </message>
    <message>
      <source>Notepad saved it as %1.txt. Rename it.</source>
      <translation>记事本把它保存成了 %1.txt，请改名。</translation>
    </message>
    <message>
      <source>Nothing can be written in %1.</source>
      <translation>无法写入 %1。</translation>
    </message>
    <message>
      <source>Nothing is changed until you have seen what was found.</source>
      <translation>查看诊断结果之前，不会做任何改动。</translation>
    </message>
    <message>
      <source>Nothing is tuned</source>
      <translation>不做系统调优</translation>
    </message>
    <message>
      <source>Nothing more has to be downloaded.</source>
      <translation>不需要再下载任何内容。</translation>
    </message>
    <message>
      <source>Nothing to do</source>
      <translation>无需操作</translation>
    </message>
    <message>
      <source>Nothing was changed, because %1 is in use.</source>
      <translation>%1 正在使用中，因此没有做任何改动。</translation>
    </message>
    <message>
      <source>Nothing was changed, because there is no terminal to confirm it in.</source>
      <translation>没有做任何改动，因为没有可用于确认的终端。</translation>
    </message>
    <message>
      <source>Nothing was changed, because these licences have not been accepted:</source>
      <translation>没有做任何更改，因为尚未接受以下许可协议：</translation>
    </message>
    <message>
      <source>Nothing was changed, because you need to do this step yourself:</source>
      <translation>没有做任何更改，因为这一步需要你手动完成：</translation>
    </message>
    <message>
      <source>Nothing was changed.</source>
      <translation>没有做任何改动。</translation>
    </message>
    <message>
      <source>Nothing was changed. "Remove" in "My environments" removes it with all its packages.</source>
      <translation>没有做任何更改。可以在“我的环境”中选择“删除”，连同所有软件包一起删除它。</translation>
    </message>
    <message>
      <source>Nothing was changed. "gpuready env remove" removes it with all its packages.</source>
      <translation>没有做任何更改。“gpuready env remove”可以连同所有软件包一起删除它。</translation>
    </message>
    <message>
      <source>Nothing was changed. Add --apply with some of these names, or with "recommended" for those marked +. A variable takes --set NAME=VALUE.</source>
      <translation>没有做任何更改。加上 --apply 和其中一些名称，或用“recommended”选择标有 + 的各项。变量用 --set NAME=VALUE 设置。</translation>
    </message>
    <message>
      <source>Nothing was changed. Ask an administrator to remove the restriction in Group Policy, under Computer Configuration &gt; Administrative Templates &gt; System &gt; Device Installation &gt; Device Installation Restrictions.</source>
      <translation>没有做任何改动。请联系管理员，在组策略的“计算机配置 &gt; 管理模板 &gt; 系统 &gt; 设备安装 &gt; 设备安装限制”中解除该限制。</translation>
    </message>
    <message>
      <source>Nothing was changed. Move it back, and undo again.</source>
      <translation>没有做任何更改。请把它移回原处，再撤销一次。</translation>
    </message>
    <message>
      <source>Nothing was changed. Run this again when the card is on.</source>
      <translation>没有做任何改动。请在显卡开启后重新运行。</translation>
    </message>
    <message>
      <source>Nothing was written, because %1 has files of your own: %2</source>
      <translation>没有写入任何内容，因为 %1 中有你自己的文件：%2</translation>
    </message>
    <message>
      <source>Nothing wrong was found</source>
      <translation>没有发现问题</translation>
    </message>
    <message>
      <source>Nothing wrong was found in what could be checked. --deep also runs a computation.</source>
      <translation>在能检查的范围内没有发现问题。加上 --deep 还会进行一次计算。</translation>
    </message>
    <message>
      <source>Nothing wrong was found.</source>
      <translation>没有发现问题。</translation>
    </message>
    <message>
      <source>Nothing wrong was found. --deep also runs a computation.</source>
      <translation>没有发现问题。加上 --deep 还会运行一次计算。</translation>
    </message>
    <message>
      <source>NumPy 1.24 removed aliases such as np.float and np.int. Write float and int in the code, or upgrade the package that fails. With Python 3.11 or earlier you can instead run: %1</source>
      <translation>NumPy 1.24 删除了 np.float、np.int 等别名。请在代码中改写为 float、int，或升级出错的软件包。如果是 Python 3.11 或更早版本，也可以运行：%1</translation>
    </message>
    <message>
      <source>NumPy exchange</source>
      <translation>NumPy 数据交换</translation>
    </message>
    <message>
      <source>ONNX Runtime cannot find TensorRT, which is optional. Take TensorrtExecutionProvider out of the providers, or install the TensorRT that your ONNX Runtime was built for.</source>
      <translation>ONNX Runtime 找不到 TensorRT，它是可选的。请从 providers 中去掉 TensorrtExecutionProvider，或安装与你的 ONNX Runtime 对应的 TensorRT。</translation>
    </message>
    <message>
      <source>ONNX Runtime cannot find the CUDA and cuDNN that it was built for. "gpuready install --stack onnxruntime" sets them up together.</source>
      <translation>ONNX Runtime 找不到它所需版本的 CUDA 和 cuDNN。“gpuready install --stack onnxruntime”会把它们一起装好。</translation>
    </message>
    <message>
      <source>ONNX Runtime cannot find the CUDA and cuDNN that it was built for. To install them together, choose "Set up" on the first page, then ONNX Runtime.</source>
      <translation>ONNX Runtime 找不到它所需版本的 CUDA 和 cuDNN。请在首页选择“开始安装”，再选择 ONNX Runtime，即可一并安装。</translation>
    </message>
    <message>
      <source>Object detection with Ultralytics YOLO. It comes with PyTorch.</source>
      <translation>用 Ultralytics YOLO 做目标检测，已包含 PyTorch。</translation>
    </message>
    <message>
      <source>Of those that are ok, %1 left something out.</source>
      <translation>在状态正常的电脑中，有 %1 台少装了一些内容。</translation>
    </message>
    <message>
      <source>Of those that are ok, %1 need attention.</source>
      <translation>正常的结果中有 %1 个需要处理。</translation>
    </message>
    <message>
      <source>Off</source>
      <translation>关</translation>
    </message>
    <message>
      <source>On</source>
      <translation>开</translation>
    </message>
    <message>
      <source>On Linux only a framework's variables are tuned, so name an environment.</source>
      <translation>在 Linux 上只调整框架的变量，请指定一个环境。</translation>
    </message>
    <message>
      <source>On Linux, GPU Ready changes nothing that needs administrator rights.</source>
      <translation>在 Linux 上，GPU Ready 不做任何需要管理员权限的改动。</translation>
    </message>
    <message>
      <source>On Python %1, every line can be installed as it is.</source>
      <translation>使用 Python %1 时，每一行都可以原样安装。</translation>
    </message>
    <message>
      <source>On RTX 40 cards, the cuFFT of CUDA 11.7 fails like this. Install a build that uses CUDA 11.8 or later.</source>
      <translation>在 RTX 40 显卡上，CUDA 11.7 的 cuFFT 会出现这种错误。请安装使用 CUDA 11.8 或更高版本的构建。</translation>
    </message>
    <message>
      <source>On RTX 50 cards, CTranslate2 can fail like this with int8. Set compute_type to float16.</source>
      <translation>在 RTX 50 显卡上，CTranslate2 使用 int8 时可能出现这种错误。请把 compute_type 设为 float16。</translation>
    </message>
    <message>
      <source>On Windows each data-loading worker runs your script from the top, so it tries to start training again.</source>
      <translation>在 Windows 上，每个数据加载进程都会从头运行你的脚本，于是又试图开始训练。</translation>
    </message>
    <message>
      <source>On a GTX 16 or RTX 20 card, MXNet's first GPU call has been reported to take about 15 minutes.</source>
      <translation>有用户反映，在 GTX 16 或 RTX 20 系列显卡上，MXNet 第一次调用 GPU 大约需要 15 分钟。</translation>
    </message>
    <message>
      <source>On a PC with two kinds of graphics, it moves OpenGL and DirectX rendering to the faster one. CUDA uses the NVIDIA card anyway.</source>
      <translation>在有两种显卡的电脑上，它会把 OpenGL 和 DirectX 渲染交给较快的那块。CUDA 无论如何都会使用 NVIDIA 显卡。</translation>
    </message>
    <message>
      <source>On a managed PC, ask its administrator to allow the file. On your own, see Smart App Control in Windows Security, or work inside WSL2. Reinstalling will not help.</source>
      <translation>如果电脑由单位管理，请让管理员允许该文件。如果是自己的电脑，请查看 Windows 安全中心的“智能应用控制”，或在 WSL2 中工作。重新安装无法解决此问题。</translation>
    </message>
    <message>
      <source>On top of %1</source>
      <translation>基于 %1</translation>
    </message>
    <message>
      <source>One step kept the graphics card busy for so long that Windows reset it.</source>
      <translation>某一步计算占用显卡的时间过长，Windows 因此重置了显卡。</translation>
    </message>
    <message>
      <source>Only a CPU environment would work here. Tick "Use only the CPU, not the card".</source>
      <translation>这台电脑只能使用 CPU 环境。请勾选“只用 CPU，不用显卡”。</translation>
    </message>
    <message>
      <source>Only a CPU environment would work here: set "accelerator" to "cpu".</source>
      <translation>这里只能使用 CPU 环境：请把 "accelerator" 设为 "cpu"。</translation>
    </message>
    <message>
      <source>Only an administrator can have it start before you sign in. For that, run this again in a terminal that was opened as administrator.</source>
      <translation>只有管理员才能让它在你登录之前启动。如有需要，请在以管理员身份打开的终端中重新运行。</translation>
    </message>
    <message>
      <source>Only an administrator can remove it.</source>
      <translation>只有管理员可以删除它。</translation>
    </message>
    <message>
      <source>Only conda has %1, so the index's version is used.</source>
      <translation>只有 conda 提供 %1，所以使用索引中的版本。</translation>
    </message>
    <message>
      <source>Only for this environment. Usually left empty.</source>
      <translation>只存放这个环境，通常不用填。</translation>
    </message>
    <message>
      <source>Only in the environment, with no administrator</source>
      <translation>只装到环境中，不需要管理员</translation>
    </message>
    <message>
      <source>Only packages that are named can be added to this environment, not %1.</source>
      <translation>这个环境只能按名称添加软件包，不能添加 %1。</translation>
    </message>
    <message>
      <source>Only prints the address</source>
      <translation>只显示地址，不打开浏览器</translation>
    </message>
    <message>
      <source>Only the compiler of CUDA %1 is needed</source>
      <translation>只需要 CUDA %1 的编译器</translation>
    </message>
    <message>
      <source>Only the drivers that are offered today are hidden. "gpuready updates hide --all-drivers" blocks every driver update.</source>
      <translation>隐藏只对目前提供的驱动有效。“gpuready updates hide --all-drivers”可以暂停所有驱动的更新。</translation>
    </message>
    <message>
      <source>Only the program is removed. Your environments go on working, and the driver stays.</source>
      <translation>只会移除程序本身。你的环境可以继续使用，驱动也会保留。</translation>
    </message>
    <message>
      <source>Only this environment uses it. If you sign in to Hugging Face, your token goes to that address.</source>
      <translation>只有这个环境会使用它。如果你登录了 Hugging Face，你的令牌会发送到该地址。</translation>
    </message>
    <message>
      <source>Open Anaconda Prompt from the Start menu. To use conda in other terminals too, run "conda init" there once.</source>
      <translation>请从开始菜单打开 Anaconda Prompt。若要在其他终端中也能使用 conda，请在其中运行一次“conda init”。</translation>
    </message>
    <message>
      <source>Open a &amp;notebook</source>
      <translation>打开笔记本(&amp;N)</translation>
    </message>
    <message>
      <source>Open a &amp;terminal</source>
      <translation>打开终端(&amp;T)</translation>
    </message>
    <message>
      <source>Open a terminal yourself, and activate the environment there.</source>
      <translation>请自行打开终端，并在其中激活该环境。</translation>
    </message>
    <message>
      <source>Open one yourself, and type the command shown on this page.</source>
      <translation>请自己打开一个终端，输入本页显示的命令。</translation>
    </message>
    <message>
      <source>Open that project in VS Code, with its Python extension. If you chose another Python there before, press Ctrl+Shift+P, run "Python: Select Interpreter" and choose %1</source>
      <translation>请在装有 Python 扩展的 VS Code 中打开该项目。如果之前在那里选过别的 Python，请按 Ctrl+Shift+P，运行“Python: Select Interpreter”，然后选择 %1</translation>
    </message>
    <message>
      <source>Open the file in an editor and save it as UTF-8.</source>
      <translation>请用编辑器打开该文件，并另存为 UTF-8 编码。</translation>
    </message>
    <message>
      <source>Open your project in PyCharm, and click the interpreter's name at the bottom right of the window.</source>
      <translation>在 PyCharm 中打开你的项目，点击窗口右下角的解释器名称。</translation>
    </message>
    <message>
      <source>Opening a notebook</source>
      <translation>正在打开笔记本</translation>
    </message>
    <message>
      <source>Opens JupyterLab, and installs it first if need be</source>
      <translation>打开 JupyterLab；如果还没有，就先安装</translation>
    </message>
    <message>
      <source>Opens a folder that you choose, set to this Python. Its other settings stay.</source>
      <translation>打开你选择的文件夹，并设为使用这个 Python。其他设置保持不变。</translation>
    </message>
    <message>
      <source>Opens a notebook, an editor or a terminal. Adds packages, or frees disk space.</source>
      <translation>打开笔记本、编辑器或终端，添加软件包，或释放磁盘空间。</translation>
    </message>
    <message>
      <source>Opens it, and shows how to choose this Python there.</source>
      <translation>打开 PyCharm，并说明如何在其中选择这个 Python。</translation>
    </message>
    <message>
      <source>Opens on the repair page</source>
      <translation>打开时直接进入修复页面</translation>
    </message>
    <message>
      <source>Optional</source>
      <translation>可选</translation>
    </message>
    <message>
      <source>Options</source>
      <translation>选项</translation>
    </message>
    <message>
      <source>Other cards</source>
      <translation>其他显卡</translation>
    </message>
    <message>
      <source>Other programs are using the graphics card or holding its memory.</source>
      <translation>其他程序正在使用显卡或占用显存。</translation>
    </message>
    <message>
      <source>Other versions of some packages would work here.</source>
      <translation>把部分软件包换成其他版本，即可在这台电脑上使用。</translation>
    </message>
    <message>
      <source>Overrides the system's language</source>
      <translation>指定语言，不跟随系统</translation>
    </message>
    <message>
      <source>PATH is left as it is. The environment still finds its CUDA.</source>
      <translation>PATH 保持原样。这个环境仍然能找到自己的 CUDA。</translation>
    </message>
    <message>
      <source>Pack them into one archive, and name that.</source>
      <translation>请把它们打成一个压缩包，再指定该压缩包。</translation>
    </message>
    <message>
      <source>Package dates</source>
      <translation>软件包日期</translation>
    </message>
    <message>
      <source>Packages and data sets can have paths of over 260 characters, which otherwise fail.</source>
      <translation>软件包和数据集的路径可能超过 260 个字符，不启用就会出错。</translation>
    </message>
    <message>
      <source>Packages as they were on %1</source>
      <translation>使用 %1 当时的软件包</translation>
    </message>
    <message>
      <source>Packages from %1 can be installed. They can run any code on this PC.</source>
      <translation>可以安装来自 %1 的软件包。它们能在这台电脑上运行任何代码。</translation>
    </message>
    <message>
      <source>Packages in %1 belong to conda, but no conda was found.</source>
      <translation>%1 中的软件包由 conda 管理，但没有找到 conda。</translation>
    </message>
    <message>
      <source>Packages that conda installed are changed through conda.</source>
      <translation>由 conda 安装的软件包会通过 conda 来改动。</translation>
    </message>
    <message>
      <source>Packages that will change, which undo can bring back</source>
      <translation>将会变动的软件包（可以通过撤销恢复）</translation>
    </message>
    <message>
      <source>Packages with no pin are taken as they were on %1. For the newest, change "Go through each stage" &gt; "Wheel" &gt; "Package dates".</source>
      <translation>未固定版本的软件包使用 %1 当时的版本。如需最新版，请更改“逐项查看 &gt; Wheel 安装包 &gt; 软件包日期”。</translation>
    </message>
    <message>
      <source>Packages with no pin are taken as they were on %1. For the newest, set "as_of" to "today".</source>
      <translation>未固定版本的软件包使用 %1 当时的版本。如需最新版，请把 "as_of" 设为 "today"。</translation>
    </message>
    <message>
      <source>Paddle, PaddleOCR, PaddleX and the model must be from about the same time. Upgrade the three packages together, or install the versions that the project names.</source>
      <translation>Paddle、PaddleOCR、PaddleX 和模型必须是同一时期的版本。请把这三个软件包一起升级，或安装项目指定的版本。</translation>
    </message>
    <message>
      <source>Partly done</source>
      <translation>部分完成</translation>
    </message>
    <message>
      <source>Paste all of it here</source>
      <translation>把完整的错误信息粘贴到这里</translation>
    </message>
    <message>
      <source>Paste its pip and conda commands, or words such as PyTorch 2.1</source>
      <translation>粘贴课程给的 pip、conda 命令，或输入“PyTorch 2.1”这样的要求</translation>
    </message>
    <message>
      <source>Pin the versions of the packages that come only as source code, or try another mirror.</source>
      <translation>请固定那些只有源代码的软件包的版本，或换一个镜像。</translation>
    </message>
    <message>
      <source>Plan for that wheel instead.</source>
      <translation>可以改为按那个 wheel 包制定方案。</translation>
    </message>
    <message>
      <source>Plans for the PC that this profile describes</source>
      <translation>为这份配置文件所描述的电脑制定方案</translation>
    </message>
    <message>
      <source>Please wait</source>
      <translation>请稍候</translation>
    </message>
    <message>
      <source>Power</source>
      <translation>功率</translation>
    </message>
    <message>
      <source>Power saving</source>
      <translation>节能</translation>
    </message>
    <message>
      <source>PowerShell is set not to run scripts, so it will not activate the environment.</source>
      <translation>PowerShell 被设置为禁止运行脚本，因此无法激活环境。</translation>
    </message>
    <message>
      <source>Press Ctrl-C to stop.</source>
      <translation>按 Ctrl-C 停止。</translation>
    </message>
    <message>
      <source>Press Enter to close this window.</source>
      <translation>按 Enter 键关闭此窗口。</translation>
    </message>
    <message>
      <source>Prints one JSON document, also on failure</source>
      <translation>只输出一份 JSON 文档，失败时也是如此</translation>
    </message>
    <message>
      <source>Private Pythons</source>
      <translation>专用 Python</translation>
    </message>
    <message>
      <source>Problems were found.</source>
      <translation>发现了问题。</translation>
    </message>
    <message>
      <source>Process %1 uses it: %2</source>
      <translation>进程 %1 正在使用它：%2</translation>
    </message>
    <message>
      <source>Processes</source>
      <translation>进程</translation>
    </message>
    <message>
      <source>Programs take the first CUDA that they find. Every other entry stays as it is.</source>
      <translation>程序会使用最先找到的 CUDA。其他各项保持原样。</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>进度</translation>
    </message>
    <message>
      <source>Protect this build from pip</source>
      <translation>防止 pip 替换当前的构建版本</translation>
    </message>
    <message>
      <source>Put CUDA %1 first on PATH</source>
      <translation>把 CUDA %1 放到 PATH 的最前面</translation>
    </message>
    <message>
      <source>Put its version in place of the address. To use exactly that wheel, also add it to "Go through each stage" &gt; "Wheel" &gt; "Wheels that I have".</source>
      <translation>请把地址换成它的版本号。如果一定要用那个 wheel 包，请同时把它添加到“逐项查看 &gt; Wheel 安装包 &gt; 我已有的 wheel”。</translation>
    </message>
    <message>
      <source>Put its version in place of the address. To use exactly that wheel, also give it with --from.</source>
      <translation>请把地址换成它的版本号。如果一定要用那个 wheel 包，请同时用 --from 提供它。</translation>
    </message>
    <message>
      <source>Put one beside its verify script; docs/catalog.md describes it.</source>
      <translation>请在它的验证脚本旁边放一个；docs/catalog.md 中有说明。</translation>
    </message>
    <message>
      <source>Put text in double quotes and a comma between entries.</source>
      <translation>文本请加双引号，各项之间请用逗号隔开。</translation>
    </message>
    <message>
      <source>Puts one first on PATH</source>
      <translation>把其中一个放到 PATH 的最前面</translation>
    </message>
    <message>
      <source>PyCharm is opening.</source>
      <translation>正在打开 PyCharm。</translation>
    </message>
    <message>
      <source>PyCharm was not found, so start it yourself.</source>
      <translation>没有找到 PyCharm，请手动启动它。</translation>
    </message>
    <message>
      <source>PyTorch 1.12.0 has this bug when training resumes. Install 1.12.1 or later.</source>
      <translation>PyTorch 1.12.0 在恢复训练时有这个缺陷。请安装 1.12.1 或更高版本。</translation>
    </message>
    <message>
      <source>PyTorch 2.4.0 often fails to load on Windows and cannot use NumPy 2. Version 2.4.1 corrects both.</source>
      <translation>PyTorch 2.4.0 在 Windows 上经常加载失败，也不能使用 NumPy 2。2.4.1 版修正了这两个问题。</translation>
    </message>
    <message>
      <source>PyTorch 2.7 removed the schedulers' verbose argument. Delete it from that call.</source>
      <translation>PyTorch 2.7 删除了学习率调度器的 verbose 参数。请从该调用中删去它。</translation>
    </message>
    <message>
      <source>PyTorch's Windows builds up to at least mid-2026 ignore expandable_segments, and print a warning.</source>
      <translation>至少到 2026 年年中，PyTorch 的 Windows 版本都会忽略 expandable_segments，并输出一条警告。</translation>
    </message>
    <message>
      <source>Python</source>
      <translation>Python</translation>
    </message>
    <message>
      <source>Python %1 is not installed, and no copy of it can be fetched for this system.</source>
      <translation>没有安装 Python %1，也无法为当前系统获取它。</translation>
    </message>
    <message>
      <source>Python %1 is used in place of %2, to suit the packages.</source>
      <translation>为了配合软件包，改用 Python %1，而不是 %2。</translation>
    </message>
    <message>
      <source>Python %1 would suit the project best, but could not be fetched. The installed Python %2 is used.</source>
      <translation>Python %1 最适合这个项目，但未能获取。改用已安装的 Python %2。</translation>
    </message>
    <message>
      <source>Python 2 is running code for Python 3. Activate an environment with Python 3; "python --version" shows which one runs.</source>
      <translation>Python 2 正在运行为 Python 3 写的代码。请激活使用 Python 3 的环境；“python --version”会显示当前运行的版本。</translation>
    </message>
    <message>
      <source>Python 3.12 removed distutils. Use Python 3.11 or earlier, or get it from setuptools: %1</source>
      <translation>Python 3.12 删除了 distutils。请使用 Python 3.11 或更早版本，或通过 setuptools 获得它：%1</translation>
    </message>
    <message>
      <source>Python cannot use %1, because "%2" separates the folders on PATH.</source>
      <translation>Python 无法使用 %1，因为“%2”是 PATH 中各文件夹的分隔符。</translation>
    </message>
    <message>
      <source>Python could not make an environment in %1.</source>
      <translation>Python 无法在 %1 中创建环境。</translation>
    </message>
    <message>
      <source>Python environment</source>
      <translation>Python 环境</translation>
    </message>
    <message>
      <source>Python found a folder or file with the name of the package, but not the package. Rename your own one of that name. If you have none, uninstall the package, delete what is left of its folder, and install it again.</source>
      <translation>Python 找到的是与软件包同名的文件夹或文件，而不是软件包本身。请给你自己的同名文件改名。如果没有，请卸载该软件包，删除残留的文件夹，然后重新安装。</translation>
    </message>
    <message>
      <source>Python's header files are missing.</source>
      <translation>缺少 Python 的头文件。</translation>
    </message>
    <message>
      <source>Python: %1</source>
      <translation>Python：%1</translation>
    </message>
    <message>
      <source>Pythons</source>
      <translation>Python</translation>
    </message>
    <message>
      <source>Read from the project:</source>
      <translation>从项目中读取了：</translation>
    </message>
    <message>
      <source>Read them with "conda tos view". Then accept them or choose other channels, and run this again.</source>
      <translation>请用“conda tos view”阅读条款，接受条款或改用其他频道，然后重新运行。</translation>
    </message>
    <message>
      <source>Reading the source of %1</source>
      <translation>正在读取 %1 的源代码</translation>
    </message>
    <message>
      <source>Ready, on the CPU only</source>
      <translation>已就绪，但只能使用 CPU</translation>
    </message>
    <message>
      <source>Recommended</source>
      <translation>推荐</translation>
    </message>
    <message>
      <source>Register the job again, with --at-boot.</source>
      <translation>请用 --at-boot 重新注册该任务。</translation>
    </message>
    <message>
      <source>Registers a Jupyter kernel</source>
      <translation>注册一个 Jupyter 内核</translation>
    </message>
    <message>
      <source>Reinstalling will not help. With %1 GiB on the card, an estimate for a small YOLO model is batch size %2, image size %3 and %4 workers. If it still fails, halve the batch size, and close other programs that use the card.</source>
      <translation>重新安装无法解决此问题。按 %1 GiB 显存估算，小型 YOLO 模型可使用：批大小 %2，图像尺寸 %3，%4 个数据加载进程。如果仍然失败，请把批大小减半，并关闭其他使用显卡的程序。</translation>
    </message>
    <message>
      <source>Rem&amp;ove…</source>
      <translation>删除(&amp;O)…</translation>
    </message>
    <message>
      <source>Remove "%1"?</source>
      <translation>要删除“%1”吗？</translation>
    </message>
    <message>
      <source>Remove %1, and install %2 again</source>
      <translation>卸载 %1，并重新安装 %2</translation>
    </message>
    <message>
      <source>Remove CUDA_VISIBLE_DEVICES from your environment variables and your script, or set it to 0, which is the first card. Then open a new terminal.</source>
      <translation>请从环境变量和脚本中删除 CUDA_VISIBLE_DEVICES，或把它设为 0（即第一块显卡），然后打开新的终端。</translation>
    </message>
    <message>
      <source>Remove entries that you no longer need, and run this again.</source>
      <translation>请删除不再需要的项，然后重新运行。</translation>
    </message>
    <message>
      <source>Remove it in the way that it was made. "gpuready undo" takes back what GPU Ready last installed.</source>
      <translation>请用创建它的工具来删除。“gpuready undo”可以撤销 GPU Ready 上一次安装的内容。</translation>
    </message>
    <message>
      <source>Remove it with the tool that made it. "Undo the last run" on the first page removes what GPU Ready last installed.</source>
      <translation>请用创建它的工具来删除。首页的“撤销上一次运行”可以撤销 GPU Ready 上一次安装的内容。</translation>
    </message>
    <message>
      <source>Remove it, or choose a folder that only administrators can make.</source>
      <translation>请删除它，或者选择一个只有管理员才能创建的文件夹。</translation>
    </message>
    <message>
      <source>Remove it, or move it inside the braces.</source>
      <translation>请删除，或把它移到花括号里面。</translation>
    </message>
    <message>
      <source>Remove that folder from the variable, and open a new terminal. Or run "gpuready repair", which has this environment search PYTHONPATH last.</source>
      <translation>请从该变量中去掉那个文件夹，并打开新的终端。也可以运行“gpuready repair”，让此环境最后才搜索 PYTHONPATH。</translation>
    </message>
    <message>
      <source>Remove that folder from the variable, and open a new terminal. Or use "Repair", which makes this environment search PYTHONPATH last.</source>
      <translation>请从该变量中去掉那个文件夹，并打开新的终端。也可以使用“修复”，让这个环境最后才搜索 PYTHONPATH。</translation>
    </message>
    <message>
      <source>Remove the lines that start with ```.</source>
      <translation>请删除以 ``` 开头的行。</translation>
    </message>
    <message>
      <source>Removed %1</source>
      <translation>已删除 %1</translation>
    </message>
    <message>
      <source>Removed from %1: %2</source>
      <translation>已从 %1 中移除：%2</translation>
    </message>
    <message>
      <source>Removed the Jupyter kernel "%1"</source>
      <translation>已删除 Jupyter 内核“%1”</translation>
    </message>
    <message>
      <source>Removed the environment in %1</source>
      <translation>已删除 %1 中的环境</translation>
    </message>
    <message>
      <source>Removed the shortcut "%1"</source>
      <translation>已删除快捷方式“%1”</translation>
    </message>
    <message>
      <source>Removed the start-up job "%1"</source>
      <translation>已删除开机任务“%1”</translation>
    </message>
    <message>
      <source>Removes %1 %2</source>
      <translation>移除 %1 %2</translation>
    </message>
    <message>
      <source>Removes a start-up job</source>
      <translation>删除一个开机任务</translation>
    </message>
    <message>
      <source>Removes files that are no longer needed</source>
      <translation>删除不再需要的文件</translation>
    </message>
    <message>
      <source>Removes from %1: %2</source>
      <translation>从 %1 中移除：%2</translation>
    </message>
    <message>
      <source>Removes one environment from a bundle</source>
      <translation>从离线包中移除一个环境</translation>
    </message>
    <message>
      <source>Removes one that GPU Ready made</source>
      <translation>删除一个由 GPU Ready 创建的环境</translation>
    </message>
    <message>
      <source>Removes the environment in %1, with its %2 packages. Your own files there are kept.</source>
      <translation>删除 %1 中的环境及其 %2 个软件包。你自己的文件会保留。</translation>
    </message>
    <message>
      <source>Removes the environments of this answer file instead</source>
      <translation>改为删除这份应答文件中的环境</translation>
    </message>
    <message>
      <source>Removing</source>
      <translation>正在删除</translation>
    </message>
    <message>
      <source>Repair that product in the Visual Studio Installer, and run it again.</source>
      <translation>请在 Visual Studio Installer 中修复该产品，然后重新运行。</translation>
    </message>
    <message>
      <source>Repair the environment, then try again.</source>
      <translation>请先修复环境，然后重试。</translation>
    </message>
    <message>
      <source>Repairing</source>
      <translation>正在修复</translation>
    </message>
    <message>
      <source>Replaces %1 %2 with %3</source>
      <translation>把 %1 %2 换成 %3</translation>
    </message>
    <message>
      <source>Replaces pins that cannot run here with the nearest that can</source>
      <translation>把无法在本机运行的指定版本换成最接近的可用版本</translation>
    </message>
    <message>
      <source>Replaces your own files of those names</source>
      <translation>替换你自己的同名文件</translation>
    </message>
    <message>
      <source>Reports differences from an answer file, and changes nothing</source>
      <translation>报告与应答文件的差异，不做任何改动</translation>
    </message>
    <message>
      <source>Reset the driver's &amp;settings when installing it</source>
      <translation>安装驱动时重置其设置(&amp;S)</translation>
    </message>
    <message>
      <source>Resets the driver's settings when installing it</source>
      <translation>安装驱动时重置它的设置</translation>
    </message>
    <message>
      <source>Restart %1 of %2 follows in %3 s.</source>
      <translation>%3 秒后进行第 %1 次重启，最多 %2 次。</translation>
    </message>
    <message>
      <source>Restart and run this again, or repair the runtime under Settings &gt; Apps.</source>
      <translation>请重启后重新运行，或在“设置 &gt; 应用”中修复该运行库。</translation>
    </message>
    <message>
      <source>Restart and run this again. Its logs are the files dd_*.log in the administrator's temporary folder.</source>
      <translation>请重启后重新运行。它的日志是管理员临时文件夹中的 dd_*.log 文件。</translation>
    </message>
    <message>
      <source>Restart l&amp;ater</source>
      <translation>稍后重启(&amp;A)</translation>
    </message>
    <message>
      <source>Restart now?</source>
      <translation>现在重启吗？</translation>
    </message>
    <message>
      <source>Restart pending</source>
      <translation>等待重启</translation>
    </message>
    <message>
      <source>Restart the computer for "%1" to take effect.</source>
      <translation>重启电脑后“%1”才会生效。</translation>
    </message>
    <message>
      <source>Restart the computer, and try again.</source>
      <translation>请重启电脑后再试。</translation>
    </message>
    <message>
      <source>Restart the computer, and try again. If that does not help, choose "Repair" on the first page.</source>
      <translation>请重启电脑后重试。如果仍未解决，请使用首页的“修复”。</translation>
    </message>
    <message>
      <source>Restart the computer, check the driver with "gpuready detect", and run this again.</source>
      <translation>请重启电脑，用“gpuready detect”检查驱动，然后重新运行。</translation>
    </message>
    <message>
      <source>Restart the computer. If that does not help, choose "Repair" on the first page.</source>
      <translation>请重启电脑。如果仍未解决，请使用首页的“修复”。</translation>
    </message>
    <message>
      <source>Restart the computer. If that does not help, run "gpuready doctor".</source>
      <translation>请重启电脑。如果仍未解决，请运行“gpuready doctor”。</translation>
    </message>
    <message>
      <source>Restart to continue</source>
      <translation>重启后继续</translation>
    </message>
    <message>
      <source>Restored %1</source>
      <translation>已还原 %1</translation>
    </message>
    <message>
      <source>Restored the start-up job "%1"</source>
      <translation>已恢复开机任务“%1”</translation>
    </message>
    <message>
      <source>Restores: %1</source>
      <translation>恢复：%1</translation>
    </message>
    <message>
      <source>Results vary: some PCs train a little faster without it, others slower, and games need it for frame generation. Measure before and after.</source>
      <translation>效果因电脑而异：关闭后训练可能稍快，也可能更慢，而且游戏的帧生成需要它。请在更改前后各测量一次。</translation>
    </message>
    <message>
      <source>Retype it with plain ASCII punctuation: " : , { } [ ]</source>
      <translation>请改用英文半角标点重新输入：" : , { } [ ]</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>确认方案</translation>
    </message>
    <message>
      <source>Round reuses memory better when inputs vary in size. It takes Naive, the default, Round or Unpooled.</source>
      <translation>输入大小多变时，Round 能更好地复用显存。可取 Naive（默认）、Round 或 Unpooled。</translation>
    </message>
    <message>
      <source>Rows and mirrors that extend or override the built-in catalog</source>
      <translation>用于补充或覆盖内置版本目录的条目和镜像</translation>
    </message>
    <message>
      <source>Run "%1", and run this again.</source>
      <translation>请运行“%1”，然后重新运行。</translation>
    </message>
    <message>
      <source>Run "Set up" again with the same choices, which builds it.</source>
      <translation>请用相同的选项再次选择“开始安装”，它会重新构建。</translation>
    </message>
    <message>
      <source>Run "Set up" again with the same project. It names the error, and offers older packages if they would help.</source>
      <translation>请用同一个项目再次选择“开始安装”。它会指出错误；如果较旧的软件包能解决问题，还会建议改用它们。</translation>
    </message>
    <message>
      <source>Run "Set up" again, and install CUDA for the whole PC in "Go through each stage" &gt; "CUDA".</source>
      <translation>请再次选择“开始安装”，并在“逐项查看 &gt; CUDA”中选择为整台电脑安装。</translation>
    </message>
    <message>
      <source>Run "gpuready repair", or the install command again. If you want the other version, change your requirements file.</source>
      <translation>请运行“gpuready repair”，或再运行一次安装命令。如果你想要另一个版本，请修改 requirements 文件。</translation>
    </message>
    <message>
      <source>Run "gpuready repair", which adapts it to the new folder.</source>
      <translation>请运行“gpuready repair”，它会更新环境中的路径，使其指向新文件夹。</translation>
    </message>
    <message>
      <source>Run gpuready doctor on the environment to find the file that is missing. Most often it belongs to the Visual C++ runtime or to CUDA.</source>
      <translation>请对该环境运行 gpuready doctor，找出缺少的文件。它通常属于 Visual C++ 运行库或 CUDA。</translation>
    </message>
    <message>
      <source>Run it again and answer Yes when Windows asks, or ask an administrator.</source>
      <translation>请重新运行，并在 Windows 询问时选择“是”，或者请管理员帮忙。</translation>
    </message>
    <message>
      <source>Run it again to continue where it stopped.</source>
      <translation>重新运行即可从中断处继续。</translation>
    </message>
    <message>
      <source>Run it again, and it is downloaded again.</source>
      <translation>请重新运行，程序会重新下载。</translation>
    </message>
    <message>
      <source>Run it again, and those are installed too.</source>
      <translation>重新运行即可一并安装它们。</translation>
    </message>
    <message>
      <source>Run it again. The plan then includes the compiler, or says how to get it.</source>
      <translation>请重新运行。安装方案将包含编译器，或说明如何获取它。</translation>
    </message>
    <message>
      <source>Run it from an administrator's prompt, or as SYSTEM.</source>
      <translation>请在管理员命令提示符中运行，或以 SYSTEM 身份运行。</translation>
    </message>
    <message>
      <source>Run the install command again. It names the error, and offers older packages if they would help.</source>
      <translation>请再运行一次安装命令。它会指出错误；如果较旧的软件包有帮助，还会建议改用它们。</translation>
    </message>
    <message>
      <source>Run the install command of this environment again, which builds it.</source>
      <translation>请再运行一次这个环境的安装命令，它会重新构建。</translation>
    </message>
    <message>
      <source>Run the install on that PC again to write a new result.</source>
      <translation>请在那台电脑上重新运行安装，以生成新的结果。</translation>
    </message>
    <message>
      <source>Run the same command again to finish it, or undo it with "gpuready undo".</source>
      <translation>请再运行一次同样的命令来完成它，或者用“gpuready undo”撤销。</translation>
    </message>
    <message>
      <source>Run the same install again, then export.</source>
      <translation>请再次运行同样的安装，然后再导出。</translation>
    </message>
    <message>
      <source>Run the toolkit's installer from %1 yourself, leave out its driver, and run this again.</source>
      <translation>请自行运行从 %1 获取的 Toolkit 安装程序，不要勾选其中的驱动，然后重新运行本程序。</translation>
    </message>
    <message>
      <source>Run this again after the restart.</source>
      <translation>请在重启后重新运行。</translation>
    </message>
    <message>
      <source>Run this again in a terminal that was opened as administrator.</source>
      <translation>请在以管理员身份打开的终端中重新运行。</translation>
    </message>
    <message>
      <source>Run this again.</source>
      <translation>请重新运行。</translation>
    </message>
    <message>
      <source>Run this from the Anaconda Prompt, or set up a new environment.</source>
      <translation>请在 Anaconda Prompt 中运行，或者新建一个环境。</translation>
    </message>
    <message>
      <source>Run this from the Anaconda Prompt, or use --environment venv, which needs no conda.</source>
      <translation>请在 Anaconda Prompt 中运行，或者使用不需要 conda 的 --environment venv。</translation>
    </message>
    <message>
      <source>Runs a script in an environment, with a log and restarts</source>
      <translation>在环境中运行脚本，记录日志，并可自动重启</translation>
    </message>
    <message>
      <source>Runs a start-up job's file now</source>
      <translation>立即运行某个开机任务的文件</translation>
    </message>
    <message>
      <source>Runs it each time that the PC starts, instead of now</source>
      <translation>每次开机时运行它，而不是现在运行</translation>
    </message>
    <message>
      <source>Runs the test computation in an environment</source>
      <translation>在某个环境中运行测试计算</translation>
    </message>
    <message>
      <source>Runs trained models that were saved as .onnx files.</source>
      <translation>运行保存为 .onnx 文件的已训练模型。</translation>
    </message>
    <message>
      <source>Runs translation and speech models. For speech to text, choose Whisper.</source>
      <translation>运行翻译和语音模型。语音转文字请选择 Whisper。</translation>
    </message>
    <message>
      <source>S&amp;top</source>
      <translation>停止(&amp;T)</translation>
    </message>
    <message>
      <source>Save a report</source>
      <translation>保存报告</translation>
    </message>
    <message>
      <source>Save it once under System Properties &gt; Environment Variables, and run this again.</source>
      <translation>请在“系统属性 &gt; 环境变量”中把它重新保存一次，然后重新运行。</translation>
    </message>
    <message>
      <source>Save the &amp;answers…</source>
      <translation>保存应答文件(&amp;A)…</translation>
    </message>
    <message>
      <source>Save the answers</source>
      <translation>保存应答文件</translation>
    </message>
    <message>
      <source>Save this PC's profile with "gpuready --machine-wide detect --json", and make the bundle again with that --machine.</source>
      <translation>请用 "gpuready --machine-wide detect --json" 保存这台电脑的配置，再用 --machine 指定它并重新制作离线包。</translation>
    </message>
    <message>
      <source>Save this PC's profile with "gpuready detect --json", and make the bundle again with the same answers and that --machine.</source>
      <translation>请用“gpuready detect --json”保存这台电脑的配置文件，再用同样的应答文件并加上对应的 --machine 重新制作离线包。</translation>
    </message>
    <message>
      <source>Save your notebooks, choose File, then Shut Down, and try again.</source>
      <translation>请保存笔记本，依次选择 File 和 Shut Down，然后重试。</translation>
    </message>
    <message>
      <source>Saved %1 (%2).</source>
      <translation>已保存 %1（%2）。</translation>
    </message>
    <message>
      <source>Saved as %1</source>
      <translation>已保存为 %1</translation>
    </message>
    <message>
      <source>Saved in</source>
      <translation>保存位置</translation>
    </message>
    <message>
      <source>Set "environment" to "venv".</source>
      <translation>请把 "environment" 设为 "venv"。</translation>
    </message>
    <message>
      <source>Set "project_index" to "use" if you trust it, or to "ignore" to take every package from the usual index.</source>
      <translation>如果信任它，请把 "project_index" 设为 "use"；设为 "ignore" 则全部从常用索引安装。</translation>
    </message>
    <message>
      <source>Set "verify" in its catalog row to a script beside the catalog.</source>
      <translation>请把它在目录中的 "verify" 设为目录文件旁边的脚本。</translation>
    </message>
    <message>
      <source>Set %1 in this environment</source>
      <translation>在此环境中设置 %1</translation>
    </message>
    <message>
      <source>Set GPUREADY_HOME to a folder that you may write in.</source>
      <translation>请把 GPUREADY_HOME 设为你有权写入的文件夹。</translation>
    </message>
    <message>
      <source>Set one up with "gpuready install".</source>
      <translation>可以用“gpuready install”安装一个。</translation>
    </message>
    <message>
      <source>Set the environment variable PYTHONUTF8 to 1, then install again.</source>
      <translation>请把环境变量 PYTHONUTF8 设为 1，然后重新安装。</translation>
    </message>
    <message>
      <source>Set the environment variable USE_LIBUV to 0, or start the script with python and not with torchrun.</source>
      <translation>请把环境变量 USE_LIBUV 设为 0，或用 python 而不是 torchrun 启动脚本。</translation>
    </message>
    <message>
      <source>Set the variable TEMP to a short folder such as C:\t, keep the project in a short folder too, and run it again.</source>
      <translation>请把变量 TEMP 设为 C:\t 这样的短路径，项目也放在短路径下，然后重新运行。</translation>
    </message>
    <message>
      <source>Set the variable, or write the path in full.</source>
      <translation>请设置该变量，或写出完整的路径。</translation>
    </message>
    <message>
      <source>Set up %1 in a new environment, and leave the old one as it is</source>
      <translation>在新环境中安装 %1，旧环境保持原样</translation>
    </message>
    <message>
      <source>Set up %1 in this environment</source>
      <translation>在这个环境中安装 %1</translation>
    </message>
    <message>
      <source>Set up a new environment. If that fails too, send the file from "gpuready report" to your teacher or a forum.</source>
      <translation>请新建一个环境。如果仍然失败，请把“gpuready report”生成的文件发给老师或论坛。</translation>
    </message>
    <message>
      <source>Set up a new environment. If that fails too, use "Copy report", and send the report to your teacher or a forum.</source>
      <translation>请新建一个环境。如果仍然失败，请点击“复制报告”，把报告发给老师或论坛。</translation>
    </message>
    <message>
      <source>Sets a VS Code project's interpreter</source>
      <translation>设置 VS Code 项目的解释器</translation>
    </message>
    <message>
      <source>Sets a framework's variable in the environment</source>
      <translation>在环境中设置框架的一个变量</translation>
    </message>
    <message>
      <source>Sets up an export again, for this PC's card</source>
      <translation>针对这台电脑的显卡，重建导出的环境</translation>
    </message>
    <message>
      <source>Setting up</source>
      <translation>正在安装</translation>
    </message>
    <message>
      <source>Setting up %1</source>
      <translation>正在安装 %1</translation>
    </message>
    <message>
      <source>Settings to change, by the names that tune lists</source>
      <translation>要更改的设置，使用 tune 列出的名称</translation>
    </message>
    <message>
      <source>Show NVIDIA display drivers in Windows Update</source>
      <translation>在 Windows 更新中显示 NVIDIA 显卡驱动</translation>
    </message>
    <message>
      <source>Show only the PCs that need attention</source>
      <translation>只显示需要处理的电脑</translation>
    </message>
    <message>
      <source>Show the &amp;log</source>
      <translation>显示日志(&amp;L)</translation>
    </message>
    <message>
      <source>Show the details</source>
      <translation>显示详细信息</translation>
    </message>
    <message>
      <source>Shows each card's memory, load and temperature, live</source>
      <translation>实时显示每块显卡的显存、负载和温度</translation>
    </message>
    <message>
      <source>Shows or frees the disk space that GPU Ready uses</source>
      <translation>显示或释放 GPU Ready 占用的磁盘空间</translation>
    </message>
    <message>
      <source>Shows the fixes, and stops</source>
      <translation>只显示修复方案，不执行</translation>
    </message>
    <message>
      <source>Shows the settings that matter for training, or changes them</source>
      <translation>显示或更改与训练有关的设置</translation>
    </message>
    <message>
      <source>Shows the size of each kind, and what can be freed</source>
      <translation>显示各类内容的大小，以及可以释放多少</translation>
    </message>
    <message>
      <source>Shows the steps for PyCharm</source>
      <translation>显示在 PyCharm 中的操作步骤</translation>
    </message>
    <message>
      <source>Shows the version</source>
      <translation>显示版本号</translation>
    </message>
    <message>
      <source>Shows them again</source>
      <translation>重新显示这些驱动</translation>
    </message>
    <message>
      <source>Shows this help</source>
      <translation>显示本帮助</translation>
    </message>
    <message>
      <source>Shows what would be done, and why; needs no network</source>
      <translation>显示将要做什么以及原因；不需要联网</translation>
    </message>
    <message>
      <source>Shows what would be freed, and stops</source>
      <translation>只显示可释放的内容，不实际删除</translation>
    </message>
    <message>
      <source>Shuts JupyterLab down, with all that runs in it</source>
      <translation>关闭 JupyterLab，并中止其中正在运行的内容</translation>
    </message>
    <message>
      <source>Shutting JupyterLab down</source>
      <translation>正在关闭 JupyterLab</translation>
    </message>
    <message>
      <source>Since version 2.6, torch.load refuses a file that holds more than weights. Upgrade the package that loads it. If the call is yours and you trust the file, pass weights_only=False.</source>
      <translation>从 2.6 版起，torch.load 会拒绝不只包含权重的文件。请升级加载它的软件包。如果是你自己的调用，并且你信任该文件，请传入 weights_only=False。</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>大小</translation>
    </message>
    <message>
      <source>Small models will run, but training will be slow.</source>
      <translation>小模型可以运行，但训练会很慢。</translation>
    </message>
    <message>
      <source>Smart App Control</source>
      <translation>智能应用控制</translation>
    </message>
    <message>
      <source>Smart App Control is on. It may block the unsigned files in Python's packages, with error 4551. It allows no exceptions, and can only be turned off: Windows Security &gt; App &amp; browser control.</source>
      <translation>智能应用控制已开启。它可能阻止 Python 软件包中没有签名的文件，并报告错误 4551。它不能设置例外，只能关闭：Windows 安全中心 &gt; 应用和浏览器控制。</translation>
    </message>
    <message>
      <source>Smart App Control, or a policy of this PC, refused a program or DLL.</source>
      <translation>智能应用控制或这台电脑的策略拒绝了某个程序或 DLL。</translation>
    </message>
    <message>
      <source>So the dependencies of %1 are not known, and an install would stop there.</source>
      <translation>因此无法确定 %1 的依赖项，安装会在此处停止。</translation>
    </message>
    <message>
      <source>So the settings of the whole PC, such as PATH, are as that run left them.</source>
      <translation>因此 PATH 等系统设置仍保持该次运行之后的状态。</translation>
    </message>
    <message>
      <source>Some of the output could not be written to the log.</source>
      <translation>部分输出未能写入日志。</translation>
    </message>
    <message>
      <source>Sounds an alarm at this many °C; 85 by default</source>
      <translation>达到这个温度（°C）时报警；默认为 85</translation>
    </message>
    <message>
      <source>Sounds an alarm when the memory is this full; 95 by default</source>
      <translation>显存占用达到这个百分比时报警；默认为 95</translation>
    </message>
    <message>
      <source>Speech to text with faster-whisper.</source>
      <translation>用 faster-whisper 把语音转成文字。</translation>
    </message>
    <message>
      <source>Speed</source>
      <translation>速度</translation>
    </message>
    <message>
      <source>Start GPU Ready from the Anaconda Prompt, or choose a new environment without conda in "Go through each stage" &gt; "Python environment".</source>
      <translation>请从 Anaconda Prompt 启动 GPU Ready，或在“逐项查看 &gt; Python 环境”中选择不使用 conda 新建环境。</translation>
    </message>
    <message>
      <source>Start from what you have. If you are not sure, change nothing.</source>
      <translation>手头有什么就填什么。拿不准的话，保持默认即可。</translation>
    </message>
    <message>
      <source>Start the program once with --reinstall-torch or --reinstall-xformers, as its message says.</source>
      <translation>请按消息的提示，带上 --reinstall-torch 或 --reinstall-xformers 启动一次程序。</translation>
    </message>
    <message>
      <source>Start the program with its own launcher, or use a full Python. "Set up" on the first page installs one.</source>
      <translation>请用程序自带的启动器启动，或使用完整的 Python。可以用首页的“开始安装”来安装。</translation>
    </message>
    <message>
      <source>Start the program with its own launcher, or use a full Python. "gpuready install" sets one up.</source>
      <translation>请用程序自带的启动器启动，或使用完整的 Python。“gpuready install”可以装好一个。</translation>
    </message>
    <message>
      <source>Start with a batch of %1, pictures of %2 pixels, and %3 workers.</source>
      <translation>建议从这些设置开始：批大小 %1，图片尺寸 %2 像素，%3 个数据加载进程。</translation>
    </message>
    <message>
      <source>Start with this, with your own data set's file in place of data.yaml:</source>
      <translation>可以从这条命令开始，请把 data.yaml 换成你自己的数据集文件：</translation>
    </message>
    <message>
      <source>Starting JupyterLab</source>
      <translation>正在启动 JupyterLab</translation>
    </message>
    <message>
      <source>Starts a shell in which one is active</source>
      <translation>启动一个已激活某个环境的 shell</translation>
    </message>
    <message>
      <source>Starts it again after a failure, up to this many times</source>
      <translation>失败后重新启动，最多这么多次</translation>
    </message>
    <message>
      <source>Status</source>
      <translation>状态</translation>
    </message>
    <message>
      <source>Still building %1 (%2 min so far)</source>
      <translation>仍在构建 %1（已用 %2 分钟）</translation>
    </message>
    <message>
      <source>Still there: %1</source>
      <translation>仍然存在：%1</translation>
    </message>
    <message>
      <source>Still to do: %1</source>
      <translation>尚待完成：%1</translation>
    </message>
    <message>
      <source>Stopped</source>
      <translation>已停止</translation>
    </message>
    <message>
      <source>Stopped before the work was finished.</source>
      <translation>操作尚未完成，已停止。</translation>
    </message>
    <message>
      <source>Stopping. An installer that has started must finish first.</source>
      <translation>正在停止。已经启动的安装程序必须先运行完。</translation>
    </message>
    <message>
      <source>Stops after this many readings, instead of at Ctrl-C</source>
      <translation>读取指定次数后停止，无需按 Ctrl-C</translation>
    </message>
    <message>
      <source>Storage location</source>
      <translation>存储位置</translation>
    </message>
    <message>
      <source>Suggests a batch size and other settings for YOLO</source>
      <translation>为 YOLO 建议批大小和其他设置</translation>
    </message>
    <message>
      <source>Switched off</source>
      <translation>已关闭</translation>
    </message>
    <message>
      <source>Symptoms</source>
      <translation>症状</translation>
    </message>
    <message>
      <source>System</source>
      <translation>系统</translation>
    </message>
    <message>
      <source>T&amp;une</source>
      <translation>调优(&amp;U)</translation>
    </message>
    <message>
      <source>Take other CUDA and cuDNN folders off PATH for this environment. Keep each framework in an environment of its own.</source>
      <translation>请在这个环境的 PATH 中去掉其他 CUDA 和 cuDNN 文件夹，并让每个框架使用各自独立的环境。</translation>
    </message>
    <message>
      <source>Takes packages as they were then; auto is the project's own date, or today</source>
      <translation>使用该日期当时的软件包；auto 表示项目自己的日期，也可以是 today</translation>
    </message>
    <message>
      <source>Takes the newest versions, and not those that the bundle has</source>
      <translation>使用最新版本，而不是离线包中已有的版本</translation>
    </message>
    <message>
      <source>Task Scheduler did not accept the job.</source>
      <translation>任务计划程序没有接受该任务。</translation>
    </message>
    <message>
      <source>Task Scheduler did not remove the task "%1".</source>
      <translation>任务计划程序没有删除任务“%1”。</translation>
    </message>
    <message>
      <source>Temperature</source>
      <translation>温度</translation>
    </message>
    <message>
      <source>TensorFlow 2.10 needs "protobuf&lt;3.20". For other packages, run: %1</source>
      <translation>TensorFlow 2.10 需要 "protobuf&lt;3.20"。对于其他软件包，请运行：%1</translation>
    </message>
    <message>
      <source>TensorFlow 2.11 and later cannot use a graphics card directly on Windows.</source>
      <translation>TensorFlow 2.11 及更高版本无法直接在 Windows 上使用显卡。</translation>
    </message>
    <message>
      <source>TensorFlow 2.6 removed predict_classes. Use model.predict(x).argmax(axis=-1).</source>
      <translation>TensorFlow 2.6 删除了 predict_classes。请改用 model.predict(x).argmax(axis=-1)。</translation>
    </message>
    <message>
      <source>Terminals that you open from now on use CUDA %1.</source>
      <translation>此后打开的终端将使用 CUDA %1。</translation>
    </message>
    <message>
      <source>Test %1 on the %2</source>
      <translation>在 %2 上验证 %1</translation>
    </message>
    <message>
      <source>Test %1 on the CPU</source>
      <translation>在 CPU 上验证 %1</translation>
    </message>
    <message>
      <source>Test it on the %1</source>
      <translation>在 %1 上验证</translation>
    </message>
    <message>
      <source>Test it on the CPU</source>
      <translation>在 CPU 上验证</translation>
    </message>
    <message>
      <source>Test that the packages import</source>
      <translation>测试软件包能否导入</translation>
    </message>
    <message>
      <source>That did not work</source>
      <translation>操作未成功</translation>
    </message>
    <message>
      <source>That environment has %1 %2.</source>
      <translation>该环境中已有 %1 %2。</translation>
    </message>
    <message>
      <source>That environment has no framework with variables to tune.</source>
      <translation>该环境中的框架没有可调整的变量。</translation>
    </message>
    <message>
      <source>That environment is gone, so this one no longer works</source>
      <translation>它所依赖的环境已被删除，因此无法使用</translation>
    </message>
    <message>
      <source>That file is saved as UTF-16. If VS Code ignores its settings, save it as UTF-8.</source>
      <translation>该文件是以 UTF-16 保存的。如果 VS Code 忽略了其中的设置，请另存为 UTF-8。</translation>
    </message>
    <message>
      <source>That is far below the expected speed: %1% of the %2 GFLOPS that its %3 cores could reach in theory.</source>
      <translation>速度远低于正常水平：它的 %3 个核心理论上可达 %2 GFLOPS，实测只有 %1%。</translation>
    </message>
    <message>
      <source>That is normal for this card: %1% of the %2 GFLOPS that its %3 cores could reach in theory.</source>
      <translation>速度正常：它的 %3 个核心理论上可达 %2 GFLOPS，实测达到 %1%。</translation>
    </message>
    <message>
      <source>That run is undone.</source>
      <translation>已撤销该次运行。</translation>
    </message>
    <message>
      <source>That version of the package is not offered for this Python on Windows.</source>
      <translation>该版本的软件包没有提供适用于 Windows 上这个 Python 的安装包。</translation>
    </message>
    <message>
      <source>The %1 (%2, compute capability %3) is too old for %4, which needs %5 or higher.</source>
      <translation>%1（%2，计算能力 %3）对 %4 来说太旧了，它需要 %5 或更高的计算能力。</translation>
    </message>
    <message>
      <source>The %1 has no working driver, and CUDA %2 needs %3 or newer.</source>
      <translation>%1 没有可用的驱动，而 CUDA %2 需要 %3 或更新的版本。</translation>
    </message>
    <message>
      <source>The %1 has no working driver.</source>
      <translation>%1 没有可用的驱动。</translation>
    </message>
    <message>
      <source>The %1 is disabled in Device Manager. Enable it to use it.</source>
      <translation>%1 在设备管理器中被禁用了，启用后才能使用。</translation>
    </message>
    <message>
      <source>The %1 is left out: no build and driver suit both it and the %2.</source>
      <translation>不使用 %1：没有同时适合它和 %2 的构建版本与驱动。</translation>
    </message>
    <message>
      <source>The %1 is newer than this program's catalog. The final test shows whether this build runs on it.</source>
      <translation>%1 比本程序收录的显卡更新。最后的测试会表明这个构建版本能否在它上面运行。</translation>
    </message>
    <message>
      <source>The %1 is older than any card that %2 can use.</source>
      <translation>%1 比 %2 支持的所有显卡都旧。</translation>
    </message>
    <message>
      <source>The %1 packages are: %2</source>
      <translation>这 %1 个软件包是：%2</translation>
    </message>
    <message>
      <source>The %1 that is available is not the file that was exported.</source>
      <translation>目前提供的 %1 不是导出时的那个文件。</translation>
    </message>
    <message>
      <source>The Build Tools ask for a restart. If a build fails, restart and run this again.</source>
      <translation>生成工具要求重启。如果构建失败，请重启后重新运行。</translation>
    </message>
    <message>
      <source>The CPU build can be installed instead.</source>
      <translation>可以改为安装 CPU 版。</translation>
    </message>
    <message>
      <source>The CPU build does not use it.</source>
      <translation>CPU 版不需要驱动。</translation>
    </message>
    <message>
      <source>The CPU build was asked for.</source>
      <translation>你指定了 CPU 版。</translation>
    </message>
    <message>
      <source>The CUDA %1 libraries go into the environment</source>
      <translation>CUDA %1 的库将装进环境</translation>
    </message>
    <message>
      <source>The CUDA Toolkit stays. Settings &gt; Apps can remove it.</source>
      <translation>CUDA Toolkit 会保留，可以在“设置 &gt; 应用”中卸载。</translation>
    </message>
    <message>
      <source>The CUDA toolkit, Visual Studio and the framework do not fit each other.</source>
      <translation>CUDA Toolkit、Visual Studio 和框架的版本互不匹配。</translation>
    </message>
    <message>
      <source>The CUDA version of the build</source>
      <translation>构建版本所用的 CUDA 版本</translation>
    </message>
    <message>
      <source>The CUDA_VISIBLE_DEVICES setting hides the graphics card from the framework.</source>
      <translation>CUDA_VISIBLE_DEVICES 的设置使框架看不到显卡。</translation>
    </message>
    <message>
      <source>The Dockerfile has no CUDA %1, because NVIDIA has no wheels of it.</source>
      <translation>Dockerfile 中没有 CUDA %1，因为 NVIDIA 没有提供它的 wheel 包。</translation>
    </message>
    <message>
      <source>The GPU Ready wizard. These flags fill in its answers.</source>
      <translation>GPU Ready 向导。这些参数用于预先填写它的设置。</translation>
    </message>
    <message>
      <source>The GPU builds of Paddle and PyTorch cannot be loaded into one process. Use the CPU build of one of them, or run them as separate programs.</source>
      <translation>GPU 版的 Paddle 和 PyTorch 不能加载到同一个进程中。请把其中一个换成 CPU 版，或分成两个程序运行。</translation>
    </message>
    <message>
      <source>The NVIDIA driver did not answer (%1). A restart often fixes that.</source>
      <translation>NVIDIA 驱动没有响应（%1）。重启通常可以解决。</translation>
    </message>
    <message>
      <source>The NVIDIA driver is too old for the CUDA version that the framework uses.</source>
      <translation>NVIDIA 驱动太旧，不支持框架所用的 CUDA 版本。</translation>
    </message>
    <message>
      <source>The NVIDIA driver stays. Settings &gt; Apps can remove it.</source>
      <translation>NVIDIA 驱动会保留，可以在“设置 &gt; 应用”中卸载。</translation>
    </message>
    <message>
      <source>The PC is on its battery. Plug it in, and measure again.</source>
      <translation>电脑正在使用电池。请接通电源，然后重新测量。</translation>
    </message>
    <message>
      <source>The PC's main memory (RAM) is full. This is not the graphics card's memory.</source>
      <translation>电脑的内存（RAM）已满，这与显存无关。</translation>
    </message>
    <message>
      <source>The PCs that should report: a file, or names with commas between</source>
      <translation>应当上报的电脑：一个文件，或用逗号分隔的计算机名</translation>
    </message>
    <message>
      <source>The PYTHONPATH or PYTHONHOME variable makes Python load another program's packages.</source>
      <translation>PYTHONPATH 或 PYTHONHOME 变量使 Python 加载了其他程序的软件包。</translation>
    </message>
    <message>
      <source>The Python of %1 does not run.</source>
      <translation>%1 的 Python 无法运行。</translation>
    </message>
    <message>
      <source>The Python of the environment in %1 is missing.</source>
      <translation>%1 中的环境缺少 Python。</translation>
    </message>
    <message>
      <source>The Python that runs your program does not have the package. It may be in another environment.</source>
      <translation>运行程序的 Python 中没有这个软件包，它可能装在了另一个环境里。</translation>
    </message>
    <message>
      <source>The Python that this environment was made from has been moved or uninstalled.</source>
      <translation>创建这个环境所用的 Python 已被移动或卸载。</translation>
    </message>
    <message>
      <source>The Visual C++ runtime asks for a restart. If the final test fails, restart and run this again.</source>
      <translation>Visual C++ 运行库要求重启。如果最后的测试失败，请重启后重新运行。</translation>
    </message>
    <message>
      <source>The Visual C++ runtime stays, since other programs use it too.</source>
      <translation>Visual C++ 运行库会保留，因为其他程序也在使用。</translation>
    </message>
    <message>
      <source>The Visual C++ runtime was not installed (its installer gave code %1).</source>
      <translation>Visual C++ 运行库安装失败（安装程序返回代码 %1）。</translation>
    </message>
    <message>
      <source>The Visual C++ runtime, which the framework's DLLs need, is missing or out of date.</source>
      <translation>框架的 DLL 所需的 Visual C++ 运行库缺失或版本过旧。</translation>
    </message>
    <message>
      <source>The address works only on this PC. Keep it to yourself, since it lets anyone here run programs as you.</source>
      <translation>这个地址只能在本机使用。请勿告诉别人：本机的任何用户都能用它以你的身份运行程序。</translation>
    </message>
    <message>
      <source>The answer file</source>
      <translation>应答文件</translation>
    </message>
    <message>
      <source>The answer file has no environment named "%1".</source>
      <translation>应答文件中没有名为“%1”的环境。</translation>
    </message>
    <message>
      <source>The answer file has several environments: %1.</source>
      <translation>应答文件中有多个环境：%1。</translation>
    </message>
    <message>
      <source>The answer file is valid. Its SHA-256 is %1</source>
      <translation>应答文件有效，SHA-256 为 %1</translation>
    </message>
    <message>
      <source>The answers about Windows Update do nothing on Linux.</source>
      <translation>有关 Windows 更新的设置在 Linux 上不起作用。</translation>
    </message>
    <message>
      <source>The answers name these files. Each copy is checked by its hash.</source>
      <translation>应答文件中指定了这些文件，复制后会逐一校验哈希值。</translation>
    </message>
    <message>
      <source>The answers that every PC should have met; may be given several times</source>
      <translation>每台电脑都应满足的应答文件；可以多次指定</translation>
    </message>
    <message>
      <source>The archive %1 cannot be used.</source>
      <translation>无法使用压缩包 %1。</translation>
    </message>
    <message>
      <source>The archive did not hold cuDNN %1 for Windows.</source>
      <translation>压缩包中没有 Windows 版 cuDNN %1。</translation>
    </message>
    <message>
      <source>The archive was unpacked into %1</source>
      <translation>压缩包已解压到 %1</translation>
    </message>
    <message>
      <source>The backup of %1 is gone, so it is left as it is.</source>
      <translation>%1 的备份已不存在，因此保持原样。</translation>
    </message>
    <message>
      <source>The bundle could not be read, so this plan may differ from the one that runs.</source>
      <translation>无法读取离线包，因此这个方案可能与实际执行的不同。</translation>
    </message>
    <message>
      <source>The bundle has been updated since this PC was set up.</source>
      <translation>这台电脑安装之后，离线包又更新过。</translation>
    </message>
    <message>
      <source>The bundle has no Python %1, and this PC has none that this run may use.</source>
      <translation>离线包中没有 Python %1，这台电脑上也没有本次安装可以使用的。</translation>
    </message>
    <message>
      <source>The bundle has no build, or no driver, for this PC and these answers, which need %1. It holds:</source>
      <translation>按当前设置，这台电脑需要 %1，但离线包中没有相应的构建版本或驱动。离线包中有：</translation>
    </message>
    <message>
      <source>The bundle has no environment named "%1".</source>
      <translation>离线包中没有名为“%1”的环境。</translation>
    </message>
    <message>
      <source>The bundle has no gpuready.exe. Give one with --program, or install the MSI first.</source>
      <translation>离线包中没有 gpuready.exe。请用 --program 提供一个，或者先安装 MSI。</translation>
    </message>
    <message>
      <source>The bundle has several environments: %1.</source>
      <translation>离线包中有多个环境：%1。</translation>
    </message>
    <message>
      <source>The bundle is incomplete or damaged, so nothing was changed:</source>
      <translation>离线包不完整或已损坏，因此没有做任何改动：</translation>
    </message>
    <message>
      <source>The bundle lacks %1, or something that it needs.</source>
      <translation>离线包中缺少 %1 或它的依赖。</translation>
    </message>
    <message>
      <source>The bundle lacks: %1</source>
      <translation>离线包中缺少：%1</translation>
    </message>
    <message>
      <source>The bundle was made for answers that also ask for: %1</source>
      <translation>制作离线包所用的应答文件还要求：%1</translation>
    </message>
    <message>
      <source>The bundle's folder</source>
      <translation>离线包所在的文件夹</translation>
    </message>
    <message>
      <source>The bundle's manifest could not be read, so a new one was started. Add any other environment again.</source>
      <translation>离线包的清单无法读取，已重新建立。如果原来还有其他环境，请重新添加。</translation>
    </message>
    <message>
      <source>The cache has no kind named "%1".</source>
      <translation>缓存中没有名为“%1”的类别。</translation>
    </message>
    <message>
      <source>The card is held back by its power limit. Choose the performance mode in the power settings, or in the maker's own program.</source>
      <translation>显卡受到了功耗上限的限制。请在电源设置或厂商自带的程序中选择性能模式。</translation>
    </message>
    <message>
      <source>The card ran at %1 of its %2 MHz. Undo any power-saving or clock setting, and restart the computer.</source>
      <translation>显卡的最高频率为 %2 MHz，实际只运行在 %1。请撤销节能或频率方面的设置，然后重启电脑。</translation>
    </message>
    <message>
      <source>The card slowed itself down to keep cool. Clear its fans and vents.</source>
      <translation>显卡为了降温而降低了速度。请清理风扇和通风口。</translation>
    </message>
    <message>
      <source>The card was already %1% busy with %2. Measure again when that has finished.</source>
      <translation>显卡已被 %2 占用了 %1%。请等它结束后再测量。</translation>
    </message>
    <message>
      <source>The catalog %1 cannot be used.</source>
      <translation>无法使用目录文件 %1。</translation>
    </message>
    <message>
      <source>The catalog has %1 %2 only for Windows, so the Dockerfile may need another version.</source>
      <translation>本程序收录的 %1 %2 仅适用于 Windows，因此 Dockerfile 可能需要改用其他版本。</translation>
    </message>
    <message>
      <source>The catalog has no file of %1 for this plan.</source>
      <translation>版本目录中没有适合本方案的 %1 文件。</translation>
    </message>
    <message>
      <source>The catalog has no installer for the Visual C++ runtime.</source>
      <translation>版本目录中没有 Visual C++ 运行库的安装程序。</translation>
    </message>
    <message>
      <source>The cause was not found</source>
      <translation>未找到原因</translation>
    </message>
    <message>
      <source>The code is for MMCV 1. Uninstall mmcv, and install the mmcv-full that the project names, built for your PyTorch.</source>
      <translation>这段代码是为 MMCV 1 写的。请卸载 mmcv，然后安装项目指定的、为你的 PyTorch 编译的 mmcv-full。</translation>
    </message>
    <message>
      <source>The code is for Python 2. Use the Python 3 name, such as pickle for cPickle, range for xrange or items for iteritems, or look for a newer version of the project.</source>
      <translation>这段代码是为 Python 2 写的。请改用 Python 3 中的名称，例如用 pickle 代替 cPickle、range 代替 xrange、items 代替 iteritems，或寻找该项目的较新版本。</translation>
    </message>
    <message>
      <source>The code is for TensorFlow 1. Import tensorflow.compat.v1 as tf and call tf.disable_v2_behavior(). Code that uses tf.contrib needs TensorFlow 1.15, with Python 3.7.</source>
      <translation>这段代码是为 TensorFlow 1 写的。请用 import tensorflow.compat.v1 as tf 并调用 tf.disable_v2_behavior()。用到 tf.contrib 的代码需要 TensorFlow 1.15 和 Python 3.7。</translation>
    </message>
    <message>
      <source>The code is for an earlier PyTorch. Change the call as the error says, or install the PyTorch that the project names.</source>
      <translation>这段代码是为较早的 PyTorch 写的。请按错误提示修改调用，或安装项目指定的 PyTorch 版本。</translation>
    </message>
    <message>
      <source>The code is older than this Python. Upgrade the package that fails, or make an environment with the Python that the project names.</source>
      <translation>这段代码比当前的 Python 旧。请升级出错的软件包，或用项目指定的 Python 版本新建环境。</translation>
    </message>
    <message>
      <source>The code mixes gym with its successor gymnasium, or needs an earlier gym. Use gymnasium throughout with Stable-Baselines3 2, or install the versions that the project names.</source>
      <translation>代码混用了 gym 和它的后继者 gymnasium，或需要较早的 gym。使用 Stable-Baselines3 2 时请全部改用 gymnasium，或安装项目指定的版本。</translation>
    </message>
    <message>
      <source>The code needs a later Python. Make an environment with the Python that the project names.</source>
      <translation>这段代码需要更新的 Python。请用项目指定的 Python 版本新建环境。</translation>
    </message>
    <message>
      <source>The code or model is for Keras 2, and TensorFlow 2.16 and later have Keras 3. Use an earlier TensorFlow. Or install the tf-keras that has TensorFlow's version, import Keras from tensorflow, and set TF_USE_LEGACY_KERAS=1.</source>
      <translation>代码或模型是为 Keras 2 写的，而 TensorFlow 2.16 及以后带的是 Keras 3。请使用较早的 TensorFlow；或安装与 TensorFlow 版本相同的 tf-keras，从 tensorflow 导入 Keras，并设置 TF_USE_LEGACY_KERAS=1。</translation>
    </message>
    <message>
      <source>The code uses a feature of Linux. Look for a later version that supports Windows, or run it inside WSL2.</source>
      <translation>这段代码用到了 Linux 特有的功能。请查找支持 Windows 的较新版本，或在 WSL2 中运行。</translation>
    </message>
    <message>
      <source>The code uses names that need %1, but the other packages need version %2.</source>
      <translation>代码用到的一些名称需要 %1，但其他软件包需要 %2 版。</translation>
    </message>
    <message>
      <source>The commands are: %1.</source>
      <translation>可用的命令有：%1。</translation>
    </message>
    <message>
      <source>The commands in %1 could not be made again for this folder.</source>
      <translation>无法为这个文件夹重新生成 %1 中的命令。</translation>
    </message>
    <message>
      <source>The compiled part of a package is missing, or was made for another Python. Install the package again with this Python: python -m pip install --force-reinstall --no-deps NAME</source>
      <translation>某个软件包缺少编译好的部分，或那部分是为另一个 Python 构建的。请用当前的 Python 重新安装它：python -m pip install --force-reinstall --no-deps 名称</translation>
    </message>
    <message>
      <source>The compiler ran out of memory.</source>
      <translation>编译器内存不足。</translation>
    </message>
    <message>
      <source>The compiler stopped; its first error, further up, says why. Most often Visual Studio, the CUDA toolkit and PyTorch do not fit each other or the code. Use the versions that the project names, or a ready-made wheel.</source>
      <translation>编译器已停止，原因见上方的第一个错误。最常见的是 Visual Studio、CUDA Toolkit 和 PyTorch 彼此不匹配，或与代码不匹配。请使用项目指定的版本，或使用现成的 wheel。</translation>
    </message>
    <message>
      <source>The computer restarts in a minute. GPU Ready then continues by itself.</source>
      <translation>电脑将在一分钟后重启，之后 GPU Ready 会自动继续。</translation>
    </message>
    <message>
      <source>The course uses %1, which GPU Ready cannot set up yet.</source>
      <translation>课程使用 %1，GPU Ready 还不能配置它。</translation>
    </message>
    <message>
      <source>The course's text is longer than %1 characters.</source>
      <translation>课程说明超过了 %1 个字符。</translation>
    </message>
    <message>
      <source>The cuDNN that gets loaded is not the version that the framework needs.</source>
      <translation>实际加载的 cuDNN 不是框架所需的版本。</translation>
    </message>
    <message>
      <source>The defaults are right for most PCs.</source>
      <translation>默认设置适合大多数电脑。</translation>
    </message>
    <message>
      <source>The disk became full while GPU Ready worked in %1.</source>
      <translation>GPU Ready 写入 %1 时磁盘空间不足。</translation>
    </message>
    <message>
      <source>The disk is full.</source>
      <translation>磁盘已满。</translation>
    </message>
    <message>
      <source>The download ended early.</source>
      <translation>下载提前中断。</translation>
    </message>
    <message>
      <source>The drive of %1 has %2 free.</source>
      <translation>%1 所在的磁盘只剩 %2。</translation>
    </message>
    <message>
      <source>The driver does not report its load.</source>
      <translation>驱动没有提供使用率。</translation>
    </message>
    <message>
      <source>The driver does not report its memory.</source>
      <translation>驱动没有提供显存用量。</translation>
    </message>
    <message>
      <source>The driver does not report this card's cores and clock, so its speed is not compared with the expected speed.</source>
      <translation>驱动没有提供这块显卡的核心数和频率，因此无法判断速度是否正常。</translation>
    </message>
    <message>
      <source>The driver gives no reason. Close other programs, restart the computer, and measure again.</source>
      <translation>驱动没有给出原因。请关闭其他程序，重启电脑，然后重新测量。</translation>
    </message>
    <message>
      <source>The driver gives no reason. Plug the laptop in, choose its performance mode, and measure again.</source>
      <translation>驱动没有给出原因。请给笔记本电脑接通电源，选择性能模式，然后重新测量。</translation>
    </message>
    <message>
      <source>The driver lets programs use the card. Everything else depends on it, so it comes first.</source>
      <translation>驱动让程序能够使用显卡。其余各项都依赖它，所以它排在最前面。</translation>
    </message>
    <message>
      <source>The driver must be of branch %1 or earlier: later ones do not support the %2.</source>
      <translation>驱动必须属于 %1 分支或更早的分支：之后的分支不支持 %2。</translation>
    </message>
    <message>
      <source>The environment already has that.</source>
      <translation>环境中已经有了。</translation>
    </message>
    <message>
      <source>The environment has been removed.</source>
      <translation>该环境已被删除。</translation>
    </message>
    <message>
      <source>The environment has this build already, and it stays.</source>
      <translation>环境中已有这个版本，将予以保留。</translation>
    </message>
    <message>
      <source>The environment in %1 has Python %2, not %3.</source>
      <translation>%1 中的环境使用的是 Python %2，而不是 %3。</translation>
    </message>
    <message>
      <source>The environment in %1 has Python %2. Choose a new "Environment folder" in "Go through each stage" &gt; "Python environment".</source>
      <translation>%1 中的环境使用的是 Python %2。请在“逐项查看 &gt; Python 环境”中选择新的“环境文件夹”。</translation>
    </message>
    <message>
      <source>The environment in %1 has Python %2. Choose a new folder with --dir.</source>
      <translation>%1 中的环境使用的是 Python %2。请用 --dir 选择新的文件夹。</translation>
    </message>
    <message>
      <source>The environment in %1 has problems:</source>
      <translation>%1 中的环境存在问题：</translation>
    </message>
    <message>
      <source>The environment of that run has been moved from %1 to %2.</source>
      <translation>那次运行的环境已从 %1 移到 %2。</translation>
    </message>
    <message>
      <source>The environment of that run is no longer in %1, so nothing in it is changed.</source>
      <translation>那次运行的环境已不在 %1，因此不会更改其中的任何内容。</translation>
    </message>
    <message>
      <source>The environment stays in %1. Add the package that has this module to "Go through each stage" &gt; "Wheel" &gt; "More packages", and install again.</source>
      <translation>环境保留在 %1。请把提供这个模块的软件包添加到“逐项查看 &gt; Wheel 安装包 &gt; 其他软件包”，然后重新安装。</translation>
    </message>
    <message>
      <source>The environment stays in %1. In "Go through each stage" &gt; "Wheel", add another version of the package that the error names to "More packages", or change "Package dates". Then install again.</source>
      <translation>环境保留在 %1。请在“逐项查看 &gt; Wheel 安装包”中把出错软件包的其他版本添加到“其他软件包”，或更改“软件包日期”，然后重新安装。</translation>
    </message>
    <message>
      <source>The environment stays in %1. Install again with --packages and the name of the package that has this module.</source>
      <translation>环境保留在 %1。请用 --packages 加上提供这个模块的软件包，再安装一次。</translation>
    </message>
    <message>
      <source>The environment stays in %1. Install again with another version of the package that the error names (--packages), or with another date (--as-of).</source>
      <translation>环境保留在 %1。请改用错误中提到的软件包的其他版本（--packages），或其他日期（--as-of），再安装一次。</translation>
    </message>
    <message>
      <source>The environment to remove from it</source>
      <translation>要移除的环境</translation>
    </message>
    <message>
      <source>The environment was made from other answers. These give %1.</source>
      <translation>该环境是按其他应答文件创建的。当前应答文件对应的是 %1。</translation>
    </message>
    <message>
      <source>The environment's folder</source>
      <translation>环境所在的文件夹</translation>
    </message>
    <message>
      <source>The environment's folder has been moved or copied, so its activation and its commands lead to the old place.</source>
      <translation>环境的文件夹被移动或复制过，它的激活脚本和命令仍指向原来的位置。</translation>
    </message>
    <message>
      <source>The environment's name, and so its default folder; or one of the answer file's</source>
      <translation>环境的名称，也是默认的文件夹名；或应答文件中某个环境的名称</translation>
    </message>
    <message>
      <source>The error or log; - reads standard input</source>
      <translation>错误信息或日志；- 表示从标准输入读取</translation>
    </message>
    <message>
      <source>The error probably came from another Python, or from before a change. Run your program with %1, and choose that in your editor.</source>
      <translation>这个错误很可能来自另一个 Python，或发生在环境改动之前。请用 %1 运行你的程序，并在编辑器中选择它。</translation>
    </message>
    <message>
      <source>The error, if you have one</source>
      <translation>错误信息（如果有）</translation>
    </message>
    <message>
      <source>The export has Python %1, and this PC gets %2.</source>
      <translation>导出的环境使用 Python %1，而这台电脑将使用 %2。</translation>
    </message>
    <message>
      <source>The export has the %1 build of %2, and this PC gets %3.</source>
      <translation>导出的环境使用 %2 的 %1 版本，而这台电脑将使用 %3。</translation>
    </message>
    <message>
      <source>The export is of %1, which is not a build of %2.</source>
      <translation>导出的是 %1，它不是 %2 的版本。</translation>
    </message>
    <message>
      <source>The export lists every package with its version, so that someone else can make the same environment.</source>
      <translation>导出的文件列出了每个软件包及其版本，别人可以用它建立相同的环境。</translation>
    </message>
    <message>
      <source>The export's folder, or its lock</source>
      <translation>导出的文件夹，或其中的锁定文件</translation>
    </message>
    <message>
      <source>The fastest</source>
      <translation>最快的</translation>
    </message>
    <message>
      <source>The ffmpeg program is not installed, or is not on PATH.</source>
      <translation>ffmpeg 程序没有安装，或不在 PATH 中。</translation>
    </message>
    <message>
      <source>The file changed on the server while it was being downloaded.</source>
      <translation>下载期间，服务器上的文件发生了变化。</translation>
    </message>
    <message>
      <source>The file ends where %1 should follow.</source>
      <translation>文件在应当出现 %1 的位置就结束了。</translation>
    </message>
    <message>
      <source>The file is damaged, or is not a result file.</source>
      <translation>文件已损坏，或者不是结果文件。</translation>
    </message>
    <message>
      <source>The file is empty.</source>
      <translation>文件是空的。</translation>
    </message>
    <message>
      <source>The folder %1 could not be made.</source>
      <translation>无法创建文件夹 %1。</translation>
    </message>
    <message>
      <source>The folder of results</source>
      <translation>存放结果的文件夹</translation>
    </message>
    <message>
      <source>The folder to work in, if not the environment's project or your own</source>
      <translation>工作文件夹；默认是环境对应的项目或你自己的文件夹</translation>
    </message>
    <message>
      <source>The framework cannot find cuDNN, NVIDIA's library for neural networks.</source>
      <translation>框架找不到 cuDNN（NVIDIA 的神经网络库）。</translation>
    </message>
    <message>
      <source>The framework cannot find the CUDA libraries of the version that it needs.</source>
      <translation>框架找不到它所需版本的 CUDA 库。</translation>
    </message>
    <message>
      <source>The framework computes on the CPU, but could not use the NVIDIA card.</source>
      <translation>框架能在 CPU 上计算，但无法使用 NVIDIA 显卡。</translation>
    </message>
    <message>
      <source>The framework stays. Other packages change only if they must.</source>
      <translation>框架保持不变。其他软件包只在必要时才会变动。</translation>
    </message>
    <message>
      <source>The framework that is installed is its CPU build, which cannot use a graphics card.</source>
      <translation>已安装的框架是 CPU 版，无法使用显卡。</translation>
    </message>
    <message>
      <source>The gpuready.exe to put into it</source>
      <translation>要放入离线包的 gpuready.exe</translation>
    </message>
    <message>
      <source>The graphics card does not have enough free memory for this job.</source>
      <translation>显卡的可用显存不足以完成这个任务。</translation>
    </message>
    <message>
      <source>The hash that it must have</source>
      <translation>文件应有的哈希值</translation>
    </message>
    <message>
      <source>The hashes may be for another system or Python. If you trust this file, add --hash=sha256:%1 to the line.</source>
      <translation>这些哈希值可能属于其他系统或 Python。如果信任这个文件，请在该行加上 --hash=sha256:%1。</translation>
    </message>
    <message>
      <source>The hashes may be for another system or Python. If you trust this file, add its SHA-256 hash to that line: %1</source>
      <translation>这些哈希值可能属于其他系统或 Python。如果信任这个文件，请把它的 SHA-256 哈希值加到该行：%1</translation>
    </message>
    <message>
      <source>The hashes of %1 are not used, because this PC gets the file %2.</source>
      <translation>没有使用 %1 的哈希值，因为这台电脑安装的是文件 %2。</translation>
    </message>
    <message>
      <source>The header file %1 is missing.</source>
      <translation>缺少头文件 %1。</translation>
    </message>
    <message>
      <source>The header file %1 of the Windows SDK is missing.</source>
      <translation>缺少 Windows SDK 的头文件 %1。</translation>
    </message>
    <message>
      <source>The helper with administrator rights ended before it answered.</source>
      <translation>具有管理员权限的辅助进程还没有回应就退出了。</translation>
    </message>
    <message>
      <source>The imports could not be tried in %1.</source>
      <translation>未能在 %1 中测试导入。</translation>
    </message>
    <message>
      <source>The index has no file for %1 %2.</source>
      <translation>索引中没有 %1 %2 的文件。</translation>
    </message>
    <message>
      <source>The index has no wheel of it for this PC.</source>
      <translation>索引中没有它适用于这台电脑的 wheel 包。</translation>
    </message>
    <message>
      <source>The index to ask for hashes</source>
      <translation>用于查询哈希值的软件包索引</translation>
    </message>
    <message>
      <source>The install in %1 is not finished.</source>
      <translation>%1 中的安装尚未完成。</translation>
    </message>
    <message>
      <source>The installed CUDA build stays. It is tested only on the CPU this time.</source>
      <translation>已安装的 CUDA 版会保留，本次只在 CPU 上测试。</translation>
    </message>
    <message>
      <source>The installed files of these packages cannot be locked. The index has other files of the same version, and a rebuild would install those: %1</source>
      <translation>无法锁定这些软件包已安装的文件。索引中同一版本的文件与之不同，重建时会安装索引中的文件：%1</translation>
    </message>
    <message>
      <source>The installed version of protobuf does not suit a package that uses it.</source>
      <translation>已安装的 protobuf 版本与使用它的软件包不匹配。</translation>
    </message>
    <message>
      <source>The installer could not be started: %1</source>
      <translation>无法启动安装程序：%1</translation>
    </message>
    <message>
      <source>The installer is signed by "%1", not by "%2", so it was not run.</source>
      <translation>安装程序的签名者是“%1”，而不是“%2”，因此没有运行它。</translation>
    </message>
    <message>
      <source>The installer is still running, long after it should have finished. It was left alone: ending it halfway could break more.</source>
      <translation>安装程序早该结束，却仍在运行。没有强行终止它：中途终止可能造成更大的问题。</translation>
    </message>
    <message>
      <source>The job "%1" runs each time that this PC starts.</source>
      <translation>任务“%1”会在这台电脑每次开机时运行。</translation>
    </message>
    <message>
      <source>The job "%1" runs each time that you sign in.</source>
      <translation>任务“%1”会在你每次登录时运行。</translation>
    </message>
    <message>
      <source>The job "%1" will not start again. If it is running now, it keeps running.</source>
      <translation>任务“%1”不会再启动。如果它正在运行，会继续运行。</translation>
    </message>
    <message>
      <source>The job crashed (code 0x%1).</source>
      <translation>任务崩溃了（代码 0x%1）。</translation>
    </message>
    <message>
      <source>The job failed, with exit code %1.</source>
      <translation>任务失败，退出代码为 %1。</translation>
    </message>
    <message>
      <source>The job file %1 is damaged.</source>
      <translation>任务文件 %1 已损坏。</translation>
    </message>
    <message>
      <source>The job has finished.</source>
      <translation>任务已完成。</translation>
    </message>
    <message>
      <source>The job was ended by signal %1.</source>
      <translation>任务被信号 %1 终止。</translation>
    </message>
    <message>
      <source>The job was killed. Linux does that when the memory is full.</source>
      <translation>任务被强制终止。内存用尽时 Linux 会这样做。</translation>
    </message>
    <message>
      <source>The job was stopped.</source>
      <translation>任务已停止。</translation>
    </message>
    <message>
      <source>The lab's environment stays as it is. You get one of your own on top of it, with no second copy of its packages.</source>
      <translation>机房的环境保持不变。你会得到一个基于它的个人环境，不会重复占用磁盘空间。</translation>
    </message>
    <message>
      <source>The lab's environment stays as it is. Yours has all its packages and these, in %1</source>
      <translation>机房的环境保持不变。你自己的环境包含它的全部软件包和上面这些，位于 %1</translation>
    </message>
    <message>
      <source>The last command was "gpuready %1", which left nothing that can be undone. Undo again to undo the run before it.</source>
      <translation>上一条命令是“gpuready %1”，它没有可撤销的改动。再次撤销，即可撤销更早的一次运行。</translation>
    </message>
    <message>
      <source>The last install ended with an import that failed.</source>
      <translation>上次安装结束时有一个模块导入失败。</translation>
    </message>
    <message>
      <source>The last result is %1 days old.</source>
      <translation>最近一次结果已是 %1 天前的。</translation>
    </message>
    <message>
      <source>The last run that changed something was "gpuready %1", on %2.</source>
      <translation>上一次做出更改的运行是“gpuready %1”，日期为 %2。</translation>
    </message>
    <message>
      <source>The last run that changed something was on %2.</source>
      <translation>上一次做出更改的运行是在 %2。</translation>
    </message>
    <message>
      <source>The last two minutes. Leave this page open while you train.</source>
      <translation>显示最近两分钟的数据。训练时可以一直开着这一页。</translation>
    </message>
    <message>
      <source>The library %1 is missing.</source>
      <translation>缺少库 %1。</translation>
    </message>
    <message>
      <source>The lines above say why. If the index lacks one of them, try another mirror, or add its wheel to "Go through each stage" &gt; "Wheel" &gt; "Wheels that I have".</source>
      <translation>原因见上方。如果索引缺少其中某个软件包，请换一个镜像，或把它的 wheel 包添加到“逐项查看 &gt; Wheel 安装包 &gt; 我已有的 wheel”。</translation>
    </message>
    <message>
      <source>The lines above say why. If the index lacks one of them, try another mirror, or give its wheel with --from.</source>
      <translation>原因见上面几行。如果索引缺少其中某个软件包，请换一个镜像，或用 --from 提供它的 wheel 包。</translation>
    </message>
    <message>
      <source>The list takes from 1 to %1 environments.</source>
      <translation>列表中应有 1 到 %1 个环境。</translation>
    </message>
    <message>
      <source>The lock has the hash %1, and this file has %2.</source>
      <translation>锁定文件中的哈希值是 %1，而这个文件的是 %2。</translation>
    </message>
    <message>
      <source>The log is %1</source>
      <translation>日志文件：%1</translation>
    </message>
    <message>
      <source>The machine profile %1 cannot be used.</source>
      <translation>无法使用电脑配置文件 %1。</translation>
    </message>
    <message>
      <source>The machine profile lists no Python at %1.</source>
      <translation>电脑配置文件中没有位于 %1 的 Python。</translation>
    </message>
    <message>
      <source>The matrices are too small to compare the card with its expected speed.</source>
      <translation>矩阵太小，不足以判断这块显卡的速度是否正常。</translation>
    </message>
    <message>
      <source>The memory of GPU %1 is %2% full. If training fails or slows down, use a smaller batch.</source>
      <translation>GPU %1 的显存已使用 %2%。如果训练失败或变慢，请减小批大小。</translation>
    </message>
    <message>
      <source>The model has learnt: its loss fell from %1 to %2.</source>
      <translation>训练成功：损失从 %1 降到了 %2。</translation>
    </message>
    <message>
      <source>The model is newer than your CTranslate2. Upgrade it: python -m pip install -U ctranslate2</source>
      <translation>模型比你的 CTranslate2 新。请升级：python -m pip install -U ctranslate2</translation>
    </message>
    <message>
      <source>The model is newer than your ONNX Runtime. Upgrade that, or export the model again with an earlier opset and an earlier onnx package.</source>
      <translation>模型比你的 ONNX Runtime 新。请升级 ONNX Runtime，或用较早的 opset 和较早的 onnx 软件包重新导出模型。</translation>
    </message>
    <message>
      <source>The model is newer than your transformers. Upgrade it: python -m pip install -U transformers</source>
      <translation>模型比你的 transformers 新。请升级：python -m pip install -U transformers</translation>
    </message>
    <message>
      <source>The model was saved with other versions of its packages. Install the versions that it was saved with, or get a newer model file.</source>
      <translation>这个模型是用其他版本的软件包保存的。请安装保存时所用的版本，或获取较新的模型文件。</translation>
    </message>
    <message>
      <source>The model's owner allows downloads only to accounts that accepted its terms.</source>
      <translation>模型的所有者只允许已接受其条款的账户下载。</translation>
    </message>
    <message>
      <source>The module %1 did not import in the test, but the project may work anyway.</source>
      <translation>测试中无法导入模块 %1，但项目也许仍能运行。</translation>
    </message>
    <message>
      <source>The module %1 does not import.</source>
      <translation>无法导入模块 %1。</translation>
    </message>
    <message>
      <source>The module %1, which %2 needs, does not import.</source>
      <translation>无法导入 %2 需要的模块 %1。</translation>
    </message>
    <message>
      <source>The name cannot be %2. It becomes a folder's name, so use up to 64 letters and digits, with spaces, dots or dashes between them.</source>
      <translation>名称不能是 %2。它会用作文件夹名，因此最多 64 个字母或数字，中间可以有空格、点或短横线。</translation>
    </message>
    <message>
      <source>The nearest is "%1".</source>
      <translation>最接近的是“%1”。</translation>
    </message>
    <message>
      <source>The nearest is "%1". "Tune" in "My environments" lists them all.</source>
      <translation>最接近的是“%1”。“我的环境”中的“调优”会列出全部设置。</translation>
    </message>
    <message>
      <source>The nearest is "%1". "gpuready tune" lists them all.</source>
      <translation>最接近的是“%1”。“gpuready tune”会列出全部。</translation>
    </message>
    <message>
      <source>The nearest is "%1". The generations are: %2.</source>
      <translation>最接近的是“%1”。可用的架构有：%2。</translation>
    </message>
    <message>
      <source>The nearest is "%1". The kinds are: %2.</source>
      <translation>最接近的是“%1”。类别有：%2。</translation>
    </message>
    <message>
      <source>The nearest is "%1". The mirrors are: %2.</source>
      <translation>最接近的是“%1”。可用的镜像有：%2。</translation>
    </message>
    <message>
      <source>The nearest is "%1". The stacks are: %2.</source>
      <translation>最接近的是“%1”。可用的框架有：%2。</translation>
    </message>
    <message>
      <source>The nearest is %1 %2.</source>
      <translation>最接近的是 %1 %2。</translation>
    </message>
    <message>
      <source>The nearest key is "%1".</source>
      <translation>最接近的键是“%1”。</translation>
    </message>
    <message>
      <source>The nearest that can run here is %1, on Python %2.</source>
      <translation>能在这台电脑上运行的最接近版本是 %1（Python %2）。</translation>
    </message>
    <message>
      <source>The nearest that can use this card is %1, on Python %2.</source>
      <translation>支持这块显卡的最接近版本是 %1（Python %2）。</translation>
    </message>
    <message>
      <source>The new NVIDIA driver needs a restart before anything else is installed.</source>
      <translation>新的 NVIDIA 驱动需要先重启，才能继续安装其他内容。</translation>
    </message>
    <message>
      <source>The new driver may need a restart. Setup then continues by itself.</source>
      <translation>新驱动可能需要重启，重启后安装会自动继续。</translation>
    </message>
    <message>
      <source>The newest that fits</source>
      <translation>适用的最新版本</translation>
    </message>
    <message>
      <source>The old environment's other packages are installed too: %1</source>
      <translation>旧环境中的其他软件包也会一并安装：%1</translation>
    </message>
    <message>
      <source>The old files are kept, so this can be undone.</source>
      <translation>旧文件会保留，因此可以撤销。</translation>
    </message>
    <message>
      <source>The older Visual C++ runtime stays. The final test shows whether it is new enough.</source>
      <translation>保留较旧的 Visual C++ 运行库，是否可用以最后的测试为准。</translation>
    </message>
    <message>
      <source>The only package index to use; "default" is pip's own</source>
      <translation>只使用这个软件包索引；"default" 表示 pip 自己的索引</translation>
    </message>
    <message>
      <source>The package index has no package named %1.</source>
      <translation>软件包索引中没有名为 %1 的软件包。</translation>
    </message>
    <message>
      <source>The package index has no version that meets %1.</source>
      <translation>软件包索引中没有满足 %1 的版本。</translation>
    </message>
    <message>
      <source>The package named paddle is not PaddlePaddle. Uninstall it, then run "gpuready install --stack paddle".</source>
      <translation>名为 paddle 的软件包不是 PaddlePaddle。请卸载它，然后运行“gpuready install --stack paddle”。</translation>
    </message>
    <message>
      <source>The package named paddle is not PaddlePaddle. Uninstall it. Then choose "Set up" on the first page, and PaddlePaddle.</source>
      <translation>名为 paddle 的软件包不是 PaddlePaddle。请卸载它，然后在首页选择“开始安装”，再选择 PaddlePaddle。</translation>
    </message>
    <message>
      <source>The package needs data that is downloaded separately. For NLTK, call nltk.download("NAME"). For spaCy, run: python -m spacy download NAME</source>
      <translation>该软件包需要另行下载的数据。NLTK 请调用 nltk.download("名称")；spaCy 请运行：python -m spacy download 名称</translation>
    </message>
    <message>
      <source>The package paddlepaddle is for the CPU, and paddlepaddle-gpu for the card. "gpuready install --stack paddle" sets up the right one.</source>
      <translation>paddlepaddle 是 CPU 版，paddlepaddle-gpu 才能使用显卡。“gpuready install --stack paddle”会装好合适的那个。</translation>
    </message>
    <message>
      <source>The package paddlepaddle is for the CPU, and paddlepaddle-gpu for the card. To get the right one, choose "Set up" on the first page, then PaddlePaddle.</source>
      <translation>paddlepaddle 是 CPU 版，paddlepaddle-gpu 才能使用显卡。请在首页选择“开始安装”，再选择 PaddlePaddle，即可安装合适的版本。</translation>
    </message>
    <message>
      <source>The package that you want is installed under another name.</source>
      <translation>你需要的软件包要用另一个名称安装。</translation>
    </message>
    <message>
      <source>The package versions could not be worked out.</source>
      <translation>无法确定各软件包的版本。</translation>
    </message>
    <message>
      <source>The package's build needs an earlier setuptools. Run %1, then install the package again with --no-build-isolation.</source>
      <translation>构建这个软件包需要较早的 setuptools。请运行 %1，然后加上 --no-build-isolation 重新安装该软件包。</translation>
    </message>
    <message>
      <source>The package, or this version of it, is not made for Windows.</source>
      <translation>这个软件包（或它的这个版本）不支持 Windows。</translation>
    </message>
    <message>
      <source>The packages ask for versions that exclude each other; the error lists them. Loosen one of those requirements, or install into a new environment.</source>
      <translation>这些软件包要求的版本互相冲突，详见错误信息。请放宽其中一项要求，或安装到新的环境中。</translation>
    </message>
    <message>
      <source>The packages could not be installed into %1.</source>
      <translation>无法把软件包装进 %1。</translation>
    </message>
    <message>
      <source>The packages in %1 stay as that run left them. The earlier install command brings back: %2</source>
      <translation>%1 中的软件包仍是那次运行之后的状态。再次运行之前的安装命令可以恢复：%2</translation>
    </message>
    <message>
      <source>The packages in %1 stay as they are, because %2 was installed later and needs %3.</source>
      <translation>%1 中的软件包保持不变，因为后来安装的 %2 需要 %3。</translation>
    </message>
    <message>
      <source>The packages match the export.</source>
      <translation>软件包与导出的环境一致。</translation>
    </message>
    <message>
      <source>The packages of CUDA %1 are not known.</source>
      <translation>无法确定 CUDA %1 包含哪些组件。</translation>
    </message>
    <message>
      <source>The page file is limited to %1 MiB, beside %2 MiB of memory.</source>
      <translation>页面文件被限制为 %1 MiB，而内存是 %2 MiB。</translation>
    </message>
    <message>
      <source>The page file is turned off.</source>
      <translation>页面文件已被关闭。</translation>
    </message>
    <message>
      <source>The path %1 is too long.</source>
      <translation>路径 %1 太长。</translation>
    </message>
    <message>
      <source>The percentage of the card's memory that MXNet leaves unused, 5 by default. It takes a whole number up to 49: the 0.8 of some guides stops MXNet, and 80 would withhold most of the memory.</source>
      <translation>MXNet 保留不用的显存百分比，默认为 5。可取不超过 49 的整数：某些教程建议的 0.8 会让 MXNet 停止运行，80 则会让大部分显存无法使用。</translation>
    </message>
    <message>
      <source>The policy for every maker's drivers, instead</source>
      <translation>改为设置针对所有厂商驱动的策略</translation>
    </message>
    <message>
      <source>The power plan has been changed since, so it is left as it is.</source>
      <translation>电源计划此后又被更改过，因此保持不变。</translation>
    </message>
    <message>
      <source>The power plan is "%1" again</source>
      <translation>电源计划已恢复为“%1”</translation>
    </message>
    <message>
      <source>The power supply is too weak for the card. Check the card's power cables, or use the laptop's own charger.</source>
      <translation>电源功率不足以带动显卡。请检查显卡的供电线，或使用笔记本电脑的原装充电器。</translation>
    </message>
    <message>
      <source>The processor then keeps its speed while it prepares data for the card.</source>
      <translation>这样处理器在为显卡准备数据时不会降频。</translation>
    </message>
    <message>
      <source>The program asks for a part of distributed training that PyTorch for Windows lacks.</source>
      <translation>程序用到了 Windows 版 PyTorch 所没有的分布式训练功能。</translation>
    </message>
    <message>
      <source>The program cannot reach its own page on this PC, often because of a proxy or VPN. Turn that off, or set NO_PROXY to localhost,127.0.0.1.</source>
      <translation>程序无法访问它在本机上的页面，通常是代理或 VPN 造成的。请关闭它们，或把 NO_PROXY 设为 localhost,127.0.0.1。</translation>
    </message>
    <message>
      <source>The program loads two copies of the OpenMP library, which cannot work together.</source>
      <translation>程序加载了两份 OpenMP 库，它们无法同时工作。</translation>
    </message>
    <message>
      <source>The program starts another one, such as git or ffmpeg, that is not on PATH. The last call to subprocess in the error names it. Install it, and open a new terminal.</source>
      <translation>程序要启动另一个程序（例如 git 或 ffmpeg），但它不在 PATH 中。错误信息里最后一次 subprocess 调用写有它的名称。请安装它，然后打开新的终端。</translation>
    </message>
    <message>
      <source>The project asks for %1. Python %2 is used instead, because the answers, the card or the packages need it.</source>
      <translation>项目要求 %1。因为设置、显卡或软件包的需要，改用 Python %2。</translation>
    </message>
    <message>
      <source>The project asks for: %1</source>
      <translation>项目需要：%1</translation>
    </message>
    <message>
      <source>The project installs %1, which is missing or empty.</source>
      <translation>项目要安装 %1，但它不存在或是空的。</translation>
    </message>
    <message>
      <source>The project itself, %1, is not put into the bundle.</source>
      <translation>项目本身（%1）不会放入离线包。</translation>
    </message>
    <message>
      <source>The project names no framework, so %1 is used.</source>
      <translation>项目没有指明框架，所以使用 %1。</translation>
    </message>
    <message>
      <source>The project names the package index %1. Unless that is one of the usual ones, it is asked only with your consent.</source>
      <translation>项目指定了软件包索引 %1。除非它是常用索引之一，否则要经你同意才会使用。</translation>
    </message>
    <message>
      <source>The project takes packages from %1, and you have not agreed to that yet.</source>
      <translation>项目要从 %1 获取软件包，需要先经你同意。</translation>
    </message>
    <message>
      <source>The project's folder, if it is not the current one</source>
      <translation>项目的文件夹（如果不是当前文件夹）</translation>
    </message>
    <message>
      <source>The project's package index %1 is not used, as the answers say.</source>
      <translation>按照设置，不使用项目的软件包索引 %1。</translation>
    </message>
    <message>
      <source>The project's range of Pythons was not understood: %1</source>
      <translation>无法识别项目要求的 Python 版本范围：%1</translation>
    </message>
    <message>
      <source>The proxy %1 does not answer. Start it, or remove it from HTTPS_PROXY, HTTP_PROXY and the system's proxy settings.</source>
      <translation>代理 %1 没有响应。请启动它，或者把它从 HTTPS_PROXY、HTTP_PROXY 和系统代理设置中删除。</translation>
    </message>
    <message>
      <source>The proxy did not accept the user name and password.</source>
      <translation>代理的用户名或密码不正确。</translation>
    </message>
    <message>
      <source>The proxy needs a password. Set HTTPS_PROXY to http://user:password@host:port</source>
      <translation>代理需要密码。请把 HTTPS_PROXY 设为 http://user:password@host:port</translation>
    </message>
    <message>
      <source>The python command starts %1, but the pip command installs into %2.</source>
      <translation>python 命令启动的是 %1，而 pip 命令却把软件包安装到 %2。</translation>
    </message>
    <message>
      <source>The registry value %1 could not be written.</source>
      <translation>无法写入注册表值 %1。</translation>
    </message>
    <message>
      <source>The removal could not be recorded in the lab's folder of results.</source>
      <translation>未能把这次删除写入机房的结果文件夹。</translation>
    </message>
    <message>
      <source>The report is %1. Your user name, and text that looks like a password or a token, were masked. A secret that looks like ordinary text can remain, so read the report before you send it.</source>
      <translation>报告是 %1。你的用户名以及看起来像密码或令牌的文字已被遮盖。看起来像普通文字的机密可能仍在其中，发送前请先读一遍。</translation>
    </message>
    <message>
      <source>The requirements name the %1 build. On this PC, %2 is used instead.</source>
      <translation>依赖列表指定的是 %1 版，在本机上将改用 %2。</translation>
    </message>
    <message>
      <source>The rest of that run is undone.</source>
      <translation>已撤销该次运行的其余改动。</translation>
    </message>
    <message>
      <source>The result could not be left in %1.</source>
      <translation>无法把结果写入 %1。</translation>
    </message>
    <message>
      <source>The schema is saved as %1.</source>
      <translation>schema 文件会保存为 %1。</translation>
    </message>
    <message>
      <source>The script is yours to change</source>
      <translation>这个脚本可以随意修改</translation>
    </message>
    <message>
      <source>The script ran, but its loss did not fall.</source>
      <translation>脚本已运行完，但损失没有下降。</translation>
    </message>
    <message>
      <source>The script ran, but printed too few losses to draw.</source>
      <translation>脚本已运行完，但输出的损失值太少，无法绘图。</translation>
    </message>
    <message>
      <source>The secret arguments of the job in %1 are missing.</source>
      <translation>%1 中任务的保密参数已丢失。</translation>
    </message>
    <message>
      <source>The server answered %1.</source>
      <translation>服务器返回了 %1。</translation>
    </message>
    <message>
      <source>The shell %1 could not be started.</source>
      <translation>无法启动 shell %1。</translation>
    </message>
    <message>
      <source>The size of the square matrices; 4096 by default</source>
      <translation>方阵的大小；默认为 4096</translation>
    </message>
    <message>
      <source>The sizes are not known.</source>
      <translation>无法得知下载大小。</translation>
    </message>
    <message>
      <source>The stack "%1" has no %2.</source>
      <translation>框架“%1”没有 %2。</translation>
    </message>
    <message>
      <source>The storage location is for everything: new environments, downloads, models, Python and temporary files. If a drive is full, choose one on another.</source>
      <translation>存储位置用来存放所有内容：新环境、下载的文件、模型、Python 和临时文件。如果磁盘快满了，请改到别的磁盘。</translation>
    </message>
    <message>
      <source>The system ended the process, most often because RAM ran out. Use fewer data-loading workers, and do not keep the whole data set in memory. In WSL2, raise "memory" in .wslconfig.</source>
      <translation>系统终止了该进程，最常见的原因是内存耗尽。请减少数据加载进程数，不要把整个数据集放在内存中。在 WSL2 中，请调高 .wslconfig 里的“memory”。</translation>
    </message>
    <message>
      <source>The terminal cannot find a command. It is not installed, or its folder is not on PATH.</source>
      <translation>终端找不到某个命令。它没有安装，或它的文件夹不在 PATH 中。</translation>
    </message>
    <message>
      <source>The test computation could not run in %1.</source>
      <translation>无法在 %1 中运行测试计算。</translation>
    </message>
    <message>
      <source>The test computation failed on %1.</source>
      <translation>在 %1 上的测试计算失败了。</translation>
    </message>
    <message>
      <source>The test computation failed, for a reason that GPU Ready does not know.</source>
      <translation>测试计算失败，原因未知。</translation>
    </message>
    <message>
      <source>The test computation works only without PYTHONPATH and PYTHONHOME.</source>
      <translation>只有在不设置 PYTHONPATH 和 PYTHONHOME 时，测试计算才能通过。</translation>
    </message>
    <message>
      <source>The text is larger than 50 MB.</source>
      <translation>文本超过了 50 MB。</translation>
    </message>
    <message>
      <source>The threads that feed each card. More are not known to help. It takes 1 to 8, and 2 is the default.</source>
      <translation>为每块显卡供给任务的线程数。没有证据表明更多线程会有帮助。可取 1 到 8，默认为 2。</translation>
    </message>
    <message>
      <source>The time between readings; 2 by default</source>
      <translation>两次读取之间的间隔；默认为 2</translation>
    </message>
    <message>
      <source>The tools that building %1 needs could not be installed: %2</source>
      <translation>未能安装构建 %1 所需的工具：%2</translation>
    </message>
    <message>
      <source>The training script %1 failed.</source>
      <translation>训练脚本 %1 运行失败。</translation>
    </message>
    <message>
      <source>The variable %1 is not stored as text, so it is left alone.</source>
      <translation>变量 %1 不是以文本形式保存的，因此没有改动。</translation>
    </message>
    <message>
      <source>The variable %1 would be longer than Windows allows, so it is left alone.</source>
      <translation>变量 %1 将超过 Windows 允许的长度，因此没有改动。</translation>
    </message>
    <message>
      <source>The variable itself stays, for the programs that need it.</source>
      <translation>变量本身保持不变，供需要它的程序使用。</translation>
    </message>
    <message>
      <source>The verify script of the stack "%1" cannot be read.</source>
      <translation>无法读取框架“%1”的验证脚本。</translation>
    </message>
    <message>
      <source>The wait before each restart; 10 by default</source>
      <translation>每次重启前的等待时间；默认为 10</translation>
    </message>
    <message>
      <source>The weights were saved by another version of ultralytics. Upgrade it: python -m pip install -U ultralytics</source>
      <translation>这个权重文件是由另一个版本的 ultralytics 保存的。请升级：python -m pip install -U ultralytics</translation>
    </message>
    <message>
      <source>The workers are an estimate from the CPU and from the commit limit, %1 GiB of RAM and page file. If Windows reports error 1455, use fewer.</source>
      <translation>数据加载进程数是根据 CPU 和提交限制（内存加页面文件共 %1 GiB）估算的。如果 Windows 报告错误 1455，请减少它。</translation>
    </message>
    <message>
      <source>The workers are an estimate from the PC's %1 GiB of RAM.</source>
      <translation>数据加载进程数是根据这台电脑的 %1 GiB 内存估算的。</translation>
    </message>
    <message>
      <source>Then run that file with python.</source>
      <translation>然后用 python 运行该文件。</translation>
    </message>
    <message>
      <source>Then run: python %1</source>
      <translation>然后运行：python %1</translation>
    </message>
    <message>
      <source>There are no start-up jobs.</source>
      <translation>没有开机任务。</translation>
    </message>
    <message>
      <source>There are several possible environments:</source>
      <translation>有多个环境可选：</translation>
    </message>
    <message>
      <source>There is more text after the closing }.</source>
      <translation>结尾的 } 之后还有其他内容。</translation>
    </message>
    <message>
      <source>There is no GeForce model named "%1" in the catalog.</source>
      <translation>版本目录中没有名为“%1”的 GeForce 型号。</translation>
    </message>
    <message>
      <source>There is no Python environment in %1.</source>
      <translation>%1 中没有 Python 环境。</translation>
    </message>
    <message>
      <source>There is no bundle at %1.</source>
      <translation>在 %1 没有找到离线包。</translation>
    </message>
    <message>
      <source>There is no cause "%1".</source>
      <translation>没有名为“%1”的原因。</translation>
    </message>
    <message>
      <source>There is no command "%1".</source>
      <translation>没有“%1”这个命令。</translation>
    </message>
    <message>
      <source>There is no complete CUDA Toolkit "%1" on this PC.</source>
      <translation>本机没有完整的 CUDA Toolkit“%1”。</translation>
    </message>
    <message>
      <source>There is no file %1.</source>
      <translation>文件 %1 不存在。</translation>
    </message>
    <message>
      <source>There is no file at %1.</source>
      <translation>文件 %1 不存在。</translation>
    </message>
    <message>
      <source>There is no finished environment in %1.</source>
      <translation>%1 中没有已完成的环境。</translation>
    </message>
    <message>
      <source>There is no folder %1.</source>
      <translation>文件夹 %1 不存在。</translation>
    </message>
    <message>
      <source>There is no generation of cards named "%1".</source>
      <translation>没有名为“%1”的显卡架构。</translation>
    </message>
    <message>
      <source>There is no mirror named "%1".</source>
      <translation>没有名为“%1”的镜像。</translation>
    </message>
    <message>
      <source>There is no run to continue.</source>
      <translation>没有需要继续的安装。</translation>
    </message>
    <message>
      <source>There is no stack named "%1".</source>
      <translation>没有名为“%1”的框架。</translation>
    </message>
    <message>
      <source>There is no start-up job "%1".</source>
      <translation>没有名为“%1”的开机任务。</translation>
    </message>
    <message>
      <source>There is no text to explain.</source>
      <translation>没有可供分析的文本。</translation>
    </message>
    <message>
      <source>There is nothing to look at.</source>
      <translation>没有可供检查的内容。</translation>
    </message>
    <message>
      <source>There is nothing to tune.</source>
      <translation>没有需要调优的项目。</translation>
    </message>
    <message>
      <source>There is nothing to undo.</source>
      <translation>没有可以撤销的改动。</translation>
    </message>
    <message>
      <source>There is too little disk space for %1: %2 is needed and %3 is free.</source>
      <translation>%1 的磁盘空间不足：需要 %2，只剩 %3。</translation>
    </message>
    <message>
      <source>There was nothing to change.</source>
      <translation>没有需要改动的内容。</translation>
    </message>
    <message>
      <source>These answers would leave the %1 unused:</source>
      <translation>按当前设置安装，将无法使用 %1：</translation>
    </message>
    <message>
      <source>These are in the export, and are not needed here: %1</source>
      <translation>以下软件包在导出的环境中，但这台电脑不需要：%1</translation>
    </message>
    <message>
      <source>These are locked by version alone, because no hash of their file is known: %1</source>
      <translation>这些软件包只按版本锁定，因为不知道其文件的哈希值：%1</translation>
    </message>
    <message>
      <source>These are not in the export, and are needed here: %1</source>
      <translation>以下软件包不在导出的环境中，但这台电脑需要：%1</translation>
    </message>
    <message>
      <source>These are pinned for another release of %1, so their versions are chosen again: %2</source>
      <translation>以下软件包的版本是为 %1 的另一个版本固定的，因此将重新选择版本：%2</translation>
    </message>
    <message>
      <source>These changes let the rest be installed, on Python %1: %2</source>
      <translation>做以下更改后，其余软件包可以安装在 Python %1 上：%2</translation>
    </message>
    <message>
      <source>These come only as source code and will be built here, which runs their own code: %1</source>
      <translation>以下软件包只有源代码，将在这里构建，构建时会运行它们自己的代码：%1</translation>
    </message>
    <message>
      <source>These dependency files were not read: %1. To use a requirements file or an environment.yml, name it in place of the folder.</source>
      <translation>没有读取这些依赖文件：%1。如果要用其中的 requirements 文件或 environment.yml，请指定该文件而不是文件夹。</translation>
    </message>
    <message>
      <source>These differ from the export: %1</source>
      <translation>以下软件包与导出的环境不同：%1</translation>
    </message>
    <message>
      <source>These do not accept %1 %2, and may stop working: %3</source>
      <translation>以下软件包不接受 %1 %2，可能无法继续工作：%3</translation>
    </message>
    <message>
      <source>These do not import either: %1</source>
      <translation>这些也无法导入：%1</translation>
    </message>
    <message>
      <source>These had no list of their files, so install them again with pip: %1</source>
      <translation>以下软件包没有文件清单，请用 pip 重新安装：%1</translation>
    </message>
    <message>
      <source>These have CUDA code, and are built without it because this environment is for the CPU: %1</source>
      <translation>以下软件包含有 CUDA 代码，但这个环境只用 CPU，所以构建时不包含这些代码：%1</translation>
    </message>
    <message>
      <source>These have no builds for this PC that share a Python and a CUDA version: %1</source>
      <translation>在这台电脑上，以下框架无法共用同一个 Python 和 CUDA 版本：%1</translation>
    </message>
    <message>
      <source>These have no ready-made wheel for Python %1, and compiling them is likely to fail: %2</source>
      <translation>这些软件包没有适用于 Python %1 的现成 wheel，编译它们很可能失败：%2</translation>
    </message>
    <message>
      <source>These need Rust too: %1</source>
      <translation>以下软件包还需要 Rust：%1</translation>
    </message>
    <message>
      <source>These need a C++ compiler: %1</source>
      <translation>以下软件包需要 C++ 编译器：%1</translation>
    </message>
    <message>
      <source>These need nvcc %1 too, and may take from minutes to hours to compile: %2</source>
      <translation>以下软件包还需要 nvcc %1，编译可能需要几分钟到几小时：%2</translation>
    </message>
    <message>
      <source>These need other files here, so the export's hashes do not apply: %1</source>
      <translation>以下软件包在这台电脑上需要其他文件，因此导出的哈希值不适用：%1</translation>
    </message>
    <message>
      <source>These packages depend on %1: %2</source>
      <translation>以下软件包依赖 %1：%2</translation>
    </message>
    <message>
      <source>These packages may be only partly installed: %1</source>
      <translation>以下软件包可能没有安装完整：%1</translation>
    </message>
    <message>
      <source>These packages stay only in the old environment, because the index does not have them and their files are for another Python: %1</source>
      <translation>以下软件包只留在旧环境中，因为索引中没有它们，而它们的文件是为另一个 Python 准备的：%1</translation>
    </message>
    <message>
      <source>These pins are left out, because %1 brings its own: %2</source>
      <translation>已忽略以下指定版本，因为 %1 自带这些软件包：%2</translation>
    </message>
    <message>
      <source>These requirements are involved: %1</source>
      <translation>涉及的依赖：%1</translation>
    </message>
    <message>
      <source>These stay on this PC</source>
      <translation>以下内容会留在这台电脑上</translation>
    </message>
    <message>
      <source>These stay, because packages that came later need them: %1</source>
      <translation>以下软件包会保留，因为后来安装的软件包需要它们：%1</translation>
    </message>
    <message>
      <source>They are NVIDIA's own wheels, installed with the others. That needs no administrator.</source>
      <translation>它们是 NVIDIA 官方的 wheel 包，与其他软件包一同安装，不需要管理员权限。</translation>
    </message>
    <message>
      <source>They are large, and would otherwise fill the drive with your user folder. Those that are there already stay there.</source>
      <translation>模型很大，否则会占满用户文件夹所在的磁盘。以前下载的模型仍留在原处。</translation>
    </message>
    <message>
      <source>They click Set up, and drop its folder on that page.</source>
      <translation>对方点击“开始安装”，再把这个文件夹拖到那一页上即可。</translation>
    </message>
    <message>
      <source>This ONNX Runtime needs to be told where to compute. Pass providers=["CUDAExecutionProvider", "CPUExecutionProvider"] to InferenceSession.</source>
      <translation>这个版本的 ONNX Runtime 要求指定在哪里计算。请给 InferenceSession 传入 providers=["CUDAExecutionProvider", "CPUExecutionProvider"]。</translation>
    </message>
    <message>
      <source>This PC does not match the answers.</source>
      <translation>这台电脑与应答文件不一致。</translation>
    </message>
    <message>
      <source>This PC does not meet its requirements. Update Windows, and run this again.</source>
      <translation>这台电脑不满足它的要求。请更新 Windows，然后重新运行。</translation>
    </message>
    <message>
      <source>This PC has CUDA Toolkit %1.</source>
      <translation>这台电脑装有 CUDA Toolkit %1。</translation>
    </message>
    <message>
      <source>This PC has Python %1.</source>
      <translation>这台电脑装有 Python %1。</translation>
    </message>
    <message>
      <source>This PC has an %1 processor, and the catalog has only x86-64 builds.</source>
      <translation>这台电脑使用 %1 处理器，而本程序只收录了 x86-64 的构建版本。</translation>
    </message>
    <message>
      <source>This PC has an %1, and no driver for it yet.</source>
      <translation>本机有 %1，但还没有安装它的驱动。</translation>
    </message>
    <message>
      <source>This PC has an %1, with driver %2.</source>
      <translation>本机有 %1，驱动版本为 %2。</translation>
    </message>
    <message>
      <source>This PC has cuDNN %1.</source>
      <translation>这台电脑装有 cuDNN %1。</translation>
    </message>
    <message>
      <source>This PC has left no result for this environment.</source>
      <translation>这台电脑没有上报该环境的结果。</translation>
    </message>
    <message>
      <source>This PC has lost the driver that it restarted for, so its disk seems to be restored at each start.</source>
      <translation>这台电脑为安装驱动重启过，但驱动又不见了，硬盘很可能在每次开机时被还原。</translation>
    </message>
    <message>
      <source>This PC has never reported.</source>
      <translation>这台电脑从未上报。</translation>
    </message>
    <message>
      <source>This PC has no 64-bit Visual C++ runtime.</source>
      <translation>这台电脑没有 64 位的 Visual C++ 运行库。</translation>
    </message>
    <message>
      <source>This PC has no C++ compiler.</source>
      <translation>这台电脑没有 C++ 编译器。</translation>
    </message>
    <message>
      <source>This PC has no CUDA Toolkit.</source>
      <translation>这台电脑没有 CUDA Toolkit。</translation>
    </message>
    <message>
      <source>This PC has no NVIDIA card, only the %1, and CUDA runs only on NVIDIA's.</source>
      <translation>本机没有 NVIDIA 显卡，只有 %1，而 CUDA 只能在 NVIDIA 显卡上运行。</translation>
    </message>
    <message>
      <source>This PC has no NVIDIA card. Everything can still be set up to run on the processor.</source>
      <translation>本机没有 NVIDIA 显卡。仍然可以完成安装，改用 CPU 计算。</translation>
    </message>
    <message>
      <source>This PC has no Python.</source>
      <translation>这台电脑没有 Python。</translation>
    </message>
    <message>
      <source>This PC has no Rust compiler.</source>
      <translation>这台电脑没有 Rust 编译器。</translation>
    </message>
    <message>
      <source>This PC has no separate cuDNN.</source>
      <translation>这台电脑没有单独安装的 cuDNN。</translation>
    </message>
    <message>
      <source>This PC is waiting for a restart. If a step fails, restart first.</source>
      <translation>本机正在等待重启。如果某一步失败，请先重启。</translation>
    </message>
    <message>
      <source>This PC uses Modern Standby, so it has no High performance plan. Choose Best performance as the power mode in Settings, and keep it plugged in.</source>
      <translation>这台电脑使用新式待机，因此没有高性能计划。请在“设置”中把电源模式选为“最佳性能”，并保持接通电源。</translation>
    </message>
    <message>
      <source>This PyTorch from conda needs an earlier MKL. Run: conda install "mkl&lt;2024.1"</source>
      <translation>这个来自 conda 的 PyTorch 需要较早的 MKL。请运行：conda install "mkl&lt;2024.1"</translation>
    </message>
    <message>
      <source>This Python is 32-bit, and deep-learning frameworks need a 64-bit one.</source>
      <translation>这个 Python 是 32 位的，而深度学习框架需要 64 位的 Python。</translation>
    </message>
    <message>
      <source>This Python lacks a part of its standard library, which pip cannot supply. Install a full Python, and make the environment again. For tkinter, tick "tcl/tk" in Python's installer.</source>
      <translation>这个 Python 缺少标准库的一部分，pip 无法补上。请安装完整的 Python，然后重新创建环境。如果缺少的是 tkinter，请在 Python 安装程序中勾选“tcl/tk”。</translation>
    </message>
    <message>
      <source>This add-on is compiled for one PyTorch and CUDA. Install it in this environment as its own instructions say, since a plain pip install may fail or fetch the wrong build.</source>
      <translation>这个扩展是针对特定版本的 PyTorch 和 CUDA 编译的。请按它自己的说明安装到这个环境中，直接用 pip install 可能失败或装错版本。</translation>
    </message>
    <message>
      <source>This applies to: %1</source>
      <translation>涉及的电脑：%1</translation>
    </message>
    <message>
      <source>This build of the framework no longer has code for a card as old as yours.</source>
      <translation>这个框架构建版本已不再支持你这样较旧的显卡。</translation>
    </message>
    <message>
      <source>This bundle was made by a newer GPU Ready.</source>
      <translation>这个离线包是由更新版本的 GPU Ready 制作的。</translation>
    </message>
    <message>
      <source>This card, or the CPU, cannot compute in that type. Set compute_type to int8 or float32.</source>
      <translation>这块显卡（或 CPU）不支持这种计算类型。请把 compute_type 设为 int8 或 float32。</translation>
    </message>
    <message>
      <source>This command is written for Linux. Use its Windows counterpart, or run it in Git Bash or WSL2.</source>
      <translation>这条命令是为 Linux 写的。请使用 Windows 中对应的命令，或在 Git Bash 或 WSL2 中运行。</translation>
    </message>
    <message>
      <source>This command still points to a Python that was moved or removed. Use "python -m pip" in place of "pip", or run "gpuready repair".</source>
      <translation>这条命令仍然指向一个已被移动或删除的 Python。请用“python -m pip”代替“pip”，或运行“gpuready repair”。</translation>
    </message>
    <message>
      <source>This command still points to a Python that was moved or removed. Use "python -m pip" in place of "pip", or use "Repair" on the environment.</source>
      <translation>这条命令仍然指向一个已被移动或删除的 Python。请用“python -m pip”代替“pip”，或对该环境使用“修复”。</translation>
    </message>
    <message>
      <source>This copy of YOLO is older than your PyTorch or your weights file. Update the YOLO code, or use a PyTorch and weights from the same period.</source>
      <translation>这份 YOLO 代码比你的 PyTorch 或权重文件旧。请更新 YOLO 代码，或使用与它同期的 PyTorch 和权重。</translation>
    </message>
    <message>
      <source>This cuDNN may need it, and Windows does not have it.</source>
      <translation>这个版本的 cuDNN 可能需要它，而 Windows 并不自带。</translation>
    </message>
    <message>
      <source>This environment does not have %1.</source>
      <translation>这个环境中没有 %1。</translation>
    </message>
    <message>
      <source>This environment does not use the %1. "Set up" on the first page shows what would use it.</source>
      <translation>这个环境没有使用 %1。首页的“开始安装”会显示能使用它的方案。</translation>
    </message>
    <message>
      <source>This environment does not use the %1. "gpuready plan" shows what would.</source>
      <translation>这个环境没有使用 %1。“gpuready plan”会显示能用上它的方案。</translation>
    </message>
    <message>
      <source>This environment downloads models from %1</source>
      <translation>这个环境从 %1 下载模型</translation>
    </message>
    <message>
      <source>This environment downloads models from Hugging Face itself.</source>
      <translation>这个环境直接从 Hugging Face 下载模型。</translation>
    </message>
    <message>
      <source>This environment has %1 %2.</source>
      <translation>这个环境中装有 %1 %2。</translation>
    </message>
    <message>
      <source>This environment has the package that the error asks for.</source>
      <translation>这个环境中已有错误信息所要求的软件包。</translation>
    </message>
    <message>
      <source>This error comes from the program or its data, so reinstalling will not help. Start at the last line of the error.</source>
      <translation>这个错误来自程序或其数据，重新安装无法解决。请从错误信息的最后一行查起。</translation>
    </message>
    <message>
      <source>This index has %1 only with NVIDIA's libraries (%2). It works on the CPU too, but is a much larger download.</source>
      <translation>这个索引只有附带 NVIDIA 库的 %1（%2）。它也能在 CPU 上运行，但下载量大得多。</translation>
    </message>
    <message>
      <source>This is an estimate from the %1 MiB of the %2. To measure it, name an environment in which YOLO uses the card.</source>
      <translation>这是根据 %2 的 %1 MiB 显存估算的。要实测，请指定一个 YOLO 能在其中使用显卡的环境。</translation>
    </message>
    <message>
      <source>This is an export, so its packages keep their versions.</source>
      <translation>这是导出的环境，各个包的版本保持不变。</translation>
    </message>
    <message>
      <source>This is the embeddable Python, which has no venv, pip or header files.</source>
      <translation>这是嵌入式 Python，它没有 venv、pip 和头文件。</translation>
    </message>
    <message>
      <source>This laptop's %1 is switched off. Plug the laptop in, and choose the Standard or Hybrid graphics mode in its maker's app.</source>
      <translation>这台笔记本的 %1 已关闭。请接上电源，并在厂商的控制软件中选择标准或混合显卡模式。</translation>
    </message>
    <message>
      <source>This list of packages was exported on another computer, and names builds or folders that exist only there. "gpuready install --project FOLDER" reads it without those.</source>
      <translation>这份软件包列表是在另一台电脑上导出的，其中有些构建或文件夹只在那台电脑上才有。“gpuready install --project 文件夹”读取时会略去它们。</translation>
    </message>
    <message>
      <source>This list of packages was exported on another computer, and names builds or folders that exist only there. To install it without those, choose "Set up" on the first page, and give its folder as "My project".</source>
      <translation>这份软件包列表是在另一台电脑上导出的，其中有些构建版本或文件夹只在那台电脑上才有。如需跳过它们进行安装，请在首页选择“开始安装”，并在“我的项目”中选择项目的文件夹。</translation>
    </message>
    <message>
      <source>This module is made when the project is built. Run the build step of its instructions in this environment, often: python -m pip install -e .</source>
      <translation>这个模块是在构建项目时生成的。请在此环境中执行项目说明里的构建步骤，通常是：python -m pip install -e .</translation>
    </message>
    <message>
      <source>This nvcc does not accept the C++ compiler.</source>
      <translation>这个 nvcc 不支持该 C++ 编译器。</translation>
    </message>
    <message>
      <source>This old package does not build with today's tools. Choose a later version of it, or an earlier Python for which it has a wheel.</source>
      <translation>这个旧软件包无法用现在的工具构建。请选择它的较新版本，或选择它提供了 wheel 的较早 Python。</translation>
    </message>
    <message>
      <source>This plan is the PC maker's or your own, and may be just as fast.</source>
      <translation>这是电脑厂商或你自己的计划，可能一样快。</translation>
    </message>
    <message>
      <source>This policy blocks driver updates for every device, security fixes included. Windows Home may ignore it.</source>
      <translation>这项策略会阻止所有设备的驱动更新，包括安全修复。它在 Windows 家庭版上可能无效。</translation>
    </message>
    <message>
      <source>This project is written for %1, which GPU Ready cannot set up yet.</source>
      <translation>这个项目是为 %1 编写的，GPU Ready 还不能配置它。</translation>
    </message>
    <message>
      <source>This removes the environment in %1 with all its packages, and cannot be undone. Your own files there are kept.</source>
      <translation>这会删除 %1 中的环境及其所有软件包，且无法撤销。你自己放在那里的文件会保留。</translation>
    </message>
    <message>
      <source>This result has no date, so its age is unknown.</source>
      <translation>这条结果没有日期，无法判断是否过期。</translation>
    </message>
    <message>
      <source>This result is from other answers.</source>
      <translation>这条结果来自另一份应答文件。</translation>
    </message>
    <message>
      <source>This step needs administrator rights, and silent mode never asks.</source>
      <translation>这一步需要管理员权限，而静默模式不会请求权限。</translation>
    </message>
    <message>
      <source>This version cannot undo a change of the kind "%1".</source>
      <translation>当前版本无法撤销“%1”这类改动。</translation>
    </message>
    <message>
      <source>This version of Paddle fails on the CPU with oneDNN. Pass enable_mkldnn=False to PaddleOCR, or use a Paddle before 3.3.</source>
      <translation>这个版本的 Paddle 在 CPU 上使用 oneDNN 时会出错。请给 PaddleOCR 传入 enable_mkldnn=False，或使用 3.3 之前的 Paddle。</translation>
    </message>
    <message>
      <source>This version of cuDNN needs zlibwapi.dll, which does not come with it.</source>
      <translation>这个版本的 cuDNN 需要 zlibwapi.dll，但并未自带。</translation>
    </message>
    <message>
      <source>This version was asked for, and this build has code for the %1 (%2, compute capability %3).</source>
      <translation>这是你指定的版本，这个构建版本支持 %1（%2，计算能力 %3）。</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>时间</translation>
    </message>
    <message>
      <source>Time for one product of two 2048 × 2048 matrices</source>
      <translation>两个 2048 × 2048 矩阵相乘一次的用时</translation>
    </message>
    <message>
      <source>To do</source>
      <translation>待完成</translation>
    </message>
    <message>
      <source>To keep driver %1 and take the older %2 %3, use --driver keep.</source>
      <translation>如果想保留驱动 %1 并使用较旧的 %2 %3，请使用 --driver keep。</translation>
    </message>
    <message>
      <source>To keep driver %1 and use the older %2 %3, choose to keep the driver in "Go through each stage" &gt; "Driver".</source>
      <translation>如需保留驱动 %1 并使用较旧的 %2 %3，请在“逐项查看 &gt; 驱动”中选择保留现有的驱动。</translation>
    </message>
    <message>
      <source>To open the environment: %1</source>
      <translation>要打开该环境：%1</translation>
    </message>
    <message>
      <source>To work in it: %1</source>
      <translation>进入该环境：%1</translation>
    </message>
    <message>
      <source>Today's newest</source>
      <translation>目前最新的软件包</translation>
    </message>
    <message>
      <source>Tr&amp;ain a first model</source>
      <translation>训练第一个模型(&amp;A)</translation>
    </message>
    <message>
      <source>Tr&amp;ust that file</source>
      <translation>信任该文件(&amp;U)</translation>
    </message>
    <message>
      <source>Tr&amp;ust that index</source>
      <translation>信任该软件源(&amp;U)</translation>
    </message>
    <message>
      <source>Train a first model</source>
      <translation>训练第一个模型</translation>
    </message>
    <message>
      <source>Training briefly with larger and larger batches.</source>
      <translation>正在逐步增大批大小，进行简短的训练。</translation>
    </message>
    <message>
      <source>Training. The loss measures the model's mistakes, so it should fall with each pass over the data.</source>
      <translation>正在训练。损失表示模型错得有多厉害，每训练一轮都应该下降。</translation>
    </message>
    <message>
      <source>Transformer layer</source>
      <translation>Transformer 层</translation>
    </message>
    <message>
      <source>Try another mirror</source>
      <translation>换一个镜像</translation>
    </message>
    <message>
      <source>Try another mirror, or export the environment again.</source>
      <translation>请换一个镜像，或重新导出环境。</translation>
    </message>
    <message>
      <source>Try another mirror. If you trust the new file, set its "sha256" in the lock to null.</source>
      <translation>请尝试其他镜像。如果你信任这个新文件，可以把锁定文件中它的“sha256”设为 null。</translation>
    </message>
    <message>
      <source>Trying the packages with %1 %2 on Python %3</source>
      <translation>正在检查软件包与 %1 %2、Python %3 是否兼容</translation>
    </message>
    <message>
      <source>Tuning</source>
      <translation>调优</translation>
    </message>
    <message>
      <source>Turn off hardware GPU scheduling</source>
      <translation>关闭硬件加速 GPU 计划</translation>
    </message>
    <message>
      <source>Turn off the disk's restore protection (thaw it), restart, and run this again.</source>
      <translation>请解除硬盘还原保护，重启后重新运行。</translation>
    </message>
    <message>
      <source>Turn off the disk's restore protection (thaw it). Then delete this PC's results in %1, and run this again.</source>
      <translation>请解除硬盘还原保护，删除 %1 中这台电脑的结果，然后重新运行。</translation>
    </message>
    <message>
      <source>Two environments are named "%1".</source>
      <translation>有两个环境都叫“%1”。</translation>
    </message>
    <message>
      <source>Two installed packages own the same files, so one hides the other.</source>
      <translation>两个已安装的软件包包含相同的文件，其中一个覆盖了另一个。</translation>
    </message>
    <message>
      <source>Type an address that starts with https://, and has no user name or password in it.</source>
      <translation>请输入以 https:// 开头、不含用户名和密码的地址。</translation>
    </message>
    <message>
      <source>Type one name, or several. The framework keeps its build for the card, and you can undo the change.</source>
      <translation>输入一个或多个名称。框架的显卡版本不会被替换，这次改动也可以撤销。</translation>
    </message>
    <message>
      <source>Type only its name, with a version if you need one.</source>
      <translation>请只输入软件包名称，需要时可以加上版本。</translation>
    </message>
    <message>
      <source>Type the name of a package first.</source>
      <translation>请先输入软件包的名称。</translation>
    </message>
    <message>
      <source>Type the one that you want as the "Name" in "Go through each stage" &gt; "Python environment".</source>
      <translation>请在“逐项查看 &gt; Python 环境”的“名称”中输入所需环境的名称。</translation>
    </message>
    <message>
      <source>Under WSL2 ("wsl --install"), the Linux build of %1 may use the %2. It has no code for this card yet, and would compile it at the first start, which can take half an hour.</source>
      <translation>在 WSL2（"wsl --install"）中，Linux 版 %1 也许能使用 %2。它还没有这块显卡的代码，会在首次启动时编译，可能需要半小时。</translation>
    </message>
    <message>
      <source>Under WSL2 (Windows Subsystem for Linux), the Linux build of %1 may use the %2. It has no code for this card yet, and would compile it at the first start, which can take half an hour.</source>
      <translation>在 WSL2（适用于 Linux 的 Windows 子系统）中，Linux 版 %1 也许能使用 %2。它还没有这块显卡的代码，会在首次启动时编译，可能需要半小时。</translation>
    </message>
    <message>
      <source>Understood from the course's text: %1</source>
      <translation>从课程说明中识别出：%1</translation>
    </message>
    <message>
      <source>Undo the last run?</source>
      <translation>要撤销上一次运行吗？</translation>
    </message>
    <message>
      <source>Undoes its change to %1</source>
      <translation>撤销对 %1 的更改</translation>
    </message>
    <message>
      <source>Undoes its changes to this PC's settings.</source>
      <translation>撤销对这台电脑设置的更改。</translation>
    </message>
    <message>
      <source>Undoes the last run</source>
      <translation>撤销上一次运行</translation>
    </message>
    <message>
      <source>Undoing</source>
      <translation>正在撤销</translation>
    </message>
    <message>
      <source>Undoing it does this:</source>
      <translation>撤销将会：</translation>
    </message>
    <message>
      <source>Undoing that run would remove the environment in %1, and these packages have been installed there since: %2</source>
      <translation>撤销那次运行会删除 %1 中的环境，而此后那里又安装了这些软件包：%2</translation>
    </message>
    <message>
      <source>Undone</source>
      <translation>已撤销</translation>
    </message>
    <message>
      <source>Unfinished files</source>
      <translation>未完成的文件</translation>
    </message>
    <message>
      <source>Uninstall GPU Ready?</source>
      <translation>要卸载 GPU Ready 吗？</translation>
    </message>
    <message>
      <source>Uninstall both onnxruntime and onnxruntime-gpu, which own the same files. Then install only onnxruntime-gpu.</source>
      <translation>onnxruntime 和 onnxruntime-gpu 拥有相同的文件，请把两者都卸载，然后只安装 onnxruntime-gpu。</translation>
    </message>
    <message>
      <source>Uninstall both, then install only the one that you need. "Repair" can do that.</source>
      <translation>请把两者都卸载，然后只安装需要的那一个。“修复”可以完成这些操作。</translation>
    </message>
    <message>
      <source>Uninstall both, then install only the one that you need. "gpuready repair" does that.</source>
      <translation>请把两者都卸载，然后只安装需要的那一个。也可以用“gpuready repair”自动完成。</translation>
    </message>
    <message>
      <source>Uninstall both, then install them again in one command, so that their versions and CUDA builds match.</source>
      <translation>请把两者都卸载，再用同一条命令一起安装，使版本和 CUDA 构建相互匹配。</translation>
    </message>
    <message>
      <source>Uninstall clip, and install OpenAI's CLIP from its own repository.</source>
      <translation>请卸载 clip，然后从 OpenAI 自己的代码库安装 CLIP。</translation>
    </message>
    <message>
      <source>Uninstall it, then install its CUDA build. For PyTorch on Windows, that build comes only from PyTorch's own index, not from a plain pip install.</source>
      <translation>请先卸载，再安装它的 CUDA 版。在 Windows 上，PyTorch 的 CUDA 版只能从 PyTorch 自己的索引获取，直接 pip install 装不到。</translation>
    </message>
    <message>
      <source>Uninstall opencv-python, opencv-contrib-python and their headless variants, all of them. Then install only one, such as opencv-python.</source>
      <translation>请把 opencv-python、opencv-contrib-python 及它们的 headless 版本全部卸载，然后只安装其中一个，例如 opencv-python。</translation>
    </message>
    <message>
      <source>Uninstall the package that has the module's name. Then run: %1</source>
      <translation>请卸载与该模块同名的软件包，然后运行：%1</translation>
    </message>
    <message>
      <source>Uninstall the wrong package, and install the one that the project's instructions name.</source>
      <translation>请卸载装错的软件包，然后安装项目说明中指定的那个。</translation>
    </message>
    <message>
      <source>Unknown</source>
      <translation>未知</translation>
    </message>
    <message>
      <source>Unless it is running, it also starts when you sign in, because with Fast Startup, Windows does not count switching the PC on as a start.</source>
      <translation>如果任务没有在运行，登录时也会启动它，因为开启快速启动后，开机不会触发开机任务。</translation>
    </message>
    <message>
      <source>Unpack it yourself, and give its folder.</source>
      <translation>请自行解压，再指定它的文件夹。</translation>
    </message>
    <message>
      <source>Unpacked wheels</source>
      <translation>已解压的 wheel 包</translation>
    </message>
    <message>
      <source>Unpacking the packages</source>
      <translation>正在解压软件包</translation>
    </message>
    <message>
      <source>Unset %1 in this environment</source>
      <translation>在此环境中取消设置 %1</translation>
    </message>
    <message>
      <source>Unset the variables CUDA_HOME and CUDA_PATH, and run it again.</source>
      <translation>请删除变量 CUDA_HOME 和 CUDA_PATH，然后重新运行。</translation>
    </message>
    <message>
      <source>Unsets one</source>
      <translation>取消设置一个变量</translation>
    </message>
    <message>
      <source>Update GPU Ready on this PC.</source>
      <translation>请更新本机的 GPU Ready。</translation>
    </message>
    <message>
      <source>Usage</source>
      <translation>用法</translation>
    </message>
    <message>
      <source>Use "Repair" on this environment, or run "Set up" again. If you want the other version, change your requirements file.</source>
      <translation>请对这个环境使用“修复”，或再次选择“开始安装”。如果需要另一个版本，请修改 requirements 文件。</translation>
    </message>
    <message>
      <source>Use "conda env remove" for it.</source>
      <translation>请用“conda env remove”删除它。</translation>
    </message>
    <message>
      <source>Use &amp;no mirror</source>
      <translation>不使用镜像(&amp;N)</translation>
    </message>
    <message>
      <source>Use &amp;recommended</source>
      <translation>使用推荐方案(&amp;R)</translation>
    </message>
    <message>
      <source>Use --cuda-scope system with an administrator's help, or --stack %1, which brings its own CUDA.</source>
      <translation>请在管理员的帮助下使用 --cuda-scope system，或者改用自带 CUDA 的 --stack %1。</translation>
    </message>
    <message>
      <source>Use --stack %1 instead.</source>
      <translation>请改用 --stack %1。</translation>
    </message>
    <message>
      <source>Use Command Prompt (cmd) instead, or allow scripts for your account with: Set-ExecutionPolicy -Scope CurrentUser RemoteSigned</source>
      <translation>请改用命令提示符（cmd），或用以下命令允许你的账户运行脚本：Set-ExecutionPolicy -Scope CurrentUser RemoteSigned</translation>
    </message>
    <message>
      <source>Use Python %1 at %2</source>
      <translation>使用位于 %2 的 Python %1</translation>
    </message>
    <message>
      <source>Use Python %1.</source>
      <translation>可以改用 Python %1。</translation>
    </message>
    <message>
      <source>Use a &amp;file I have…</source>
      <translation>使用已有的文件(&amp;F)…</translation>
    </message>
    <message>
      <source>Use a CUDA build of the framework with --cuda-scope system, which brings nvcc, or leave this package out.</source>
      <translation>请使用框架的 CUDA 版并加上 --cuda-scope system（它会带来 nvcc），或去掉这个软件包。</translation>
    </message>
    <message>
      <source>Use a smaller batch or image size, so that each step ends sooner. If the PC has a second graphics chip, connect the screen to that one.</source>
      <translation>请减小批大小或图像尺寸，让每一步更快完成。如果电脑还有另一个显示芯片，请把显示器接到那个芯片上。</translation>
    </message>
    <message>
      <source>Use a toolkit of the framework's CUDA version, and add an earlier MSVC toolset that it accepts in the Visual Studio Installer. Build in an x64 Native Tools prompt.</source>
      <translation>请使用与框架的 CUDA 版本相同的 CUDA Toolkit，并在 Visual Studio Installer 中添加它所支持的较早 MSVC 工具集，然后在 x64 Native Tools 命令提示符中构建。</translation>
    </message>
    <message>
      <source>Use an &amp;editor</source>
      <translation>使用编辑器(&amp;E)</translation>
    </message>
    <message>
      <source>Use an ordinary account, with User Account Control on, and a terminal that was not opened as administrator.</source>
      <translation>请使用已开启用户账户控制的普通账户，以及不是以管理员身份打开的终端。</translation>
    </message>
    <message>
      <source>Use another d&amp;rive…</source>
      <translation>改用别的磁盘(&amp;R)…</translation>
    </message>
    <message>
      <source>Use conda's Python %1</source>
      <translation>使用 conda 的 Python %1</translation>
    </message>
    <message>
      <source>Use fewer data-loading workers, such as workers=2 or 0, since each loads the framework again. If that is not enough, "Tune" in "My environments" can make the page file larger.</source>
      <translation>请减少数据加载进程，例如 workers=2 或 0，因为每个进程都会重新加载框架。如果还不够，可以用“我的环境”中的“调优”加大页面文件。</translation>
    </message>
    <message>
      <source>Use fewer data-loading workers, such as workers=2 or 0, since each loads the framework again. If that is not enough, "gpuready tune --apply page-file" makes the page file larger.</source>
      <translation>请减少数据加载进程，例如 workers=2 或 0，因为每个进程都会重新加载框架。如果还不够，“gpuready tune --apply page-file”可以加大页面文件。</translation>
    </message>
    <message>
      <source>Use it anyway, if you got it from NVIDIA.</source>
      <translation>如果它确实来自 NVIDIA，仍然可以使用。</translation>
    </message>
    <message>
      <source>Use my own venv or conda environment</source>
      <translation>使用我自己的 venv 或 conda 环境</translation>
    </message>
    <message>
      <source>Use none</source>
      <translation>清空</translation>
    </message>
    <message>
      <source>Use only one of them. You can add other packages to "Go through each stage" &gt; "Wheel" &gt; "More packages".</source>
      <translation>请只使用其中一个。其他软件包可以添加到“逐项查看 &gt; Wheel 安装包 &gt; 其他软件包”。</translation>
    </message>
    <message>
      <source>Use only one of them. You can add your own wheels to "Go through each stage" &gt; "Wheel" &gt; "Wheels that I have".</source>
      <translation>请只使用其中一个。已有的 wheel 包可以添加到“逐项查看 &gt; Wheel 安装包 &gt; 我已有的 wheel”。</translation>
    </message>
    <message>
      <source>Use only the &amp;CPU, not the card</source>
      <translation>只用 CPU，不用显卡(&amp;C)</translation>
    </message>
    <message>
      <source>Use the &amp;nearest versions</source>
      <translation>改用最接近的版本(&amp;N)</translation>
    </message>
    <message>
      <source>Use the C++ compiler %1 %2</source>
      <translation>使用 C++ 编译器 %1 %2</translation>
    </message>
    <message>
      <source>Use the CPU inst&amp;ead</source>
      <translation>改用 CPU(&amp;E)</translation>
    </message>
    <message>
      <source>Use the High performance power plan</source>
      <translation>使用高性能电源计划</translation>
    </message>
    <message>
      <source>Use the card, and install CUDA for the whole PC in "Go through each stage" &gt; "CUDA", which includes nvcc. Or leave this package out.</source>
      <translation>请使用显卡，并在“逐项查看 &gt; CUDA”中选择为整台电脑安装（包含 nvcc）。也可以不安装这个软件包。</translation>
    </message>
    <message>
      <source>Use the cuDNN that was built for this CUDA version. If you add no file of your own, GPU Ready chooses it.</source>
      <translation>请使用为这个 CUDA 版本构建的 cuDNN。如果不添加自己的文件，GPU Ready 会自动选择。</translation>
    </message>
    <message>
      <source>Use the cuDNN that was built for this CUDA version. With no --from, GPU Ready picks it.</source>
      <translation>请使用为这个 CUDA 版本构建的 cuDNN。不加 --from 时，GPU Ready 会自动选择。</translation>
    </message>
    <message>
      <source>Use the environment in %1</source>
      <translation>使用 %1 中的环境</translation>
    </message>
    <message>
      <source>Use the gpuready.exe that is in it.</source>
      <translation>请使用其中的 gpuready.exe。</translation>
    </message>
    <message>
      <source>Use the installed CUDA Toolkit %1</source>
      <translation>使用已安装的 CUDA Toolkit %1</translation>
    </message>
    <message>
      <source>Use the installed cuDNN %1</source>
      <translation>使用已安装的 cuDNN %1</translation>
    </message>
    <message>
      <source>Use the same version of GPU Ready throughout.</source>
      <translation>请全程使用同一版本的 GPU Ready。</translation>
    </message>
    <message>
      <source>Use triton-windows in its place, in the version that belongs to your PyTorch: %1</source>
      <translation>请改用 triton-windows，版本要与你的 PyTorch 对应：%1</translation>
    </message>
    <message>
      <source>Use up to 40 English letters, digits, - and _.</source>
      <translation>最多使用 40 个英文字母、数字、- 和 _。</translation>
    </message>
    <message>
      <source>Use what fits from my &amp;Downloads folder</source>
      <translation>使用“下载”文件夹中合适的文件(&amp;D)</translation>
    </message>
    <message>
      <source>Uses your own files of these hashes, though they are not published</source>
      <translation>使用具有这些哈希值的自备文件，即使哈希值没有公开</translation>
    </message>
    <message>
      <source>Using the wheel of %1 that was built earlier</source>
      <translation>使用之前构建好的 %1 的 wheel 包</translation>
    </message>
    <message>
      <source>VS Code is opening.</source>
      <translation>正在打开 VS Code。</translation>
    </message>
    <message>
      <source>VS Code or PyCharm.</source>
      <translation>VS Code 或 PyCharm。</translation>
    </message>
    <message>
      <source>VS Code was not found, so start it yourself.</source>
      <translation>没有找到 VS Code，请手动启动它。</translation>
    </message>
    <message>
      <source>Verified on</source>
      <translation>验证设备</translation>
    </message>
    <message>
      <source>Verified on the %1</source>
      <translation>已在 %1 上验证</translation>
    </message>
    <message>
      <source>Verified on the CPU</source>
      <translation>已在 CPU 上验证</translation>
    </message>
    <message>
      <source>Version</source>
      <translation>版本</translation>
    </message>
    <message>
      <source>Version %1 is installed, and recent builds can crash below %2.</source>
      <translation>已安装的是 %1 版，而较新的框架在低于 %2 的版本上可能崩溃。</translation>
    </message>
    <message>
      <source>Versions</source>
      <translation>版本</translation>
    </message>
    <message>
      <source>Visual C++ runtime</source>
      <translation>Visual C++ 运行库</translation>
    </message>
    <message>
      <source>Visual Studio lacks CUDA's build files. Run the CUDA toolkit's installer again with Visual Studio Integration ticked.</source>
      <translation>Visual Studio 缺少 CUDA 的构建文件。请重新运行 CUDA Toolkit 的安装程序，并勾选 Visual Studio Integration。</translation>
    </message>
    <message>
      <source>Wait for it to finish, or restart the computer. Then run this again.</source>
      <translation>请等它结束，或者重启电脑，然后重新运行。</translation>
    </message>
    <message>
      <source>Wait for it to finish, then run this again.</source>
      <translation>请等它结束后重新运行。</translation>
    </message>
    <message>
      <source>Wait longer, or restart the computer. Then run this again.</source>
      <translation>请再等一等，或者重启电脑，然后重新运行。</translation>
    </message>
    <message>
      <source>Waiting for the first pass…</source>
      <translation>正在等待第一轮结束…</translation>
    </message>
    <message>
      <source>Waiting for the job to save and end. Press Ctrl-C again to end it at once.</source>
      <translation>正在等待任务保存并结束。再按一次 Ctrl-C 可立即终止它。</translation>
    </message>
    <message>
      <source>Waiting for the server…</source>
      <translation>正在等待服务器…</translation>
    </message>
    <message>
      <source>Watch the card</source>
      <translation>查看显卡状态</translation>
    </message>
    <message>
      <source>Welcome to GPU Ready</source>
      <translation>欢迎使用 GPU Ready</translation>
    </message>
    <message>
      <source>What NVIDIA's or Microsoft's installers put on this PC, such as the driver, stays.</source>
      <translation>保留 NVIDIA 或 Microsoft 的安装程序装好的内容，例如驱动。</translation>
    </message>
    <message>
      <source>What is broken?</source>
      <translation>哪里出了问题？</translation>
    </message>
    <message>
      <source>What is it for?</source>
      <translation>你要用它做什么？</translation>
    </message>
    <message>
      <source>What most courses and papers use. Choose this if you are not sure.</source>
      <translation>大多数课程和论文使用的框架。如果不确定，请选择此项。</translation>
    </message>
    <message>
      <source>What to call that start-up job</source>
      <translation>该开机任务的名称</translation>
    </message>
    <message>
      <source>What was asked for cannot run here, so the nearest is used: %1. Code that was written for the other version may need changes.</source>
      <translation>所要求的版本无法在本机运行，因此改用最接近的：%1。为原版本编写的代码可能需要修改。</translation>
    </message>
    <message>
      <source>What was downloaded is kept. Continue now, or close this window and continue another day.</source>
      <translation>已下载的内容会保留。可以现在继续，也可以关闭窗口，以后再继续。</translation>
    </message>
    <message>
      <source>What was found</source>
      <translation>诊断结果</translation>
    </message>
    <message>
      <source>Whatever it had saved is kept.</source>
      <translation>它已保存的内容都会保留。</translation>
    </message>
    <message>
      <source>Wheel</source>
      <translation>Wheel 安装包</translation>
    </message>
    <message>
      <source>Wheels that I have</source>
      <translation>我已有的 wheel</translation>
    </message>
    <message>
      <source>Where this environment downloads Hugging Face's models</source>
      <translation>这个环境从哪里下载 Hugging Face 的模型</translation>
    </message>
    <message>
      <source>Where to leave this PC's result, for fleet</source>
      <translation>存放这台电脑的结果的位置，供 fleet 使用</translation>
    </message>
    <message>
      <source>Where to put it</source>
      <translation>保存的位置</translation>
    </message>
    <message>
      <source>Where to put them</source>
      <translation>保存位置</translation>
    </message>
    <message>
      <source>Whether %1 %2 finds CUDA: the names of its libraries are not known.</source>
      <translation>%1 %2 能否找到 CUDA：不知道它所需库的名称。</translation>
    </message>
    <message>
      <source>Whether %1 %2 has code for the %3: neither its files nor the catalog tell.</source>
      <translation>%1 %2 是否支持 %3：无法从它的文件或版本目录中确定。</translation>
    </message>
    <message>
      <source>Whether %1 %2 runs on the %3: it must compile its code for that card first.</source>
      <translation>%1 %2 能否在 %3 上运行：它需要先为这块显卡编译代码。</translation>
    </message>
    <message>
      <source>Whether %1 works: GPU Ready has no test for it, so it is unverified.</source>
      <translation>%1 能否使用：GPU Ready 没有针对它的测试，因此未经验证。</translation>
    </message>
    <message>
      <source>Whether the add-ons fit %1: some of its libraries cannot be read.</source>
      <translation>扩展包是否与 %1 匹配：它的部分库无法读取。</translation>
    </message>
    <message>
      <source>Which editor?</source>
      <translation>使用哪个编辑器？</translation>
    </message>
    <message>
      <source>While that conda is activated, %1 is loaded in place of %2.</source>
      <translation>激活那个 conda 环境后，加载的会是 %1，而不是 %2。</translation>
    </message>
    <message>
      <source>Whisper encoder</source>
      <translation>Whisper 编码器</translation>
    </message>
    <message>
      <source>Windows Update</source>
      <translation>Windows 更新</translation>
    </message>
    <message>
      <source>Windows Update did not answer.</source>
      <translation>Windows 更新没有响应。</translation>
    </message>
    <message>
      <source>Windows Update did not keep the change to "%1".</source>
      <translation>Windows 更新没有保存对“%1”的改动。</translation>
    </message>
    <message>
      <source>Windows Update gave the error 0x%1.</source>
      <translation>Windows 更新返回了错误 0x%1。</translation>
    </message>
    <message>
      <source>Windows Update hides "%1" again</source>
      <translation>Windows 更新已重新隐藏“%1”</translation>
    </message>
    <message>
      <source>Windows Update offers "%1" again</source>
      <translation>Windows 更新已重新提供“%1”</translation>
    </message>
    <message>
      <source>Windows Update offers no NVIDIA display driver.</source>
      <translation>Windows 更新目前没有提供 NVIDIA 显卡驱动。</translation>
    </message>
    <message>
      <source>Windows could not be told to continue after the restart.</source>
      <translation>无法设置重启后自动继续。</translation>
    </message>
    <message>
      <source>Windows could not load one of the framework's DLLs, and the error does not say why.</source>
      <translation>Windows 无法加载框架的某个 DLL，而错误信息没有说明原因。</translation>
    </message>
    <message>
      <source>Windows decides</source>
      <translation>由 Windows 决定</translation>
    </message>
    <message>
      <source>Windows did not ask for them, which usually means that a policy forbids it. Ask an administrator.</source>
      <translation>Windows 没有弹出授权提示，这通常表示有策略禁止提权。请联系管理员。</translation>
    </message>
    <message>
      <source>Windows did not switch to the power plan "%1".</source>
      <translation>Windows 没有切换到电源计划“%1”。</translation>
    </message>
    <message>
      <source>Windows does not say how this is set.</source>
      <translation>无法从 Windows 获取这项设置的状态。</translation>
    </message>
    <message>
      <source>Windows has no working NVIDIA driver, or this PC has no NVIDIA card.</source>
      <translation>Windows 上没有可用的 NVIDIA 驱动，或者本机没有 NVIDIA 显卡。</translation>
    </message>
    <message>
      <source>Windows has run out of virtual memory, which is RAM and the page file together.</source>
      <translation>Windows 的虚拟内存（内存加页面文件）已用完。</translation>
    </message>
    <message>
      <source>Windows loads %1</source>
      <translation>Windows 会加载 %1</translation>
    </message>
    <message>
      <source>Windows refused to restart.</source>
      <translation>Windows 拒绝重启。</translation>
    </message>
    <message>
      <source>Windows would load %1 in place of %2. GPU Ready's environments get the right one; for other programs, rename that copy.</source>
      <translation>Windows 会加载 %1，而不是 %2。GPU Ready 的环境不受影响；如果其他程序也要使用，请给那份副本改名。</translation>
    </message>
    <message>
      <source>With %1, "files" has more than %2 files.</source>
      <translation>加上 %1 后，"files" 中的文件超过了 %2 个。</translation>
    </message>
    <message>
      <source>With %1, there are more than %2 files to copy.</source>
      <translation>加上 %1 后，待复制的文件超过了 %2 个。</translation>
    </message>
    <message>
      <source>With an administrator's help, install CUDA for the whole PC in "Go through each stage" &gt; "CUDA". Or choose the framework %1, which includes its own CUDA.</source>
      <translation>请在管理员的帮助下，在“逐项查看 &gt; CUDA”中选择为整台电脑安装。也可以改用自带 CUDA 的框架 %1。</translation>
    </message>
    <message>
      <source>With no administrator rights, %1 %2 can be set up only for the CPU.</source>
      <translation>没有管理员权限时，只能安装 CPU 版的 %1 %2。</translation>
    </message>
    <message>
      <source>With no administrator rights, %1 %2 can still be set up for the card, on the installed driver.</source>
      <translation>没有管理员权限时，仍然可以基于现有驱动为显卡安装 %1 %2。</translation>
    </message>
    <message>
      <source>With nobody signed in, it cannot reach network drives.</source>
      <translation>没有人登录时，它无法访问网络驱动器。</translation>
    </message>
    <message>
      <source>With this environment active.</source>
      <translation>已激活这个环境。</translation>
    </message>
    <message>
      <source>With true, TensorFlow takes the card's memory as it needs it and not all at once, so that two notebooks can run together. It takes true or false.</source>
      <translation>设为 true 时，TensorFlow 会按需占用显存而不是一次占满，这样两个 Notebook 就能同时运行。可取 true 或 false。</translation>
    </message>
    <message>
      <source>Without uv, packages cannot be taken as they were on an earlier day, so the newest are used.</source>
      <translation>没有 uv 就无法按日期选择软件包，因此使用最新版本。</translation>
    </message>
    <message>
      <source>Working out the packages of %1</source>
      <translation>正在确定 %1 的软件包</translation>
    </message>
    <message>
      <source>Working out the version of each package</source>
      <translation>正在确定各软件包的版本</translation>
    </message>
    <message>
      <source>Works on what --silent set up for every user</source>
      <translation>针对 --silent 为所有用户安装的内容</translation>
    </message>
    <message>
      <source>Write %1 in a requirements.txt, and run "gpuready install --project requirements.txt". Unlike pip, that chooses the build for your card.</source>
      <translation>请把 %1 写入 requirements.txt，然后运行“gpuready install --project requirements.txt”。与 pip 不同，它会选择适合你的显卡的版本。</translation>
    </message>
    <message>
      <source>Write at least { } in it.</source>
      <translation>请至少写上 { }。</translation>
    </message>
    <message>
      <source>Write each one like {"name": "vision", "stack": "pytorch"}.</source>
      <translation>每个环境请写成 {"name": "vision", "stack": "pytorch"} 这样。</translation>
    </message>
    <message>
      <source>Write it like "PyTorch 2.1, Python 3.10", or paste the course's pip or conda command.</source>
      <translation>请写成“PyTorch 2.1, Python 3.10”这样，或者粘贴课程给的 pip 或 conda 命令。</translation>
    </message>
    <message>
      <source>Write it like "RTX 3060". For any other card, save that PC's profile with "gpuready detect --json", and give it with --machine.</source>
      <translation>请写成 "RTX 3060" 这样。其他显卡请在那台电脑上用 "gpuready detect --json" 保存配置，再用 --machine 指定。</translation>
    </message>
    <message>
      <source>Write one name on each line. In a table, head their column "name".</source>
      <translation>请每行写一个名称。如果是表格，请把名称那一列的标题写成 "name"。</translation>
    </message>
    <message>
      <source>Write one package on each line, like numpy==1.26.4</source>
      <translation>请每行写一个软件包，例如 numpy==1.26.4</translation>
    </message>
    <message>
      <source>Writes a lock, requirements.txt, environment.yml and a Dockerfile</source>
      <translation>生成锁定文件、requirements.txt、environment.yml 和 Dockerfile</translation>
    </message>
    <message>
      <source>Writes a short script that trains a small model</source>
      <translation>生成一个训练小模型的简短脚本</translation>
    </message>
    <message>
      <source>Writes an answer file with comments, and its schema</source>
      <translation>生成带注释的应答文件及其 schema</translation>
    </message>
    <message>
      <source>Writes one file to send when you ask for help</source>
      <translation>生成一个求助时可以发送的文件</translation>
    </message>
    <message>
      <source>YOLO forward pass</source>
      <translation>YOLO 前向计算</translation>
    </message>
    <message>
      <source>YOLO is not in %1, so nothing was measured.</source>
      <translation>%1 中没有 YOLO，因此没有进行测量。</translation>
    </message>
    <message>
      <source>You have not accepted the terms of Anaconda's own channels, so Python comes from conda-forge.</source>
      <translation>你尚未接受 Anaconda 官方频道的条款，因此 Python 来自 conda-forge。</translation>
    </message>
    <message>
      <source>You will get: %1</source>
      <translation>你将得到：%1</translation>
    </message>
    <message>
      <source>Your Downloads folder has %1. Use what fits from there?</source>
      <translation>你的“下载”文件夹中有 %1。要使用其中合适的文件吗？</translation>
    </message>
    <message>
      <source>Your GPU is ready</source>
      <translation>你的 GPU 已就绪</translation>
    </message>
    <message>
      <source>Your account may not write to this Python's folder.</source>
      <translation>你的账户无权写入这个 Python 的文件夹。</translation>
    </message>
    <message>
      <source>Your editor</source>
      <translation>你的编辑器</translation>
    </message>
    <message>
      <source>Your file %1 is kept.</source>
      <translation>你的文件 %1 已保留。</translation>
    </message>
    <message>
      <source>Your first notebook</source>
      <translation>你的第一个笔记本</translation>
    </message>
    <message>
      <source>Your graphics card is newer than this build of the framework, which has no code for it.</source>
      <translation>你的显卡比这个框架构建版本更新，其中没有适用于它的代码。</translation>
    </message>
    <message>
      <source>Your lines in %1 are kept.</source>
      <translation>你在 %1 中添加的内容已保留。</translation>
    </message>
    <message>
      <source>Your notebook is ready</source>
      <translation>笔记本已就绪</translation>
    </message>
    <message>
      <source>Your notebooks are saved in</source>
      <translation>笔记本保存在</translation>
    </message>
    <message>
      <source>Your own answers replace the course's: %1</source>
      <translation>你的设置优先于课程要求：%1</translation>
    </message>
    <message>
      <source>Your own conda makes it, and its base environment stays as it is.</source>
      <translation>由你自己的 conda 创建，它的 base 环境保持不变。</translation>
    </message>
    <message>
      <source>ask, use or ignore the package indexes that the project names</source>
      <translation>对项目指定的软件包索引：ask（询问）、use（使用）或 ignore（忽略）</translation>
    </message>
    <message>
      <source>auto, cuda (fail rather than use the CPU), prefer-cuda or cpu</source>
      <translation>auto、cuda（宁可失败也不用 CPU）、prefer-cuda 或 cpu</translation>
    </message>
    <message>
      <source>auto, keep, latest or a version</source>
      <translation>auto、keep、latest 或版本号</translation>
    </message>
    <message>
      <source>auto, official, tsinghua, aliyun and so on</source>
      <translation>auto、official、tsinghua、aliyun 等</translation>
    </message>
    <message>
      <source>auto, system (needs an administrator) or environment</source>
      <translation>auto、system（需要管理员权限）或 environment</translation>
    </message>
    <message>
      <source>auto, true or false</source>
      <translation>auto、true 或 false</translation>
    </message>
    <message>
      <source>bfloat16 needs an RTX 30 card or later, and a CUDA build of the framework. With an earlier card, choose fp16 or fp32.</source>
      <translation>bfloat16 需要 RTX 30 或更新的显卡，以及 CUDA 版的框架。较早的显卡请选择 fp16 或 fp32。</translation>
    </message>
    <message>
      <source>bitsandbytes has GPU code for Windows since version 0.43. Uninstall any bitsandbytes-windows, then run: %1</source>
      <translation>bitsandbytes 从 0.43 版起才有 Windows 的 GPU 代码。请先卸载 bitsandbytes-windows（如果有），然后运行：%1</translation>
    </message>
    <message>
      <source>compute capability %1</source>
      <translation>计算能力 %1</translation>
    </message>
    <message>
      <source>conda could not change these packages: %1</source>
      <translation>conda 无法改动这些软件包：%1</translation>
    </message>
    <message>
      <source>conda could not install Python %1 in %2.</source>
      <translation>conda 未能在 %2 中安装 Python %1。</translation>
    </message>
    <message>
      <source>conda has no such version in these channels. Add the channel that the project names, or let "gpuready install --project FOLDER" set it up with pip.</source>
      <translation>conda 在这些频道中找不到该版本。请添加项目指定的频道，或让“gpuready install --project 文件夹”用 pip 来安装。</translation>
    </message>
    <message>
      <source>conda has no such version in these channels. Add the channel that the project names. Or, to install it with pip, choose "Set up" on the first page, and give its folder as "My project".</source>
      <translation>conda 在这些频道中找不到该版本。请添加项目指定的频道。如需改用 pip 安装，请在首页选择“开始安装”，并在“我的项目”中选择项目的文件夹。</translation>
    </message>
    <message>
      <source>conda is changing its own packages</source>
      <translation>conda 正在改动它自己的软件包</translation>
    </message>
    <message>
      <source>conda is installing Python %1</source>
      <translation>conda 正在安装 Python %1</translation>
    </message>
    <message>
      <source>conda will not use its channels until their terms of service are accepted.</source>
      <translation>在接受服务条款之前，conda 不会使用它的频道。</translation>
    </message>
    <message>
      <source>conda's system libraries are left out, because pip's packages bring their own: %1</source>
      <translation>不安装 conda 的系统库，因为 pip 的软件包自带这些库：%1</translation>
    </message>
    <message>
      <source>convolution</source>
      <translation>卷积</translation>
    </message>
    <message>
      <source>cuDNN</source>
      <translation>cuDNN</translation>
    </message>
    <message>
      <source>cuDNN %1 comes with the %2 wheel.</source>
      <translation>%2 的 wheel 包自带 cuDNN %1。</translation>
    </message>
    <message>
      <source>cuDNN %1 goes into the environment</source>
      <translation>cuDNN %1 将装进环境</translation>
    </message>
    <message>
      <source>cuDNN adds the operations of neural networks to CUDA, and has to match it.</source>
      <translation>cuDNN 在 CUDA 之上提供神经网络所需的运算，必须与 CUDA 匹配。</translation>
    </message>
    <message>
      <source>d2l cross-correlation</source>
      <translation>d2l 互相关运算</translation>
    </message>
    <message>
      <source>downloads, partial, uv, pythons or backups; all if none is named</source>
      <translation>downloads、partial、uv、pythons 或 backups；不指定则为全部</translation>
    </message>
    <message>
      <source>elementwise arithmetic</source>
      <translation>逐元素运算</translation>
    </message>
    <message>
      <source>failed</source>
      <translation>失败</translation>
    </message>
    <message>
      <source>faster-whisper does not fit the program or the model. Upgrade both it and the program, such as whisperx, or install the version that the project names.</source>
      <translation>faster-whisper 的版本与程序或模型不匹配。请把它和程序（例如 whisperx）一起升级，或安装项目指定的版本。</translation>
    </message>
    <message>
      <source>faster-whisper needs cuBLAS and cuDNN in its own versions, whatever PyTorch has. "gpuready install --stack whisper" sets them up together.</source>
      <translation>faster-whisper 需要特定版本的 cuBLAS 和 cuDNN，与 PyTorch 自带的无关。“gpuready install --stack whisper”会把它们一起装好。</translation>
    </message>
    <message>
      <source>faster-whisper needs cuBLAS and cuDNN in its own versions, whatever PyTorch has. To install them together, choose "Set up" on the first page, then Whisper.</source>
      <translation>faster-whisper 需要特定版本的 cuBLAS 和 cuDNN，与 PyTorch 自带的无关。请在首页选择“开始安装”，再选择 Whisper，即可一并安装。</translation>
    </message>
    <message>
      <source>flash-attn is optional for most models, and hard to build on Windows. Load the model with attn_implementation="sdpa", or install a wheel built for exactly your PyTorch, CUDA and Python.</source>
      <translation>大多数模型并不一定需要 flash-attn，而它在 Windows 上很难构建。请在加载模型时传入 attn_implementation="sdpa"，或安装与你的 PyTorch、CUDA 和 Python 完全对应的 wheel。</translation>
    </message>
    <message>
      <source>hidden</source>
      <translation>已隐藏</translation>
    </message>
    <message>
      <source>in all</source>
      <translation>总数</translation>
    </message>
    <message>
      <source>it did not answer (%1)</source>
      <translation>没有响应（%1）</translation>
    </message>
    <message>
      <source>jax and jaxlib must be of the same release. Upgrade both: python -m pip install -U jax jaxlib</source>
      <translation>jax 和 jaxlib 的版本必须一致。请一起升级：python -m pip install -U jax jaxlib</translation>
    </message>
    <message>
      <source>matrix product</source>
      <translation>矩阵乘法</translation>
    </message>
    <message>
      <source>missing</source>
      <translation>未上报</translation>
    </message>
    <message>
      <source>need attention</source>
      <translation>需要处理</translation>
    </message>
    <message>
      <source>needs attention</source>
      <translation>需要处理</translation>
    </message>
    <message>
      <source>never, or auto to restart when a driver needs it</source>
      <translation>never；或 auto，即在驱动需要时自动重启</translation>
    </message>
    <message>
      <source>no</source>
      <translation>否</translation>
    </message>
    <message>
      <source>no cuDNN</source>
      <translation>没有 cuDNN</translation>
    </message>
    <message>
      <source>none</source>
      <translation>无</translation>
    </message>
    <message>
      <source>nvcc %1 does not accept this PC's C++ compiler, which is version %2.</source>
      <translation>nvcc %1 不支持这台电脑的 C++ 编译器（版本 %2）。</translation>
    </message>
    <message>
      <source>nvcc %1 is no longer on this PC.</source>
      <translation>这台电脑上已经没有 nvcc %1。</translation>
    </message>
    <message>
      <source>nvcc comes with the CUDA toolkit, which PyTorch needs only to compile add-ons. "gpuready cuda list" shows the installed toolkits, and "gpuready cuda use" puts one on PATH.</source>
      <translation>nvcc 属于 CUDA Toolkit，PyTorch 只有在编译扩展时才需要它。“gpuready cuda list”会列出已安装的版本，“gpuready cuda use”可把其中一个加入 PATH。</translation>
    </message>
    <message>
      <source>nvcc comes with the CUDA toolkit, which PyTorch needs only to compile add-ons. To get it, choose "Set up", and install CUDA for the whole PC in "Go through each stage" &gt; "CUDA".</source>
      <translation>nvcc 属于 CUDA Toolkit，PyTorch 只有在编译扩展时才需要它。如需安装，请选择“开始安装”，并在“逐项查看 &gt; CUDA”中选择为整台电脑安装。</translation>
    </message>
    <message>
      <source>nvcc shows CUDA %1, the toolkit on PATH. nvidia-smi shows the newest CUDA that driver %2 can run. They need not be the same, and a framework that brings its own CUDA uses neither.</source>
      <translation>nvcc 显示 CUDA %1，这是 PATH 上的 Toolkit 的版本。nvidia-smi 显示的是驱动 %2 所能运行的最高 CUDA 版本。两者不必相同，而自带 CUDA 的框架两者都不用。</translation>
    </message>
    <message>
      <source>offered</source>
      <translation>已提供</translation>
    </message>
    <message>
      <source>ok</source>
      <translation>正常</translation>
    </message>
    <message>
      <source>ok, incomplete</source>
      <translation>正常，但不完整</translation>
    </message>
    <message>
      <source>pip builds this package in a separate place that has no PyTorch. Install PyTorch first, then install the package with --no-build-isolation.</source>
      <translation>pip 在一个没有 PyTorch 的独立位置构建这个软件包。请先安装 PyTorch，再加上 --no-build-isolation 安装该软件包。</translation>
    </message>
    <message>
      <source>pip found no ready-made wheel, and compiling the package failed. Look for a version that has a wheel for your Python. Otherwise install Microsoft C++ Build Tools, and read the first error of the build.</source>
      <translation>pip 没有找到现成的 wheel，编译该软件包也失败了。请找一个为你的 Python 提供 wheel 的版本。否则请安装 Microsoft C++ 生成工具，并查看构建过程中的第一个错误。</translation>
    </message>
    <message>
      <source>pip had to build an old package, which has no wheel for this Python. Use the Python that the project names, often 3.10, or a later version of the package.</source>
      <translation>某个旧软件包没有适用于当前 Python 的 wheel，pip 只好自行构建。请使用项目指定的 Python（通常是 3.10），或该软件包的较新版本。</translation>
    </message>
    <message>
      <source>pip refused a version because of a constraint. GPU Ready writes constraints to keep the framework working.</source>
      <translation>pip 因为一条约束而拒绝了某个版本。GPU Ready 会写入约束，以保证框架正常工作。</translation>
    </message>
    <message>
      <source>pytorch (the default), yolo, transformers, d2l, tensorflow, paddle, onnxruntime, whisper, ctranslate2, jax or mxnet</source>
      <translation>pytorch（默认）、yolo、transformers、d2l、tensorflow、paddle、onnxruntime、whisper、ctranslate2、jax 或 mxnet</translation>
    </message>
    <message>
      <source>removed</source>
      <translation>已删除</translation>
    </message>
    <message>
      <source>restart needed</source>
      <translation>需要重启</translation>
    </message>
    <message>
      <source>systemd is not running on this computer, so nothing will start the job until it is.</source>
      <translation>这台电脑上没有运行 systemd，在它运行之前，该任务不会被启动。</translation>
    </message>
    <message>
      <source>this PC</source>
      <translation>这台电脑</translation>
    </message>
    <message>
      <source>torch and torchvision are not a matching pair.</source>
      <translation>torch 与 torchvision 不配套。</translation>
    </message>
    <message>
      <source>torchvision 0.17 removed this module. In the file that imports it, often basicsr's degradations.py, change functional_tensor to functional.</source>
      <translation>torchvision 0.17 删除了这个模块。请在导入它的文件（通常是 basicsr 的 degradations.py）中把 functional_tensor 改为 functional。</translation>
    </message>
    <message>
      <source>torchvision NMS</source>
      <translation>torchvision NMS</translation>
    </message>
    <message>
      <source>unreadable</source>
      <translation>无法读取</translation>
    </message>
    <message>
      <source>uv could not be fetched, and only it can resolve for another PC.</source>
      <translation>无法获取 uv，而只有它能为别的电脑解析依赖。</translation>
    </message>
    <message>
      <source>uv could not be fetched, so the slower pip is used.</source>
      <translation>无法获取 uv，将改用较慢的 pip。</translation>
    </message>
    <message>
      <source>uv could not be started, so the slower pip is used.</source>
      <translation>无法启动 uv，改用较慢的 pip。</translation>
    </message>
    <message>
      <source>uv could not be started, so the slower pip is used. (%1)</source>
      <translation>无法启动 uv，因此改用较慢的 pip。（%1）</translation>
    </message>
    <message>
      <source>venv or conda for a new one, or existing for the one at --dir</source>
      <translation>venv 或 conda 表示新建环境，existing 表示使用 --dir 处已有的环境</translation>
    </message>
    <message>
      <source>yes</source>
      <translation>是</translation>
    </message>
  </context>
</TS>
