<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>CapabilityEditor</name>
    <message>
        <source>%1 (%2)  ·  this board</source>
        <translation>%1（%2）  ·  此开发板</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>This machine&apos;s GPU (%1)</source>
        <translation>此机器的 GPU（%1）</translation>
    </message>
    <message>
        <source>By compute capability, such as a PC&apos;s 8.6</source>
        <translation>按计算能力填写，例如电脑显卡的 8.6</translation>
    </message>
    <message>
        <source>Other GPUs</source>
        <translation>其他 GPU</translation>
    </message>
</context>
<context>
    <name>CopyRow</name>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
</context>
<context>
    <name>DiagnosisRules</name>
    <message>
        <source>jetwright doctor checks the board&apos;s Python for this.</source>
        <translation>可用 jetwright doctor 给开发板的 Python 做体检，排查此问题。</translation>
    </message>
    <message>
        <source>This board has compute capability ${compute_capability}: set CMAKE_CUDA_ARCHITECTURES=${sm}, or TORCH_CUDA_ARCH_LIST or CUDA_ARCH_BIN to ${compute_capability}.</source>
        <translation>此开发板的计算能力为 ${compute_capability}：请设置 CMAKE_CUDA_ARCHITECTURES=${sm}，或将 TORCH_CUDA_ARCH_LIST 或 CUDA_ARCH_BIN 设为 ${compute_capability}。</translation>
    </message>
    <message>
        <source>The compute capability is 5.3 for Nano and TX1, 6.2 for TX2, 7.2 for Xavier, 8.7 for Orin and 11.0 for Thor. Set it in CMAKE_CUDA_ARCHITECTURES (as 87), TORCH_CUDA_ARCH_LIST or CUDA_ARCH_BIN.</source>
        <translation>各型号的计算能力：Nano 和 TX1 为 5.3，TX2 为 6.2，Xavier 为 7.2，Orin 为 8.7，Thor 为 11.0。请在 CMAKE_CUDA_ARCHITECTURES（写成 87 的形式）、TORCH_CUDA_ARCH_LIST 或 CUDA_ARCH_BIN 中设置。</translation>
    </message>
    <message>
        <source>PyTorch wheels for a Jetson&apos;s GPU come from jetwright build pytorch-cuda, or from ${torch_index}.</source>
        <translation>适用于 Jetson GPU 的 PyTorch wheel 包可用 jetwright build pytorch-cuda 获得，也可从 ${torch_index} 下载。</translation>
    </message>
    <message>
        <source>Ready-made Jetson wheels: pip install --index-url ${jetson_index}.</source>
        <translation>现成的 Jetson wheel 包：pip install --index-url ${jetson_index}。</translation>
    </message>
    <message>
        <source>In a container, use an image for this board&apos;s L4T release and start it with --runtime nvidia; docker build needs nvidia as Docker&apos;s default runtime.</source>
        <translation>如果在容器中运行，请使用适合此开发板 L4T 版本的镜像，并在启动时加上 --runtime nvidia；docker build 则需要将 nvidia 设为 Docker 的默认运行时。</translation>
    </message>
    <message>
        <source>JetPack&apos;s CUDA is ${jetpack_cuda}.</source>
        <translation>JetPack 自带的 CUDA 版本为 ${jetpack_cuda}。</translation>
    </message>
    <message>
        <source>Install the onnxruntime-gpu wheel made for this JetPack (see the Jetson Zoo), or run jetwright build onnxruntime. The release that fits is ${jetpack_onnxruntime}.</source>
        <translation>请安装适用于此 JetPack 的 onnxruntime-gpu wheel 包（见 Jetson Zoo），或运行 jetwright build onnxruntime。合适的版本为 ${jetpack_onnxruntime}。</translation>
    </message>
    <message>
        <source>Use JetPack&apos;s own: sudo apt install python3-libnvinfer python3-libnvinfer-dev. Make a venv with --system-site-packages; in conda, link the tensorrt folders from the system&apos;s dist-packages.</source>
        <translation>请使用 JetPack 自带的版本：sudo apt install python3-libnvinfer python3-libnvinfer-dev。创建 venv 时请加上 --system-site-packages；在 conda 中，请链接系统 dist-packages 中的 tensorrt 文件夹。</translation>
    </message>
    <message>
        <source>Run it with Python ${jetpack_python}: any other Python needs bindings built for it.</source>
        <translation>请用 Python ${jetpack_python} 运行：其他 Python 需要专门为其构建的绑定。</translation>
    </message>
    <message>
        <source>No failure found</source>
        <translation>未发现失败</translation>
    </message>
    <message>
        <source>Nothing in this log shows a failure. Warnings and failed probes are normal in a build.</source>
        <translation>此日志中没有失败的迹象。构建过程中出现警告和探测失败属于正常现象。</translation>
    </message>
    <message>
        <source>ONNX Runtime tried to use CPU cores that the power mode has switched off, and carries on. To silence it, set intra_op_num_threads or choose a mode with all cores.</source>
        <translation>ONNX Runtime 试图使用被功耗模式关闭的 CPU 核心，但仍会继续运行。要消除此提示，请设置 intra_op_num_threads，或选择启用全部核心的模式。</translation>
    </message>
    <message>
        <source>torchvision could not load its image decoder, which matters only if you use torchvision.io. An undefined symbol means that it was built for another torch: uninstall it, and build the matching torchvision for this torch.</source>
        <translation>torchvision 无法加载其图像解码器，这只在使用 torchvision.io 时才有影响。出现未定义符号说明它是为其他 torch 构建的：请卸载它，并为此 torch 构建匹配的 torchvision。</translation>
    </message>
    <message>
        <source>TensorRT&apos;s notes on precision, workspace and skipped tactics are harmless. Building an engine can take many minutes.</source>
        <translation>TensorRT 关于精度、工作空间和跳过的策略（tactic）的提示没有影响。构建引擎可能需要很多分钟。</translation>
    </message>
    <message>
        <source>The program found no screen, and goes on without a window. Over SSH, unset DISPLAY.</source>
        <translation>程序未找到屏幕，将在不显示窗口的情况下继续运行。通过 SSH 运行时，请执行 unset DISPLAY。</translation>
    </message>
    <message>
        <source>The GPU&apos;s allocator was refused a block of memory, and the program went on. If it fails later, reboot or use a smaller model.</source>
        <translation>GPU 的内存分配器未能申请到一块内存，但程序仍继续运行。如果之后失败，请重启或换用更小的模型。</translation>
    </message>
    <message>
        <source>The cause is not one that Jetwright knows</source>
        <translation>Jetwright 无法识别失败原因</translation>
    </message>
    <message>
        <source>This is the first real error in the log. Later errors usually follow from it.</source>
        <translation>这是日志中第一个真正的错误，之后的错误通常由它引起。</translation>
    </message>
    <message>
        <source>Read the lines around it, and search the project&apos;s issues for its words.</source>
        <translation>请查看它前后的几行，并用其中的关键词搜索该项目的 issue。</translation>
    </message>
    <message>
        <source>Most often the source is made for other releases of CUDA, the compiler or a library than the board has. Build a tagged release from the time of this JetPack, in a clean folder, and search the project&apos;s issues for the line&apos;s words.</source>
        <translation>最常见的原因是源码所针对的 CUDA、编译器或某个库的版本与开发板上的不同。请在干净的文件夹中构建与此 JetPack 同时期、带标签的版本，并在项目的 issue 中搜索这一行的内容。</translation>
    </message>
    <message>
        <source>Link the library that has this symbol, in the release that the headers are from. A second copy in conda or /usr/local is often in the way. Then build in a clean folder.</source>
        <translation>请链接含有此符号的库，其版本须与头文件一致。问题常常出在 conda 或 /usr/local 中的另一份副本。然后在干净的文件夹中构建。</translation>
    </message>
    <message>
        <source>A crash with no message often comes from parts made for different JetPacks, or from too little memory. Run Python with -X faulthandler to see which package crashes, and install a build of it for this board.</source>
        <translation>没有任何提示的崩溃，常因混用了面向不同 JetPack 的组件，或内存不足。请在运行 Python 时加上 -X faulthandler，查看是哪个软件包崩溃，然后安装它适用于此开发板的版本。</translation>
    </message>
    <message>
        <source>Check the command&apos;s options against its --help. They may have changed since the guide that you follow was written.</source>
        <translation>请对照命令的 --help 检查其选项。在您参考的教程写成之后，选项可能已有变化。</translation>
    </message>
    <message>
        <source>pip found no wheel for this board, and could not build the package from source. The reason is further up, or shows with pip -v.</source>
        <translation>pip 未找到适用于此开发板的 wheel 包，也未能从源码构建该软件包。原因见上方的输出，或用 pip -v 查看。</translation>
    </message>
    <message>
        <source>Upgrade pip, and try a release of the package that has an aarch64 wheel for this Python, or apt&apos;s python3- package. To build it, install python3-dev and the libraries that it needs.</source>
        <translation>请升级 pip，并尝试为此 Python 提供了 aarch64 wheel 包的版本，或 apt 中以 python3- 开头的软件包。如果要自行构建，请安装 python3-dev 及其所需的库。</translation>
    </message>
    <message>
        <source>If the traceback ends in an installed package, try another release of it: first the newest, then one from the time of the program or model that uses it.</source>
        <translation>如果回溯结束于某个已安装的软件包，请换用它的其他版本：先试最新版，再试与使用它的程序或模型同一时期的版本。</translation>
    </message>
    <message>
        <source>This Bazel does not suit the source</source>
        <translation>此 Bazel 与源码不匹配</translation>
    </message>
    <message>
        <source>The installed Bazel is too old or too new for this source tree. Each release of a project builds with only a few releases of Bazel.</source>
        <translation>已安装的 Bazel 对这份源码来说过旧或过新。项目的每个版本都只能用少数几个 Bazel 版本构建。</translation>
    </message>
    <message>
        <source>Install the Bazel release named in the tree&apos;s .bazelversion file or its configure script, or use Bazelisk, which fetches it.</source>
        <translation>请安装源码的 .bazelversion 文件或 configure 脚本所指定的 Bazel 版本，或使用 Bazelisk 自动获取。</translation>
    </message>
    <message>
        <source>Bazel has no toolchain for this processor</source>
        <translation>Bazel 没有适用于此处理器的工具链</translation>
    </message>
    <message>
        <source>The source tree, or this release of Bazel, describes compilers for x86 only, and none for aarch64.</source>
        <translation>源码或此版本的 Bazel 只定义了 x86 的编译器，没有定义 aarch64 的编译器。</translation>
    </message>
    <message>
        <source>Remove --crosstool_top and --config options that name an x86 toolchain (such as manylinux) from .bazelrc and the build script, or use a Bazel release that knows aarch64.</source>
        <translation>请从 .bazelrc 和构建脚本中删除指向 x86 工具链（如 manylinux）的 --crosstool_top 和 --config 选项，或改用支持 aarch64 的 Bazel 版本。</translation>
    </message>
    <message>
        <source>No usable Java was found</source>
        <translation>未找到可用的 Java</translation>
    </message>
    <message>
        <source>Bazel needs a full Java development kit (JDK) of the right version, not only the runtime.</source>
        <translation>Bazel 需要版本正确的完整 Java 开发工具包（JDK），仅有运行时是不够的。</translation>
    </message>
    <message>
        <source>Install the JDK that this Bazel asks for (openjdk-8-jdk for old releases, openjdk-11-jdk up to Bazel 6) and set JAVA_HOME to its folder.</source>
        <translation>请安装此 Bazel 所需的 JDK（旧版本用 openjdk-8-jdk，Bazel 6 及之前的较新版本用 openjdk-11-jdk），并将 JAVA_HOME 设为其所在文件夹。</translation>
    </message>
    <message>
        <source>The compiler&apos;s version does not suit this build</source>
        <translation>编译器版本不适合此构建</translation>
    </message>
    <message>
        <source>The C++ compiler is too new for this CUDA or too old for this source.</source>
        <translation>C++ 编译器对此 CUDA 来说过新，或对这份源码来说过旧。</translation>
    </message>
    <message>
        <source>Most often gcc is too old: install a newer gcc and g++ (8 or newer for ggml and C++17, 10 or newer for recent ONNX Runtime), select them with CC and CXX, and build in a clean folder. Or switch off the processor feature that needs them, or build an older release.</source>
        <translation>多半是 gcc 太旧：请安装较新的 gcc 和 g++（ggml 和 C++17 需要 8 或更新，近期的 ONNX Runtime 需要 10 或更新），用 CC 和 CXX 选定，并在干净的文件夹中构建。也可关闭需要它们的处理器特性，或构建较旧的版本。</translation>
    </message>
    <message>
        <source>An error inside the compiler&apos;s own headers calls for an older gcc as nvcc&apos;s host compiler.</source>
        <translation>如果错误出在编译器自带的头文件中，需要换用较旧的 gcc 作为 nvcc 的主机编译器。</translation>
    </message>
    <message>
        <source>CUDA 10.2 takes gcc 8 at most, and C++14 in CUDA source files.</source>
        <translation>CUDA 10.2 最高支持 gcc 8，CUDA 源文件最高支持 C++14。</translation>
    </message>
    <message>
        <source>CUDA 11.4 works with gcc 9 and 10.</source>
        <translation>CUDA 11.4 可搭配 gcc 9 和 10。</translation>
    </message>
    <message>
        <source>This gcc is too new for this CUDA&apos;s nvcc.</source>
        <translation>此 gcc 对此 CUDA 的 nvcc 来说太新。</translation>
    </message>
    <message>
        <source>Install an older gcc and g++, and make them nvcc&apos;s host compiler: set CC, CXX and CUDAHOSTCXX, or pass -ccbin. Then build in a clean folder. CUDA 10.2 takes gcc 8 at most, and CUDA 11.4 gcc 10.</source>
        <translation>请安装较旧的 gcc 和 g++，并将其用作 nvcc 的主机编译器：设置 CC、CXX 和 CUDAHOSTCXX，或传入 -ccbin。然后在干净的文件夹中构建。CUDA 10.2 最高支持 gcc 8，CUDA 11.4 最高支持 gcc 10。</translation>
    </message>
    <message>
        <source>This compiler does not know the processor that the build&apos;s -march or -mcpu names.</source>
        <translation>此编译器不认识构建中 -march 或 -mcpu 指定的处理器。</translation>
    </message>
    <message>
        <source>Take that option (often -march=native) out of the build&apos;s flags, or use -march=armv8-a, or a newer compiler.</source>
        <translation>请从构建选项中去掉该选项（通常是 -march=native），或改用 -march=armv8-a 或较新的编译器。</translation>
    </message>
    <message>
        <source>The Rust compiler is too old for this source.</source>
        <translation>Rust 编译器对此源码来说太旧。</translation>
    </message>
    <message>
        <source>Install a current Rust with rustup, in place of apt&apos;s, and put it first on PATH.</source>
        <translation>请用 rustup 安装最新的 Rust 来代替 apt 的版本，并将其放在 PATH 的最前面。</translation>
    </message>
    <message>
        <source>The source relies on a standard header that older compilers included by themselves.</source>
        <translation>源代码依赖于旧编译器会自动包含的某个标准头文件。</translation>
    </message>
    <message>
        <source>Add the missing #include, such as cstdint or limits, to the file named. Or use a newer release of the source, or an older gcc.</source>
        <translation>请在所指的文件中添加缺少的 #include，例如 cstdint 或 limits。或使用更新的源代码版本，或较旧的 gcc。</translation>
    </message>
    <message>
        <source>From release 10, gcc refuses a C variable that is defined in several files.</source>
        <translation>从版本 10 起，gcc 不接受在多个文件中定义的 C 变量。</translation>
    </message>
    <message>
        <source>Add -fcommon to the C flags, or declare it extern in all files but one.</source>
        <translation>请在 C 编译选项中加上 -fcommon，或在除一个文件外的所有文件中将其声明为 extern。</translation>
    </message>
    <message>
        <source>The assembler does not know an instruction</source>
        <translation>汇编器无法识别某条指令</translation>
    </message>
    <message>
        <source>The source uses instructions of newer ARM processors, and the assembler (binutils) is too old for them or was not told to allow them.</source>
        <translation>源码使用了较新 ARM 处理器的指令，而汇编器（binutils）版本过旧，或未启用这些指令。</translation>
    </message>
    <message>
        <source>Install newer binutils, or switch off the code that needs them (for example XNNPACK&apos;s dot-product, bf16 and i8mm kernels). Also drop any -mcpu or -march flag of your own.</source>
        <translation>请安装较新的 binutils，或关闭需要这些指令的代码（例如 XNNPACK 的点积、bf16 和 i8mm 内核）。同时请去掉您自行添加的 -mcpu 或 -march 选项。</translation>
    </message>
    <message>
        <source>This CMake does not suit the source</source>
        <translation>此 CMake 与源码不匹配</translation>
    </message>
    <message>
        <source>The source needs a newer CMake than the board has. JetPack&apos;s own is several years old.</source>
        <translation>源码需要的 CMake 比开发板上的更新。JetPack 自带的是几年前的版本。</translation>
    </message>
    <message>
        <source>Install a newer one with python3 -m pip install --user cmake, or from Kitware&apos;s apt repository, and put it first on PATH.</source>
        <translation>请用 python3 -m pip install --user cmake 或从 Kitware 的 apt 软件源安装新版本，并将其放在 PATH 的最前面。</translation>
    </message>
    <message>
        <source>The source was written for an old CMake, and this one no longer supports that.</source>
        <translation>源码是为旧版 CMake 编写的，当前版本已不再支持。</translation>
    </message>
    <message>
        <source>Set CMAKE_POLICY_VERSION_MINIMUM=3.5, or install a CMake older than 4.</source>
        <translation>请设置 CMAKE_POLICY_VERSION_MINIMUM=3.5，或安装低于 4 的 CMake 版本。</translation>
    </message>
    <message>
        <source>A library was compiled without -fPIC</source>
        <translation>某个库编译时未使用 -fPIC</translation>
    </message>
    <message>
        <source>A static library or object file is being linked into a shared library, but it was not compiled as position-independent code.</source>
        <translation>某个静态库或目标文件要链接进共享库，但它没有编译为位置无关代码。</translation>
    </message>
    <message>
        <source>Rebuild the library named in the message with -fPIC (in CMake, CMAKE_POSITION_INDEPENDENT_CODE=ON), or link its shared version instead.</source>
        <translation>请用 -fPIC 重新构建消息中提到的库（在 CMake 中为 CMAKE_POSITION_INDEPENDENT_CODE=ON），或改为链接其共享库版本。</translation>
    </message>
    <message>
        <source>Two versions of protobuf are mixed</source>
        <translation>混用了两个版本的 protobuf</translation>
    </message>
    <message>
        <source>The generated code, the headers and the protobuf library must all come from the same version, and here they do not.</source>
        <translation>生成的代码、头文件和 protobuf 库必须来自同一版本，而此处并不一致。</translation>
    </message>
    <message>
        <source>Use one version throughout: pin the Python package (often protobuf&lt;3.21), remove a second copy from /usr/local or conda, or regenerate the code with the installed protoc.</source>
        <translation>请统一版本：锁定 Python 包的版本（通常为 protobuf&lt;3.21），删除 /usr/local 或 conda 中的另一份副本，或用已安装的 protoc 重新生成代码。</translation>
    </message>
    <message>
        <source>Start a container with --runtime nvidia. For docker build, set &quot;default-runtime&quot;: &quot;nvidia&quot; in /etc/docker/daemon.json, restart Docker and build with DOCKER_BUILDKIT=0.</source>
        <translation>启动容器时请加上 --runtime nvidia。对于 docker build，请在 /etc/docker/daemon.json 中设置 &quot;default-runtime&quot;: &quot;nvidia&quot;，重启 Docker，再用 DOCKER_BUILDKIT=0 构建。</translation>
    </message>
    <message>
        <source>On JetPack 4, CUDA comes from the host too: install nvidia-container-csv-cuda, -cudnn and -tensorrt there.</source>
        <translation>在 JetPack 4 上，CUDA 也来自宿主机：请在宿主机上安装 nvidia-container-csv-cuda 以及对应的 -cudnn 和 -tensorrt 软件包。</translation>
    </message>
    <message>
        <source>The board&apos;s driver libraries are not in the container</source>
        <translation>容器中没有开发板的驱动库</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s container runtime mounts them from the host. Without it, as in a plain docker build, they are absent or empty.</source>
        <translation>这些库由 NVIDIA 容器运行时从宿主机挂载。不使用该运行时（如普通的 docker build）时，它们会缺失或为空。</translation>
    </message>
    <message>
        <source>The image must be for this board&apos;s L4T release.</source>
        <translation>镜像必须适用于此开发板的 L4T 版本。</translation>
    </message>
    <message>
        <source>Outside a container, add /usr/lib/aarch64-linux-gnu/tegra to the library path, or reinstall the nvidia-l4t packages.</source>
        <translation>如果不在容器中，请将 /usr/lib/aarch64-linux-gnu/tegra 加入库路径，或重新安装 nvidia-l4t 系列软件包。</translation>
    </message>
    <message>
        <source>Docker cannot start NVIDIA&apos;s runtime</source>
        <translation>Docker 无法启动 NVIDIA 运行时</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s container runtime is not installed, not registered with Docker, or does not fit this Docker or image.</source>
        <translation>NVIDIA 容器运行时未安装、未向 Docker 注册，或与此 Docker 或镜像不匹配。</translation>
    </message>
    <message>
        <source>Run sudo apt install nvidia-container-toolkit, sudo nvidia-ctk runtime configure --runtime=docker and sudo systemctl restart docker. Use --runtime nvidia, not --gpus.</source>
        <translation>请依次运行 sudo apt install nvidia-container-toolkit、sudo nvidia-ctk runtime configure --runtime=docker 和 sudo systemctl restart docker。请使用 --runtime nvidia，而不是 --gpus。</translation>
    </message>
    <message>
        <source>On JetPack 4, install nvidia-docker2 instead.</source>
        <translation>在 JetPack 4 上，请改为安装 nvidia-docker2。</translation>
    </message>
    <message>
        <source>A Jetson gives a container its GPU through the runtime, not through --gpus.</source>
        <translation>Jetson 通过运行时向容器提供 GPU，而不是通过 --gpus。</translation>
    </message>
    <message>
        <source>Use --runtime nvidia in place of --gpus (in Compose, runtime: nvidia).</source>
        <translation>请用 --runtime nvidia 代替 --gpus（在 Compose 中写 runtime: nvidia）。</translation>
    </message>
    <message>
        <source>Use an image made for this board&apos;s L4T release, and update nvidia-container-toolkit. If Docker was upgraded just before, go back to its earlier version.</source>
        <translation>请使用适合此开发板 L4T 版本的镜像，并更新 nvidia-container-toolkit。如果刚升级过 Docker，请退回之前的版本。</translation>
    </message>
    <message>
        <source>Docker needs a part of the firewall that this kernel lacks</source>
        <translation>此内核缺少 Docker 所需的防火墙功能</translation>
    </message>
    <message>
        <source>Docker 28 uses the iptables table raw, which JetPack&apos;s kernel is built without.</source>
        <translation>Docker 28 要用到 iptables 的 raw 表，而 JetPack 的内核不包含它。</translation>
    </message>
    <message>
        <source>Go back to Docker 27.5.1 and hold it with apt-mark, or set DOCKER_INSECURE_NO_IPTABLES_RAW=1 for the service (from 28.0.2), or use --network host.</source>
        <translation>请退回 Docker 27.5.1 并用 apt-mark 锁定，或为该服务设置 DOCKER_INSECURE_NO_IPTABLES_RAW=1（28.0.2 起支持），或使用 --network host。</translation>
    </message>
    <message>
        <source>JetPack&apos;s kernel does not have all that the nftables form of iptables needs.</source>
        <translation>JetPack 的内核缺少 nftables 版 iptables 所需的部分功能。</translation>
    </message>
    <message>
        <source>Run sudo update-alternatives --set iptables /usr/sbin/iptables-legacy, do the same for ip6tables, and restart Docker.</source>
        <translation>请运行 sudo update-alternatives --set iptables /usr/sbin/iptables-legacy，对 ip6tables 做同样的操作，然后重启 Docker。</translation>
    </message>
    <message>
        <source>Docker is not running</source>
        <translation>Docker 未运行</translation>
    </message>
    <message>
        <source>Its service has stopped, or failed to start.</source>
        <translation>它的服务已停止或启动失败。</translation>
    </message>
    <message>
        <source>Run sudo systemctl restart docker. If that fails, journalctl -u docker says why: check /etc/docker/daemon.json, and try iptables-legacy.</source>
        <translation>请运行 sudo systemctl restart docker。如果失败，可用 journalctl -u docker 查看原因：请检查 /etc/docker/daemon.json，并尝试 iptables-legacy。</translation>
    </message>
    <message>
        <source>This Docker lacks a plugin</source>
        <translation>此 Docker 缺少插件</translation>
    </message>
    <message>
        <source>The command needs Docker&apos;s buildx or compose plugin.</source>
        <translation>该命令需要 Docker 的 buildx 或 compose 插件。</translation>
    </message>
    <message>
        <source>Install docker-buildx and docker-compose-v2 (from Docker&apos;s own apt source, docker-buildx-plugin and docker-compose-plugin).</source>
        <translation>请安装 docker-buildx 和 docker-compose-v2（如果使用 Docker 官方的 apt 软件源，则为 docker-buildx-plugin 和 docker-compose-plugin）。</translation>
    </message>
    <message>
        <source>These files are mounted from the board</source>
        <translation>这些文件是从开发板挂载的</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s runtime mounts the board&apos;s CUDA and driver into the container read-only, so apt cannot replace them.</source>
        <translation>NVIDIA 运行时将开发板的 CUDA 和驱动以只读方式挂载到容器中，因此 apt 无法替换它们。</translation>
    </message>
    <message>
        <source>Do not install these packages in the container: use the mounted ones. To install them anyway, build the image without the nvidia runtime.</source>
        <translation>不要在容器中安装这些软件包：请使用已挂载的。若仍要安装，请在不使用 nvidia 运行时的情况下构建镜像。</translation>
    </message>
    <message>
        <source>There is no such image for this board</source>
        <translation>没有适用于此开发板的该镜像</translation>
    </message>
    <message>
        <source>Images for a Jetson are tagged by L4T release, and not every release has one.</source>
        <translation>Jetson 的镜像以 L4T 版本为标签，但并非每个版本都有镜像。</translation>
    </message>
    <message>
        <source>Use the nearest tag of the same major L4T release (such as r36.4.0 on 36.4.4), update the project&apos;s scripts, or build the image on the board.</source>
        <translation>请使用同一 L4T 主版本中最接近的标签（如在 36.4.4 上使用 r36.4.0），或更新项目的脚本，或在开发板上构建镜像。</translation>
    </message>
    <message>
        <source>This board has L4T ${l4t}.</source>
        <translation>此开发板的 L4T 版本为 ${l4t}。</translation>
    </message>
    <message>
        <source>jetson-containers does not know this package</source>
        <translation>jetson-containers 不认识此软件包</translation>
    </message>
    <message>
        <source>The name is an image&apos;s tag or is misspelt, or the package is switched off for this JetPack.</source>
        <translation>该名称是镜像标签或拼写有误，或该软件包在此 JetPack 上已停用。</translation>
    </message>
    <message>
        <source>Give the package&apos;s name as jetson-containers list shows it, not an image&apos;s tag. If it is not listed, update the checkout with git pull, and check that the package supports this JetPack and CUDA_VERSION.</source>
        <translation>请按 jetson-containers list 显示的名称指定软件包，不要用镜像标签。如果未列出，请用 git pull 更新，并检查该软件包是否支持此 JetPack 和 CUDA_VERSION。</translation>
    </message>
    <message>
        <source>The CUDA toolkit was not found</source>
        <translation>未找到 CUDA 工具包</translation>
    </message>
    <message>
        <source>CUDA is not installed, or the build cannot see it. JetPack installs it in /usr/local/cuda but does not add it to PATH, and sudo resets PATH.</source>
        <translation>CUDA 未安装，或构建过程找不到它。JetPack 将其安装在 /usr/local/cuda，但不会加入 PATH，而且 sudo 会重置 PATH。</translation>
    </message>
    <message>
        <source>Add /usr/local/cuda/bin to PATH, or set CUDACXX=/usr/local/cuda/bin/nvcc and CUDA_HOME=/usr/local/cuda. If that folder is missing, install JetPack: sudo apt install nvidia-jetpack.</source>
        <translation>请将 /usr/local/cuda/bin 加入 PATH，或设置 CUDACXX=/usr/local/cuda/bin/nvcc 和 CUDA_HOME=/usr/local/cuda。如果该文件夹不存在，请安装 JetPack：sudo apt install nvidia-jetpack。</translation>
    </message>
    <message>
        <source>For headers and libraries, add /usr/local/cuda/include to CPATH and /usr/local/cuda/lib64 to LIBRARY_PATH.</source>
        <translation>如果缺少头文件和库，请将 /usr/local/cuda/include 加入 CPATH，将 /usr/local/cuda/lib64 加入 LIBRARY_PATH。</translation>
    </message>
    <message>
        <source>In docker build on JetPack 4, make nvidia Docker&apos;s default runtime.</source>
        <translation>在 JetPack 4 上使用 docker build 时，请将 nvidia 设为 Docker 的默认运行时。</translation>
    </message>
    <message>
        <source>The GPU architecture does not fit</source>
        <translation>GPU 架构不匹配</translation>
    </message>
    <message>
        <source>The compute capabilities asked for are not known to this CUDA, or the program was not compiled for this board&apos;s GPU.</source>
        <translation>此 CUDA 不支持所指定的计算能力，或程序不是为此开发板的 GPU 编译的。</translation>
    </message>
    <message>
        <source>Build again for the board&apos;s own compute capability: add it to the build&apos;s list (-gencode) and take the others out. If you did not build the program, install a build made for this Jetson.</source>
        <translation>请针对开发板自身的计算能力重新构建：将其加入构建列表（-gencode）并去掉其他值。如果程序不是您构建的，请安装为此 Jetson 构建的版本。</translation>
    </message>
    <message>
        <source>cuDNN was not found</source>
        <translation>未找到 cuDNN</translation>
    </message>
    <message>
        <source>cuDNN is not installed, or the build looks in the wrong place. On a Jetson its headers are in /usr/include and its libraries in /usr/lib/aarch64-linux-gnu.</source>
        <translation>cuDNN 未安装，或构建过程查找的位置不对。在 Jetson 上，其头文件位于 /usr/include，库文件位于 /usr/lib/aarch64-linux-gnu。</translation>
    </message>
    <message>
        <source>Point the program at those folders, or use a build of it made for this JetPack&apos;s cuDNN, or one without cuDNN.</source>
        <translation>请让程序使用上述文件夹，或换用针对此 JetPack 的 cuDNN 构建的版本，或不使用 cuDNN 的版本。</translation>
    </message>
    <message>
        <source>For cuDNN with its headers, run sudo apt install ${cudnn_headers}.</source>
        <translation>要安装 cuDNN 及其头文件，请运行 sudo apt install ${cudnn_headers}。</translation>
    </message>
    <message>
        <source>The installed cuDNN is not the expected version</source>
        <translation>已安装的 cuDNN 不是预期版本</translation>
    </message>
    <message>
        <source>This source or binary was made for another version of cuDNN than the one on the board. A copy put into /usr/local/cuda by hand can also hide JetPack&apos;s own.</source>
        <translation>此源码或二进制文件所针对的 cuDNN 版本与开发板上的不同。手动放入 /usr/local/cuda 的副本也可能遮蔽 JetPack 自带的版本。</translation>
    </message>
    <message>
        <source>Use a release of the source, or a wheel, made for this JetPack&apos;s cuDNN. Move any hand-copied cuDNN files out of /usr/local/cuda, or build without cuDNN.</source>
        <translation>请使用适配此 JetPack 中 cuDNN 的源码版本或 wheel 包。将手动复制的 cuDNN 文件移出 /usr/local/cuda，或不使用 cuDNN 构建。</translation>
    </message>
    <message>
        <source>JetPack&apos;s cuDNN is ${jetpack_cudnn}.</source>
        <translation>JetPack 自带的 cuDNN 版本为 ${jetpack_cudnn}。</translation>
    </message>
    <message>
        <source>The loader does not find the cuDNN that the program needs. It is off the loader&apos;s path, or another major version is installed.</source>
        <translation>加载器找不到程序所需的 cuDNN。它不在加载器的搜索路径中，或安装的是另一个主版本。</translation>
    </message>
    <message>
        <source>If that cuDNN is installed, add its folder to LD_LIBRARY_PATH (pip&apos;s is site-packages/nvidia/cudnn/lib). Otherwise use a build for the cuDNN that you have: ctranslate2==4.4.0 for cuDNN 8, and 4.5 or newer for cuDNN 9.</source>
        <translation>如果已安装该 cuDNN，请将其文件夹加入 LD_LIBRARY_PATH（pip 安装的位于 site-packages/nvidia/cudnn/lib）。否则请使用适合现有 cuDNN 的版本：cuDNN 8 用 ctranslate2==4.4.0，cuDNN 9 用 4.5 或更新版本。</translation>
    </message>
    <message>
        <source>This binary was built for another JetPack</source>
        <translation>此二进制文件是为其他 JetPack 版本构建的</translation>
    </message>
    <message>
        <source>It asks for a version of CUDA or of a system library that belongs to another JetPack or Ubuntu release.</source>
        <translation>它所需的 CUDA 或系统库版本属于另一个 JetPack 或 Ubuntu 版本。</translation>
    </message>
    <message>
        <source>Use the wheel or program made for this board&apos;s JetPack, or build it on the board. A link to a library of another version does not work.</source>
        <translation>请使用为此开发板的 JetPack 构建的 wheel 包或程序，或在开发板上自行构建。创建指向其他版本库文件的链接是行不通的。</translation>
    </message>
    <message>
        <source>It was built on a newer Ubuntu, and needs ${version} from the C or C++ library.</source>
        <translation>它是在较新的 Ubuntu 上构建的，需要 C 或 C++ 库提供 ${version}。</translation>
    </message>
    <message>
        <source>Use an older release of it or one made for this JetPack, or build it on the board.</source>
        <translation>请使用它的较旧版本或适用于此 JetPack 的版本，或在开发板上构建。</translation>
    </message>
    <message>
        <source>A newer libstdc++6 helps too: from ppa:ubuntu-toolchain-r/test, or in conda libstdcxx-ng.</source>
        <translation>也可以换用较新的 libstdc++6：从 ppa:ubuntu-toolchain-r/test 安装，或在 conda 中安装 libstdcxx-ng。</translation>
    </message>
    <message>
        <source>Do not upgrade glibc. In a container, use an image for this board&apos;s L4T release.</source>
        <translation>不要升级 glibc。如果在容器中运行，请使用适合此开发板 L4T 版本的镜像。</translation>
    </message>
    <message>
        <source>CUDA found no driver that is new enough</source>
        <translation>CUDA 未找到足够新的驱动</translation>
    </message>
    <message>
        <source>The program&apos;s CUDA is newer than this JetPack&apos;s driver, or it runs in a container that was not given the driver.</source>
        <translation>程序的 CUDA 比此 JetPack 的驱动新，或者它运行在未获得驱动的容器中。</translation>
    </message>
    <message>
        <source>Use the build or l4t image made for this board&apos;s JetPack, and start a container with --runtime nvidia. If you installed a newer CUDA, go back to JetPack&apos;s own, or add that CUDA&apos;s compat folder to LD_LIBRARY_PATH.</source>
        <translation>请使用为此开发板的 JetPack 制作的程序或 l4t 镜像，并用 --runtime nvidia 启动容器。如果安装了较新的 CUDA，请改回 JetPack 自带的，或将该 CUDA 的 compat 文件夹加入 LD_LIBRARY_PATH。</translation>
    </message>
    <message>
        <source>torch and torchvision do not belong together</source>
        <translation>torch 与 torchvision 不配套</translation>
    </message>
    <message>
        <source>torchvision works only with the very torch that it was compiled against. The one from PyPI does not fit NVIDIA&apos;s torch.</source>
        <translation>torchvision 只能与编译时所用的那个 torch 配合使用。PyPI 上的版本与 NVIDIA 的 torch 不兼容。</translation>
    </message>
    <message>
        <source>Uninstall torchvision and build the matching version on the board: torch 1.N goes with torchvision 0.(N+1), and torch 2.N with 0.(N+15).</source>
        <translation>请卸载 torchvision，并在开发板上构建配套版本：torch 1.N 对应 torchvision 0.(N+1)，torch 2.N 对应 0.(N+15)。</translation>
    </message>
    <message>
        <source>This board&apos;s torch ${torch} needs torchvision ${torchvision}.</source>
        <translation>此开发板上的 torch ${torch} 需要 torchvision ${torchvision}。</translation>
    </message>
    <message>
        <source>jetwright build torchvision does that.</source>
        <translation>运行 jetwright build torchvision 即可完成。</translation>
    </message>
    <message>
        <source>A system package is missing</source>
        <translation>缺少系统软件包</translation>
    </message>
    <message>
        <source>The command needs a library, header file or program that is not installed.</source>
        <translation>该命令所需的某个库、头文件或程序未安装。</translation>
    </message>
    <message>
        <source>Install it with apt. Header files come in packages whose names end in -dev, and apt-file search finds the package that holds a file.</source>
        <translation>请用 apt 安装。头文件位于名称以 -dev 结尾的软件包中；用 apt-file search 可查找某个文件属于哪个软件包。</translation>
    </message>
    <message>
        <source>pkg-config does not know OpenCV by this name</source>
        <translation>pkg-config 无法以此名称找到 OpenCV</translation>
    </message>
    <message>
        <source>OpenCV 4 calls itself opencv4 in pkg-config, and this build asks for opencv. If neither is there, OpenCV&apos;s development files are not installed.</source>
        <translation>OpenCV 4 在 pkg-config 中的名称是 opencv4，而此构建查找的是 opencv。如果两者都不存在，说明未安装 OpenCV 的开发文件。</translation>
    </message>
    <message>
        <source>If pkg-config --exists opencv4 succeeds, change opencv to opencv4 in the Makefile. Otherwise install libopencv-dev.</source>
        <translation>如果 pkg-config --exists opencv4 执行成功，请将 Makefile 中的 opencv 改为 opencv4；否则请安装 libopencv-dev。</translation>
    </message>
    <message>
        <source>The script asks for python, and newer Ubuntu has only python3: install python-is-python3.</source>
        <translation>脚本调用的是 python，而较新的 Ubuntu 只有 python3：请安装 python-is-python3。</translation>
    </message>
    <message>
        <source>Install python3-numpy, and add NumPy&apos;s folder core/lib to LIBRARY_PATH.</source>
        <translation>请安装 python3-numpy，并将 NumPy 的 core/lib 文件夹加入 LIBRARY_PATH。</translation>
    </message>
    <message>
        <source>Install libeigen3-dev, and add /usr/include/eigen3 to the include path (for OpenCV, -DEIGEN_INCLUDE_PATH=/usr/include/eigen3).</source>
        <translation>请安装 libeigen3-dev，并将 /usr/include/eigen3 加入头文件搜索路径（OpenCV 请用 -DEIGEN_INCLUDE_PATH=/usr/include/eigen3）。</translation>
    </message>
    <message>
        <source>Install libopencv-dev, and add /usr/include/opencv4 to the include path (pkg-config --cflags opencv4).</source>
        <translation>请安装 libopencv-dev，并将 /usr/include/opencv4 加入头文件搜索路径（pkg-config --cflags opencv4）。</translation>
    </message>
    <message>
        <source>apt does not know a package of this name. Its lists are out of date, or this Ubuntu calls the package something else.</source>
        <translation>apt 找不到这个名称的软件包。可能是软件包列表已过时，或它在此 Ubuntu 中另有名称。</translation>
    </message>
    <message>
        <source>Run sudo apt update, and enable the universe repository. If it is still unknown, look for its successor with apt search, or leave it out.</source>
        <translation>请运行 sudo apt update，并启用 universe 软件源。如果仍找不到，请用 apt search 查找替代它的软件包，或不安装它。</translation>
    </message>
    <message>
        <source>A link to this library is missing or broken. NVIDIA&apos;s driver replaces some of Ubuntu&apos;s.</source>
        <translation>指向此库的链接缺失或已损坏。NVIDIA 的驱动会替换 Ubuntu 的部分库。</translation>
    </message>
    <message>
        <source>Reinstall the library&apos;s -dev package, or point the link in /usr/lib/aarch64-linux-gnu at the real file, often in its folder tegra.</source>
        <translation>请重新安装该库的 -dev 软件包，或让 /usr/lib/aarch64-linux-gnu 中的链接指向实际文件，该文件通常在其中的 tegra 文件夹里。</translation>
    </message>
    <message>
        <source>CUDA&apos;s profiling library was not found</source>
        <translation>未找到 CUDA 的性能分析库</translation>
    </message>
    <message>
        <source>CUPTI is a package of its own, and may lie outside CUDA&apos;s library folder.</source>
        <translation>CUPTI 是单独的软件包，可能不在 CUDA 的库文件夹中。</translation>
    </message>
    <message>
        <source>Install the cuda-cupti-dev package for this CUDA. If it is there, add /usr/local/cuda/extras/CUPTI to the folders that the build searches.</source>
        <translation>请安装与此 CUDA 对应的 cuda-cupti-dev 软件包。如果已安装，请将 /usr/local/cuda/extras/CUPTI 加入构建的搜索路径。</translation>
    </message>
    <message>
        <source>Here that is: sudo apt install cuda-cupti-dev-${cuda_suffix}.</source>
        <translation>具体命令为：sudo apt install cuda-cupti-dev-${cuda_suffix}。</translation>
    </message>
    <message>
        <source>Another project must be installed first</source>
        <translation>需要先安装另一个项目</translation>
    </message>
    <message>
        <source>This build needs ${project}, which is not installed or is too old. Ubuntu has no package for it.</source>
        <translation>此构建需要 ${project}，但它未安装或版本太旧。Ubuntu 没有它的软件包。</translation>
    </message>
    <message>
        <source>Build and install a current release of it, with sudo make install and sudo ldconfig, or use its maker&apos;s installer. Then configure this build afresh.</source>
        <translation>请构建并安装它的当前版本（执行 sudo make install 和 sudo ldconfig），或使用其厂商的安装程序。然后重新配置此构建。</translation>
    </message>
    <message>
        <source>A ROS package was not found</source>
        <translation>未找到某个 ROS 软件包</translation>
    </message>
    <message>
        <source>ROS is not set up in this shell, the package is not installed, or the source is for another ROS release. Each ROS release has apt packages for one Ubuntu.</source>
        <translation>此 shell 中未设置 ROS、该软件包未安装，或源代码适用于其他 ROS 版本。每个 ROS 版本只为一个 Ubuntu 版本提供 apt 软件包。</translation>
    </message>
    <message>
        <source>Source ROS&apos;s setup.bash, and check out the branch for your ROS release. Install what is missing with rosdep or apt, or clone it into the workspace.</source>
        <translation>请 source ROS 的 setup.bash，并检出与您的 ROS 版本对应的分支。用 rosdep 或 apt 安装缺少的部分，或将其克隆到工作区。</translation>
    </message>
    <message>
        <source>The build does not find PyTorch&apos;s headers and libraries. On a Jetson they are inside the Python package.</source>
        <translation>构建找不到 PyTorch 的头文件和库。在 Jetson 上，它们位于 Python 软件包内。</translation>
    </message>
    <message>
        <source>Install the Jetson&apos;s PyTorch, and set CMAKE_PREFIX_PATH to what torch.utils.cmake_prefix_path gives.</source>
        <translation>请安装 Jetson 版 PyTorch，并把 CMAKE_PREFIX_PATH 设为 torch.utils.cmake_prefix_path 给出的值。</translation>
    </message>
    <message>
        <source>Install Docker and NVIDIA&apos;s runtime for it: sudo apt install docker.io nvidia-container.</source>
        <translation>请安装 Docker 及其 NVIDIA 运行时：sudo apt install docker.io nvidia-container。</translation>
    </message>
    <message>
        <source>Part of the source is missing</source>
        <translation>源码不完整</translation>
    </message>
    <message>
        <source>This project keeps some of its source in git submodules, and they have not been fetched. Archives from GitHub never contain them.</source>
        <translation>此项目的部分源码位于 git 子模块中，而这些子模块尚未获取。从 GitHub 下载的压缩包都不含子模块。</translation>
    </message>
    <message>
        <source>Run git submodule update --init --recursive in the source folder, or clone it again with --recursive.</source>
        <translation>请在源码文件夹中运行 git submodule update --init --recursive，或加上 --recursive 重新克隆。</translation>
    </message>
    <message>
        <source>A shared library was not found</source>
        <translation>未找到某个共享库</translation>
    </message>
    <message>
        <source>It is not installed, or lies in a folder where the loader does not look.</source>
        <translation>该库未安装，或位于加载器不会搜索的文件夹中。</translation>
    </message>
    <message>
        <source>If you built it, run sudo make install and sudo ldconfig. If it lies elsewhere on the board, add its folder (such as /usr/local/lib or /usr/local/cuda/lib64) to LD_LIBRARY_PATH. If the board has only another version of it, use a build of the program for this JetPack.</source>
        <translation>如果是您自己构建的，请运行 sudo make install 和 sudo ldconfig。如果它在开发板的其他位置，请将其文件夹（如 /usr/local/lib 或 /usr/local/cuda/lib64）加入 LD_LIBRARY_PATH。如果开发板上只有它的其他版本，请使用为此 JetPack 构建的程序。</translation>
    </message>
    <message>
        <source>To see, run find / -name &apos;${file}*&apos;.</source>
        <translation>可运行 find / -name &apos;${file}*&apos; 来确认。</translation>
    </message>
    <message>
        <source>This version of a CUDA library was not found</source>
        <translation>未找到此版本的 CUDA 库</translation>
    </message>
    <message>
        <source>The program was built for another JetPack&apos;s CUDA, or JetPack&apos;s CUDA libraries are not installed, or not mounted into the container.</source>
        <translation>该程序是为其他 JetPack 的 CUDA 构建的，或者 JetPack 的 CUDA 库未安装或未挂载到容器中。</translation>
    </message>
    <message>
        <source>If the board has another CUDA, use the wheel or container made for its JetPack, or build the program on it. If the library is on the board, add /usr/local/cuda/lib64 to LD_LIBRARY_PATH.</source>
        <translation>如果开发板的 CUDA 版本不同，请使用为其 JetPack 制作的 wheel 或容器，或在开发板上构建该程序。如果开发板上已有该库，请将 /usr/local/cuda/lib64 加入 LD_LIBRARY_PATH。</translation>
    </message>
    <message>
        <source>TensorRT needs NVIDIA&apos;s DLA compiler library, which some JetPack 6 installs leave out and a container gets from the host.</source>
        <translation>TensorRT 需要 NVIDIA 的 DLA 编译器库。有些 JetPack 6 系统未安装它，而容器要从宿主机获得它。</translation>
    </message>
    <message>
        <source>Look for it in /usr/lib/aarch64-linux-gnu/nvidia or tegra on the host.</source>
        <translation>请在宿主机的 /usr/lib/aarch64-linux-gnu/nvidia 或同级的 tegra 文件夹中查找。</translation>
    </message>
    <message>
        <source>On JetPack 6, run sudo apt install nvidia-l4t-dla-compiler, or copy the library there from the .deb of L4T 36.4.1. Then run sudo ldconfig.</source>
        <translation>在 JetPack 6 上，请运行 sudo apt install nvidia-l4t-dla-compiler，或从 L4T 36.4.1 的 .deb 中将该库复制过去。然后运行 sudo ldconfig。</translation>
    </message>
    <message>
        <source>JetPack 5.1.2 removed nvbuf_utils.</source>
        <translation>JetPack 5.1.2 移除了 nvbuf_utils。</translation>
    </message>
    <message>
        <source>Use a release of the program that is written for NvBufSurface, and a container for this board&apos;s L4T release.</source>
        <translation>请使用该程序基于 NvBufSurface 的版本，以及适合此开发板 L4T 版本的容器。</translation>
    </message>
    <message>
        <source>A library of another version was loaded</source>
        <translation>加载了其他版本的库</translation>
    </message>
    <message>
        <source>conda brings its own copy of this library, and the system&apos;s libraries need Ubuntu&apos;s.</source>
        <translation>conda 自带了一份此库，而系统的库需要 Ubuntu 的那一份。</translation>
    </message>
    <message>
        <source>Leave the conda environment, or load Ubuntu&apos;s copy from /usr/lib/aarch64-linux-gnu first with LD_PRELOAD.</source>
        <translation>请退出 conda 环境，或用 LD_PRELOAD 优先加载 /usr/lib/aarch64-linux-gnu 中 Ubuntu 的那一份。</translation>
    </message>
    <message>
        <source>The program asks for a function that the loaded library lacks. Two copies of it are usually installed.</source>
        <translation>已加载的库中没有程序所需的函数。通常是因为该库安装了两份。</translation>
    </message>
    <message>
        <source>See with ldd which copy is loaded. Remove the stray one (from conda, /usr/local or LD_LIBRARY_PATH), or rebuild the program against that copy.</source>
        <translation>请用 ldd 查看加载的是哪一份。移除多余的那份（来自 conda、/usr/local 或 LD_LIBRARY_PATH），或针对它重新构建程序。</translation>
    </message>
    <message>
        <source>In jetson-inference&apos;s build folder, run sudo make install and then sudo ldconfig.</source>
        <translation>请在 jetson-inference 的构建文件夹中运行 sudo make install，然后运行 sudo ldconfig。</translation>
    </message>
    <message>
        <source>The GPU&apos;s allocator was refused memory</source>
        <translation>GPU 的内存分配器未能申请到内存</translation>
    </message>
    <message>
        <source>The GPU shares the board&apos;s RAM and needs large unbroken blocks. It can be refused while memory looks free, and swap does not help.</source>
        <translation>GPU 与开发板共用内存，且需要大块的连续内存。即使看起来还有空闲内存，申请也可能失败，交换空间对此没有帮助。</translation>
    </message>
    <message>
        <source>Reboot, or drop the page cache: sudo sysctl vm.drop_caches=3. Close the desktop. If it still fails, use a smaller model, context or batch.</source>
        <translation>请重启，或清除页缓存：sudo sysctl vm.drop_caches=3。请关闭桌面环境。如果仍然失败，请减小模型、上下文长度或批大小。</translation>
    </message>
    <message>
        <source>A security fix in L4T 36.4.7 made this much more common, so try another release, such as 36.5.</source>
        <translation>L4T 36.4.7 的一项安全修复使此问题明显增多，请尝试其他版本，如 36.5。</translation>
    </message>
    <message>
        <source>llama.cpp reserves 32 GB of GPU addresses for its memory pool, and this board refuses that however much memory is free.</source>
        <translation>llama.cpp 会为内存池预留 32 GB 的 GPU 地址空间，无论有多少空闲内存，此开发板都会拒绝。</translation>
    </message>
    <message>
        <source>Build it again with -DGGML_CUDA_NO_VMM=ON.</source>
        <translation>请加上 -DGGML_CUDA_NO_VMM=ON 重新构建。</translation>
    </message>
    <message>
        <source>TensorFlow takes nearly all memory for the GPU at its start, and on a Jetson that is the board&apos;s RAM.</source>
        <translation>TensorFlow 启动时会为 GPU 占用几乎全部内存，而在 Jetson 上，这就是开发板的内存。</translation>
    </message>
    <message>
        <source>Limit it: export TF_FORCE_GPU_ALLOW_GROWTH=true, or set allow_growth or a memory fraction. Close other programs and sessions, and use a smaller batch or model.</source>
        <translation>请加以限制：export TF_FORCE_GPU_ALLOW_GROWTH=true，或设置 allow_growth 或内存占用比例。请关闭其他程序和会话，并减小批大小或模型。</translation>
    </message>
    <message>
        <source>The program cannot reach the GPU</source>
        <translation>程序无法访问 GPU</translation>
    </message>
    <message>
        <source>CUDA found no GPU that this user may open, or the driver is not the board&apos;s own.</source>
        <translation>CUDA 未找到此用户有权访问的 GPU，或驱动不是开发板自带的。</translation>
    </message>
    <message>
        <source>Join the GPU&apos;s groups (sudo usermod -aG video,render $USER) and log in again, or reboot. Remove drivers made for PCs (nvidia-driver-*), and keep CUDA&apos;s stubs folder out of LD_LIBRARY_PATH.</source>
        <translation>请加入 GPU 的用户组（sudo usermod -aG video,render $USER）并重新登录，或者重启。请移除面向 PC 的驱动（nvidia-driver-*），并且不要把 CUDA 的 stubs 文件夹加入 LD_LIBRARY_PATH。</translation>
    </message>
    <message>
        <source>nvidia-smi does not work on this board</source>
        <translation>nvidia-smi 在此开发板上不可用</translation>
    </message>
    <message>
        <source>A Jetson&apos;s built-in GPU has little or no support for nvidia-smi and its library, NVML.</source>
        <translation>Jetson 的内置 GPU 对 nvidia-smi 及其库 NVML 的支持很有限，甚至完全不支持。</translation>
    </message>
    <message>
        <source>Watch the GPU with tegrastats or jtop, and switch off the part of the program that asks NVML. Do not install a driver made for PCs.</source>
        <translation>请用 tegrastats 或 jtop 监视 GPU，并关闭程序中调用 NVML 的部分。不要安装面向 PC 的驱动。</translation>
    </message>
    <message>
        <source>A GPU kernel asks for more than this GPU has</source>
        <translation>GPU 核函数所需的资源超出了此 GPU 的能力</translation>
    </message>
    <message>
        <source>It was tuned for a larger GPU, and uses too many threads, registers or shared memory in one block.</source>
        <translation>它是针对更大的 GPU 调优的，单个线程块使用的线程、寄存器或共享内存过多。</translation>
    </message>
    <message>
        <source>Lower its threads per block (in PyTorch, CUDA_NUM_THREADS from 1024 to 512) and rebuild, or use NVIDIA&apos;s build for Jetson.</source>
        <translation>请减少每个线程块的线程数（在 PyTorch 中，将 CUDA_NUM_THREADS 从 1024 改为 512）并重新构建，或使用 NVIDIA 面向 Jetson 的版本。</translation>
    </message>
    <message>
        <source>The GPU&apos;s watchdog ended a kernel that ran for too long.</source>
        <translation>GPU 的看门狗终止了一个运行过久的核函数。</translation>
    </message>
    <message>
        <source>Use a smaller input, batch or model, and the fastest power mode (nvpmodel, jetson_clocks).</source>
        <translation>请减小输入、批大小或模型，并使用最快的功耗模式（nvpmodel、jetson_clocks）。</translation>
    </message>
    <message>
        <source>This build cannot use the GPU</source>
        <translation>此版本无法使用 GPU</translation>
    </message>
    <message>
        <source>The program was asked to use CUDA, but was compiled without it. Most packages on PyPI use only a Jetson&apos;s CPU.</source>
        <translation>程序被要求使用 CUDA，但编译时未启用它。PyPI 上的大多数软件包只能使用 Jetson 的 CPU。</translation>
    </message>
    <message>
        <source>Uninstall it, and install a build made for this JetPack or compile it here with CUDA on.</source>
        <translation>请卸载它，然后安装适用于此 JetPack 的版本，或在开发板上启用 CUDA 编译。</translation>
    </message>
    <message>
        <source>Build CTranslate2 with -DWITH_CUDA=ON -DWITH_CUDNN=ON: jetwright build ctranslate2.</source>
        <translation>请用 -DWITH_CUDA=ON -DWITH_CUDNN=ON 构建 CTranslate2：jetwright build ctranslate2。</translation>
    </message>
    <message>
        <source>Build llama.cpp with -DGGML_CUDA=ON (for pip, in CMAKE_ARGS), with nvcc on PATH: jetwright build llama-cpp-python.</source>
        <translation>请确保 nvcc 在 PATH 中，并用 -DGGML_CUDA=ON 构建 llama.cpp（使用 pip 时写在 CMAKE_ARGS 中）：jetwright build llama-cpp-python。</translation>
    </message>
    <message>
        <source>Install the current Ollama with its own script, which adds the libraries for JetPack 5 or 6. In a container, set JETSON_JETPACK to that number and use --runtime nvidia.</source>
        <translation>请用 Ollama 官方脚本安装最新版本，它会添加适用于 JetPack 5 或 6 的库。在容器中，请将 JETSON_JETPACK 设为对应的数字，并使用 --runtime nvidia。</translation>
    </message>
    <message>
        <source>This ONNX Runtime has no CUDA provider. PyPI&apos;s onnxruntime is for the CPU, and overwrites onnxruntime-gpu if both are installed.</source>
        <translation>此 ONNX Runtime 没有 CUDA 执行提供程序。PyPI 上的 onnxruntime 只支持 CPU，与 onnxruntime-gpu 同时安装时会覆盖后者。</translation>
    </message>
    <message>
        <source>Uninstall both onnxruntime and onnxruntime-gpu.</source>
        <translation>请把 onnxruntime 和 onnxruntime-gpu 都卸载。</translation>
    </message>
    <message>
        <source>ONNX Runtime could not start its GPU provider</source>
        <translation>ONNX Runtime 无法启动 GPU 执行提供程序</translation>
    </message>
    <message>
        <source>The wheel was made for another CUDA, cuDNN or TensorRT than the board has.</source>
        <translation>此 wheel 包所针对的 CUDA、cuDNN 或 TensorRT 版本与开发板上的不同。</translation>
    </message>
    <message>
        <source>This OpenCV has no CUDA. Neither JetPack&apos;s own nor pip&apos;s opencv-python has it, and pip&apos;s hides one that you built.</source>
        <translation>此 OpenCV 不支持 CUDA。JetPack 自带的版本和 pip 的 opencv-python 都不支持，而且 pip 的版本会遮蔽您自己构建的版本。</translation>
    </message>
    <message>
        <source>Uninstall pip&apos;s opencv-python packages, and build OpenCV and its extra modules with WITH_CUDA=ON and OPENCV_DNN_CUDA=ON: jetwright build opencv-cuda.</source>
        <translation>请卸载 pip 的 opencv-python 系列软件包，并用 WITH_CUDA=ON 和 OPENCV_DNN_CUDA=ON 构建 OpenCV 及其扩展模块：jetwright build opencv-cuda。</translation>
    </message>
    <message>
        <source>This source does not suit the board&apos;s CUDA</source>
        <translation>此源码与开发板的 CUDA 不匹配</translation>
    </message>
    <message>
        <source>It uses a part of CUDA that this release of CUDA has changed, removed or not yet got.</source>
        <translation>它用到的某项 CUDA 功能在此版本中已更改、已移除或尚未提供。</translation>
    </message>
    <message>
        <source>Build a release of the source that supports this CUDA, or apply the project&apos;s patch for it.</source>
        <translation>请构建支持此 CUDA 的源码版本，或应用项目为此提供的补丁。</translation>
    </message>
    <message>
        <source>It is too old: CUDA 11 dropped old cuSPARSE calls, 12 texture references, and 13 some device properties.</source>
        <translation>源码太旧：CUDA 11 移除了旧的 cuSPARSE 调用，12 移除了纹理引用，13 移除了部分设备属性。</translation>
    </message>
    <message>
        <source>It is too new: take an older release.</source>
        <translation>源码太新：请换用较旧的版本。</translation>
    </message>
    <message>
        <source>This OpenCV does not suit the board&apos;s CUDA</source>
        <translation>此 OpenCV 与开发板的 CUDA 不匹配</translation>
    </message>
    <message>
        <source>Build opencv and opencv_contrib of one release that fits this CUDA, from a clean folder, or run jetwright build opencv. To keep this release, patch the line named (for NPP&apos;s libraries, in FindCUDA.cmake).</source>
        <translation>请在干净的文件夹中构建适合此 CUDA 的同一版本的 opencv 和 opencv_contrib，或运行 jetwright build opencv。若要保留此版本，请修补所指的行（NPP 库在 FindCUDA.cmake 中）。</translation>
    </message>
    <message>
        <source>The release that fits is ${jetpack_opencv}.</source>
        <translation>合适的版本为 ${jetpack_opencv}。</translation>
    </message>
    <message>
        <source>This nvcc does not know ARM&apos;s type __fp16.</source>
        <translation>此 nvcc 不认识 ARM 的 __fp16 类型。</translation>
    </message>
    <message>
        <source>Update the source (ggml has mended this), or guard those lines with !defined(__CUDACC__) so that nvcc gets uint16_t.</source>
        <translation>请更新源码（ggml 已修复），或用 !defined(__CUDACC__) 保护这些行，让 nvcc 使用 uint16_t。</translation>
    </message>
    <message>
        <source>The model cannot be read</source>
        <translation>无法读取模型</translation>
    </message>
    <message>
        <source>The file is damaged or cut short, or it is only a Git LFS pointer or a web page.</source>
        <translation>文件已损坏或不完整，或者它只是 Git LFS 指针或网页。</translation>
    </message>
    <message>
        <source>Compare its size with the original&apos;s and download it again (in a clone: git lfs pull).</source>
        <translation>请与原文件比较大小并重新下载（在克隆的仓库中运行 git lfs pull）。</translation>
    </message>
    <message>
        <source>The model is too new for this program</source>
        <translation>模型对此程序来说太新</translation>
    </message>
    <message>
        <source>The model uses a format or an operator set that this release does not know.</source>
        <translation>模型使用了此版本不支持的格式或算子集。</translation>
    </message>
    <message>
        <source>Export it again with a lower opset (such as 12) and an older onnx package, or lower its ir_version. Otherwise use a newer ONNX Runtime.</source>
        <translation>请用较低的 opset（如 12）和较旧的 onnx 软件包重新导出，或降低其 ir_version。也可以换用较新的 ONNX Runtime。</translation>
    </message>
    <message>
        <source>Update the program or its container to a release that knows this model.</source>
        <translation>请将程序或其容器更新到支持此模型的版本。</translation>
    </message>
    <message>
        <source>The model needs a login</source>
        <translation>获取此模型需要登录</translation>
    </message>
    <message>
        <source>Its publisher gives it only to those who have accepted its licence.</source>
        <translation>发布者只向已接受其许可协议的用户提供此模型。</translation>
    </message>
    <message>
        <source>Accept the licence on the model&apos;s page at Hugging Face, and set HF_TOKEN to your access token.</source>
        <translation>请在 Hugging Face 的模型页面上接受许可协议，并将 HF_TOKEN 设为您的访问令牌。</translation>
    </message>
    <message>
        <source>The model&apos;s file is missing</source>
        <translation>缺少模型文件</translation>
    </message>
    <message>
        <source>It was not downloaded or built, or the program looks for it from another folder.</source>
        <translation>该文件尚未下载或构建，或程序是在别的文件夹中查找它。</translation>
    </message>
    <message>
        <source>Download or build it (jetson-inference: tools/download-models.sh, or its mirror on GitHub), and give its full path.</source>
        <translation>请下载或构建它（jetson-inference 可用 tools/download-models.sh 或 GitHub 上的镜像），并提供完整路径。</translation>
    </message>
    <message>
        <source>The model does not fit the program</source>
        <translation>模型与程序不匹配</translation>
    </message>
    <message>
        <source>Its layers, inputs or classes are not those that the program or its settings expect.</source>
        <translation>它的层、输入或类别与程序或其设置所要求的不同。</translation>
    </message>
    <message>
        <source>Use the settings, labels, input size and names of inputs and outputs that the model was made with, or export it again with this release of the project.</source>
        <translation>请使用制作该模型时的设置、标签、输入尺寸以及输入和输出名称，或用此版本的项目重新导出。</translation>
    </message>
    <message>
        <source>jetson-inference does not know this model</source>
        <translation>jetson-inference 不认识此模型</translation>
    </message>
    <message>
        <source>The name is misspelt or newer than this build, or the path is not that of a model&apos;s file.</source>
        <translation>名称拼写有误或比此版本新，或该路径不是模型文件。</translation>
    </message>
    <message>
        <source>Update jetson-inference and build and install it again. Check the name, or give the full path of the ONNX file with --model.</source>
        <translation>请更新 jetson-inference 并重新构建和安装。检查名称，或用 --model 给出 ONNX 文件的完整路径。</translation>
    </message>
    <message>
        <source>The model was saved by other software</source>
        <translation>该模型由其他软件保存</translation>
    </message>
    <message>
        <source>It was made with another release of the framework or of Python, or for another runtime.</source>
        <translation>它是用其他版本的框架或 Python 制作的，或是为其他运行时制作的。</translation>
    </message>
    <message>
        <source>Install the release that saved it, or save or export it again with the releases that this board has, without another runtime&apos;s plugins.</source>
        <translation>请安装保存它时所用的版本，或用此开发板上的版本重新保存或导出，且不要带其他运行时的插件。</translation>
    </message>
    <message>
        <source>The prompt is too long for the model&apos;s context</source>
        <translation>提示词超出了模型的上下文长度</translation>
    </message>
    <message>
        <source>The context holds the prompt and the answer, and its size is set when the model is loaded.</source>
        <translation>上下文容纳提示词和回答，其大小在加载模型时设定。</translation>
    </message>
    <message>
        <source>Shorten the prompt, or load the model with a larger context, which takes more memory.</source>
        <translation>请缩短提示词，或以更大的上下文加载模型（会占用更多内存）。</translation>
    </message>
    <message>
        <source>DeepStream could not load the model</source>
        <translation>DeepStream 无法加载模型</translation>
    </message>
    <message>
        <source>It found no usable engine, and could not build one from its settings.</source>
        <translation>它没有找到可用的引擎，也无法根据设置构建引擎。</translation>
    </message>
    <message>
        <source>Check the paths in the nvinfer settings, delete old engine files, and try the ONNX file with trtexec. Export it with a fixed batch size and a lower opset.</source>
        <translation>请检查 nvinfer 设置中的路径，删除旧的引擎文件，并用 trtexec 试一下该 ONNX 文件。以固定批大小和较低的 opset 导出。</translation>
    </message>
    <message>
        <source>A call to CUDA failed</source>
        <translation>CUDA 调用失败</translation>
    </message>
    <message>
        <source>On a Jetson, cuBLAS and cuDNN fail like this when the program brings CUDA libraries made for PCs, servers or another JetPack, or when memory is short.</source>
        <translation>在 Jetson 上，如果程序自带了面向 PC、服务器或其他 JetPack 的 CUDA 库，或者内存不足，cuBLAS 和 cuDNN 就会这样失败。</translation>
    </message>
    <message>
        <source>Use a build made for this JetPack, which loads JetPack&apos;s own CUDA, and remove any other CUDA from the board and from LD_LIBRARY_PATH. If that is so already, free memory or use a smaller model.</source>
        <translation>请使用为此 JetPack 构建、加载其自带 CUDA 的版本，并从开发板和 LD_LIBRARY_PATH 中移除其他 CUDA。如果已经如此，请释放内存或使用较小的模型。</translation>
    </message>
    <message>
        <source>CUDA&apos;s context or buffers were used wrongly: from another thread or process, after they were freed, or with the wrong size.</source>
        <translation>CUDA 上下文或缓冲区使用不当：在其他线程或进程中使用、释放后仍在使用，或大小有误。</translation>
    </message>
    <message>
        <source>Keep to one CUDA context, and push it in each thread that uses it (do not mix pycuda.autoinit with PyTorch). Start processes with spawn. Check the sizes of input and output buffers.</source>
        <translation>请只使用一个 CUDA 上下文，并在每个用到它的线程中 push（不要混用 pycuda.autoinit 和 PyTorch）。请用 spawn 方式启动进程，并检查输入和输出缓冲区的大小。</translation>
    </message>
    <message>
        <source>This GPU cannot compute in the type that was asked for.</source>
        <translation>此 GPU 不支持以所要求的数据类型计算。</translation>
    </message>
    <message>
        <source>Choose another one, such as float16 or float32.</source>
        <translation>请选择其他类型，如 float16 或 float32。</translation>
    </message>
    <message>
        <source>ONNX Runtime was not told where to run</source>
        <translation>未指定 ONNX Runtime 在哪里运行</translation>
    </message>
    <message>
        <source>From release 1.9, a build for the GPU must be given its providers.</source>
        <translation>从 1.9 起，GPU 版本必须指定执行提供程序。</translation>
    </message>
    <message>
        <source>Pass providers=[&apos;CUDAExecutionProvider&apos;, &apos;CPUExecutionProvider&apos;] to InferenceSession.</source>
        <translation>请向 InferenceSession 传入 providers=[&apos;CUDAExecutionProvider&apos;, &apos;CPUExecutionProvider&apos;]。</translation>
    </message>
    <message>
        <source>A Jetson cannot pass GPU memory from one process to another in this way (CUDA IPC).</source>
        <translation>Jetson 无法以这种方式（CUDA IPC）在进程之间传递 GPU 内存。</translation>
    </message>
    <message>
        <source>Run it in one process, with threads or no workers, or move tensors to the CPU before you send them.</source>
        <translation>请在单个进程中运行（使用线程或不用工作进程），或在发送前把张量移到 CPU。</translation>
    </message>
    <message>
        <source>A kernel met an index that is out of range, most often a label beyond the number of classes.</source>
        <translation>某个内核遇到了越界的索引，最常见的是标签超出了类别数。</translation>
    </message>
    <message>
        <source>Check the labels against the number of classes. Run it once on the CPU, which names the index.</source>
        <translation>请对照类别数检查标签。在 CPU 上运行一次即可看到该索引。</translation>
    </message>
    <message>
        <source>The program asks for a second GPU, and a Jetson has one.</source>
        <translation>程序请求第二个 GPU，而 Jetson 只有一个。</translation>
    </message>
    <message>
        <source>Choose device 0 in its settings, and load checkpoints with map_location=&apos;cuda:0&apos;.</source>
        <translation>请在其设置中选择设备 0，并用 map_location=&apos;cuda:0&apos; 加载检查点。</translation>
    </message>
    <message>
        <source>The model and its input do not match</source>
        <translation>模型与其输入不匹配</translation>
    </message>
    <message>
        <source>One is on the GPU and the other on the CPU, or they are of different precision.</source>
        <translation>两者一个在 GPU 上、一个在 CPU 上，或精度不同。</translation>
    </message>
    <message>
        <source>Move both to the same device and type, as with .to(&apos;cuda&apos;) and .half() or .float().</source>
        <translation>请将两者转到同一设备和类型，例如使用 .to(&apos;cuda&apos;) 以及 .half() 或 .float()。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s boot loader package could not be set up</source>
        <translation>无法配置 NVIDIA 的引导程序软件包</translation>
    </message>
    <message>
        <source>apt tried to update the boot loader or kernel, and NVIDIA&apos;s package does not know this carrier board or its partitions. Another maker&apos;s carrier needs that maker&apos;s own.</source>
        <translation>apt 试图更新引导程序或内核，但 NVIDIA 的软件包无法识别此载板或其分区。其他厂商的载板需要该厂商自己的软件包。</translation>
    </message>
    <message>
        <source>Hold those packages: sudo apt-mark hold nvidia-l4t-bootloader &apos;nvidia-l4t-kernel*&apos; nvidia-l4t-display-kernel nvidia-l4t-initrd. To finish the cut-off update, move /var/lib/dpkg/info/nvidia-l4t-bootloader.postinst aside and run sudo dpkg --configure -a. To update or repair the board, flash its maker&apos;s image.</source>
        <translation>请锁定它们：sudo apt-mark hold nvidia-l4t-bootloader &apos;nvidia-l4t-kernel*&apos; nvidia-l4t-display-kernel nvidia-l4t-initrd。要完成中断的更新，请移走 /var/lib/dpkg/info/nvidia-l4t-bootloader.postinst，再运行 sudo dpkg --configure -a。要更新或修复开发板，请刷写其厂商提供的镜像。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s packages do not see a Jetson</source>
        <translation>NVIDIA 的软件包未检测到 Jetson</translation>
    </message>
    <message>
        <source>They check the board when they are installed, which fails in a container or a chroot.</source>
        <translation>它们在安装时会检查开发板，而这在容器或 chroot 中会失败。</translation>
    </message>
    <message>
        <source>In a container, leave the nvidia-l4t packages to the host. To install them anyway, first create the file /opt/nvidia/l4t-packages/.nv-l4t-disable-boot-fw-update-in-preinstall.</source>
        <translation>使用容器时，请把 nvidia-l4t 系列软件包留给宿主机安装。如果仍要安装，请先创建文件 /opt/nvidia/l4t-packages/.nv-l4t-disable-boot-fw-update-in-preinstall。</translation>
    </message>
    <message>
        <source>apt does not know NVIDIA&apos;s packages for this board</source>
        <translation>apt 找不到适用于此开发板的 NVIDIA 软件包</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s apt source is missing, switched off, or names another release.</source>
        <translation>NVIDIA 的 apt 软件源缺失、已停用，或指向其他版本。</translation>
    </message>
    <message>
        <source>Check that /etc/apt/sources.list.d/nvidia-l4t-apt-source.list names this board&apos;s chip (such as t234) and release (such as r36.4), with no # before its lines. Then run sudo apt update.</source>
        <translation>请确认 /etc/apt/sources.list.d/nvidia-l4t-apt-source.list 中写的是此开发板的芯片（如 t234）和版本（如 r36.4），且行首没有 #。然后运行 sudo apt update。</translation>
    </message>
    <message>
        <source>One of apt&apos;s sources is gone</source>
        <translation>apt 的某个软件源已失效</translation>
    </message>
    <message>
        <source>A source names a folder that was deleted, or a release that its server does not have.</source>
        <translation>某个软件源指向已删除的文件夹，或其服务器上没有的版本。</translation>
    </message>
    <message>
        <source>Remove or correct its file in /etc/apt/sources.list.d, then run sudo apt update.</source>
        <translation>请删除或更正 /etc/apt/sources.list.d 中对应的文件，然后运行 sudo apt update。</translation>
    </message>
    <message>
        <source>apt does not trust a package source</source>
        <translation>apt 不信任某个软件源</translation>
    </message>
    <message>
        <source>The source&apos;s signing key is missing or has expired.</source>
        <translation>该软件源的签名密钥缺失或已过期。</translation>
    </message>
    <message>
        <source>Install the current key as its publisher describes, or remove that source from /etc/apt/sources.list.d. Then run sudo apt update.</source>
        <translation>请按发布者的说明安装最新密钥，或从 /etc/apt/sources.list.d 中移除该软件源。然后运行 sudo apt update。</translation>
    </message>
    <message>
        <source>One of apt&apos;s sources does not work</source>
        <translation>apt 的某个软件源不可用</translation>
    </message>
    <message>
        <source>It has no packages for this Ubuntu or for arm64, or cannot be reached.</source>
        <translation>它没有适用于此 Ubuntu 或 arm64 的软件包，或无法访问。</translation>
    </message>
    <message>
        <source>Remove or correct that source in /etc/apt/sources.list.d, and run sudo apt update. An Ubuntu mirror must be one of ubuntu-ports. If all sources fail, check the network.</source>
        <translation>请在 /etc/apt/sources.list.d 中删除或更正该软件源，然后运行 sudo apt update。Ubuntu 镜像必须是 ubuntu-ports 的镜像。如果所有软件源都失败，请检查网络。</translation>
    </message>
    <message>
        <source>A kernel module is missing or does not fit</source>
        <translation>内核模块缺失或不匹配</translation>
    </message>
    <message>
        <source>JetPack&apos;s kernel leaves out many drivers, and a module works only with the very kernel that it was built for.</source>
        <translation>JetPack 的内核省略了许多驱动，而模块只能用于构建时所针对的那个内核。</translation>
    </message>
    <message>
        <source>Build the module against this kernel. Its headers are in nvidia-l4t-kernel-headers, not in Ubuntu&apos;s linux-headers, and its source is in NVIDIA&apos;s driver package for this L4T.</source>
        <translation>请针对此内核构建该模块。内核头文件在 nvidia-l4t-kernel-headers 中，而不是 Ubuntu 的 linux-headers；内核源码在此 L4T 对应的 NVIDIA 驱动包中。</translation>
    </message>
    <message>
        <source>This kernel was built without that feature.</source>
        <translation>此内核构建时未包含该功能。</translation>
    </message>
    <message>
        <source>Switch it on in the kernel&apos;s configuration and build the kernel, or use a JetPack that has it.</source>
        <translation>请在内核配置中开启它并构建内核，或使用包含该功能的 JetPack。</translation>
    </message>
    <message>
        <source>Snaps do not start with this kernel</source>
        <translation>Snap 无法在此内核上启动</translation>
    </message>
    <message>
        <source>Newer releases of snapd need a feature that JetPack&apos;s kernel lacks. Chromium and Firefox are snaps.</source>
        <translation>较新版本的 snapd 需要 JetPack 内核所没有的功能。Chromium 和 Firefox 都是 snap。</translation>
    </message>
    <message>
        <source>Go back to snapd 2.68.5 (revision 24724), and keep it: sudo snap refresh --hold snapd.</source>
        <translation>请退回到 snapd 2.68.5（修订版 24724）并保持不变：sudo snap refresh --hold snapd。</translation>
    </message>
    <message>
        <source>The camera could not be opened</source>
        <translation>无法打开摄像头</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s camera service found no camera, or another program still holds it.</source>
        <translation>NVIDIA 的摄像头服务未找到摄像头，或摄像头仍被其他程序占用。</translation>
    </message>
    <message>
        <source>Close other programs that use it, and run sudo systemctl restart nvargus-daemon. If /dev/video0 is missing, switch off, reseat the ribbon cable and choose the sensor with /opt/nvidia/jetson-io/jetson-io.py. A container needs /tmp/argus_socket mounted.</source>
        <translation>请关闭其他使用摄像头的程序，并运行 sudo systemctl restart nvargus-daemon。如果没有 /dev/video0，请关机后重新插好排线，再用 /opt/nvidia/jetson-io/jetson-io.py 选择传感器。容器需要挂载 /tmp/argus_socket。</translation>
    </message>
    <message>
        <source>There is no such video device, it is in use, or it does not offer this format.</source>
        <translation>该视频设备不存在、正被占用，或不支持此格式。</translation>
    </message>
    <message>
        <source>List cameras and formats with v4l2-ctl --list-devices and --list-formats-ext. A CSI camera or a pipeline needs an OpenCV with GStreamer, which pip&apos;s lacks. A container needs --device /dev/video0.</source>
        <translation>请用 v4l2-ctl --list-devices 和 --list-formats-ext 列出摄像头和格式。CSI 摄像头或管道需要带 GStreamer 的 OpenCV，而 pip 的版本不带。容器需要加上 --device /dev/video0。</translation>
    </message>
    <message>
        <source>OpenCV got no picture</source>
        <translation>OpenCV 未获取到图像</translation>
    </message>
    <message>
        <source>The camera, stream or file could not be read.</source>
        <translation>无法读取摄像头、视频流或文件。</translation>
    </message>
    <message>
        <source>Check its path or number. A CSI camera or a pipeline needs an OpenCV with GStreamer, which pip&apos;s lacks.</source>
        <translation>请检查其路径或编号。CSI 摄像头或管道需要带 GStreamer 的 OpenCV，而 pip 的版本不带。</translation>
    </message>
    <message>
        <source>The USB bus has no room for this camera</source>
        <translation>USB 总线没有足够带宽供此摄像头使用</translation>
    </message>
    <message>
        <source>The cameras on this bus ask for more bandwidth than it has. The disk is not full.</source>
        <translation>此总线上的摄像头所需带宽超出了总线的能力。磁盘并没有满。</translation>
    </message>
    <message>
        <source>Use MJPEG or a smaller picture, or move a camera to another USB controller.</source>
        <translation>请使用 MJPEG 或较小的画面，或将一个摄像头接到其他 USB 控制器上。</translation>
    </message>
    <message>
        <source>The RealSense camera sends no pictures</source>
        <translation>RealSense 摄像头没有传来图像</translation>
    </message>
    <message>
        <source>Its USB link is too slow or short of power, or its firmware or the kernel&apos;s driver does not suit librealsense.</source>
        <translation>其 USB 连接太慢或供电不足，或者其固件或内核驱动与 librealsense 不匹配。</translation>
    </message>
    <message>
        <source>Replug it into a USB 3 port, or lower the resolution. Then install the firmware that this librealsense recommends, or build librealsense with -DFORCE_RSUSB_BACKEND=ON.</source>
        <translation>请将其重新插入 USB 3 端口，或降低分辨率。然后安装此 librealsense 推荐的固件，或用 -DFORCE_RSUSB_BACKEND=ON 构建 librealsense。</translation>
    </message>
    <message>
        <source>GStreamer lacks a part of this pipeline</source>
        <translation>GStreamer 缺少此管道的某个元件</translation>
    </message>
    <message>
        <source>The plugin is not installed, failed to load, or no longer exists on this JetPack.</source>
        <translation>该插件未安装、加载失败，或在此 JetPack 中已不存在。</translation>
    </message>
    <message>
        <source>Install nvidia-l4t-gstreamer for NVIDIA&apos;s elements, or Ubuntu&apos;s gstreamer1.0-plugins packages for others. Then delete ~/.cache/gstreamer-1.0 and check with gst-inspect-1.0.</source>
        <translation>NVIDIA 的元件请安装 nvidia-l4t-gstreamer，其他元件请安装 Ubuntu 的 gstreamer1.0-plugins 系列软件包。然后删除 ~/.cache/gstreamer-1.0，并用 gst-inspect-1.0 检查。</translation>
    </message>
    <message>
        <source>Use its successor: nv3dsink for nvoverlaysink, nvv4l2h264enc and nvv4l2decoder for the omx elements, and nvarguscamerasrc for nvcamerasrc.</source>
        <translation>请改用新的元件：用 nv3dsink 代替 nvoverlaysink，用 nvv4l2h264enc 和 nvv4l2decoder 代替 omx 元件，用 nvarguscamerasrc 代替 nvcamerasrc。</translation>
    </message>
    <message>
        <source>The hardware video encoder cannot be opened. An Orin Nano has none.</source>
        <translation>无法打开硬件视频编码器。Orin Nano 没有硬件编码器。</translation>
    </message>
    <message>
        <source>On an Orin Nano, encode in software with x264enc. On other boards, install nvidia-l4t-gstreamer.</source>
        <translation>在 Orin Nano 上，请用 x264enc 进行软件编码。在其他开发板上，请安装 nvidia-l4t-gstreamer。</translation>
    </message>
    <message>
        <source>The parts of this GStreamer pipeline do not agree</source>
        <translation>此 GStreamer 管道的元件互不匹配</translation>
    </message>
    <message>
        <source>One element does not offer the format, size or rate that the next asks for.</source>
        <translation>某个元件无法提供下一个元件所需的格式、尺寸或帧率。</translation>
    </message>
    <message>
        <source>Open a CSI camera with nvarguscamerasrc (jetson-inference: csi://0), not as /dev/video0. For other sources, ask for a format and size that they have (v4l2-ctl --list-formats-ext), and put nvvidconv between NVMM and ordinary memory. Try the pipeline with gst-launch-1.0.</source>
        <translation>CSI 摄像头请用 nvarguscamerasrc 打开（jetson-inference：csi://0），不要用 /dev/video0。对于其他来源，请请求它支持的格式和尺寸（v4l2-ctl --list-formats-ext），并在 NVMM 与普通内存之间加入 nvvidconv。用 gst-launch-1.0 测试该管道。</translation>
    </message>
    <message>
        <source>FFmpeg cannot use this board&apos;s video engine</source>
        <translation>FFmpeg 无法使用此开发板的视频引擎</translation>
    </message>
    <message>
        <source>Up to Orin, a Jetson lacks the NVENC and CUVID interfaces of a PC&apos;s GPU.</source>
        <translation>直到 Orin 为止，Jetson 都没有 PC GPU 的 NVENC 和 CUVID 接口。</translation>
    </message>
    <message>
        <source>Use GStreamer&apos;s nvv4l2 elements, an FFmpeg that is patched for Jetson, or a software codec such as libx264.</source>
        <translation>请使用 GStreamer 的 nvv4l2 元件、为 Jetson 打过补丁的 FFmpeg，或 libx264 等软件编解码器。</translation>
    </message>
    <message>
        <source>A device does not answer</source>
        <translation>设备没有响应</translation>
    </message>
    <message>
        <source>It is not connected or powered, is on another bus or port, or has no driver in this kernel.</source>
        <translation>它未连接或未通电、接在其他总线或端口上，或此内核中没有它的驱动。</translation>
    </message>
    <message>
        <source>Check the wiring, and look for it with lsusb, dmesg or i2cdetect -y -r BUS. Header pins are set up with /opt/nvidia/jetson-io/jetson-io.py. A container needs --device.</source>
        <translation>请检查接线，并用 lsusb、dmesg 或 i2cdetect -y -r BUS 查找它。排针引脚可用 /opt/nvidia/jetson-io/jetson-io.py 配置。容器需要加上 --device。</translation>
    </message>
    <message>
        <source>The program has no screen to draw on</source>
        <translation>程序没有可用于显示的屏幕</translation>
    </message>
    <message>
        <source>It was started over SSH, as a service or in a container, where DISPLAY is unset or names a screen that it may not use.</source>
        <translation>它是通过 SSH、作为服务或在容器中启动的，此时 DISPLAY 未设置，或指向它无权使用的屏幕。</translation>
    </message>
    <message>
        <source>Run it headless, with DISPLAY unset, or on the board&apos;s own screen with export DISPLAY=:0. A container also needs /tmp/.X11-unix mounted, and xhost +local: on the host.</source>
        <translation>请取消 DISPLAY 设置并以无界面方式运行，或用 export DISPLAY=:0 在开发板自己的屏幕上运行。容器还需要挂载 /tmp/.X11-unix，并在宿主机上运行 xhost +local: 命令。</translation>
    </message>
    <message>
        <source>The screen is not driven by NVIDIA&apos;s OpenGL</source>
        <translation>屏幕未使用 NVIDIA 的 OpenGL</translation>
    </message>
    <message>
        <source>CUDA can draw only on the board&apos;s own screen, not through SSH&apos;s X forwarding or a virtual desktop.</source>
        <translation>CUDA 只能在开发板自己的屏幕上绘图，不能通过 SSH 的 X 转发或虚拟桌面。</translation>
    </message>
    <message>
        <source>Use a screen plugged into the board (export DISPLAY=:0), or run headless (jetson-inference: --headless) and send the video to a file or a stream.</source>
        <translation>请使用直接连接到开发板的屏幕（export DISPLAY=:0），或以无界面方式运行（jetson-inference：--headless），并将视频输出到文件或流。</translation>
    </message>
    <message>
        <source>This library does not know the board</source>
        <translation>此库无法识别开发板</translation>
    </message>
    <message>
        <source>It is older than this module or JetPack, or runs in a container that cannot see the device tree.</source>
        <translation>它比此模组或 JetPack 更旧，或运行在看不到设备树的容器中。</translation>
    </message>
    <message>
        <source>Update it: python3 -m pip install --upgrade Jetson.GPIO. If that is not enough, name the board, as in export JETSON_MODEL_NAME=JETSON_ORIN_NANO.</source>
        <translation>请更新它：python3 -m pip install --upgrade Jetson.GPIO。如果还不行，请指定开发板型号，例如 export JETSON_MODEL_NAME=JETSON_ORIN_NANO。</translation>
    </message>
    <message>
        <source>jetson-io does not know this board</source>
        <translation>jetson-io 无法识别此开发板</translation>
    </message>
    <message>
        <source>The device tree in /boot is not the one that the board started with, as after an upgrade on another maker&apos;s carrier.</source>
        <translation>/boot 中的设备树不是开发板启动时所用的那个，例如在其他厂商的载板上升级之后就会这样。</translation>
    </message>
    <message>
        <source>Put the carrier&apos;s own device tree into /boot/dtb, or flash its maker&apos;s image again.</source>
        <translation>请将载板自己的设备树放入 /boot/dtb，或重新刷写其厂商提供的镜像。</translation>
    </message>
    <message>
        <source>jtop cannot reach its service</source>
        <translation>jtop 无法连接到它的服务</translation>
    </message>
    <message>
        <source>The service is not running, is of another version, or this user is not yet in its group.</source>
        <translation>该服务未运行、版本不一致，或此用户尚未加入其用户组。</translation>
    </message>
    <message>
        <source>Run sudo pip3 install -U jetson-stats and sudo systemctl restart jtop.service, then log in again.</source>
        <translation>请运行 sudo pip3 install -U jetson-stats 和 sudo systemctl restart jtop.service，然后重新登录。</translation>
    </message>
    <message>
        <source>This program does not know this JetPack</source>
        <translation>此程序不认识此 JetPack</translation>
    </message>
    <message>
        <source>It keeps a list of the releases and boards that it supports, and yours is not on it.</source>
        <translation>它有一份所支持的版本和开发板的列表，而您的不在其中。</translation>
    </message>
    <message>
        <source>Update the program, or take its release or branch for this JetPack. For a minor update of JetPack, adding it to the list often works.</source>
        <translation>请更新该程序，或使用其适用于此 JetPack 的版本或分支。如果只是 JetPack 的小更新，把它加入列表通常即可。</translation>
    </message>
    <message>
        <source>This OpenCV lacks a part that the program needs</source>
        <translation>此 OpenCV 缺少程序所需的功能</translation>
    </message>
    <message>
        <source>It was built without windows or GStreamer. pip&apos;s opencv-python packages have no GStreamer, the headless ones no windows, and all hide JetPack&apos;s OpenCV.</source>
        <translation>它构建时未包含窗口功能或 GStreamer。pip 的 opencv-python 系列软件包不带 GStreamer，其 headless 版本没有窗口功能，而且它们都会遮蔽 JetPack 的 OpenCV。</translation>
    </message>
    <message>
        <source>Uninstall every opencv-python package, and use JetPack&apos;s OpenCV (in a venv, with --system-site-packages) or jetwright build opencv.</source>
        <translation>请卸载所有 opencv-python 软件包，改用 JetPack 的 OpenCV（venv 需加上 --system-site-packages），或运行 jetwright build opencv。</translation>
    </message>
    <message>
        <source>This OpenCV is too old for it, or was built without the extra modules.</source>
        <translation>此 OpenCV 对该程序来说太旧，或构建时未包含扩展模块。</translation>
    </message>
    <message>
        <source>Use a newer OpenCV with the extra modules: jetwright build opencv. For a model, also try a lower ONNX opset.</source>
        <translation>请使用带扩展模块的较新 OpenCV：jetwright build opencv。如果是加载模型时出错，也可尝试较低的 ONNX opset。</translation>
    </message>
    <message>
        <source>Two installs of OpenCV are mixed</source>
        <translation>两份 OpenCV 混在了一起</translation>
    </message>
    <message>
        <source>Files of several OpenCV packages share the module cv2.</source>
        <translation>多个 OpenCV 软件包的文件共用了 cv2 模块。</translation>
    </message>
    <message>
        <source>This code is for another release of OpenCV</source>
        <translation>此代码是为其他版本的 OpenCV 编写的</translation>
    </message>
    <message>
        <source>OpenCV 4 dropped the old C interface and its CV_ constants. JetPack has had OpenCV 4 since JetPack 4.3.</source>
        <translation>OpenCV 4 移除了旧的 C 接口及其 CV_ 常量。JetPack 从 4.3 起自带 OpenCV 4。</translation>
    </message>
    <message>
        <source>Use a release or fork of the code for OpenCV 4, or rename the constants (CV_BGR2GRAY is cv::COLOR_BGR2GRAY). The headers are in /usr/include/opencv4.</source>
        <translation>请使用该代码支持 OpenCV 4 的版本或派生项目，或修改常量名（CV_BGR2GRAY 改为 cv::COLOR_BGR2GRAY）。头文件位于 /usr/include/opencv4。</translation>
    </message>
    <message>
        <source>ROS was built with OpenCV 3, and JetPack has put OpenCV 4 in its place.</source>
        <translation>ROS 是用 OpenCV 3 构建的，而 JetPack 用 OpenCV 4 取代了它。</translation>
    </message>
    <message>
        <source>Change /usr/include/opencv to /usr/include/opencv4 in the file that the message names, or build cv_bridge from source in your workspace.</source>
        <translation>请在消息所指的文件中把 /usr/include/opencv 改为 /usr/include/opencv4，或在工作区中从源代码构建 cv_bridge。</translation>
    </message>
    <message>
        <source>A download failed</source>
        <translation>下载失败</translation>
    </message>
    <message>
        <source>Something that the build needs could not be fetched: the board has no internet, the server is down, or the address no longer exists.</source>
        <translation>无法获取构建所需的内容：开发板无法上网、服务器故障，或地址已不存在。</translation>
    </message>
    <message>
        <source>Check that the board can reach the internet, and its DNS and proxy settings, then try again. If the address is dead (error 404), use a mirror or a newer version of the source.</source>
        <translation>请确认开发板能访问互联网，并检查其 DNS 和代理设置，然后重试。如果地址已失效（错误 404），请使用镜像站或较新版本的源码。</translation>
    </message>
    <message>
        <source>The address is ${url}</source>
        <translation>该地址为 ${url}</translation>
    </message>
    <message>
        <source>The container registry wants a login, or limits downloads without one.</source>
        <translation>容器仓库要求登录，或限制未登录时的下载。</translation>
    </message>
    <message>
        <source>Sign in with docker login (for nvcr.io, with an NGC API key), and check the image&apos;s name and the board&apos;s clock.</source>
        <translation>请用 docker login 登录（nvcr.io 需使用 NGC API 密钥），并检查镜像名称和开发板的时钟。</translation>
    </message>
    <message>
        <source>A download does not match its checksum</source>
        <translation>下载的文件与校验和不符</translation>
    </message>
    <message>
        <source>The file that arrived is not the one that the build expects. It was damaged on the way, or its publisher has replaced it.</source>
        <translation>收到的文件不是构建所预期的文件。它可能在传输中损坏，或已被发布者替换。</translation>
    </message>
    <message>
        <source>Delete the cached file and download it again. If it still differs, make sure that the new file is genuine before you update the checksum, or move to a version of the source that has.</source>
        <translation>请删除缓存的文件并重新下载。如果仍不一致，请先确认新文件真实可信再更新校验和，或改用已更新校验和的源码版本。</translation>
    </message>
    <message>
        <source>A secure connection was not trusted</source>
        <translation>安全连接不受信任</translation>
    </message>
    <message>
        <source>A certificate or signature check failed. On a board with no clock battery the date is usually wrong; otherwise its list of trusted certificates is out of date, or a proxy is in the way.</source>
        <translation>证书或签名验证失败。对于没有时钟电池的开发板，通常是日期有误；否则可能是受信任证书列表已过时，或受到代理干扰。</translation>
    </message>
    <message>
        <source>Check the date on the board and switch on time synchronisation. If it is right, update the ca-certificates package (for Bazel, ca-certificates-java too).</source>
        <translation>请检查开发板的日期并开启时间同步。如果日期正确，请更新 ca-certificates 软件包（使用 Bazel 时还需更新 ca-certificates-java）。</translation>
    </message>
    <message>
        <source>The board&apos;s clock is wrong</source>
        <translation>开发板的时钟不准</translation>
    </message>
    <message>
        <source>The board believes it is an earlier date, so certificates and package lists look as if they came from the future.</source>
        <translation>开发板的日期早于实际日期，因此证书和软件包列表看起来像是来自未来。</translation>
    </message>
    <message>
        <source>Set the board&apos;s clock and switch on time synchronisation: sudo timedatectl set-ntp true.</source>
        <translation>请设置开发板的时钟并开启时间同步：sudo timedatectl set-ntp true。</translation>
    </message>
    <message>
        <source>The package manager is busy</source>
        <translation>软件包管理器正忙</translation>
    </message>
    <message>
        <source>Another program holds apt&apos;s lock. Soon after a boot this is usually the automatic update.</source>
        <translation>另一个程序占用了 apt 的锁。如果刚开机不久，通常是自动更新所致。</translation>
    </message>
    <message>
        <source>Wait a few minutes for it to finish, then try again. Do not delete the lock file.</source>
        <translation>请等待几分钟，待其结束后重试。不要删除锁文件。</translation>
    </message>
    <message>
        <source>apt cannot satisfy a package&apos;s dependencies</source>
        <translation>apt 无法满足软件包的依赖关系</translation>
    </message>
    <message>
        <source>Packages on the board conflict with those asked for. Often a source for another Ubuntu or JetPack release has been added, or an earlier installation was cut short.</source>
        <translation>开发板上的软件包与要安装的软件包冲突。常见原因是添加了其他 Ubuntu 或 JetPack 版本的软件源，或先前的安装被中断。</translation>
    </message>
    <message>
        <source>Run sudo apt update, sudo dpkg --configure -a and sudo apt --fix-broken install. Check that /etc/apt/sources.list.d names only this board&apos;s release. If a package is held back, install it by name, in the version that the message asks for; where two hold the same file, with sudo dpkg -i --force-overwrite.</source>
        <translation>请依次运行 sudo apt update、sudo dpkg --configure -a 和 sudo apt --fix-broken install，并确认 /etc/apt/sources.list.d 中只有此开发板所用版本的软件源。对于被暂缓安装的软件包，请指定名称，按消息要求的版本安装；如果两个软件包含有同一文件，请用 sudo dpkg -i --force-overwrite 安装。</translation>
    </message>
    <message>
        <source>JetPack&apos;s packages must all be of one release, and apt sees a mix. The system may be older than NVIDIA&apos;s apt source, or Ubuntu&apos;s own CUDA or OpenCV is in the way.</source>
        <translation>JetPack 的软件包必须属于同一版本，而 apt 发现版本混杂。可能是系统比 NVIDIA 的 apt 软件源旧，或与 Ubuntu 自己的 CUDA 或 OpenCV 冲突。</translation>
    </message>
    <message>
        <source>Make /etc/apt/sources.list.d/nvidia-l4t-apt-source.list name this board&apos;s release, and remove other CUDA sources. Run sudo apt update and, on NVIDIA&apos;s own kits, sudo apt dist-upgrade. JetPack&apos;s packages fit only the Ubuntu that it came with.</source>
        <translation>请让 /etc/apt/sources.list.d/nvidia-l4t-apt-source.list 指向此开发板的版本，并移除其他 CUDA 软件源。运行 sudo apt update；如果是 NVIDIA 官方套件，再运行 sudo apt dist-upgrade。JetPack 的软件包只适用于随它提供的 Ubuntu。</translation>
    </message>
    <message>
        <source>Two packages hold the same file.</source>
        <translation>两个软件包含有同一个文件。</translation>
    </message>
    <message>
        <source>Remove ${package}, or install the new one with sudo dpkg -i --force-overwrite. Then run sudo apt --fix-broken install.</source>
        <translation>请移除 ${package}，或用 sudo dpkg -i --force-overwrite 安装新的软件包。然后运行 sudo apt --fix-broken install。</translation>
    </message>
    <message>
        <source>A package could not be set up</source>
        <translation>无法配置某个软件包</translation>
    </message>
    <message>
        <source>Its own script failed, or dpkg&apos;s records are damaged. The reason is just above.</source>
        <translation>它自带的脚本运行失败，或 dpkg 的记录已损坏。原因就在上方几行。</translation>
    </message>
    <message>
        <source>Run sudo dpkg --configure -a and sudo apt --fix-broken install. If it fails again, purge the package and install it anew.</source>
        <translation>请运行 sudo dpkg --configure -a 和 sudo apt --fix-broken install。如果再次失败，请彻底卸载（purge）该软件包后重新安装。</translation>
    </message>
    <message>
        <source>dpkg installs only the file that it is given, not the packages that it needs.</source>
        <translation>dpkg 只安装给定的文件，不会安装它所需的软件包。</translation>
    </message>
    <message>
        <source>Install ${package} and the others that dpkg names: sudo apt update, then sudo apt --fix-broken install. If apt does not have them, the file is for another Ubuntu: use the package or image made for this JetPack.</source>
        <translation>请安装 ${package} 以及 dpkg 列出的其他软件包：先运行 sudo apt update，再运行 sudo apt --fix-broken install。如果 apt 中没有，说明该文件用于其他 Ubuntu：请使用为此 JetPack 制作的软件包或镜像。</translation>
    </message>
    <message>
        <source>The build uses options or code for x86</source>
        <translation>构建使用了 x86 专用的选项或代码</translation>
    </message>
    <message>
        <source>SSE, AVX and their headers exist only on Intel and AMD processors. This board has an ARM processor.</source>
        <translation>SSE、AVX 及其头文件仅适用于 Intel 和 AMD 处理器，而此开发板使用 ARM 处理器。</translation>
    </message>
    <message>
        <source>Remove the option from the build&apos;s flags, or switch off the x86-only part (such as AVX=0 or USE_SSE=OFF).</source>
        <translation>请从编译选项中删除该选项，或关闭仅限 x86 的部分（如 AVX=0 或 USE_SSE=OFF）。</translation>
    </message>
    <message>
        <source>The source takes char to be signed, as on x86. On ARM it is unsigned.</source>
        <translation>源代码假定 char 像在 x86 上一样带符号，而在 ARM 上它是无符号的。</translation>
    </message>
    <message>
        <source>Add -fsigned-char to the compiler&apos;s flags.</source>
        <translation>请在编译选项中加上 -fsigned-char。</translation>
    </message>
    <message>
        <source>nvcc was given an option of gcc&apos;s</source>
        <translation>nvcc 收到了 gcc 的选项</translation>
    </message>
    <message>
        <source>nvcc takes an option such as -march=native for its own option -m.</source>
        <translation>nvcc 会把 -march=native 之类的选项当作它自己的 -m 选项。</translation>
    </message>
    <message>
        <source>Switch off the setting that adds it, or pass it on with -Xcompiler.</source>
        <translation>请关闭添加该选项的设置，或用 -Xcompiler 转交它。</translation>
    </message>
    <message>
        <source>The build uses options for 32-bit ARM</source>
        <translation>构建使用了 32 位 ARM 的选项</translation>
    </message>
    <message>
        <source>Options such as -mfpu=neon and -mfloat-abi belong to 32-bit ARM. On aarch64, NEON is always on and the compiler refuses them.</source>
        <translation>-mfpu=neon 和 -mfloat-abi 等选项属于 32 位 ARM。在 aarch64 上 NEON 始终开启，编译器不接受这些选项。</translation>
    </message>
    <message>
        <source>Remove the option from the build&apos;s flags.</source>
        <translation>请从编译选项中删除该选项。</translation>
    </message>
    <message>
        <source>nvcc was told to make 32-bit code, and this board runs 64-bit code.</source>
        <translation>nvcc 被要求生成 32 位代码，而此开发板运行 64 位代码。</translation>
    </message>
    <message>
        <source>Take -m32 out of the flags, or set CUDA_64_BIT_DEVICE_CODE=ON. Then build on the board, in a clean folder.</source>
        <translation>请从编译选项中去掉 -m32，或设置 CUDA_64_BIT_DEVICE_CODE=ON。然后在开发板上的干净文件夹中构建。</translation>
    </message>
    <message>
        <source>A program or library was built for another processor</source>
        <translation>某个程序或库是为其他处理器构建的</translation>
    </message>
    <message>
        <source>The file named in the message is for x86 or 32-bit ARM, or is otherwise not one that this machine can run or link.</source>
        <translation>消息中提到的文件适用于 x86 或 32 位 ARM，或因其他原因无法在这台机器上运行或链接。</translation>
    </message>
    <message>
        <source>Replace it with the aarch64 build, or compile it on the board. Take NVIDIA&apos;s libraries from JetPack, not from the downloads for PCs. To run a Jetson&apos;s container on a PC, install qemu-user-static there.</source>
        <translation>请换用 aarch64 版本，或在开发板上编译。NVIDIA 的库应取自 JetPack，不要使用面向 PC 的下载包。要在电脑上运行 Jetson 的容器，请在电脑上安装 qemu-user-static。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s flashing tools are programs for x86.</source>
        <translation>NVIDIA 的刷机工具是 x86 程序。</translation>
    </message>
    <message>
        <source>Run them on an x86-64 PC with Ubuntu, not on a Jetson or another ARM machine.</source>
        <translation>请在装有 Ubuntu 的 x86-64 电脑上运行，不要在 Jetson 或其他 ARM 机器上运行。</translation>
    </message>
    <message>
        <source>A program uses an instruction that this processor lacks</source>
        <translation>程序使用了此处理器不支持的指令</translation>
    </message>
    <message>
        <source>It was compiled for a newer processor, or guessed this one wrongly. NumPy 1.19.5 does this on a Jetson.</source>
        <translation>它是为较新的处理器编译的，或误判了此处理器的型号。NumPy 1.19.5 在 Jetson 上就有此问题。</translation>
    </message>
    <message>
        <source>Run export OPENBLAS_CORETYPE=ARMV8, or replace NumPy: python3 -m pip install numpy==1.19.4. Importing torch, cv2 or tensorflow loads NumPy too. If it still crashes, use a build made for this JetPack, not PyPI&apos;s, or compile it here.</source>
        <translation>请运行 export OPENBLAS_CORETYPE=ARMV8，或更换 NumPy：python3 -m pip install numpy==1.19.4。导入 torch、cv2 或 tensorflow 时也会加载 NumPy。如果仍然崩溃，请使用为此 JetPack 构建的版本而非 PyPI 的版本，或在本机编译。</translation>
    </message>
    <message>
        <source>This ONNX Runtime does not know the processor</source>
        <translation>此 ONNX Runtime 无法识别处理器</translation>
    </message>
    <message>
        <source>Some releases crash at start on a Jetson&apos;s processor, above all when cores are switched off.</source>
        <translation>某些版本在 Jetson 的处理器上一启动就会崩溃，尤其是在部分核心被关闭时。</translation>
    </message>
    <message>
        <source>Switch all cores on with the fastest power mode (nvpmodel), or use another release.</source>
        <translation>请用最快的功耗模式（nvpmodel）开启全部核心，或换用其他版本。</translation>
    </message>
    <message>
        <source>A library was loaded too late</source>
        <translation>某个库加载过晚</translation>
    </message>
    <message>
        <source>The library named in the message needs thread-local storage that is set aside only when a program starts. This is common with libgomp on aarch64.</source>
        <translation>消息中提到的库需要线程局部存储，而这部分空间只在程序启动时预留。aarch64 上的 libgomp 经常出现此问题。</translation>
    </message>
    <message>
        <source>Load it first: export LD_PRELOAD with the library&apos;s full path, or import the module that uses it before any other.</source>
        <translation>请优先加载它：将该库的完整路径导出到 LD_PRELOAD，或最先导入使用它的模块。</translation>
    </message>
    <message>
        <source>Here that is: export LD_PRELOAD=${library}</source>
        <translation>具体命令为：export LD_PRELOAD=${library}</translation>
    </message>
    <message>
        <source>Intel&apos;s MKL and OpenMP exist only for x86.</source>
        <translation>Intel 的 MKL 和 OpenMP 只有 x86 版本。</translation>
    </message>
    <message>
        <source>Switch them off and use OpenBLAS. For CTranslate2: -DWITH_MKL=OFF -DOPENMP_RUNTIME=COMP.</source>
        <translation>请关闭它们，改用 OpenBLAS。CTranslate2 请用：-DWITH_MKL=OFF -DOPENMP_RUNTIME=COMP。</translation>
    </message>
    <message>
        <source>A Python module is missing</source>
        <translation>缺少 Python 模块</translation>
    </message>
    <message>
        <source>The Python that ran does not have a module that the build or the import needs. It may be installed for another Python or another user.</source>
        <translation>所运行的 Python 缺少构建或导入所需的模块。该模块可能安装在另一个 Python 或另一个用户下。</translation>
    </message>
    <message>
        <source>Install its package with the same interpreter: python3 -m pip install NAME. Upgrade an old pip first: python3 -m pip install --upgrade pip. If the module is part of the project, build that first, as its instructions say, and run from its folder.</source>
        <translation>请用同一个解释器安装其软件包：python3 -m pip install NAME。如果 pip 较旧，请先升级：python3 -m pip install --upgrade pip。如果该模块属于项目本身，请先按项目说明构建，再从其文件夹运行。</translation>
    </message>
    <message>
        <source>The module is ${module}.</source>
        <translation>该模块为 ${module}。</translation>
    </message>
    <message>
        <source>If its package is installed, that is of another release, or you are in its source folder: install the built wheel and run from elsewhere.</source>
        <translation>如果已安装其软件包，则可能是版本不对，或您正位于它的源码文件夹中：请安装构建好的 wheel 包，并到其他文件夹运行。</translation>
    </message>
    <message>
        <source>Its package is ${pip_name}.</source>
        <translation>它所在的软件包为 ${pip_name}。</translation>
    </message>
    <message>
        <source>Install Cython first: python3 -m pip install --upgrade pip cython. Then try again. An old package may need &apos;cython&lt;3&apos;.</source>
        <translation>请先安装 Cython：python3 -m pip install --upgrade pip cython，然后重试。旧的软件包可能需要 &apos;cython&lt;3&apos;。</translation>
    </message>
    <message>
        <source>The package needs another version of Python</source>
        <translation>该软件包需要其他版本的 Python</translation>
    </message>
    <message>
        <source>This release was written for a newer or an older Python than the one that ran it.</source>
        <translation>此版本所需的 Python 比实际运行它的更新或更旧。</translation>
    </message>
    <message>
        <source>Install a release of the package that supports this Python (most often an older one), or use the Python that it asks for, in a virtual environment. A compiled module must be built for the very Python that runs it. Check that the command does not start Python 2.</source>
        <translation>请安装支持此 Python 的软件包版本（多为较旧的版本），或在虚拟环境中使用它要求的 Python。编译型模块必须针对运行它的那个 Python 构建。请确认命令启动的不是 Python 2。</translation>
    </message>
    <message>
        <source>JetPack&apos;s TensorRT and NVIDIA&apos;s wheels are for Python ${jetpack_python}.</source>
        <translation>JetPack 的 TensorRT 和 NVIDIA 的 wheel 包适用于 Python ${jetpack_python}。</translation>
    </message>
    <message>
        <source>pip offers older releases of this package but not the one asked for. Most often the newer ones need a newer Python; otherwise they have no build for this processor.</source>
        <translation>pip 能找到此软件包的旧版本，但找不到所需版本。多半是因为新版本需要更新的 Python，也可能是没有适用于此处理器的构建。</translation>
    </message>
    <message>
        <source>Current releases need Python 3.8 or newer.</source>
        <translation>当前的版本需要 Python 3.8 或更高版本。</translation>
    </message>
    <message>
        <source>This code is written for Python 2, and Python 3 ran it.</source>
        <translation>此代码是为 Python 2 编写的，却由 Python 3 运行。</translation>
    </message>
    <message>
        <source>Run it with python2, or port it (2to3 does most of that), or use a newer release of it.</source>
        <translation>请用 python2 运行，或移植它（2to3 可完成大部分工作），或使用其较新版本。</translation>
    </message>
    <message>
        <source>This code is written for Python 3, and Python 2 ran it.</source>
        <translation>此代码是为 Python 3 编写的，却由 Python 2 运行。</translation>
    </message>
    <message>
        <source>Use python3 and python3 -m pip in place of python and pip. If it has to be Python 2, pin the package&apos;s last release for it.</source>
        <translation>请用 python3 和 python3 -m pip 代替 python 和 pip。如果必须用 Python 2，请固定该软件包支持它的最后一个版本。</translation>
    </message>
    <message>
        <source>No wheel fits this Python and processor</source>
        <translation>没有适合此 Python 和处理器的 wheel 包</translation>
    </message>
    <message>
        <source>A wheel&apos;s name says which Python (such as cp38) and which processor (such as aarch64) it is for. This one does not fit, or none that fits is published.</source>
        <translation>wheel 包的文件名标明了适用的 Python（如 cp38）和处理器（如 aarch64）。此包不匹配，或尚未发布匹配的包。</translation>
    </message>
    <message>
        <source>Use the aarch64 wheel for this Python, and install it with that Python: python3 -m pip install FILE. Upgrade an old pip. If there is no such wheel, try another release or a newer Python, or build one from source.</source>
        <translation>请使用适合此 Python 的 aarch64 wheel 包，并用该 Python 安装：python3 -m pip install FILE。如果 pip 较旧，请升级。如果没有这样的 wheel 包，请尝试其他版本或较新的 Python，或从源码构建。</translation>
    </message>
    <message>
        <source>A module was built for another NumPy</source>
        <translation>某个模块是为其他版本的 NumPy 构建的</translation>
    </message>
    <message>
        <source>A compiled module works only with the NumPy that it was built for, and NumPy 2 broke with NumPy 1.</source>
        <translation>编译型模块只能与构建时所用的 NumPy 配合使用，而 NumPy 2 与 NumPy 1 不兼容。</translation>
    </message>
    <message>
        <source>Go back to NumPy 1: python3 -m pip install &apos;numpy&lt;2&apos;. If yours is older than the module&apos;s, upgrade it instead, or rebuild the module with the installed one.</source>
        <translation>请退回 NumPy 1：python3 -m pip install &apos;numpy&lt;2&apos;。如果您的 NumPy 比模块所用的旧，请改为升级它，或用已安装的版本重新构建该模块。</translation>
    </message>
    <message>
        <source>JetPack&apos;s own packages work with NumPy ${jetpack_numpy}.</source>
        <translation>JetPack 自带的软件包可搭配 NumPy ${jetpack_numpy}。</translation>
    </message>
    <message>
        <source>It needs a package that must be made for this GPU</source>
        <translation>需要一个专为此 GPU 构建的软件包</translation>
    </message>
    <message>
        <source>pip would have taken that package from PyPI, whose builds cannot use a Jetson&apos;s GPU. Nothing was installed.</source>
        <translation>pip 原本会从 PyPI 获取该软件包，而那里的版本无法使用 Jetson 的 GPU。未安装任何内容。</translation>
    </message>
    <message>
        <source>Make that package a part of the job, so that Jetwright installs a build for this board.</source>
        <translation>请将该软件包加入任务，以便 Jetwright 安装适合此开发板的版本。</translation>
    </message>
    <message>
        <source>A warning was treated as an error</source>
        <translation>警告被当成了错误</translation>
    </message>
    <message>
        <source>The project builds with -Werror, and this compiler or library warns where its authors&apos; did not.</source>
        <translation>该项目使用 -Werror 构建，而此编译器或库发出了作者的环境中没有的警告。</translation>
    </message>
    <message>
        <source>Take -Werror out, or add -Wno-error. For ONNX Runtime, pass --compile_no_warning_as_error, or in old releases set onnxruntime_DEV_MODE=OFF.</source>
        <translation>请去掉 -Werror，或加上 -Wno-error。对于 ONNX Runtime，请传入 --compile_no_warning_as_error，旧版本则设置 onnxruntime_DEV_MODE=OFF。</translation>
    </message>
    <message>
        <source>The build folder holds damaged or outdated files</source>
        <translation>构建文件夹中有损坏或过时的文件</translation>
    </message>
    <message>
        <source>An earlier build was cut short, or was made with other settings or in another place.</source>
        <translation>之前的构建被中断，或使用了其他设置，或是在其他位置进行的。</translation>
    </message>
    <message>
        <source>Delete the file that the message names, or the whole build folder, and build again.</source>
        <translation>请删除消息中提到的文件或整个构建文件夹，然后重新构建。</translation>
    </message>
    <message>
        <source>This source is for another release of a library</source>
        <translation>此源码是为某个库的其他版本编写的</translation>
    </message>
    <message>
        <source>It uses a part of the library that the installed release has changed or not yet got.</source>
        <translation>它用到的某项功能在已安装的库版本中已更改或尚未提供。</translation>
    </message>
    <message>
        <source>Build the release or branch of the source that is made for the installed library, or install the release of the library that it names.</source>
        <translation>请构建与已安装的库相匹配的源码版本或分支，或安装源码要求的库版本。</translation>
    </message>
    <message>
        <source>The library is PyTorch.</source>
        <translation>该库为 PyTorch。</translation>
    </message>
    <message>
        <source>The library is FFmpeg. You can also build without it: WITH_FFMPEG=OFF for OpenCV, has_ffmpeg = False in torchvision&apos;s setup.py.</source>
        <translation>该库为 FFmpeg。也可以不带它构建：OpenCV 请用 WITH_FFMPEG=OFF，torchvision 请在 setup.py 中设置 has_ffmpeg = False。</translation>
    </message>
    <message>
        <source>The library is ${library}.</source>
        <translation>该库为 ${library}。</translation>
    </message>
    <message>
        <source>On ARM, CUDA&apos;s header cuda_gl_interop.h does not include OpenGL&apos;s by itself.</source>
        <translation>在 ARM 上，CUDA 的头文件 cuda_gl_interop.h 不会自动包含 OpenGL 的头文件。</translation>
    </message>
    <message>
        <source>Edit /usr/local/cuda/include/cuda_gl_interop.h so that it always includes GL/gl.h, or build with WITH_OPENGL=OFF.</source>
        <translation>请编辑 /usr/local/cuda/include/cuda_gl_interop.h，使其始终包含 GL/gl.h，或用 WITH_OPENGL=OFF 构建。</translation>
    </message>
    <message>
        <source>This old release uses xlocale.h, which newer C libraries have dropped.</source>
        <translation>此旧版本使用了 xlocale.h，而较新的 C 库已将其移除。</translation>
    </message>
    <message>
        <source>Use a newer release, or run sudo ln -s /usr/include/locale.h /usr/include/xlocale.h.</source>
        <translation>请使用较新的版本，或运行 sudo ln -s /usr/include/locale.h /usr/include/xlocale.h。</translation>
    </message>
    <message>
        <source>opencv and opencv_contrib are of different releases, or the path to the extra modules is wrong.</source>
        <translation>opencv 与 opencv_contrib 的版本不同，或扩展模块的路径有误。</translation>
    </message>
    <message>
        <source>Check out the same tag of both, set OPENCV_EXTRA_MODULES_PATH to opencv_contrib/modules, and start from a clean build folder.</source>
        <translation>请为两者检出相同的标签，将 OPENCV_EXTRA_MODULES_PATH 设为 opencv_contrib/modules，并从干净的构建文件夹开始。</translation>
    </message>
    <message>
        <source>A library is not linked, or is of another release than its headers</source>
        <translation>某个库未被链接，或与其头文件的版本不同</translation>
    </message>
    <message>
        <source>The linker misses functions of the library ${library}.</source>
        <translation>链接器找不到库 ${library} 的函数。</translation>
    </message>
    <message>
        <source>The source is not what the recipe expects</source>
        <translation>源码与配方的预期不符</translation>
    </message>
    <message>
        <source>An edit or a patch found nothing to change. This version of the source differs from those that the recipe was written for.</source>
        <translation>某项编辑或补丁没有找到要修改的内容。此版本的源码与编写配方时所针对的版本不同。</translation>
    </message>
    <message>
        <source>Choose a version that the recipe lists, or adapt the edit in a copy of the recipe.</source>
        <translation>请选择配方中列出的版本，或复制配方并调整该项编辑。</translation>
    </message>
    <message>
        <source>A patch was written for another version of the source, or has been applied already.</source>
        <translation>补丁是为其他版本的源码编写的，或已经应用过。</translation>
    </message>
    <message>
        <source>Start from a clean copy of the version that the patch is for, or adapt the patch.</source>
        <translation>请从补丁对应版本的干净源码开始，或修改补丁。</translation>
    </message>
    <message>
        <source>The source has no such version</source>
        <translation>源码没有这个版本</translation>
    </message>
    <message>
        <source>The branch or tag was renamed, or has not been released.</source>
        <translation>该分支或标签已改名，或尚未发布。</translation>
    </message>
    <message>
        <source>List those that exist with git ls-remote, and name one of them.</source>
        <translation>请用 git ls-remote 列出现有的分支和标签，并指定其中之一。</translation>
    </message>
    <message>
        <source>This project is now built with CMake</source>
        <translation>此项目现在使用 CMake 构建</translation>
    </message>
    <message>
        <source>The guide that you follow is older than the source.</source>
        <translation>您所参照的指南比源代码旧。</translation>
    </message>
    <message>
        <source>Follow the project&apos;s present instructions. For llama.cpp, configure with cmake -B build -DGGML_CUDA=ON.</source>
        <translation>请按照项目当前的说明操作。对于 llama.cpp，请用 cmake -B build -DGGML_CUDA=ON 配置。</translation>
    </message>
    <message>
        <source>A script has Windows line ends</source>
        <translation>脚本使用了 Windows 换行符</translation>
    </message>
    <message>
        <source>It was saved or checked out on Windows.</source>
        <translation>它是在 Windows 上保存或检出的。</translation>
    </message>
    <message>
        <source>Convert it with dos2unix, or clone the project on the board.</source>
        <translation>请用 dos2unix 转换，或直接在开发板上克隆项目。</translation>
    </message>
    <message>
        <source>Python reads text as ASCII</source>
        <translation>Python 按 ASCII 读取文本</translation>
    </message>
    <message>
        <source>No UTF-8 locale is set, as is usual in a container.</source>
        <translation>未设置 UTF-8 区域设置（locale），这在容器中很常见。</translation>
    </message>
    <message>
        <source>Run export LC_ALL=C.UTF-8.</source>
        <translation>请运行 export LC_ALL=C.UTF-8。</translation>
    </message>
    <message>
        <source>The code or model is for another release of TensorFlow. TensorFlow 2 dropped sessions and tensorflow.contrib.</source>
        <translation>代码或模型是为其他版本的 TensorFlow 准备的。TensorFlow 2 移除了会话（session）和 tensorflow.contrib。</translation>
    </message>
    <message>
        <source>Install the TensorFlow that it was made with (NVIDIA has 1.15 up to JetPack 5), or use tf.compat.v1.</source>
        <translation>请安装它当初所用的 TensorFlow（NVIDIA 为 JetPack 5 及更早版本提供 1.15），或使用 tf.compat.v1。</translation>
    </message>
    <message>
        <source>Yocto&apos;s layers are of different releases, or one is missing.</source>
        <translation>Yocto 各层的版本不一致，或缺少某一层。</translation>
    </message>
    <message>
        <source>Check out the same release branch of every layer, and check MACHINE and bblayers.conf.</source>
        <translation>请为每一层检出同一版本的分支，并检查 MACHINE 和 bblayers.conf。</translation>
    </message>
    <message>
        <source>The build wants NCCL, which joins several GPUs and is not part of JetPack.</source>
        <translation>构建需要 NCCL，它用于连接多个 GPU，不包含在 JetPack 中。</translation>
    </message>
    <message>
        <source>Switch it off (USE_NCCL=0; for Bazel, --config=nonccl), or use a build made for Jetson.</source>
        <translation>请关闭它（USE_NCCL=0；Bazel 请用 --config=nonccl），或使用面向 Jetson 的版本。</translation>
    </message>
    <message>
        <source>A file or folder is not where it is expected</source>
        <translation>文件或文件夹不在预期的位置</translation>
    </message>
    <message>
        <source>The path is wrong or meant for another folder, or an earlier step did not make the file.</source>
        <translation>路径有误或是针对其他文件夹的，或者之前的步骤没有生成该文件。</translation>
    </message>
    <message>
        <source>Check that the file is there, that the step which makes it has succeeded, and that you run the command from the folder that it expects.</source>
        <translation>请确认该文件存在、生成它的步骤已成功，并且是在正确的文件夹中运行命令。</translation>
    </message>
    <message>
        <source>Let the build finish before you install. If the file belongs to the source, clone it again on the board, on ext4: Windows and its file systems lose links, and names that differ only in case.</source>
        <translation>请先让构建完成再安装。如果该文件属于源代码，请在开发板的 ext4 上重新克隆：Windows 及其文件系统会丢失链接以及仅大小写不同的名称。</translation>
    </message>
    <message>
        <source>Darknet ran without an error and found nothing. On a Jetson this happens when a cuDNN that was copied into /usr/local/cuda by hand hides JetPack&apos;s own.</source>
        <translation>Darknet 运行时没有报错，但未检测到任何目标。在 Jetson 上，手动复制到 /usr/local/cuda 的 cuDNN 遮蔽 JetPack 自带的版本时，就会出现这种情况。</translation>
    </message>
    <message>
        <source>The configure step went on without CUDA, so the result would not have used the GPU. Its reason is further up in the log.</source>
        <translation>配置步骤未启用 CUDA 就继续执行了，构建结果将无法使用 GPU。具体原因见日志的前文。</translation>
    </message>
    <message>
        <source>The board ran out of memory</source>
        <translation>开发板内存耗尽</translation>
    </message>
    <message>
        <source>A compiler or another program needed more memory than was free, so it failed or the kernel ended it.</source>
        <translation>编译器或其他程序所需的内存超过了可用内存，因此运行失败或被内核终止。</translation>
    </message>
    <message>
        <source>Run fewer jobs at once, add swap on disk (about 8 GB for large builds; zram is not enough) and close the desktop. Finished work is kept.</source>
        <translation>请降低并行数，添加磁盘交换空间（大型构建约需 8 GB，仅靠 zram 不够），并关闭桌面环境。已完成的工作会保留。</translation>
    </message>
    <message>
        <source>If a model was running or being converted, use a smaller model, batch or TensorRT workspace, and fewer workers.</source>
        <translation>如果当时正在运行或转换模型，请使用较小的模型、批量或 TensorRT 工作空间，并减少工作进程。</translation>
    </message>
    <message>
        <source>The model does not fit. The GPU shares the board&apos;s RAM, and cannot use swap.</source>
        <translation>内存装不下此模型。GPU 与开发板共用内存，且无法使用交换空间。</translation>
    </message>
    <message>
        <source>Use a smaller or quantised model, and a smaller batch, image or context. Close the desktop and other programs, and drop the page cache: sudo sysctl vm.drop_caches=3.</source>
        <translation>请使用更小或经过量化的模型，并减小批大小、图像尺寸或上下文长度。请关闭桌面环境和其他程序，并清除页缓存：sudo sysctl vm.drop_caches=3。</translation>
    </message>
    <message>
        <source>Shared memory ran out</source>
        <translation>共享内存已耗尽</translation>
    </message>
    <message>
        <source>PyTorch&apos;s data loader passes batches through /dev/shm, which is small in a container.</source>
        <translation>PyTorch 的数据加载器通过 /dev/shm 传递各批数据，而它在容器中很小。</translation>
    </message>
    <message>
        <source>Start the container with --ipc=host or a larger --shm-size, or use fewer workers.</source>
        <translation>启动容器时请加上 --ipc=host 或更大的 --shm-size，或减少工作进程数。</translation>
    </message>
    <message>
        <source>The disk is full</source>
        <translation>磁盘已满</translation>
    </message>
    <message>
        <source>There was no room left where the build, its temporary files or the packages are written.</source>
        <translation>用于写入构建文件、临时文件或软件包的位置已没有空间。</translation>
    </message>
    <message>
        <source>Free some space (apt clean, old builds, downloaded .deb files) or build on a larger disk such as an SSD. Check /tmp too, with df -h. For Docker, run docker system prune, or move its data-root to the larger disk. Pruning deletes stopped containers.</source>
        <translation>请释放一些空间（运行 apt clean，删除旧的构建和下载的 .deb 文件），或改在 SSD 等更大的磁盘上构建。另请用 df -h 检查 /tmp。如果使用 Docker，请运行 docker system prune，或将其 data-root 移到更大的磁盘。prune 会删除已停止的容器。</translation>
    </message>
    <message>
        <source>Permission was denied</source>
        <translation>权限不足</translation>
    </message>
    <message>
        <source>This user may not write to, open or run the file, folder or socket named in the message.</source>
        <translation>此用户无权写入、打开或运行消息中提到的文件、文件夹或套接字。</translation>
    </message>
    <message>
        <source>Install into a virtual environment or with --user, or use sudo for a system folder. If an earlier sudo left files that belong to root, give them back with chown. For a socket or device, join its group and log in again.</source>
        <translation>请安装到虚拟环境中或加上 --user；如需写入系统文件夹，请使用 sudo。如果先前的 sudo 留下了属于 root 的文件，请用 chown 改回所有者。如果是套接字或设备，请加入其所属用户组并重新登录。</translation>
    </message>
    <message>
        <source>Make the script executable with chmod +x, or start it with bash.</source>
        <translation>请用 chmod +x 为脚本添加执行权限，或用 bash 运行它。</translation>
    </message>
    <message>
        <source>Join the group docker (sudo usermod -aG docker $USER) and log in again, or use sudo.</source>
        <translation>请加入 docker 用户组（sudo usermod -aG docker $USER）并重新登录，或使用 sudo。</translation>
    </message>
    <message>
        <source>Join the device&apos;s group (gpio, i2c or dialout) with sudo usermod -aG, and log in again. Jetson.GPIO also needs its 99-gpio.rules in /etc/udev/rules.d, and /dev/ttyTHS needs the service nvgetty stopped.</source>
        <translation>请用 sudo usermod -aG 加入该设备的用户组（gpio、i2c 或 dialout），然后重新登录。Jetson.GPIO 还需要将其 99-gpio.rules 放入 /etc/udev/rules.d；使用 /dev/ttyTHS 则需要停止 nvgetty 服务。</translation>
    </message>
    <message>
        <source>This user may not open the USB device</source>
        <translation>此用户无权打开该 USB 设备</translation>
    </message>
    <message>
        <source>The device is reserved for root until a udev rule opens it to a group. An unplugged device can give the same message.</source>
        <translation>在 udev 规则向某个用户组开放之前，该设备仅限 root 使用。设备未插入时也可能出现同样的消息。</translation>
    </message>
    <message>
        <source>Install the device&apos;s udev rules, join the group that they name (often plugdev or dialout), reload the rules, log in again and replug the device.</source>
        <translation>请安装该设备的 udev 规则，加入规则指定的用户组（通常为 plugdev 或 dialout），重新加载规则，再重新登录并重新插拔设备。</translation>
    </message>
    <message>
        <source>The card or drive reports errors</source>
        <translation>存储卡或驱动器报告错误</translation>
    </message>
    <message>
        <source>It is worn, badly seated or short of power, or its file system was damaged by a power cut.</source>
        <translation>它已老化、没插好或供电不足，或其文件系统因断电而损坏。</translation>
    </message>
    <message>
        <source>Save your files. Check it with fsck from another system, and if the errors come back, flash a new one.</source>
        <translation>请备份您的文件。在另一个系统上用 fsck 检查它；如果错误再次出现，请换一个新的并重新刷写。</translation>
    </message>
    <message>
        <source>The board is short of power</source>
        <translation>开发板供电不足</translation>
    </message>
    <message>
        <source>It drew more current than its supply or its power mode allows, and slowed down.</source>
        <translation>它的电流超过了电源或功耗模式的上限，因此已降频。</translation>
    </message>
    <message>
        <source>Use a stronger supply (on a Nano, 5 V and 4 A at the barrel jack), or a lower power mode with nvpmodel.</source>
        <translation>请使用功率更大的电源（Nano 请通过 DC 圆孔接口提供 5 V、4 A），或用 nvpmodel 选择较低的功耗模式。</translation>
    </message>
    <message>
        <source>Another program is using it</source>
        <translation>它正被其他程序占用</translation>
    </message>
    <message>
        <source>The port, device or name is held by another program, often an earlier run of this one.</source>
        <translation>该端口、设备或名称被其他程序占用，通常是本程序先前的一次运行。</translation>
    </message>
    <message>
        <source>End that program or container, or choose another port or name. sudo lsof shows who holds it. A serial port may be held by the service nvgetty.</source>
        <translation>请结束该程序或容器，或换用其他端口或名称。sudo lsof 可显示占用者。串口可能被 nvgetty 服务占用。</translation>
    </message>
    <message>
        <source>TensorRT lacks an operator of this model</source>
        <translation>TensorRT 不支持此模型的某个算子</translation>
    </message>
    <message>
        <source>The model uses an operator, a data type or an option that this release of TensorRT cannot import.</source>
        <translation>模型使用了此版本 TensorRT 无法导入的算子、数据类型或选项。</translation>
    </message>
    <message>
        <source>Move to a newer TensorRT, which comes with a newer JetPack, or export the model without the operator (try another opset, or simplify it with onnxsim). For a project&apos;s own operator, build and load its plugin.</source>
        <translation>请改用较新的 TensorRT（随较新的 JetPack 提供），或导出不含该算子的模型（尝试其他 opset，或用 onnxsim 简化）。对于项目自定义的算子，请构建并加载其插件。</translation>
    </message>
    <message>
        <source>The operator is ${operator}.</source>
        <translation>该算子为 ${operator}。</translation>
    </message>
    <message>
        <source>This board has TensorRT ${tensorrt}.</source>
        <translation>此开发板的 TensorRT 版本为 ${tensorrt}。</translation>
    </message>
    <message>
        <source>Export the model with float32 or int32 in place of that type (such as double or uint8), or change it with onnx-graphsurgeon. A newer TensorRT knows more types.</source>
        <translation>导出模型时请用 float32 或 int32 代替该类型（如 double 或 uint8），或用 onnx-graphsurgeon 修改。较新的 TensorRT 支持更多类型。</translation>
    </message>
    <message>
        <source>A TensorRT plugin is not loaded</source>
        <translation>某个 TensorRT 插件未加载</translation>
    </message>
    <message>
        <source>The engine needs a plugin that the program has not registered.</source>
        <translation>引擎需要一个程序尚未注册的插件。</translation>
    </message>
    <message>
        <source>Call trt.init_libnvinfer_plugins(logger, &apos;&apos;) (in C++, initLibNvInferPlugins) before loading the engine, and load the library of any plugin of your own.</source>
        <translation>请在加载引擎前调用 trt.init_libnvinfer_plugins(logger, &apos;&apos;)（C++ 中为 initLibNvInferPlugins）；如果有自己的插件，还要加载它的库。</translation>
    </message>
    <message>
        <source>This TensorRT engine was made elsewhere</source>
        <translation>此 TensorRT 引擎是在别处生成的</translation>
    </message>
    <message>
        <source>An engine works only with the TensorRT release and the GPU that built it. A damaged file gives the same message.</source>
        <translation>引擎只能用于构建它时的 TensorRT 版本和 GPU。文件损坏时也会出现同样的消息。</translation>
    </message>
    <message>
        <source>Delete it and build it again from the ONNX model, on this board and in the environment that runs it: /usr/src/tensorrt/bin/trtexec --onnx=MODEL --saveEngine=FILE. An engine from Ultralytics starts with a header that only Ultralytics reads.</source>
        <translation>请删除它，然后在此开发板上、在实际运行它的环境中，从 ONNX 模型重新构建：/usr/src/tensorrt/bin/trtexec --onnx=MODEL --saveEngine=FILE。Ultralytics 生成的引擎带有只有 Ultralytics 才能读取的文件头。</translation>
    </message>
    <message>
        <source>This code is for another release of TensorRT</source>
        <translation>此代码是为其他版本的 TensorRT 编写的</translation>
    </message>
    <message>
        <source>TensorRT 8 and 10 each removed calls, and TensorRT cannot be changed apart from JetPack.</source>
        <translation>TensorRT 8 和 10 都移除了一些调用，而 TensorRT 无法脱离 JetPack 单独更换。</translation>
    </message>
    <message>
        <source>Use a release or branch of the code that is made for this TensorRT, or the JetPack that the code is made for.</source>
        <translation>请使用该代码适用于此 TensorRT 的版本或分支，或改用该代码所针对的 JetPack。</translation>
    </message>
    <message>
        <source>JetPack&apos;s TensorRT is ${jetpack_tensorrt}.</source>
        <translation>JetPack 自带的 TensorRT 版本为 ${jetpack_tensorrt}。</translation>
    </message>
    <message>
        <source>Or port it: set_memory_pool_limit replaces max_workspace_size, build_serialized_network replaces build_engine, and named tensors with execute_async_v3 (enqueueV3) replace bindings.</source>
        <translation>也可以移植代码：用 set_memory_pool_limit 代替 max_workspace_size，用 build_serialized_network 代替 build_engine，用命名张量和 execute_async_v3（enqueueV3）代替 bindings。</translation>
    </message>
    <message>
        <source>TensorRT could not build the engine</source>
        <translation>TensorRT 无法构建引擎</translation>
    </message>
    <message>
        <source>It found no way to run a layer. Most often it has too little memory for its workspace; otherwise the layer does not work at this precision.</source>
        <translation>它找不到运行某一层的方法。最常见的原因是工作空间的内存不足，也可能是该层不支持此精度。</translation>
    </message>
    <message>
        <source>Close other programs, change the workspace (trtexec: --memPoolSize=workspace:2048, before TensorRT 8.4 --workspace=2048), and lower the batch or image size. Then try without INT8 or FP16, a simplified model or a newer JetPack.</source>
        <translation>请关闭其他程序，调整工作空间（trtexec：--memPoolSize=workspace:2048，TensorRT 8.4 之前为 --workspace=2048），并减小批大小或图像尺寸。然后可尝试不用 INT8 或 FP16、简化模型，或换用较新的 JetPack。</translation>
    </message>
    <message>
        <source>The builder gave no engine back. Its reason is in its own log, further up.</source>
        <translation>构建器没有返回引擎。原因见上方它自己的日志。</translation>
    </message>
    <message>
        <source>Try the ONNX model with trtexec --verbose. Most often an operator is not supported, or memory is short.</source>
        <translation>请用 trtexec --verbose 测试该 ONNX 模型。最常见的原因是某个算子不受支持，或内存不足。</translation>
    </message>
    <message>
        <source>The model has inputs of variable size, and the engine was not told which sizes to expect.</source>
        <translation>模型的输入尺寸可变，但没有告诉引擎会有哪些尺寸。</translation>
    </message>
    <message>
        <source>Export it with fixed sizes, or give an optimization profile that covers your input (trtexec: --minShapes, --optShapes and --maxShapes).</source>
        <translation>请以固定尺寸导出，或提供涵盖您的输入的优化配置（trtexec：--minShapes、--optShapes 和 --maxShapes）。</translation>
    </message>
    <message>
        <source>The ONNX parser needs a network with an explicit batch size.</source>
        <translation>ONNX 解析器需要显式指定批大小的网络。</translation>
    </message>
    <message>
        <source>Make the network with the flag EXPLICIT_BATCH (trtexec: --explicitBatch).</source>
        <translation>创建网络时请使用 EXPLICIT_BATCH 标志（trtexec：--explicitBatch）。</translation>
    </message>
    <message>
        <source>This board has no DLA, or the DLA cannot run a layer. Orin Nano, Nano, TX1, TX2 and Thor have none.</source>
        <translation>此开发板没有 DLA，或 DLA 无法运行某一层。Orin Nano、Nano、TX1、TX2 和 Thor 都没有 DLA。</translation>
    </message>
    <message>
        <source>Build for the GPU, or allow the fallback (trtexec: --allowGPUFallback).</source>
        <translation>请针对 GPU 构建，或允许回退到 GPU（trtexec：--allowGPUFallback）。</translation>
    </message>
    <message>
        <source>INT8 needs calibration data, and a GPU that has INT8. Nano, TX1 and TX2 have not.</source>
        <translation>INT8 需要校准数据，以及支持 INT8 的 GPU。Nano、TX1 和 TX2 不支持。</translation>
    </message>
    <message>
        <source>Give it calibration images or a calibration cache, or use FP16.</source>
        <translation>请提供校准图像或校准缓存，或使用 FP16。</translation>
    </message>
    <message>
        <source>This TensorRT cannot run one of the layers in INT8.</source>
        <translation>此 TensorRT 无法以 INT8 运行其中某一层。</translation>
    </message>
    <message>
        <source>Export without INT8 (use FP16), or use another release of TensorRT. A larger workspace sometimes helps.</source>
        <translation>请不用 INT8 导出（改用 FP16），或使用其他版本的 TensorRT。增大工作空间有时也有帮助。</translation>
    </message>
    <message>
        <source>TensorRT stumbled over this model</source>
        <translation>TensorRT 处理此模型时出错</translation>
    </message>
    <message>
        <source>An internal error is a fault in this release of TensorRT, or in a plugin, that the model brings out.</source>
        <translation>内部错误是此版本的 TensorRT 或某个插件的缺陷，由该模型触发。</translation>
    </message>
    <message>
        <source>Try FP16 or FP32 in place of INT8, fixed input sizes, another opset or a simplified model, and free memory. Otherwise move to a newer JetPack, which has a newer TensorRT.</source>
        <translation>请尝试用 FP16 或 FP32 代替 INT8、固定输入尺寸、换用其他 opset 或简化模型，并释放内存。否则请换用带有更新 TensorRT 的 JetPack。</translation>
    </message>
    <message>
        <source>TensorRT cannot work out the size of a tensor, or the sizes do not agree.</source>
        <translation>TensorRT 无法确定某个张量的尺寸，或各尺寸不一致。</translation>
    </message>
    <message>
        <source>Export the model with the fixed input and batch size that you will use, and run shape inference and constant folding on it, as onnxsim does.</source>
        <translation>请以实际要用的固定输入尺寸和批大小导出模型，并像 onnxsim 那样对其做形状推断和常量折叠。</translation>
    </message>
    <message>
        <source>TensorRT was not found</source>
        <translation>未找到 TensorRT</translation>
    </message>
    <message>
        <source>TensorRT&apos;s development files are not installed, or the build looks in the wrong place.</source>
        <translation>TensorRT 的开发文件未安装，或构建时找错了位置。</translation>
    </message>
    <message>
        <source>Install them: sudo apt install tensorrt. The headers are in /usr/include/aarch64-linux-gnu, and the libraries in /usr/lib/aarch64-linux-gnu.</source>
        <translation>请安装它们：sudo apt install tensorrt。头文件位于 /usr/include/aarch64-linux-gnu，库位于 /usr/lib/aarch64-linux-gnu。</translation>
    </message>
    <message>
        <source>These headers come with DeepStream or with the Jetson Multimedia API.</source>
        <translation>这些头文件随 DeepStream 或 Jetson Multimedia API 提供。</translation>
    </message>
    <message>
        <source>Install DeepStream for this JetPack, or nvidia-l4t-jetson-multimedia-api. Add the include folder under /opt/nvidia/deepstream or /usr/src/jetson_multimedia_api to the build.</source>
        <translation>请安装适用于此 JetPack 的 DeepStream，或 nvidia-l4t-jetson-multimedia-api。将 /opt/nvidia/deepstream 或 /usr/src/jetson_multimedia_api 下的 include 文件夹加入构建。</translation>
    </message>
    <message>
        <source>trtexec is not on the PATH</source>
        <translation>trtexec 不在 PATH 中</translation>
    </message>
    <message>
        <source>JetPack puts it in /usr/src/tensorrt/bin.</source>
        <translation>JetPack 把它放在 /usr/src/tensorrt/bin。</translation>
    </message>
    <message>
        <source>Add that folder to PATH. If it is missing: sudo apt install libnvinfer-bin.</source>
        <translation>请将该文件夹加入 PATH。如果它不存在：sudo apt install libnvinfer-bin。</translation>
    </message>
    <message>
        <source>TensorRT&apos;s Python module comes from apt, for the system&apos;s Python alone. A virtual environment hides it, and pip has none for a Jetson.</source>
        <translation>TensorRT 的 Python 模块来自 apt，仅供系统的 Python 使用。虚拟环境中看不到它，pip 也没有适用于 Jetson 的版本。</translation>
    </message>
    <message>
        <source>Do not install it with pip.</source>
        <translation>不要用 pip 安装它。</translation>
    </message>
    <message>
        <source>Up to JetPack 5, install uff-converter-tf and graphsurgeon-tf with apt, and run the system&apos;s python3. Later ones have no UFF: use ONNX.</source>
        <translation>在 JetPack 5 及更早版本上，请用 apt 安装 uff-converter-tf 和 graphsurgeon-tf，并运行系统的 python3。之后的版本没有 UFF：请使用 ONNX。</translation>
    </message>
    <message>
        <source>Something hides TensorRT&apos;s module</source>
        <translation>TensorRT 的模块被遮蔽了</translation>
    </message>
    <message>
        <source>Python imported a file, folder or empty package named tensorrt in place of the real one.</source>
        <translation>Python 导入了名为 tensorrt 的文件、文件夹或空包，而不是真正的模块。</translation>
    </message>
    <message>
        <source>Rename or delete your own tensorrt.py or tensorrt folder, and uninstall pip&apos;s tensorrt.</source>
        <translation>请重命名或删除您自己的 tensorrt.py 或 tensorrt 文件夹，并卸载 pip 安装的 tensorrt。</translation>
    </message>
    <message>
        <source>The project&apos;s own plugin library has not been built, or is for another release of TensorRT or DeepStream.</source>
        <translation>项目自己的插件库尚未构建，或是为其他版本的 TensorRT 或 DeepStream 构建的。</translation>
    </message>
    <message>
        <source>Build it on this board with make in its folder (for DeepStream, with CUDA_VER set), and check its path in the program&apos;s settings.</source>
        <translation>请在此开发板上进入其文件夹，用 make 构建（DeepStream 需设置 CUDA_VER），并检查程序设置中它的路径。</translation>
    </message>
    <message>
        <source>DeepStream&apos;s custom library lacks a function</source>
        <translation>DeepStream 的自定义库缺少某个函数</translation>
    </message>
    <message>
        <source>The settings name the function ${function}, and the library that they name does not have it.</source>
        <translation>设置中指定了函数 ${function}，但其中指定的库没有该函数。</translation>
    </message>
    <message>
        <source>Make parse-bbox-func-name and custom-lib-path agree, and build the library again on this board.</source>
        <translation>请使 parse-bbox-func-name 与 custom-lib-path 一致，并在此开发板上重新构建该库。</translation>
    </message>
    <message>
        <source>This PyTorch has no torch.distributed</source>
        <translation>此 PyTorch 没有 torch.distributed</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s wheels are built without it, and this package uses it even on one GPU.</source>
        <translation>NVIDIA 的 wheel 包不包含它，而此软件包即使只有一个 GPU 也会用到它。</translation>
    </message>
    <message>
        <source>Build PyTorch with USE_DISTRIBUTED=1 (jetwright build pytorch), or guard the call with torch.distributed.is_available(), or use an older release of the package.</source>
        <translation>请用 USE_DISTRIBUTED=1 构建 PyTorch（jetwright build pytorch），或在调用前用 torch.distributed.is_available() 判断，或使用该软件包的较旧版本。</translation>
    </message>
    <message>
        <source>PyTorch for a Jetson is built without NCCL, which joins several GPUs.</source>
        <translation>面向 Jetson 的 PyTorch 不包含用于连接多个 GPU 的 NCCL。</translation>
    </message>
    <message>
        <source>Use the backend gloo, or run without distributed training.</source>
        <translation>请使用 gloo 后端，或不使用分布式训练。</translation>
    </message>
    <message>
        <source>This package needs a newer PyTorch</source>
        <translation>此软件包需要较新的 PyTorch</translation>
    </message>
    <message>
        <source>It uses a part of PyTorch that the installed release does not have.</source>
        <translation>它用到了已安装的 PyTorch 版本所没有的功能。</translation>
    </message>
    <message>
        <source>Install an older release of the package, one made for this PyTorch, or move to a newer JetPack. Do not let pip upgrade torch from PyPI.</source>
        <translation>请安装该软件包适用于此 PyTorch 的较旧版本，或升级到较新的 JetPack。不要让 pip 从 PyPI 升级 torch。</translation>
    </message>
    <message>
        <source>The newest ready-made PyTorch is ${jetpack_torch}.</source>
        <translation>现成的 PyTorch 最新版本为 ${jetpack_torch}。</translation>
    </message>
    <message>
        <source>This PyTorch cannot export an operator of the model at this ONNX opset.</source>
        <translation>此 PyTorch 无法以该 ONNX opset 导出模型的某个算子。</translation>
    </message>
    <message>
        <source>Export with another opset, or with a newer PyTorch on a PC and copy the ONNX file over. Or replace the operator.</source>
        <translation>请用其他 opset 导出，或在电脑上用较新的 PyTorch 导出后把 ONNX 文件复制过来。也可以替换该算子。</translation>
    </message>
    <message>
        <source>This package was made for another PyTorch</source>
        <translation>此软件包是为其他 PyTorch 构建的</translation>
    </message>
    <message>
        <source>A compiled extension works only with the very PyTorch that it was built against.</source>
        <translation>编译好的扩展只能搭配构建时所用的那个 PyTorch。</translation>
    </message>
    <message>
        <source>Uninstall it and build it against the installed PyTorch (pip install --no-build-isolation --no-cache-dir --no-binary NAME NAME), or take both from the same source.</source>
        <translation>请卸载它，并针对已安装的 PyTorch 构建（pip install --no-build-isolation --no-cache-dir --no-binary NAME NAME），或从同一来源获取两者。</translation>
    </message>
    <message>
        <source>It uses a part of PyTorch that newer releases have removed.</source>
        <translation>它用到了较新的 PyTorch 已移除的功能。</translation>
    </message>
    <message>
        <source>Use a newer release of the package, or patch it for this PyTorch.</source>
        <translation>请使用该软件包的较新版本，或为它打补丁以适配此 PyTorch。</translation>
    </message>
    <message>
        <source>From PyTorch 2.6, torch.load reads only plain weights unless told otherwise.</source>
        <translation>从 PyTorch 2.6 起，torch.load 默认只读取纯权重。</translation>
    </message>
    <message>
        <source>Update the package, or pass weights_only=False for a file that you trust.</source>
        <translation>请更新该软件包；如果您信任该文件，也可传入 weights_only=False。</translation>
    </message>
    <message>
        <source>This package&apos;s compiled part is missing</source>
        <translation>此软件包缺少已编译的部分</translation>
    </message>
    <message>
        <source>It was installed without its extension, the extension did not load, or Python took the package from its source folder. Run from another folder first.</source>
        <translation>安装时未带扩展、扩展未能加载，或 Python 从源代码文件夹导入了该软件包。请先换一个文件夹运行。</translation>
    </message>
    <message>
        <source>torch and torchaudio do not belong together</source>
        <translation>torch 与 torchaudio 不配套</translation>
    </message>
    <message>
        <source>Uninstall torchaudio and build the release with torch&apos;s own number: jetwright build torchaudio.</source>
        <translation>请卸载 torchaudio，并构建与 torch 版本号相同的版本：jetwright build torchaudio。</translation>
    </message>
    <message>
        <source>Triton brings its own ptxas, which is older than this GPU or made for a PC.</source>
        <translation>Triton 自带的 ptxas 比此 GPU 更旧，或是面向 PC 的。</translation>
    </message>
    <message>
        <source>Use CUDA&apos;s own: export TRITON_PTXAS_PATH=/usr/local/cuda/bin/ptxas.</source>
        <translation>请使用 CUDA 自带的版本：export TRITON_PTXAS_PATH=/usr/local/cuda/bin/ptxas。</translation>
    </message>
    <message>
        <source>This PyTorch was built for other GPUs, such as those of ARM servers.</source>
        <translation>此 PyTorch 是为其他 GPU（如 ARM 服务器的 GPU）构建的。</translation>
    </message>
    <message>
        <source>Uninstall torch and torchvision, and install those made for this JetPack.</source>
        <translation>请卸载 torch 和 torchvision，然后安装适用于此 JetPack 的版本。</translation>
    </message>
    <message>
        <source>In a source build, set TORCH_CUDA_ARCH_LIST=${compute_capability}.</source>
        <translation>从源码构建时，请设置 TORCH_CUDA_ARCH_LIST=${compute_capability}。</translation>
    </message>
    <message>
        <source>This PyTorch cannot use the GPU</source>
        <translation>此 PyTorch 无法使用 GPU</translation>
    </message>
    <message>
        <source>It was built without CUDA, or not for a Jetson. pip takes such a build from PyPI, often in place of a good one when another package asks for torch.</source>
        <translation>它构建时未启用 CUDA，或不是为 Jetson 构建的。pip 会从 PyPI 获取这种版本，而且常在其他软件包需要 torch 时用它替换掉可用的版本。</translation>
    </message>
    <message>
        <source>The program or its container is for another L4T release than the board&apos;s driver.</source>
        <translation>程序或其容器所针对的 L4T 版本与开发板的驱动不同。</translation>
    </message>
    <message>
        <source>Use the image or build for this board&apos;s L4T release (the tags r32, r35, r36), or flash the JetPack that it needs.</source>
        <translation>请使用适合此开发板 L4T 版本的镜像或程序（标签 r32、r35、r36），或刷写它所需的 JetPack。</translation>
    </message>
    <message>
        <source>This PyTorch was built for another CUDA or cuDNN than the board has.</source>
        <translation>此 PyTorch 所针对的 CUDA 或 cuDNN 版本与开发板上的不同。</translation>
    </message>
    <message>
        <source>This image is not for this JetPack</source>
        <translation>此镜像不适用于此 JetPack</translation>
    </message>
    <message>
        <source>It brings its own copies of files that NVIDIA&apos;s runtime mounts from the board. It was made for a server or for another JetPack.</source>
        <translation>它自带了 NVIDIA 运行时要从开发板挂载的文件。它是为服务器或其他 JetPack 制作的。</translation>
    </message>
    <message>
        <source>Use an l4t image with the tag of this board&apos;s L4T release. In an image of your own, do not install CUDA, cuDNN or TensorRT where the runtime mounts them.</source>
        <translation>请使用标签与此开发板 L4T 版本一致的 l4t 镜像。在自己的镜像中，不要把 CUDA、cuDNN 或 TensorRT 安装到运行时挂载它们的位置。</translation>
    </message>
    <message>
        <source>Do not take it from PyPI, whose build cannot use the GPU.</source>
        <translation>不要从 PyPI 安装，那里的版本无法使用 GPU。</translation>
    </message>
    <message>
        <source>If it is installed, run the Python that has it, and give pip --no-build-isolation.</source>
        <translation>如果已安装，请运行装有它的那个 Python，并给 pip 加上 --no-build-isolation。</translation>
    </message>
    <message>
        <source>torch.compile needs Triton, which does not come with PyTorch for a Jetson.</source>
        <translation>torch.compile 需要 Triton，而面向 Jetson 的 PyTorch 不附带它。</translation>
    </message>
    <message>
        <source>Install triton, or run without compiling: export TORCHDYNAMO_DISABLE=1.</source>
        <translation>请安装 triton，或不经编译直接运行：export TORCHDYNAMO_DISABLE=1。</translation>
    </message>
    <message>
        <source>The program needs BLAS and LAPACK, which are missing or incomplete.</source>
        <translation>程序需要 BLAS 和 LAPACK，但它们缺失或不完整。</translation>
    </message>
    <message>
        <source>Run sudo apt install libopenblas-dev liblapack-dev. A PyTorch that was built without LAPACK must be replaced or built again.</source>
        <translation>请运行 sudo apt install libopenblas-dev liblapack-dev。构建时未包含 LAPACK 的 PyTorch 必须更换或重新构建。</translation>
    </message>
    <message>
        <source>The USB link to the board failed</source>
        <translation>与开发板的 USB 连接出错</translation>
    </message>
    <message>
        <source>The transfer timed out or the board left the bus. A hub, a weak cable, a virtual machine or USB power saving does this.</source>
        <translation>传输超时，或开发板从总线上断开。集线器、劣质线缆、虚拟机或 USB 节能功能都可能导致此问题。</translation>
    </message>
    <message>
        <source>Connect the board straight to a real PC, not a virtual machine, with another cable or port. Turn USB power saving off: echo -1 | sudo tee /sys/module/usbcore/parameters/autosuspend. Switch the board off and put it into recovery mode again, then resume.</source>
        <translation>请换一根线缆或一个端口，将开发板直连实体电脑，不要使用虚拟机。关闭 USB 节能：echo -1 | sudo tee /sys/module/usbcore/parameters/autosuspend。关闭开发板，使其重新进入恢复模式，然后继续运行。</translation>
    </message>
    <message>
        <source>If it fails again, flash from another PC, with an Ubuntu that this JetPack supports.</source>
        <translation>如果再次失败，请换一台电脑刷机，并使用此 JetPack 支持的 Ubuntu。</translation>
    </message>
    <message>
        <source>That is Ubuntu ${flash_host}.</source>
        <translation>即 Ubuntu ${flash_host}。</translation>
    </message>
    <message>
        <source>The board did not come back on USB</source>
        <translation>开发板没有重新出现在 USB 上</translation>
    </message>
    <message>
        <source>The board restarts into a small Linux for flashing, and this PC did not see it. The PC&apos;s automounter, firewall or virtual machine may be in the way, or the settings are for another carrier board.</source>
        <translation>开发板会重启进入一个用于刷机的小型 Linux，但本机没有检测到它。可能是本机的自动挂载、防火墙或虚拟机造成了干扰，或所用设置是针对其他载板的。</translation>
    </message>
    <message>
        <source>Use a real PC and a direct cable. Stop automounting (sudo systemctl stop udisks2) and the firewall, and turn USB power saving off. For another maker&apos;s carrier, use that maker&apos;s package. The board&apos;s debug port shows more.</source>
        <translation>请使用实体电脑并用线缆直连。停止自动挂载（sudo systemctl stop udisks2）和防火墙，并关闭 USB 节能。其他厂商的载板请使用该厂商的刷机包。可通过开发板的调试端口查看更多信息。</translation>
    </message>
    <message>
        <source>The flash stopped while it waited for the board</source>
        <translation>刷机在等待开发板时停止了</translation>
    </message>
    <message>
        <source>The board&apos;s loader did not start</source>
        <translation>开发板的引导程序未启动</translation>
    </message>
    <message>
        <source>The board left the bus after it was sent its loader. The module may be a newer revision than this JetPack knows, or a virtual machine lost the device.</source>
        <translation>开发板收到引导程序后从总线上断开了。可能是模组的硬件版本太新，此 JetPack 无法识别，或是虚拟机丢失了该设备。</translation>
    </message>
    <message>
        <source>Flash the newest JetPack for this module, from a real PC with a direct cable. The board&apos;s debug port shows more.</source>
        <translation>请用线缆直连实体电脑，刷写适用于此模组的最新 JetPack。可通过开发板的调试端口查看更多信息。</translation>
    </message>
    <message>
        <source>No board is in recovery mode</source>
        <translation>没有处于恢复模式的开发板</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s tool found no board on the USB port. A board leaves recovery mode when it restarts, and some cables only charge.</source>
        <translation>NVIDIA 的工具未在 USB 端口上找到开发板。开发板重启后会退出恢复模式；另外，有些线缆只能充电。</translation>
    </message>
    <message>
        <source>Put the board into recovery mode on the same USB port, and check that lsusb shows an NVIDIA device. Use a data cable and a real PC. Then resume.</source>
        <translation>请使用同一个 USB 端口，让开发板进入恢复模式，并确认 lsusb 显示了 NVIDIA 设备。请使用数据线和实体电脑。然后继续运行。</translation>
    </message>
    <message>
        <source>Several boards are in recovery mode</source>
        <translation>有多块开发板处于恢复模式</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s tool flashes one board at a time.</source>
        <translation>NVIDIA 的工具一次只能刷写一块开发板。</translation>
    </message>
    <message>
        <source>Unplug the others, then resume.</source>
        <translation>请拔下其他开发板，然后继续运行。</translation>
    </message>
    <message>
        <source>The settings are for another board</source>
        <translation>这些设置适用于其他开发板</translation>
    </message>
    <message>
        <source>The kit, JetPack or drive that was chosen does not fit the module that is connected.</source>
        <translation>所选的套件、JetPack 或驱动器与已连接的模组不匹配。</translation>
    </message>
    <message>
        <source>Start again with the configuration for the module that is connected, and a JetPack new enough to know it and its revision. Delete files left from another board&apos;s flash.</source>
        <translation>请重新开始，选择与所连模组对应的配置，以及能识别该模组及其硬件版本的较新 JetPack。请删除为其他开发板刷机时留下的文件。</translation>
    </message>
    <message>
        <source>The board&apos;s EEPROM could not be read</source>
        <translation>无法读取开发板的 EEPROM</translation>
    </message>
    <message>
        <source>The flash reads the module&apos;s identity from it. Many carrier boards of other makers have no EEPROM of their own.</source>
        <translation>刷机时要从中读取模组的身份信息。许多其他厂商的载板自身没有 EEPROM。</translation>
    </message>
    <message>
        <source>Use the carrier maker&apos;s package, or set cvb_eeprom_read_size to 0 in the MB2 configuration. For a damaged EEPROM, give BOARDID, FAB and BOARDSKU by hand, or write its checksum back with i2cset.</source>
        <translation>请使用载板厂商的刷机包，或在 MB2 配置中将 cvb_eeprom_read_size 设为 0。如果 EEPROM 已损坏，请手动指定 BOARDID、FAB 和 BOARDSKU，或用 i2cset 写回其校验和。</translation>
    </message>
    <message>
        <source>The board cannot find its root file system</source>
        <translation>开发板找不到根文件系统</translation>
    </message>
    <message>
        <source>It starts from another drive than the one that its boot settings name, as when a card&apos;s image is written to an SSD.</source>
        <translation>它启动所用的驱动器与启动设置中指定的不同，例如把存储卡的镜像写到了 SSD 上。</translation>
    </message>
    <message>
        <source>Set root= in /boot/extlinux/extlinux.conf to the real partition (such as /dev/nvme0n1p1), or flash for that drive.</source>
        <translation>请将 /boot/extlinux/extlinux.conf 中的 root= 设为实际的分区（如 /dev/nvme0n1p1），或针对该驱动器刷机。</translation>
    </message>
    <message>
        <source>The board is locked to its owner&apos;s keys</source>
        <translation>开发板已被其所有者的密钥锁定</translation>
    </message>
    <message>
        <source>Secure boot has been fused, and the flash was not given the matching keys.</source>
        <translation>安全启动的熔丝已烧写，而刷机时未提供匹配的密钥。</translation>
    </message>
    <message>
        <source>Flash with the keys that it was fused with (-u for the PKC key, -v for the SBK key).</source>
        <translation>请使用烧写熔丝时的密钥刷机（-u 指定 PKC 密钥，-v 指定 SBK 密钥）。</translation>
    </message>
    <message>
        <source>The boot loader stops because the carrier board has no EEPROM, as is usual with other makers&apos; carriers.</source>
        <translation>载板没有 EEPROM，引导程序因此停止；其他厂商的载板通常如此。</translation>
    </message>
    <message>
        <source>Flash with the carrier maker&apos;s package (BSP), or set cvb_eeprom_read_size to 0 in the MB2 configuration and flash again.</source>
        <translation>请使用载板厂商的软件包（BSP）刷机，或在 MB2 配置中将 cvb_eeprom_read_size 设为 0 后重新刷机。</translation>
    </message>
    <message>
        <source>The board could not reach this PC over USB</source>
        <translation>开发板无法通过 USB 访问本机</translation>
    </message>
    <message>
        <source>While it is flashed, the board logs in over IPv6 and reads its images from an NFS server on this PC. A firewall or VPN often blocks that.</source>
        <translation>刷机期间，开发板通过 IPv6 登录，并从本机的 NFS 服务器读取镜像。防火墙或 VPN 经常会阻止这一过程。</translation>
    </message>
    <message>
        <source>Turn the firewall (sudo ufw disable) and any VPN off for the flash. Put the board into recovery mode again, then resume. Afterwards, run sudo ufw enable.</source>
        <translation>刷机期间请关闭防火墙（sudo ufw disable）和所有 VPN。让开发板重新进入恢复模式，然后继续运行。完成后运行 sudo ufw enable。</translation>
    </message>
    <message>
        <source>The flashed board does not answer over USB</source>
        <translation>刷机后的开发板在 USB 上没有响应</translation>
    </message>
    <message>
        <source>It has not finished its first-boot set-up, or is still in recovery mode.</source>
        <translation>它尚未完成首次启动设置，或仍处于恢复模式。</translation>
    </message>
    <message>
        <source>Take the jumper off, restart it and finish the set-up on a screen or the serial console. Or install the rest on the board: sudo apt install nvidia-jetpack.</source>
        <translation>请取下跳线帽，重启开发板，并在屏幕或串口控制台上完成设置。也可以在开发板上安装其余部分：sudo apt install nvidia-jetpack。</translation>
    </message>
    <message>
        <source>IPv6 is off on this PC</source>
        <translation>本机的 IPv6 已关闭</translation>
    </message>
    <message>
        <source>Run sudo sysctl net.ipv6.conf.all.disable_ipv6=0. Put the board into recovery mode again, then resume.</source>
        <translation>请运行 sudo sysctl net.ipv6.conf.all.disable_ipv6=0。让开发板重新进入恢复模式，然后继续运行。</translation>
    </message>
    <message>
        <source>This PC&apos;s NFS server does not serve the images</source>
        <translation>本机的 NFS 服务器未提供镜像</translation>
    </message>
    <message>
        <source>Install nfs-kernel-server, unmask and restart it with systemctl, run sudo modprobe nfsd, and take lines for folders that are gone out of /etc/exports. Then resume.</source>
        <translation>请安装 nfs-kernel-server，用 systemctl 对它执行 unmask 和 restart，运行 sudo modprobe nfsd，并从 /etc/exports 中删除文件夹已不存在的行。然后继续运行。</translation>
    </message>
    <message>
        <source>This PC&apos;s work folder cannot hold the board&apos;s files</source>
        <translation>本机的工作文件夹不适合存放开发板的文件</translation>
    </message>
    <message>
        <source>The flash needs a folder that keeps owners and links, and that NFS can export. NTFS, exFAT, eCryptfs and ZFS have failed.</source>
        <translation>刷机所用的文件夹须能保留文件所有者和链接，并能通过 NFS 导出。已知 NTFS、exFAT、eCryptfs 和 ZFS 出现过失败。</translation>
    </message>
    <message>
        <source>Unpack NVIDIA&apos;s package again in a folder on ext4, and flash from there. df -T shows a folder&apos;s file system.</source>
        <translation>请将 NVIDIA 的刷机包重新解压到 ext4 上的文件夹，并从那里刷机。df -T 可显示文件夹所在的文件系统。</translation>
    </message>
    <message>
        <source>The board&apos;s files on this PC are incomplete</source>
        <translation>本机上的开发板文件不完整</translation>
    </message>
    <message>
        <source>The root file system was not unpacked whole, or NVIDIA&apos;s drivers were not added to it.</source>
        <translation>根文件系统没有完整解压，或未向其中添加 NVIDIA 驱动。</translation>
    </message>
    <message>
        <source>Delete Linux_for_Tegra and unpack both archives again, the root file system with sudo tar xpf. Run sudo ./apply_binaries.sh to its end, then flash.</source>
        <translation>请删除 Linux_for_Tegra，重新解压两个压缩包，其中根文件系统要用 sudo tar xpf 解压。运行 sudo ./apply_binaries.sh 直至结束，然后刷机。</translation>
    </message>
    <message>
        <source>In a root file system of your own, first install the packages that NVIDIA&apos;s depend on.</source>
        <translation>如果使用自己的根文件系统，请先在其中安装 NVIDIA 软件包所依赖的软件包。</translation>
    </message>
    <message>
        <source>The root file system lacks packages that NVIDIA&apos;s need.</source>
        <translation>根文件系统缺少 NVIDIA 软件包所需的软件包。</translation>
    </message>
    <message>
        <source>Install ${package}, and the others that dpkg names, in the root file system (with chroot or debootstrap). Then run sudo ./apply_binaries.sh again.</source>
        <translation>请在根文件系统中（用 chroot 或 debootstrap）安装 ${package} 以及 dpkg 列出的其他软件包，然后再次运行 sudo ./apply_binaries.sh。</translation>
    </message>
    <message>
        <source>This PC&apos;s programs do not suit NVIDIA&apos;s tools</source>
        <translation>本机的程序与 NVIDIA 的工具不匹配</translation>
    </message>
    <message>
        <source>Each JetPack&apos;s tools are made for certain Ubuntu releases on an x86 PC.</source>
        <translation>每个 JetPack 的工具都只适用于 x86 电脑上特定版本的 Ubuntu。</translation>
    </message>
    <message>
        <source>Run NVIDIA&apos;s tools/l4t_flash_prerequisites.sh, and install python-is-python3 and gdisk. If that is not enough, flash from an Ubuntu that this JetPack supports.</source>
        <translation>请运行 NVIDIA 的 tools/l4t_flash_prerequisites.sh，并安装 python-is-python3 和 gdisk。如果还不行，请在此 JetPack 支持的 Ubuntu 上刷机。</translation>
    </message>
    <message>
        <source>The tool could not attach its disk image to a loop device, as happens in a container or on WSL.</source>
        <translation>工具无法将磁盘镜像关联到 loop 设备，这常见于容器或 WSL 中。</translation>
    </message>
    <message>
        <source>Run it as root on a real PC, or in a container with --privileged and /dev mounted. Free unused devices with sudo losetup -D.</source>
        <translation>请在实体电脑上以 root 身份运行，或在加了 --privileged 并挂载了 /dev 的容器中运行。可用 sudo losetup -D 释放不再使用的设备。</translation>
    </message>
    <message>
        <source>Take the line that makes a DSA key out of tools/ota_tools/version_upgrade/ota_make_recovery_img_dtb.sh, or flash from an Ubuntu that this JetPack supports.</source>
        <translation>请从 tools/ota_tools/version_upgrade/ota_make_recovery_img_dtb.sh 中删除生成 DSA 密钥的那一行，或在此 JetPack 支持的 Ubuntu 上刷机。</translation>
    </message>
    <message>
        <source>On a new Ubuntu, the usual reason is that ssh-keygen no longer makes DSA keys.</source>
        <translation>在较新的 Ubuntu 上，通常是因为 ssh-keygen 不再生成 DSA 密钥。</translation>
    </message>
    <message>
        <source>This PC cannot run the board&apos;s programs</source>
        <translation>本机无法运行开发板的程序</translation>
    </message>
    <message>
        <source>That takes QEMU, which is not installed or not registered with the kernel.</source>
        <translation>这需要 QEMU，但它未安装或未向内核注册。</translation>
    </message>
    <message>
        <source>Install qemu-user-static and binfmt-support on this PC, and run sudo systemctl restart systemd-binfmt.</source>
        <translation>请在本机安装 qemu-user-static 和 binfmt-support，并运行 sudo systemctl restart systemd-binfmt。</translation>
    </message>
    <message>
        <source>Writing to the board failed</source>
        <translation>写入开发板失败</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s tool reports a failed write. The drive may be missing, faulty, or smaller than the 64 GB that its layout assumes.</source>
        <translation>NVIDIA 的工具报告写入失败。驱动器可能未安装、有故障，或容量小于分区布局所要求的 64 GB。</translation>
    </message>
    <message>
        <source>Check the drive and the layout. Flash an Orin Nano or NX, or any external drive, with l4t_initrd_flash.sh, not flash.sh. Put the board into recovery mode again, then resume. The board&apos;s debug port shows more.</source>
        <translation>请检查驱动器和分区布局。为 Orin Nano、Orin NX 或任何外部驱动器刷机时，请用 l4t_initrd_flash.sh，而不是 flash.sh。让开发板重新进入恢复模式，然后继续运行。可通过开发板的调试端口查看更多信息。</translation>
    </message>
    <message>
        <source>The tool could not make the board&apos;s images. A file that the layout names is missing, or the layout does not fit this board.</source>
        <translation>工具无法生成开发板的镜像。分区布局中指定的某个文件缺失，或该布局不适合此开发板。</translation>
    </message>
    <message>
        <source>Check the configuration&apos;s name and its XML layout, and unpack NVIDIA&apos;s package afresh. Run NVIDIA&apos;s tools/l4t_flash_prerequisites.sh.</source>
        <translation>请检查配置名称及其 XML 分区布局，并重新解压 NVIDIA 的刷机包。运行 NVIDIA 的 tools/l4t_flash_prerequisites.sh。</translation>
    </message>
    <message>
        <source>One of NVIDIA&apos;s tools failed. The next line names it.</source>
        <translation>NVIDIA 的某个工具运行失败。其名称见下一行。</translation>
    </message>
    <message>
        <source>The board does not see the drive that it is to be flashed to.</source>
        <translation>开发板未检测到要刷写的驱动器。</translation>
    </message>
    <message>
        <source>Reseat the drive and check its name and its partition&apos;s with lsblk (nvme0n1p1, sda1, mmcblk0p1). An M.2 drive must be NVMe, not SATA. If it is still not seen, try another model.</source>
        <translation>请重新插好驱动器，并用 lsblk 核对它及其分区的名称（nvme0n1p1、sda1、mmcblk0p1）。M.2 驱动器必须是 NVMe，不能是 SATA。如果仍检测不到，请换一个型号试试。</translation>
    </message>
    <message>
        <source>The partitions do not fit the drive, or the system does not fit its partition.</source>
        <translation>驱动器容纳不下这些分区，或分区容纳不下系统。</translation>
    </message>
    <message>
        <source>Make the image smaller, or its partition larger (-S, or ROOTFSPART_SIZE), within the drive&apos;s size. For a small drive, set num_sectors in the layout&apos;s XML file.</source>
        <translation>请缩小镜像，或在驱动器容量范围内扩大其分区（-S 或 ROOTFSPART_SIZE）。如果驱动器较小，请在分区布局的 XML 文件中设置 num_sectors。</translation>
    </message>
    <message>
        <source>The module cannot open its own boot flash. The chip is faulty, or of a newer kind than this JetPack knows.</source>
        <translation>模组无法打开自己的启动闪存。该芯片有故障，或型号太新，此 JetPack 无法识别。</translation>
    </message>
    <message>
        <source>Flash the newest release of this JetPack. If that fails too, have the module replaced (RMA).</source>
        <translation>请刷写此 JetPack 的最新版本。如果仍然失败，请联系售后更换模组（RMA）。</translation>
    </message>
    <message>
        <source>The system does not fit its image</source>
        <translation>系统装不进其镜像</translation>
    </message>
    <message>
        <source>The image is smaller than the root file system. A file system that compresses, such as ZFS, makes the files look smaller than they are.</source>
        <translation>镜像比根文件系统小。ZFS 等带压缩的文件系统会让文件显得比实际小。</translation>
    </message>
    <message>
        <source>Give the image a larger size (-S for flash.sh), and build it on ext4, without compression. Check with df -h that this PC has room.</source>
        <translation>请增大镜像（flash.sh 用 -S），并在不带压缩的 ext4 上构建。用 df -h 检查本机是否有足够空间。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s tools must run as root, on a root file system that was unpacked as root.</source>
        <translation>NVIDIA 的工具必须以 root 身份运行，根文件系统也必须以 root 身份解压。</translation>
    </message>
    <message>
        <source>Run NVIDIA&apos;s tools/l4t_flash_prerequisites.sh, or install the package with apt.</source>
        <translation>请运行 NVIDIA 的 tools/l4t_flash_prerequisites.sh，或用 apt 安装该软件包。</translation>
    </message>
    <message>
        <source>The flash script partitions the drive with sgdisk, which this PC probably lacks.</source>
        <translation>刷机脚本用 sgdisk 为驱动器分区，而本机很可能没有它。</translation>
    </message>
    <message>
        <source>Run sudo apt install gdisk, and flash again.</source>
        <translation>请运行 sudo apt install gdisk，然后重新刷机。</translation>
    </message>
    <message>
        <source>pip&apos;s package index is gone</source>
        <translation>pip 的软件包索引已失效</translation>
    </message>
    <message>
        <source>The Jetson package index has moved: jetson.webredirect.org and pypi.jetson-ai-lab.dev are now pypi.jetson-ai-lab.io.</source>
        <translation>Jetson 软件包索引已迁移：jetson.webredirect.org 和 pypi.jetson-ai-lab.dev 现已改为 pypi.jetson-ai-lab.io。</translation>
    </message>
    <message>
        <source>Use a working index: pip install --index-url https://pypi.org/simple for ordinary packages, and pypi.jetson-ai-lab.io for Jetson wheels. Replace the old address in PIP_INDEX_URL, pip.conf or the Dockerfile; pip config list shows it.</source>
        <translation>请使用可用的索引：普通软件包用 pip install --index-url https://pypi.org/simple ，Jetson wheel 用 pypi.jetson-ai-lab.io。替换 PIP_INDEX_URL、pip.conf 或 Dockerfile 中的旧地址；pip config list 会显示它。</translation>
    </message>
    <message>
        <source>pip&apos;s package index lacks this package</source>
        <translation>pip 的软件包索引中没有此软件包</translation>
    </message>
    <message>
        <source>pip was sent to a Jetson index, which is down, is for another JetPack, or has no such release.</source>
        <translation>pip 使用的是 Jetson 索引，而该索引无法访问、面向其他 JetPack，或没有这个版本。</translation>
    </message>
    <message>
        <source>Add --extra-index-url https://pypi.org/simple for ordinary packages, or ask for a release that the index has, or build it from source.</source>
        <translation>普通软件包请加上 --extra-index-url https://pypi.org/simple，或指定索引中已有的版本，或从源码构建。</translation>
    </message>
    <message>
        <source>uv takes a package only from the first index that has its name, and a Jetson index has few releases.</source>
        <translation>uv 只从第一个含有该名称的索引获取软件包，而 Jetson 索引中的内容很少。</translation>
    </message>
    <message>
        <source>Add PyPI as an extra index (UV_EXTRA_INDEX_URL=https://pypi.org/simple), with --index-strategy unsafe-best-match.</source>
        <translation>请将 PyPI 添加为额外索引（UV_EXTRA_INDEX_URL=https://pypi.org/simple），并加上 --index-strategy unsafe-best-match。</translation>
    </message>
    <message>
        <source>Python packages do not go together</source>
        <translation>Python 软件包之间有冲突</translation>
    </message>
    <message>
        <source>One package needs another release of a second one than is installed, or than a third allows.</source>
        <translation>某个软件包所需的依赖版本与已安装的不同，或不被其他软件包允许。</translation>
    </message>
    <message>
        <source>Run python3 -m pip check, and pin the releases that the project names, best in a fresh virtual environment. Keep the Jetson&apos;s own torch, and install with --no-deps what would replace it.</source>
        <translation>请运行 python3 -m pip check，并锁定项目指定的版本，最好使用全新的虚拟环境。请保留 Jetson 专用的 torch；会替换它的软件包请加上 --no-deps 安装。</translation>
    </message>
    <message>
        <source>Upgrade or downgrade ${package} to the release that its caller expects.</source>
        <translation>请将 ${package} 升级或降级到调用方所需的版本。</translation>
    </message>
    <message>
        <source>Here that is often an older onnx, the one that the project names.</source>
        <translation>这里通常需要较旧的 onnx，即项目指定的版本。</translation>
    </message>
    <message>
        <source>pip may not replace a package that apt installed.</source>
        <translation>pip 不能替换由 apt 安装的软件包。</translation>
    </message>
    <message>
        <source>Use a virtual environment, or add --ignore-installed.</source>
        <translation>请使用虚拟环境，或加上 --ignore-installed。</translation>
    </message>
    <message>
        <source>pip gave up its search for releases that fit together.</source>
        <translation>pip 放弃了寻找相互兼容的版本。</translation>
    </message>
    <message>
        <source>Install fewer packages or extras at once, and pin their releases. Or use uv pip install.</source>
        <translation>请减少一次安装的软件包或附加项，并固定其版本。或者使用 uv pip install。</translation>
    </message>
    <message>
        <source>This TensorFlow is older than the installed NumPy.</source>
        <translation>此 TensorFlow 比已安装的 NumPy 旧。</translation>
    </message>
    <message>
        <source>Run python3 -m pip install numpy==1.19.4, or use a newer TensorFlow.</source>
        <translation>请运行 python3 -m pip install numpy==1.19.4，或使用较新的 TensorFlow。</translation>
    </message>
    <message>
        <source>The code uses a name that the installed release of a package does not have. Unless it is a slip in your own code, one of the two is too new for the other.</source>
        <translation>代码使用了已安装的软件包版本中没有的名称。如果不是您自己代码中的笔误，那么两者之一对另一方来说太新了。</translation>
    </message>
    <message>
        <source>Upgrade the last two packages in the traceback together. If this Python or PyTorch cannot have the newest, take releases of both from the same time. Check that no file of yours has a package&apos;s name.</source>
        <translation>请同时升级回溯中的最后两个软件包。如果此 Python 或 PyTorch 无法使用最新版，请为两者选用同一时期的版本。并确认您的文件没有与软件包同名。</translation>
    </message>
    <message>
        <source>pip or setuptools does not suit this package</source>
        <translation>pip 或 setuptools 与此软件包不匹配</translation>
    </message>
    <message>
        <source>Python&apos;s packaging tools are too old for this package, or do not match each other.</source>
        <translation>Python 的打包工具对此软件包来说太旧，或彼此的版本不匹配。</translation>
    </message>
    <message>
        <source>Upgrade them together: python3 -m pip install --upgrade pip setuptools wheel packaging.</source>
        <translation>请将它们一起升级：python3 -m pip install --upgrade pip setuptools wheel packaging。</translation>
    </message>
    <message>
        <source>This package was written for an older setuptools.</source>
        <translation>此软件包是为较旧的 setuptools 编写的。</translation>
    </message>
    <message>
        <source>Use a newer release of it, or install an older setuptools (below 66; for use_2to3, below 58) and give pip --no-build-isolation.</source>
        <translation>请使用它的较新版本，或安装较旧的 setuptools（低于 66；如涉及 use_2to3，则低于 58），并给 pip 加上 --no-build-isolation。</translation>
    </message>
    <message>
        <source>This release does not build with the Cython that pip fetched for it.</source>
        <translation>此版本无法用 pip 为它获取的 Cython 构建。</translation>
    </message>
    <message>
        <source>Use a newer release of it, or install &apos;cython&lt;3&apos; and give pip --no-build-isolation.</source>
        <translation>请使用它的较新版本，或安装 &apos;cython&lt;3&apos; 并给 pip 加上 --no-build-isolation。</translation>
    </message>
    <message>
        <source>pip may not change the system&apos;s Python</source>
        <translation>pip 不能更改系统的 Python</translation>
    </message>
    <message>
        <source>Ubuntu 24.04 keeps its Python for apt.</source>
        <translation>Ubuntu 24.04 的系统 Python 只由 apt 管理。</translation>
    </message>
    <message>
        <source>Use a virtual environment: python3 -m venv --system-site-packages FOLDER. The last resort is --break-system-packages. It can break the system&apos;s own programs.</source>
        <translation>请使用虚拟环境：python3 -m venv --system-site-packages FOLDER。万不得已时再用 --break-system-packages。这可能损坏系统自带的程序。</translation>
    </message>
    <message>
        <source>This one is for ${tag}.</source>
        <translation>此 wheel 包适用于 ${tag}。</translation>
    </message>
    <message>
        <source>From Python 3.8 the tag has no m: rename the file without it.</source>
        <translation>从 Python 3.8 起，标签中不再有 m：请从文件名中去掉它。</translation>
    </message>
    <message>
        <source>PyPI has no onnxruntime-gpu for a Jetson, and no source package.</source>
        <translation>PyPI 上没有适用于 Jetson 的 onnxruntime-gpu，也没有源码包。</translation>
    </message>
    <message>
        <source>Take it out of the project&apos;s requirements.</source>
        <translation>请将它从项目的依赖列表中删除。</translation>
    </message>
    <message>
        <source>The index has no such PyTorch for this Python and processor.</source>
        <translation>索引中没有适用于此 Python 和处理器的该版本 PyTorch。</translation>
    </message>
    <message>
        <source>Install the Jetson&apos;s own build first, and take that requirement out of the project&apos;s list.</source>
        <translation>请先安装 Jetson 专用的版本，并从项目的依赖列表中删除这一项。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s wheels are for Python ${jetpack_python}.</source>
        <translation>这些 wheel 包适用于 Python ${jetpack_python}。</translation>
    </message>
    <message>
        <source>PyPI has no TensorFlow for a Jetson&apos;s GPU.</source>
        <translation>PyPI 上没有支持 Jetson GPU 的 TensorFlow。</translation>
    </message>
    <message>
        <source>Install NVIDIA&apos;s wheel from the folder for this JetPack under https://developer.download.nvidia.com/compute/redist/jp/, or run jetwright build tensorflow-cuda.</source>
        <translation>请从 https://developer.download.nvidia.com/compute/redist/jp/ 下与此 JetPack 对应的文件夹安装 NVIDIA 的 wheel 包，或运行 jetwright build tensorflow-cuda。</translation>
    </message>
    <message>
        <source>Use JetPack&apos;s OpenCV (sudo apt install libopencv-python; in a venv, with --system-site-packages), or jetwright build opencv. pip&apos;s opencv-python has no CUDA or GStreamer.</source>
        <translation>请使用 JetPack 的 OpenCV（sudo apt install libopencv-python；venv 需加上 --system-site-packages），或运行 jetwright build opencv。pip 的 opencv-python 不支持 CUDA 和 GStreamer。</translation>
    </message>
    <message>
        <source>Build and install jetson-inference with python3-dev present (cmake, make, sudo make install, sudo ldconfig), and run the system&apos;s Python. Or use its container.</source>
        <translation>请在装有 python3-dev 的情况下构建并安装 jetson-inference（cmake、make、sudo make install、sudo ldconfig），并运行系统的 Python。也可以使用它的容器。</translation>
    </message>
    <message>
        <source>Put /usr/local/cuda/bin on PATH, then run python3 -m pip install pycuda.</source>
        <translation>请将 /usr/local/cuda/bin 加入 PATH，然后运行 python3 -m pip install pycuda。</translation>
    </message>
    <message>
        <source>This module comes from apt, for the system&apos;s own Python alone.</source>
        <translation>此模块来自 apt，仅供系统自带的 Python 使用。</translation>
    </message>
    <message>
        <source>Run the system&apos;s Python, and keep /usr/bin/python3 pointing at it. For gi, install python3-gi; a venv needs --system-site-packages.</source>
        <translation>请运行系统的 Python，并让 /usr/bin/python3 始终指向它。如果缺少 gi，请安装 python3-gi；venv 需加上 --system-site-packages。</translation>
    </message>
    <message>
        <source>Build librealsense with -DBUILD_PYTHON_BINDINGS=ON for this Python, and add the folder that holds the pyrealsense2 .so files to PYTHONPATH. If the module is empty, import pyrealsense2.pyrealsense2.</source>
        <translation>请用 -DBUILD_PYTHON_BINDINGS=ON 为此 Python 构建 librealsense，并将存放 pyrealsense2 的 .so 文件的文件夹加入 PYTHONPATH。如果模块是空的，请导入 pyrealsense2.pyrealsense2。</translation>
    </message>
    <message>
        <source>Install the pyds wheel for this DeepStream and Python from the releases of NVIDIA&apos;s deepstream_python_apps, or build it there. Do not take it from PyPI.</source>
        <translation>请从 NVIDIA 的 deepstream_python_apps 发布页安装适合此 DeepStream 和 Python 的 pyds wheel，或用该项目构建。不要从 PyPI 获取。</translation>
    </message>
    <message>
        <source>This code uses a name that NumPy has removed</source>
        <translation>此代码使用了 NumPy 已移除的名称</translation>
    </message>
    <message>
        <source>NumPy 1.24 removed np.bool, np.float and their like, which older code such as JetPack 5&apos;s TensorRT still uses.</source>
        <translation>NumPy 1.24 移除了 np.bool、np.float 等名称，而较旧的代码（如 JetPack 5 的 TensorRT）仍在使用它们。</translation>
    </message>
    <message>
        <source>Run python3 -m pip install numpy==1.23.5, or replace np.${name} in the code with Python&apos;s own type.</source>
        <translation>请运行 python3 -m pip install numpy==1.23.5，或将代码中的 np.${name} 换成 Python 的内置类型。</translation>
    </message>
    <message>
        <source>The module was built for a newer NumPy than the one installed.</source>
        <translation>构建该模块所用的 NumPy 比已安装的更新。</translation>
    </message>
    <message>
        <source>Upgrade NumPy with python3 -m pip install --upgrade &apos;numpy&lt;2&apos;, or rebuild the module with the installed one.</source>
        <translation>请用 python3 -m pip install --upgrade &apos;numpy&lt;2&apos; 升级 NumPy，或用已安装的版本重新构建该模块。</translation>
    </message>
    <message>
        <source>The pip command belongs to another release of pip, or another Python, than the one that it started.</source>
        <translation>pip 命令所属的 pip 版本或 Python 与它实际启动的不一致。</translation>
    </message>
    <message>
        <source>Call it as python3 -m pip. If that fails too, reinstall pip for this Python.</source>
        <translation>请改用 python3 -m pip 调用。如果仍然失败，请为此 Python 重新安装 pip。</translation>
    </message>
    <message>
        <source>The wheel is damaged or misnamed</source>
        <translation>wheel 包已损坏或文件名有误</translation>
    </message>
    <message>
        <source>The download was cut short or is a web page, or the file&apos;s name does not match its contents.</source>
        <translation>下载不完整或下载到的是网页，或文件名与内容不符。</translation>
    </message>
    <message>
        <source>Download it again and compare its size. Keep its original name, and install it from the file.</source>
        <translation>请重新下载并核对大小。保留原文件名，并从该文件安装。</translation>
    </message>
</context>
<context>
    <name>DialogPrompter</name>
    <message>
        <source>Unlock your key</source>
        <translation>解锁密钥</translation>
    </message>
    <message>
        <source>Type the passphrase of %1.</source>
        <translation>请输入 %1 的密码短语。</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>解锁</translation>
    </message>
    <message>
        <source>Log in to the board</source>
        <translation>登录开发板</translation>
    </message>
    <message>
        <source>%1 asks:
%2</source>
        <translation>%1 询问：
%2</translation>
    </message>
    <message>
        <source>Log in</source>
        <translation>登录</translation>
    </message>
    <message>
        <source>Allow the administrator steps</source>
        <translation>允许需要管理员权限的步骤</translation>
    </message>
    <message>
        <source>Some steps need administrator rights (sudo). Type the password of %1 now, so that nothing has to wait for it later.</source>
        <translation>部分步骤需要管理员权限（sudo）。请现在输入 %1 的密码，以免稍后停下来等待。</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>允许</translation>
    </message>
    <message>
        <source>Type the password of %1.</source>
        <translation>请输入 %1 的密码。</translation>
    </message>
    <message>
        <source>That was not accepted. Check Caps Lock and try again.</source>
        <translation>验证未通过。请检查大写锁定键，然后重试。</translation>
    </message>
    <message>
        <source>It is kept in memory until you close Jetwright, and never saved.</source>
        <translation>它只保留在内存中，关闭 Jetwright 后即清除，绝不会保存。</translation>
    </message>
    <message>
        <source>Is this your board?</source>
        <translation>这是您的开发板吗？</translation>
    </message>
    <message>
        <source>This computer has not connected to %1 before. The board identifies itself with the fingerprint below. If you trust it, it is remembered, and you are warned if it ever changes.</source>
        <translation>本机从未连接过 %1。开发板通过下方的指纹表明身份。信任后，该指纹会被记住，日后如有变化将向您发出警告。</translation>
    </message>
    <message>
        <source>Trust and connect</source>
        <translation>信任并连接</translation>
    </message>
    <message>
        <source>This board&apos;s identity has changed</source>
        <translation>此开发板的身份已改变</translation>
    </message>
    <message>
        <source>%1 shows another key than last time. Reflashing a board causes this, and so does plugging in a different board at the same address.

If you did neither, another machine may be posing as your board. Then cancel, and do not type your password.</source>
        <translation>%1 出示的密钥与上次不同。重新刷机，或在同一地址接入另一块开发板，都会导致这种情况。

如果您没有做过这两件事，可能有其他机器在冒充您的开发板。此时请取消，不要输入密码。</translation>
    </message>
    <message>
        <source>Replace the old key</source>
        <translation>替换旧密钥</translation>
    </message>
    <message>
        <source>Fingerprint</source>
        <translation>指纹</translation>
    </message>
    <message>
        <source>To compare this %1 key, run on the board:</source>
        <translation>要核对此 %1 密钥，请在开发板上运行：</translation>
    </message>
    <message>
        <source>I reflashed this board, or it is a different one</source>
        <translation>我给此开发板重新刷过机，或这是另一块开发板</translation>
    </message>
</context>
<context>
    <name>DoctorRules</name>
    <message>
        <source>The user ${user} may not open the GPU.</source>
        <translation>用户 ${user} 无权访问 GPU。</translation>
    </message>
    <message>
        <source>It takes membership of the group ${gpu_group}, which only the first account gets by itself.</source>
        <translation>需要加入 ${gpu_group} 用户组，而只有第一个账户会自动加入。</translation>
    </message>
    <message>
        <source>“apt upgrade” would replace the kernel and boot loader that came with this carrier board.</source>
        <translation>“apt upgrade”会替换此载板自带的内核和引导程序。</translation>
    </message>
    <message>
        <source>It was flashed as ${flashed_as}, and NVIDIA&apos;s packages are for NVIDIA&apos;s own kits. The board may then lose its ports, or not start.</source>
        <translation>它是按 ${flashed_as} 刷机的，而 NVIDIA 的软件包只适用于 NVIDIA 官方套件。替换后，开发板的接口可能失效，甚至无法启动。</translation>
    </message>
    <message>
        <source>${distribution} hides another OpenCV, which has ${lost}.</source>
        <translation>${distribution} 遮蔽了另一个支持 ${lost} 的 OpenCV。</translation>
    </message>
    <message>
        <source>Other packages bring it along from PyPI. Cameras need GStreamer, and the GPU needs CUDA. The hidden one is ${hidden}.</source>
        <translation>它是其他软件包从 PyPI 顺带安装的。摄像头需要 GStreamer，GPU 需要 CUDA。被遮蔽的是 ${hidden}。</translation>
    </message>
    <message>
        <source>${distribution} has overwritten ${losers}, so the build for this board is gone.</source>
        <translation>${distribution} 覆盖了 ${losers}，适用于此开发板的版本因此丢失。</translation>
    </message>
    <message>
        <source>They install the same files, and the last one wins.</source>
        <translation>它们安装的是同一批文件，后装的会覆盖先装的。</translation>
    </message>
    <message>
        <source>${distribution} has overwritten the files of ${losers}.</source>
        <translation>${distribution} 覆盖了 ${losers} 的文件。</translation>
    </message>
    <message>
        <source>Upgrading or removing either would break the other.</source>
        <translation>升级或移除其中任何一个，都会损坏另一个。</translation>
    </message>
    <message>
        <source>${title} was not tried.</source>
        <translation>未测试 ${title}。</translation>
    </message>
    <message>
        <source>PyTorch ${version} was made for the CPU only, so it cannot use the GPU.</source>
        <translation>PyTorch ${version} 是仅支持 CPU 的版本，无法使用 GPU。</translation>
    </message>
    <message>
        <source>It was installed with ${source}.</source>
        <translation>它是通过 ${source} 安装的。</translation>
    </message>
    <message>
        <source>pip takes such a build from PyPI whenever another package asks for a version that is not installed.</source>
        <translation>只要其他软件包需要某个未安装的版本，pip 就会从 PyPI 获取这种版本。</translation>
    </message>
    <message>
        <source>${title} uses np.bool, which NumPy ${numpy} no longer has.</source>
        <translation>${title} 使用了 np.bool，而 NumPy ${numpy} 已将其移除。</translation>
    </message>
    <message>
        <source>NumPy 1.23 is the last that has it.</source>
        <translation>NumPy 1.23 是最后一个包含它的版本。</translation>
    </message>
    <message>
        <source>${title} crashes, because NumPy 1.19.5 does on ARM boards.</source>
        <translation>${title} 会崩溃，因为 NumPy 1.19.5 在 ARM 开发板上会崩溃。</translation>
    </message>
    <message>
        <source>${title} does not work with NumPy ${numpy}.</source>
        <translation>${title} 无法搭配 NumPy ${numpy} 使用。</translation>
    </message>
    <message>
        <source>It was compiled for another NumPy. Most builds for Jetsons need a late NumPy 1, and pip brings NumPy 2 unasked.</source>
        <translation>它是针对其他版本的 NumPy 编译的。面向 Jetson 的软件包大多需要较新的 NumPy 1，而 pip 会自行装上 NumPy 2。</translation>
    </message>
    <message>
        <source>It was compiled for NumPy 1, which does not exist for this Python.</source>
        <translation>它是针对 NumPy 1 编译的，而此 Python 没有可用的 NumPy 1。</translation>
    </message>
    <message>
        <source>${title} needs the library ${library}, which is installed where the system does not look.</source>
        <translation>${title} 需要库 ${library}，但它安装在系统不会查找的位置。</translation>
    </message>
    <message>
        <source>It is in ${found_in}.</source>
        <translation>它位于 ${found_in}。</translation>
    </message>
    <message>
        <source>${title} needs the library ${library}, which is not installed.</source>
        <translation>${title} 需要库 ${library}，但该库未安装。</translation>
    </message>
    <message>
        <source>It is one of NVIDIA&apos;s add-ons, which JetPack lacks. Jetwright&apos;s build brings it along or does without.</source>
        <translation>它是 NVIDIA 的附加库，JetPack 中没有。Jetwright 的构建会自带它，或者不需要它。</translation>
    </message>
    <message>
        <source>It is in the package ${holders}.</source>
        <translation>它位于软件包 ${holders} 中。</translation>
    </message>
    <message>
        <source>torchvision ${version} was made for another PyTorch than this one.</source>
        <translation>torchvision ${version} 不是为当前这个 PyTorch 构建的。</translation>
    </message>
    <message>
        <source>Its operators work only with the very build that they were compiled against.</source>
        <translation>它的算子只能搭配编译时所用的那个版本。</translation>
    </message>
    <message>
        <source>${title} needs the library ${library}, which this board does not have.</source>
        <translation>${title} 需要库 ${library}，但此开发板上没有。</translation>
    </message>
    <message>
        <source>Most likely it was built for another JetPack.</source>
        <translation>它很可能是为其他 JetPack 构建的。</translation>
    </message>
    <message>
        <source>${title} could not be tried on the GPU, which is closed to this user or has no memory free.</source>
        <translation>无法在 GPU 上测试 ${title}：此用户无权访问 GPU，或 GPU 没有可用内存。</translation>
    </message>
    <message>
        <source>Check again once that is solved.</source>
        <translation>解决后请重新检查。</translation>
    </message>
    <message>
        <source>${title} has no code for this GPU, whose compute capability is ${capability}.</source>
        <translation>${title} 不含适用于此 GPU（计算能力 ${capability}）的代码。</translation>
    </message>
    <message>
        <source>It was built for other GPUs, such as those of ARM servers. It still says that CUDA is available.</source>
        <translation>它是为其他 GPU（如 ARM 服务器的 GPU）构建的，但仍会报告 CUDA 可用。</translation>
    </message>
    <message>
        <source>${title} loads, but its work on the GPU fails.</source>
        <translation>${title} 可以加载，但在 GPU 上运算失败。</translation>
    </message>
    <message>
        <source>It may have been built for another CUDA than this board&apos;s.</source>
        <translation>它所针对的 CUDA 可能与此开发板上的不同。</translation>
    </message>
    <message>
        <source>${title} needs NumPy, which is not installed.</source>
        <translation>${title} 需要 NumPy，但 NumPy 未安装。</translation>
    </message>
    <message>
        <source>${title} needs the module ${missing}, which is not installed.</source>
        <translation>${title} 需要模块 ${missing}，但该模块未安装。</translation>
    </message>
    <message>
        <source>${title} hangs, and was stopped.</source>
        <translation>${title} 卡住了，已被终止。</translation>
    </message>
    <message>
        <source>If the board is very busy, check again later.</source>
        <translation>如果开发板正忙，请稍后重新检查。</translation>
    </message>
    <message>
        <source>${title} crashes Python (${signal}).</source>
        <translation>${title} 导致 Python 崩溃（${signal}）。</translation>
    </message>
    <message>
        <source>Its files are damaged, or were made for another processor or system.</source>
        <translation>它的文件已损坏，或是为其他处理器或系统构建的。</translation>
    </message>
    <message>
        <source>${title} is installed, but does not work.</source>
        <translation>${title} 已安装，但无法正常运行。</translation>
    </message>
    <message>
        <source>PyTorch ${version} works, but lacks torch.distributed.</source>
        <translation>PyTorch ${version} 可以运行，但缺少 torch.distributed。</translation>
    </message>
    <message>
        <source>Some libraries import it even on one GPU. If yours do not, there is nothing to do.</source>
        <translation>有些库即使只有一个 GPU 也会导入它。如果您用的库不需要，则无需处理。</translation>
    </message>
    <message>
        <source>${title} ${version} works, but only on the CPU.</source>
        <translation>${title} ${version} 可以运行，但只能使用 CPU。</translation>
    </message>
    <message>
        <source>The builds on PyPI have no code for a Jetson&apos;s GPU.</source>
        <translation>PyPI 上的版本不含适用于 Jetson GPU 的代码。</translation>
    </message>
    <message>
        <source>${title} ${version} loads.</source>
        <translation>${title} ${version} 可以加载。</translation>
    </message>
    <message>
        <source>${title} ${version} works on the GPU.</source>
        <translation>${title} ${version} 可在 GPU 上运行。</translation>
    </message>
    <message>
        <source>${title} ${version} works on the CPU.</source>
        <translation>${title} ${version} 可在 CPU 上运行。</translation>
    </message>
    <message>
        <source>This Python does not see JetPack&apos;s TensorRT, which a package here can use.</source>
        <translation>此 Python 找不到 JetPack 的 TensorRT，而这里有软件包能用到它。</translation>
    </message>
    <message>
        <source>pip has none for a Jetson.</source>
        <translation>pip 没有适用于 Jetson 的版本。</translation>
    </message>
    <message>
        <source>This Python does not see JetPack&apos;s TensorRT.</source>
        <translation>此 Python 找不到 JetPack 的 TensorRT。</translation>
    </message>
    <message>
        <source>${file} names the package index ${host}, which has moved.</source>
        <translation>${file} 中指定的软件包索引 ${host} 已迁移。</translation>
    </message>
    <message>
        <source>pip then waits, and takes CPU builds from PyPI instead.</source>
        <translation>pip 会因此等待，然后改从 PyPI 获取 CPU 版本。</translation>
    </message>
    <message>
        <source>The guard holds on to other versions of ${stale} than are installed.</source>
        <translation>版本保护锁定的 ${stale} 版本与已安装的不同。</translation>
    </message>
    <message>
        <source>pip will refuse whatever needs them.</source>
        <translation>pip 会拒绝安装任何依赖它们的软件包。</translation>
    </message>
    <message>
        <source>The guard keeps pip and uv from replacing the GPU builds here.</source>
        <translation>版本保护正在防止 pip 和 uv 替换这里的 GPU 版本。</translation>
    </message>
    <message>
        <source>To lift it: ${python_path} -m pip uninstall jetwright-guard</source>
        <translation>解除方法：${python_path} -m pip uninstall jetwright-guard</translation>
    </message>
    <message>
        <source>pip may replace these packages when it installs others.</source>
        <translation>pip 在安装其他软件包时可能会替换这些软件包。</translation>
    </message>
</context>
<context>
    <name>FindBoardPage</name>
    <message>
        <source>Find my board</source>
        <translation>查找开发板</translation>
    </message>
    <message>
        <source>Jetwright logs in over the cable, reads the board&apos;s address, and installs your SSH key.</source>
        <translation>Jetwright 会通过线缆登录，读取开发板的地址，并安装您的 SSH 密钥。</translation>
    </message>
    <message>
        <source>Leave empty for Ethernet or the USB cable</source>
        <translation>使用以太网或 USB 线时请留空</translation>
    </message>
    <message>
        <source>Serial port</source>
        <translation>串口</translation>
    </message>
    <message>
        <source>User name</source>
        <translation>用户名</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>Wi-Fi network</source>
        <translation>Wi-Fi 网络</translation>
    </message>
    <message>
        <source>Wi-Fi password</source>
        <translation>Wi-Fi 密码</translation>
    </message>
    <message>
        <source>Skip: I know the address</source>
        <translation>跳过：我知道地址</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Opening the port</source>
        <translation>正在打开串口</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>The board could not join the Wi-Fi network.</source>
        <translation>开发板无法加入该 Wi-Fi 网络。</translation>
    </message>
    <message>
        <source>The board is on no network.</source>
        <translation>开发板未连接任何网络。</translation>
    </message>
    <message>
        <source>Plug in an Ethernet cable or name a Wi-Fi network, and try again.</source>
        <translation>请插入网线或填写 Wi-Fi 网络，然后重试。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Its host key will be trusted for this address: %1</source>
        <translation>对于此地址，将信任它的主机密钥：%1</translation>
    </message>
    <message>
        <source>Your key %1 logs in with no password.</source>
        <translation>使用您的密钥 %1 即可免密码登录。</translation>
    </message>
    <message>
        <source>Your key could not be installed, so SSH will ask for the password.</source>
        <translation>未能安装您的密钥，SSH 登录时将要求输入密码。</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>重新查找</translation>
    </message>
    <message>
        <source>CUDA is missing. Builds for the GPU need the JetPack components.</source>
        <translation>缺少 CUDA。面向 GPU 的构建需要 JetPack 组件。</translation>
    </message>
    <message>
        <source>Install JetPack…</source>
        <translation>安装 JetPack…</translation>
    </message>
    <message>
        <source>On this release, apt cannot install JetPack.</source>
        <translation>此版本无法通过 apt 安装 JetPack。</translation>
    </message>
    <message>
        <source>Use NVIDIA&apos;s SDK Manager.</source>
        <translation>请使用 NVIDIA 的 SDK Manager。</translation>
    </message>
    <message>
        <source>Reading the board over SSH</source>
        <translation>正在通过 SSH 读取开发板信息</translation>
    </message>
    <message>
        <source>Log in</source>
        <translation>登录</translation>
    </message>
    <message>
        <source>Found it</source>
        <translation>已找到</translation>
    </message>
</context>
<context>
    <name>FirstBootPage</name>
    <message>
        <source>First boot</source>
        <translation>首次启动</translation>
    </message>
    <message>
        <source>Start the board with no monitor attached, and connect its USB port to this computer.</source>
        <translation>请在不接显示器的情况下启动开发板，并将其 USB 端口连接到本机。</translation>
    </message>
    <message>
        <source>Serial port</source>
        <translation>串口</translation>
    </message>
    <message>
        <source>User name</source>
        <translation>用户名</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>Password again</source>
        <translation>确认密码</translation>
    </message>
    <message>
        <source>Host name</source>
        <translation>主机名</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>时区</translation>
    </message>
    <message>
        <source>The port appears about a minute after power-on. Jetwright types these answers for you, and shows you NVIDIA&apos;s licence.</source>
        <translation>串口会在通电约一分钟后出现。Jetwright 将替您输入这些答案，并向您显示 NVIDIA 许可协议。</translation>
    </message>
    <message>
        <source>Skip: the board is set up already</source>
        <translation>跳过：开发板已设置好</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>The two passwords differ.</source>
        <translation>两次输入的密码不一致。</translation>
    </message>
    <message>
        <source>Type them again.</source>
        <translation>请重新输入。</translation>
    </message>
    <message>
        <source>There is nothing to answer.</source>
        <translation>没有需要回答的问题。</translation>
    </message>
    <message>
        <source>Flashing has made the account %1.</source>
        <translation>刷机时已创建账户 %1。</translation>
    </message>
    <message>
        <source>Waiting for the board</source>
        <translation>正在等待开发板</translation>
    </message>
    <message>
        <source>If the terminal stays empty for minutes, click in it and press Enter.</source>
        <translation>如果终端持续几分钟没有内容，请单击终端并按 Enter。</translation>
    </message>
    <message>
        <source>Answering for you</source>
        <translation>正在替您作答</translation>
    </message>
    <message>
        <source>Only you can accept NVIDIA&apos;s licence.</source>
        <translation>NVIDIA 许可协议须由您本人接受。</translation>
    </message>
    <message>
        <source>Scroll through it below with the arrow keys.</source>
        <translation>请在下方用方向键滚动阅读。</translation>
    </message>
    <message>
        <source>I accept</source>
        <translation>我接受</translation>
    </message>
    <message>
        <source>Please answer this screen yourself.</source>
        <translation>此界面需要您自行作答。</translation>
    </message>
    <message>
        <source>Use the arrow keys, Tab and Enter. Jetwright carries on afterwards.</source>
        <translation>请使用方向键、Tab 和 Enter 操作。之后 Jetwright 会继续。</translation>
    </message>
    <message>
        <source>The set-up has moved to the board&apos;s monitor.</source>
        <translation>设置过程已转到开发板的显示器上。</translation>
    </message>
    <message>
        <source>Finish it there, or unplug the monitor and restart the board.</source>
        <translation>请在显示器上完成设置，或拔下显示器并重启开发板。</translation>
    </message>
    <message>
        <source>The board&apos;s set-up did not finish.</source>
        <translation>开发板的设置未完成。</translation>
    </message>
    <message>
        <source>Restart the board, and start over.</source>
        <translation>请重启开发板，然后重新开始。</translation>
    </message>
    <message>
        <source>The board is set up.</source>
        <translation>开发板已设置完毕。</translation>
    </message>
    <message>
        <source>Next, Jetwright finds its address.</source>
        <translation>接下来，Jetwright 将查找它的地址。</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Your account on the board</source>
        <translation>您在开发板上的账户</translation>
    </message>
    <message>
        <source>If no port appears, check that the card is in the board. An Orin Nano may also need newer firmware for its card: go back and choose the kit.</source>
        <translation>如果一直没有出现，请确认存储卡已插入开发板。Orin Nano 可能还需要更新固件才能使用这张卡：请返回并选择套件。</translation>
    </message>
    <message>
        <source>Find my board</source>
        <translation>查找开发板</translation>
    </message>
</context>
<context>
    <name>JobHistory</name>
    <message>
        <source>Starting</source>
        <translation>正在启动</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Needs password</source>
        <translation>需要密码</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>成功</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>已中断</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Waiting for its turn</source>
        <translation>排队等待中</translation>
    </message>
</context>
<context>
    <name>KitTexts</name>
    <message>
        <source>Also the Super kit. The card slot is under the module</source>
        <translation>也包括 Super 套件。卡槽位于模组下方</translation>
    </message>
    <message>
        <source>On the Orin Nano kit&apos;s carrier board, with an NVMe or USB drive</source>
        <translation>安装在 Orin Nano 套件的载板上，配有 NVMe 或 USB 驱动器</translation>
    </message>
    <message>
        <source>Has built-in eMMC storage</source>
        <translation>内置 eMMC 存储</translation>
    </message>
    <message>
        <source>Starts from its NVMe drive</source>
        <translation>从 NVMe 驱动器启动</translation>
    </message>
    <message>
        <source>The card slot is under the module</source>
        <translation>卡槽位于模组下方</translation>
    </message>
    <message>
        <source>The first Nano, with 4 GB (A02 or B01)</source>
        <translation>初代 Nano，4 GB 内存（A02 或 B01）</translation>
    </message>
    <message>
        <source>Needs a card image of its own</source>
        <translation>需要专用的存储卡镜像</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Jetwright cannot open its window, because there is no display that it can use.
The command line does the same work. For a first build, with no board:
    jetwright build hello-wheel --on practice --out wheels
&quot;jetwright --help&quot; lists the commands.</source>
        <translation>没有可用的显示环境，Jetwright 无法打开窗口。
命令行可以完成同样的工作。没有开发板时，可这样进行首次构建：
    jetwright build hello-wheel --on practice --out wheels
运行“jetwright --help”可列出所有命令。</translation>
    </message>
    <message>
        <source>In this checkout, write packaging/run for jetwright.</source>
        <translation>在此源码目录中，请用 packaging/run 代替 jetwright。</translation>
    </message>
</context>
<context>
    <name>NotifyCard</name>
    <message>
        <source>Send me a message when it ends</source>
        <translation>结束时给我发消息</translation>
    </message>
    <message>
        <source>Address to notify</source>
        <translation>通知地址</translation>
    </message>
    <message>
        <source>Such as https://ntfy.sh/your-topic</source>
        <translation>例如 https://ntfy.sh/your-topic</translation>
    </message>
    <message>
        <source>The board itself posts a line to this ntfy topic or chat webhook, so this PC may be off. The address is kept like a password, for this build only.</source>
        <translation>开发板会自行向此 ntfy 主题或聊天 webhook 发送一行消息，因此本机可以关机。该地址会像密码一样保管，且仅用于此次构建。</translation>
    </message>
    <message>
        <source>on</source>
        <translation>已开启</translation>
    </message>
</context>
<context>
    <name>OfferDetails</name>
    <message>
        <source>Nothing matches your search</source>
        <translation>没有符合搜索条件的内容</translation>
    </message>
    <message>
        <source>“Any Python package” builds what is not in the list.</source>
        <translation>“任意 Python 包”可以构建列表中没有的软件。</translation>
    </message>
    <message>
        <source>It did not come with Jetwright. You will see its commands before they run.</source>
        <translation>它不是 Jetwright 自带的。其命令会在运行前显示给您。</translation>
    </message>
    <message>
        <source>Tried on</source>
        <translation>测试情况</translation>
    </message>
    <message>
        <source>Its author does not say.</source>
        <translation>作者未说明。</translation>
    </message>
    <message>
        <source>Other values on the next page may get around this.</source>
        <translation>在下一页改用其他变量值，或许能避开此问题。</translation>
    </message>
    <message>
        <source>You can go on: the Review page offers fixes.</source>
        <translation>您可以继续，“确认”页面会提供修复方法。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>It comes with</source>
        <translation>包含内容</translation>
    </message>
    <message>
        <source>You get</source>
        <translation>您将获得</translation>
    </message>
    <message>
        <source>%1 of memory, counting swap</source>
        <translation>%1 内存（含交换空间）</translation>
    </message>
    <message>
        <source>%1 of disk space</source>
        <translation>%1 磁盘空间</translation>
    </message>
    <message>
        <source>It takes</source>
        <translation>所需时间和资源</translation>
    </message>
    <message>
        <source>More about it</source>
        <translation>更多信息</translation>
    </message>
    <message>
        <source>Project page</source>
        <translation>项目主页</translation>
    </message>
    <message>
        <source>Recipe file</source>
        <translation>配方文件</translation>
    </message>
</context>
<context>
    <name>OutcomeCard</name>
    <message>
        <source>What works now</source>
        <translation>现在可用的功能</translation>
    </message>
    <message>
        <source>It is installed.</source>
        <translation>已安装。</translation>
    </message>
    <message>
        <source>What the check printed</source>
        <translation>检查的输出</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>试一试</translation>
    </message>
    <message>
        <source>Type these lines in a terminal on %1.</source>
        <translation>请在 %1 的终端中输入以下几行。</translation>
    </message>
    <message>
        <source>Lines to type</source>
        <translation>要输入的内容</translation>
    </message>
</context>
<context>
    <name>PlanView</name>
    <message>
        <source>Values</source>
        <translation>变量值</translation>
    </message>
    <message>
        <source>Sent from this computer</source>
        <translation>从本机发送的文件</translation>
    </message>
    <message>
        <source>Afterwards, only if you choose “Install on the board”:</source>
        <translation>之后，仅在您选择“安装到开发板”时运行：</translation>
    </message>
    <message>
        <source>Unpinned: its hash is recorded at first use.</source>
        <translation>未锁定：首次使用时记录其哈希值。</translation>
    </message>
    <message>
        <source>SHA-256 %1</source>
        <translation>SHA-256 %1</translation>
    </message>
    <message>
        <source>%1, with %2 unpinned</source>
        <translation>%1 个，其中 %2 个未锁定</translation>
    </message>
    <message>
        <source>%1, checked by SHA-256</source>
        <translation>%1 个，均用 SHA-256 校验</translation>
    </message>
    <message>
        <source>Downloads</source>
        <translation>下载项</translation>
    </message>
    <message>
        <source>%1.  %2</source>
        <translation>%1.  %2</translation>
    </message>
    <message>
        <source>runs as administrator (root)</source>
        <translation>以管理员（root）身份运行</translation>
    </message>
</context>
<context>
    <name>PlanWords</name>
    <message>
        <source>It will be installed in a Python environment of its own: %1</source>
        <translation>将安装到独立的 Python 环境中：%1</translation>
    </message>
    <message>
        <source>It will be installed on the board and checked.</source>
        <translation>将安装到开发板上并进行检查。</translation>
    </message>
    <message>
        <source>It will be installed for this Python: %1</source>
        <translation>将为此 Python 安装：%1</translation>
    </message>
    <message>
        <source>Once it is built, you can install it on the board.</source>
        <translation>构建完成后，您可以将它安装到开发板上。</translation>
    </message>
    <message>
        <source>Once it is built, you can install it for this Python: %1</source>
        <translation>构建完成后，您可以为此 Python 安装它：%1</translation>
    </message>
</context>
<context>
    <name>PythonEditor</name>
    <message>
        <source>Python %1 (%2): %3</source>
        <translation>Python %1（%2）：%3</translation>
    </message>
    <message>
        <source>Path of the Python on the board</source>
        <translation>开发板上 Python 的路径</translation>
    </message>
    <message>
        <source>Its path on the board, such as ~/venv/bin/python</source>
        <translation>它在开发板上的路径，例如 ~/venv/bin/python</translation>
    </message>
    <message>
        <source>A new environment (recommended)</source>
        <translation>新环境（推荐）</translation>
    </message>
    <message>
        <source>Another Python…</source>
        <translation>其他 Python…</translation>
    </message>
</context>
<context>
    <name>RecipeTexts</name>
    <message>
        <source>accelerate-tensorflow</source>
        <translation>accelerate-tensorflow</translation>
    </message>
    <message>
        <source>The experimental TensorFlow back ends of Haskell&apos;s Accelerate: on the CPU and, on an x86 PC, on a Coral Edge TPU.</source>
        <translation>Haskell Accelerate 的实验性 TensorFlow 后端：可在 CPU 上运行；在 x86 电脑上还可使用 Coral Edge TPU。</translation>
    </message>
    <message>
        <source>Stand-in sources and tools on a PC. Not on a Jetson or with a Coral, and no real GHC or TensorFlow was run.</source>
        <translation>在电脑上用模拟的源码和工具测试过。未在 Jetson 或 Coral 上测试，也未运行真正的 GHC 或 TensorFlow。</translation>
    </message>
    <message>
        <source>Build the Coral back end too</source>
        <translation>同时构建 Coral 后端</translation>
    </message>
    <message>
        <source>It calls edgetpu_compiler whenever it runs, and that exists for x86-64 only.</source>
        <translation>它每次运行都会调用 edgetpu_compiler，而该工具只有 x86-64 版本。</translation>
    </message>
    <message>
        <source>Python 3.10</source>
        <translation>Python 3.10</translation>
    </message>
    <message>
        <source>TensorFlow 2.10.1 does not build with 3.11.</source>
        <translation>TensorFlow 2.10.1 无法用 3.11 构建。</translation>
    </message>
    <message>
        <source>Bazel version</source>
        <translation>Bazel 版本</translation>
    </message>
    <message>
        <source>This builds TensorFlow 2.10.1 with Python 3.10, and the system has ${python|short}.</source>
        <translation>此配方用 Python 3.10 构建 TensorFlow 2.10.1，而系统中的版本是 ${python|short}。</translation>
    </message>
    <message>
        <source>Ubuntu 22.04 and JetPack 6 have Python 3.10.</source>
        <translation>Ubuntu 22.04 和 JetPack 6 自带 Python 3.10。</translation>
    </message>
    <message>
        <source>edgetpu_compiler exists for x86-64 only, so the Coral back end cannot work here. Only the CPU back end will be built.</source>
        <translation>edgetpu_compiler 只有 x86-64 版本，因此 Coral 后端无法在此使用。将只构建 CPU 后端。</translation>
    </message>
    <message>
        <source>To run models that were compiled on a PC, use the recipe libedgetpu.</source>
        <translation>要运行在电脑上编译好的模型，请使用配方 libedgetpu。</translation>
    </message>
    <message>
        <source>edgetpu_compiler exists for x86-64 only, so the Coral back end cannot work here.</source>
        <translation>edgetpu_compiler 只有 x86-64 版本，因此 Coral 后端无法在此使用。</translation>
    </message>
    <message>
        <source>Switch the Coral back end off.</source>
        <translation>请关闭 Coral 后端。</translation>
    </message>
    <message>
        <source>The Coral back end and its tests need edgetpu_compiler, which is not open source and is not installed for you.</source>
        <translation>Coral 后端及其测试需要 edgetpu_compiler。该工具不开源，也不会自动安装。</translation>
    </message>
    <message>
        <source>Get it from Coral&apos;s apt repository before you install.</source>
        <translation>安装前，请先从 Coral 的 apt 软件源获取它。</translation>
    </message>
    <message>
        <source>Fetch the sources</source>
        <translation>获取源码</translation>
    </message>
    <message>
        <source>Set up Python</source>
        <translation>配置 Python</translation>
    </message>
    <message>
        <source>Get GHC 8.10.7 and Cabal</source>
        <translation>获取 GHC 8.10.7 和 Cabal</translation>
    </message>
    <message>
        <source>Try the tools</source>
        <translation>试用工具</translation>
    </message>
    <message>
        <source>Compile TensorFlow Lite</source>
        <translation>编译 TensorFlow Lite</translation>
    </message>
    <message>
        <source>Compile TensorFlow</source>
        <translation>编译 TensorFlow</translation>
    </message>
    <message>
        <source>Compile libedgetpu</source>
        <translation>编译 libedgetpu</translation>
    </message>
    <message>
        <source>Compile the Haskell packages</source>
        <translation>编译 Haskell 软件包</translation>
    </message>
    <message>
        <source>Collect the libraries</source>
        <translation>收集库文件</translation>
    </message>
    <message>
        <source>Install the command accelerate-tensorflow-env</source>
        <translation>安装 accelerate-tensorflow-env 命令</translation>
    </message>
    <message>
        <source>Check the CPU back end</source>
        <translation>检查 CPU 后端</translation>
    </message>
    <message>
        <source>Run the tests on the Coral</source>
        <translation>在 Coral 上运行测试</translation>
    </message>
    <message>
        <source>CTranslate2</source>
        <translation>CTranslate2</translation>
    </message>
    <message>
        <source>The engine of faster-whisper, with CUDA and cuDNN, as a wheel. The one on PyPI uses only a Jetson&apos;s CPU.</source>
        <translation>faster-whisper 的引擎，带 CUDA 和 cuDNN，生成 wheel 包。PyPI 上的版本在 Jetson 上只使用 CPU。</translation>
    </message>
    <message>
        <source>A stand-in source with real CMake, nvcc and pip on a PC. No real CTranslate2 was compiled, and its check has not run. Not on a Jetson.</source>
        <translation>在电脑上用模拟的源码和真实的 CMake、nvcc、pip 测试过。未编译真正的 CTranslate2，也未运行其检查。未在 Jetson 上测试。</translation>
    </message>
    <message>
        <source>CTranslate2 version</source>
        <translation>CTranslate2 版本</translation>
    </message>
    <message>
        <source>Only versions that fit this board&apos;s Python and CUDA are listed. You may type another release.</source>
        <translation>仅列出与此开发板的 Python 和 CUDA 匹配的版本。也可以输入其他版本。</translation>
    </message>
    <message>
        <source>It needs Python 3.9 or newer and CUDA 11 or 12.</source>
        <translation>需要 Python 3.9 或更高版本，以及 CUDA 11 或 12。</translation>
    </message>
    <message>
        <source>It needs Python 3.9 and CUDA 12, or newer.</source>
        <translation>需要 Python 3.9 和 CUDA 12 或更高版本。</translation>
    </message>
    <message>
        <source>4.4.0, for JetPack 5</source>
        <translation>4.4.0，适用于 JetPack 5</translation>
    </message>
    <message>
        <source>It needs Python 3.8 to 3.12 and CUDA 11 or 12, so JetPack 5 or newer.</source>
        <translation>需要 Python 3.8 至 3.12 以及 CUDA 11 或 12，即 JetPack 5 或更高版本。</translation>
    </message>
    <message>
        <source>Use cuDNN</source>
        <translation>使用 cuDNN</translation>
    </message>
    <message>
        <source>Older releases need it to run Whisper on the GPU.</source>
        <translation>旧版本需要它才能在 GPU 上运行 Whisper。</translation>
    </message>
    <message>
        <source>Fetch CTranslate2</source>
        <translation>获取 CTranslate2</translation>
    </message>
    <message>
        <source>Configure, and try the tools</source>
        <translation>配置并试用工具</translation>
    </message>
    <message>
        <source>Compile</source>
        <translation>编译</translation>
    </message>
    <message>
        <source>Package it</source>
        <translation>打包</translation>
    </message>
    <message>
        <source>Check that it works</source>
        <translation>检查能否正常运行</translation>
    </message>
    <message>
        <source>Darknet (YOLO)</source>
        <translation>Darknet（YOLO）</translation>
    </message>
    <message>
        <source>The Darknet object detector with CUDA and cuDNN. The build counts as good only once it has found a dog in a photo.</source>
        <translation>支持 CUDA 和 cuDNN 的 Darknet 目标检测器。只有在照片中成功找到一只狗，构建才算通过。</translation>
    </message>
    <message>
        <source>The original Darknet of 2018 compiled with CUDA 12.6 on a PC. This fork and the detection ran only as stand-ins. Not on a Jetson.</source>
        <translation>在电脑上用 CUDA 12.6 编译过 2018 年的原版 Darknet。此分叉版本和检测仅用模拟程序测试过。未在 Jetson 上测试。</translation>
    </message>
    <message>
        <source>Use the GPU (CUDA)</source>
        <translation>使用 GPU（CUDA）</translation>
    </message>
    <message>
        <source>Without it, a picture takes seconds.</source>
        <translation>不使用时，处理一张图片需要数秒。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s library for neural networks, which makes detection several times faster.</source>
        <translation>NVIDIA 的神经网络库，可将检测速度提高数倍。</translation>
    </message>
    <message>
        <source>Use half precision</source>
        <translation>使用半精度</translation>
    </message>
    <message>
        <source>Faster on Xavier and later, which have Tensor Cores.</source>
        <translation>在配有 Tensor Core 的 Xavier 及更新型号上更快。</translation>
    </message>
    <message>
        <source>Use OpenCV</source>
        <translation>使用 OpenCV</translation>
    </message>
    <message>
        <source>Needed for video and cameras. Pictures work without it.</source>
        <translation>处理视频和摄像头时需要。处理图片则不需要。</translation>
    </message>
    <message>
        <source>GPUs to build for</source>
        <translation>目标 GPU</translation>
    </message>
    <message>
        <source>Tick others only if the result must run on them too. Each one adds build time.</source>
        <translation>仅当结果也要在其他 GPU 上运行时才勾选它们。每多一项都会增加构建时间。</translation>
    </message>
    <message>
        <source>Flags for nvcc</source>
        <translation>nvcc 选项</translation>
    </message>
    <message>
        <source>The Makefile&apos;s ARCH, such as -gencode arch=compute_87,code=[sm_87,compute_87]. It follows the compute capabilities.</source>
        <translation>即 Makefile 中的 ARCH，例如 -gencode arch=compute_87,code=[sm_87,compute_87]。它随计算能力自动变化。</translation>
    </message>
    <message>
        <source>Also build libdarknet.so</source>
        <translation>同时构建 libdarknet.so</translation>
    </message>
    <message>
        <source>Needed to call Darknet from Python or C++.</source>
        <translation>从 Python 或 C++ 调用 Darknet 时需要。</translation>
    </message>
    <message>
        <source>Use all CPU cores (OpenMP)</source>
        <translation>使用所有 CPU 核心（OpenMP）</translation>
    </message>
    <message>
        <source>Use AVX</source>
        <translation>使用 AVX</translation>
    </message>
    <message>
        <source>For x86 processors only.</source>
        <translation>仅适用于 x86 处理器。</translation>
    </message>
    <message>
        <source>CUDA folder</source>
        <translation>CUDA 文件夹</translation>
    </message>
    <message>
        <source>Your copy of yolov4-tiny.weights</source>
        <translation>自备的 yolov4-tiny.weights</translation>
    </message>
    <message>
        <source>Only needed if the board cannot download it.</source>
        <translation>仅在开发板无法下载该文件时需要。</translation>
    </message>
    <message>
        <source>AVX exists on x86 processors only, and this board is ${arch}.</source>
        <translation>只有 x86 处理器支持 AVX，而此开发板是 ${arch}。</translation>
    </message>
    <message>
        <source>Switch AVX off.</source>
        <translation>请关闭 AVX。</translation>
    </message>
    <message>
        <source>ARCH does not name this board&apos;s GPU, which has compute capability ${compute_capability}.</source>
        <translation>ARCH 未包含此开发板的 GPU，其计算能力为 ${compute_capability}。</translation>
    </message>
    <message>
        <source>Reset ARCH, unless the build is for another board.</source>
        <translation>除非是为其他开发板构建，否则请重置 ARCH。</translation>
    </message>
    <message>
        <source>Darknet is not known to compile with CUDA ${cuda|short}, so the build may fail.</source>
        <translation>尚不确定 Darknet 能否用 CUDA ${cuda|short} 编译，构建可能失败。</translation>
    </message>
    <message>
        <source>Flash JetPack 3.3 or newer.</source>
        <translation>请刷入 JetPack 3.3 或更高版本。</translation>
    </message>
    <message>
        <source>Fetch Darknet</source>
        <translation>获取 Darknet</translation>
    </message>
    <message>
        <source>Fetch a small model</source>
        <translation>获取一个小模型</translation>
    </message>
    <message>
        <source>Try the GPU compiler</source>
        <translation>试用 GPU 编译器</translation>
    </message>
    <message>
        <source>Find the dog in a photo</source>
        <translation>在照片中找狗</translation>
    </message>
    <message>
        <source>Install in ~/.local</source>
        <translation>安装到 ~/.local</translation>
    </message>
    <message>
        <source>Practice: a small wheel</source>
        <translation>练习：一个小型 wheel 包</translation>
    </message>
    <message>
        <source>Builds a Python wheel with a C extension in about 20 seconds, to try out the whole path. It needs no internet.</source>
        <translation>用约 20 秒构建一个带 C 扩展的 Python wheel 包，以体验完整流程。无需联网。</translation>
    </message>
    <message>
        <source>Built and imported on a PC, with Python 3.5 and 3.11. Its kernel ran on an H100 GPU. Not on a Jetson.</source>
        <translation>在电脑上用 Python 3.5 和 3.11 构建并导入过。其内核在 H100 GPU 上运行过。未在 Jetson 上测试。</translation>
    </message>
    <message>
        <source>Greeting</source>
        <translation>问候语</translation>
    </message>
    <message>
        <source>Compiled into the wheel. Python shows it as hello_wheel.GREETING.</source>
        <translation>会编译进 wheel 包，在 Python 中可通过 hello_wheel.GREETING 查看。</translation>
    </message>
    <message>
        <source>Add a GPU kernel (CUDA)</source>
        <translation>添加 GPU 核函数（CUDA）</translation>
    </message>
    <message>
        <source>Needs the CUDA compiler, nvcc. Building needs no GPU.</source>
        <translation>需要 CUDA 编译器 nvcc。构建时不需要 GPU。</translation>
    </message>
    <message>
        <source>Seconds of testing</source>
        <translation>测试秒数</translation>
    </message>
    <message>
        <source>How long the extension is kept busy, which gives the graphs something to show.</source>
        <translation>让扩展持续运行多久，以便图表有内容可显示。</translation>
    </message>
    <message>
        <source>Python</source>
        <translation>Python</translation>
    </message>
    <message>
        <source>The wheel works only with this version of Python.</source>
        <translation>wheel 包只能用于此版本的 Python。</translation>
    </message>
    <message>
        <source>Install for</source>
        <translation>安装范围</translation>
    </message>
    <message>
        <source>Where &quot;Install on the board&quot; puts the wheel.</source>
        <translation>“安装到开发板”将 wheel 包安装到何处。</translation>
    </message>
    <message>
        <source>The board&apos;s user</source>
        <translation>开发板上的用户</translation>
    </message>
    <message>
        <source>This build alone</source>
        <translation>仅此构建</translation>
    </message>
    <message>
        <source>The extension is written for Python 3.5 and newer.</source>
        <translation>该扩展适用于 Python 3.5 及更高版本。</translation>
    </message>
    <message>
        <source>Write the sources</source>
        <translation>生成源码</translation>
    </message>
    <message>
        <source>Compile the GPU kernel</source>
        <translation>编译 GPU 核函数</translation>
    </message>
    <message>
        <source>Compile the extension</source>
        <translation>编译扩展</translation>
    </message>
    <message>
        <source>Test it on all cores</source>
        <translation>在所有核心上测试</translation>
    </message>
    <message>
        <source>Test it with large tables</source>
        <translation>用大型数据表测试</translation>
    </message>
    <message>
        <source>Pack the wheel</source>
        <translation>打包 wheel</translation>
    </message>
    <message>
        <source>Install the wheel</source>
        <translation>安装 wheel 包</translation>
    </message>
    <message>
        <source>Import it and check it</source>
        <translation>导入并检查</translation>
    </message>
    <message>
        <source>libedgetpu</source>
        <translation>libedgetpu</translation>
    </message>
    <message>
        <source>The library that runs models on a Coral Edge TPU, for TensorFlow Lite 2.16, with its udev rules.</source>
        <translation>在 Coral Edge TPU 上运行模型的库，适用于 TensorFlow Lite 2.16，附带 udev 规则。</translation>
    </message>
    <message>
        <source>Stand-in sources and tools on a PC. Not on a Jetson or with a Coral, and no real libedgetpu was compiled.</source>
        <translation>在电脑上用模拟的源码和工具测试过。未在 Jetson 或 Coral 上测试，也未编译真正的 libedgetpu。</translation>
    </message>
    <message>
        <source>Clock speed</source>
        <translation>时钟频率</translation>
    </message>
    <message>
        <source>At full speed the USB Accelerator gets hot enough to burn you.</source>
        <translation>全速运行时，USB Accelerator 的温度足以造成烫伤。</translation>
    </message>
    <message>
        <source>Reduced</source>
        <translation>降频</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>全速</translation>
    </message>
    <message>
        <source>libedgetpu is C++17, which gcc ${gcc} cannot compile.</source>
        <translation>libedgetpu 使用 C++17，gcc ${gcc} 无法编译。</translation>
    </message>
    <message>
        <source>Flash JetPack 4 or newer.</source>
        <translation>请刷写 JetPack 4 或更高版本。</translation>
    </message>
    <message>
        <source>edgetpu_compiler, which prepares models for the Coral, exists for x86-64 only.</source>
        <translation>为 Coral 准备模型的 edgetpu_compiler 只有 x86-64 版本。</translation>
    </message>
    <message>
        <source>Compile your models on a PC. This library then runs them on the board.</source>
        <translation>请在电脑上编译模型，再用此库在开发板上运行。</translation>
    </message>
    <message>
        <source>The board has TensorFlow ${tensorflow}, and this library crashes under any TensorFlow Lite but 2.16.</source>
        <translation>开发板上是 TensorFlow ${tensorflow}，而此库在 2.16 以外的 TensorFlow Lite 下都会崩溃。</translation>
    </message>
    <message>
        <source>Use it with a 2.16 runtime, or choose a commit of libedgetpu that was made for yours.</source>
        <translation>请搭配 2.16 运行时使用，或选择与您的版本对应的 libedgetpu 提交。</translation>
    </message>
    <message>
        <source>Fetch and adapt libedgetpu</source>
        <translation>获取并适配 libedgetpu</translation>
    </message>
    <message>
        <source>Collect the library and headers</source>
        <translation>收集库和头文件</translation>
    </message>
    <message>
        <source>Install in /usr/local</source>
        <translation>安装到 /usr/local</translation>
    </message>
    <message>
        <source>Check that the Coral answers</source>
        <translation>检查 Coral 是否响应</translation>
    </message>
    <message>
        <source>llama-cpp-python</source>
        <translation>llama-cpp-python</translation>
    </message>
    <message>
        <source>llama.cpp with CUDA and its Python bindings, as a wheel, to run language models on the board.</source>
        <translation>支持 CUDA 的 llama.cpp 及其 Python 绑定，打包为 wheel，用于在开发板上运行语言模型。</translation>
    </message>
    <message>
        <source>Built from a stand-in source on a PC. With ready-made builds, the install ran on a PC, and the check on an H100 GPU. Not on a Jetson.</source>
        <translation>在电脑上用模拟的源码构建过。使用现成的版本，在电脑上运行过安装，在 H100 GPU 上运行过检查。未在 Jetson 上测试。</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>A release of llama-cpp-python. A new model often needs a new one.</source>
        <translation>llama-cpp-python 的发布版本。新模型往往需要新版本。</translation>
    </message>
    <message>
        <source>Model for the check</source>
        <translation>检查用的模型</translation>
    </message>
    <message>
        <source>A .gguf file on the board. If you name one, the check after installing generates text with it.</source>
        <translation>开发板上的 .gguf 文件。如果指定，安装后的检查会用它生成文本。</translation>
    </message>
    <message>
        <source>llama.cpp needs the C++17 library of gcc 9, which comes with JetPack 5.</source>
        <translation>llama.cpp 需要 gcc 9 的 C++17 库，JetPack 5 自带该库。</translation>
    </message>
    <message>
        <source>llama-cpp-python needs Python 3.8, and the board has ${python}.</source>
        <translation>llama-cpp-python 需要 Python 3.8，而开发板上是 ${python}。</translation>
    </message>
    <message>
        <source>Flash JetPack 5 or newer, or name a newer Python among the expert settings.</source>
        <translation>请刷写 JetPack 5 或更高版本，或在“高级设置”中指定较新的 Python。</translation>
    </message>
    <message>
        <source>llama.cpp needs CUDA 11, and the board has ${cuda}.</source>
        <translation>llama.cpp 需要 CUDA 11，而开发板上是 ${cuda}。</translation>
    </message>
    <message>
        <source>Flash JetPack 5 or newer if the board can run it. Otherwise only a build without CUDA can work.</source>
        <translation>如果开发板支持，请刷写 JetPack 5 或更高版本。否则只能构建不含 CUDA 的版本。</translation>
    </message>
    <message>
        <source>Fetch llama-cpp-python</source>
        <translation>获取 llama-cpp-python</translation>
    </message>
    <message>
        <source>Compile and package</source>
        <translation>编译并打包</translation>
    </message>
    <message>
        <source>Run a language model</source>
        <translation>运行语言模型</translation>
    </message>
    <message>
        <source>llama.cpp answers questions on the board&apos;s own GPU, with no cloud. A small model comes with it.</source>
        <translation>llama.cpp 用开发板自己的 GPU 回答问题，无需云端。附带一个小模型。</translation>
    </message>
    <message>
        <source>With a ready-made llama.cpp and a tiny made-up model, it answered on an H100 GPU. The real model was not fetched. Not on a Jetson.</source>
        <translation>使用现成的 llama.cpp 和一个极小的模拟模型，在 H100 GPU 上给出过回答。未获取真正的模型。未在 Jetson 上测试。</translation>
    </message>
    <message>
        <source>Your own model</source>
        <translation>您自己的模型</translation>
    </message>
    <message>
        <source>A .gguf file on the board. If this is empty, Qwen2.5 0.5B (490 MB) is downloaded into ~/models.</source>
        <translation>开发板上的 .gguf 文件。如果留空，会将 Qwen2.5 0.5B（490 MB）下载到 ~/models。</translation>
    </message>
    <message>
        <source>Download a small model</source>
        <translation>下载一个小模型</translation>
    </message>
    <message>
        <source>Ask the model a question</source>
        <translation>向模型提一个问题</translation>
    </message>
    <message>
        <source>ONNX Runtime</source>
        <translation>ONNX Runtime</translation>
    </message>
    <message>
        <source>ONNX Runtime with CUDA and TensorRT, as a wheel. PyPI has none for a Jetson&apos;s GPU.</source>
        <translation>支持 CUDA 和 TensorRT 的 ONNX Runtime，打包为 wheel。PyPI 上没有适用于 Jetson GPU 的版本。</translation>
    </message>
    <message>
        <source>The real 1.21 took its options on a PC, but was not compiled. The install and check ran on the CPU with ready-made builds. Not on a Jetson.</source>
        <translation>真正的 1.21 在电脑上接受了这些选项，但未编译。安装和检查在 CPU 上用现成的版本运行过。未在 Jetson 上测试。</translation>
    </message>
    <message>
        <source>ONNX Runtime version</source>
        <translation>ONNX Runtime 版本</translation>
    </message>
    <message>
        <source>It needs Python 3.11 and CUDA 12.6, or newer.</source>
        <translation>需要 Python 3.11 和 CUDA 12.6，或更高版本。</translation>
    </message>
    <message>
        <source>It needs Python 3.10 or newer and CUDA 12.6 to 13.0.</source>
        <translation>需要 Python 3.10 或更高版本，以及 CUDA 12.6 至 13.0。</translation>
    </message>
    <message>
        <source>It needs Python 3.10 or newer and CUDA 12.4 to 12.6.</source>
        <translation>需要 Python 3.10 或更高版本，以及 CUDA 12.4 至 12.6。</translation>
    </message>
    <message>
        <source>It needs Python 3.8 to 3.12 and CUDA 11.8 to 12.2.</source>
        <translation>需要 Python 3.8 至 3.12，以及 CUDA 11.8 至 12.2。</translation>
    </message>
    <message>
        <source>It needs Python 3.8 to 3.11 and CUDA 11.</source>
        <translation>需要 Python 3.8 至 3.11，以及 CUDA 11。</translation>
    </message>
    <message>
        <source>1.11.1, the last for JetPack 4</source>
        <translation>1.11.1（支持 JetPack 4 的最后一版）</translation>
    </message>
    <message>
        <source>It needs Python 3.6 to 3.9 and CUDA 10.2 to 11.4.</source>
        <translation>需要 Python 3.6 至 3.9，以及 CUDA 10.2 至 11.4。</translation>
    </message>
    <message>
        <source>Include TensorRT</source>
        <translation>包含 TensorRT</translation>
    </message>
    <message>
        <source>Usually the fastest way to run a model. On if the board has a TensorRT that this version knows.</source>
        <translation>通常是运行模型最快的方式。如果开发板上有此版本支持的 TensorRT，则默认开启。</translation>
    </message>
    <message>
        <source>cuDNN folder</source>
        <translation>cuDNN 文件夹</translation>
    </message>
    <message>
        <source>TensorRT folder</source>
        <translation>TensorRT 文件夹</translation>
    </message>
    <message>
        <source>ONNX Runtime 1.11 and newer need Python 3.6 and CUDA 10.2, or newer ones.</source>
        <translation>ONNX Runtime 1.11 及更高版本至少需要 Python 3.6 和 CUDA 10.2。</translation>
    </message>
    <message>
        <source>Flash JetPack 4.4 or newer.</source>
        <translation>请刷写 JetPack 4.4 或更高版本。</translation>
    </message>
    <message>
        <source>The board has no TensorRT that ONNX Runtime ${ORT_VERSION} can be built with.</source>
        <translation>开发板上没有可用于构建 ONNX Runtime ${ORT_VERSION} 的 TensorRT。</translation>
    </message>
    <message>
        <source>Switch TensorRT off.</source>
        <translation>请关闭 TensorRT。</translation>
    </message>
    <message>
        <source>ONNX Runtime for JetPack 6 from NVIDIA&apos;s Jetson AI Lab</source>
        <translation>NVIDIA Jetson AI Lab 提供的 ONNX Runtime，适用于 JetPack 6</translation>
    </message>
    <message>
        <source>Fetch ONNX Runtime</source>
        <translation>获取 ONNX Runtime</translation>
    </message>
    <message>
        <source>Look for packages that would clash</source>
        <translation>查找会冲突的软件包</translation>
    </message>
    <message>
        <source>Use OpenCV on the GPU</source>
        <translation>在 GPU 上使用 OpenCV</translation>
    </message>
    <message>
        <source>OpenCV for pictures, video and cameras, with its GPU functions. JetPack&apos;s own OpenCV has none of those.</source>
        <translation>用于图片、视频和摄像头的 OpenCV，带有 GPU 功能。JetPack 自带的 OpenCV 没有这些 GPU 功能。</translation>
    </message>
    <message>
        <source>With a few modules of OpenCV 4.10 built from source, it worked on a picture on an H100 GPU. Not on a Jetson.</source>
        <translation>使用从源码构建的 OpenCV 4.10 的几个模块，在 H100 GPU 上处理过一张图片。未在 Jetson 上测试。</translation>
    </message>
    <message>
        <source>OpenCV needs Python 3.6 and CUDA 10, or newer ones.</source>
        <translation>OpenCV 需要 Python 3.6 和 CUDA 10，或它们的更高版本。</translation>
    </message>
    <message>
        <source>Flash JetPack 4.2 or newer.</source>
        <translation>请刷写 JetPack 4.2 或更高版本。</translation>
    </message>
    <message>
        <source>Work on a picture</source>
        <translation>处理一张图片</translation>
    </message>
    <message>
        <source>OpenCV</source>
        <translation>OpenCV</translation>
    </message>
    <message>
        <source>OpenCV and its extra modules with CUDA, cuDNN and GStreamer, as a wheel. JetPack&apos;s own OpenCV has no CUDA.</source>
        <translation>支持 CUDA、cuDNN 和 GStreamer 的 OpenCV 及其扩展模块，打包为 wheel。JetPack 自带的 OpenCV 不支持 CUDA。</translation>
    </message>
    <message>
        <source>A few modules of 4.10 built with CUDA 12.6 and ran on an H100 GPU, and on a PC&apos;s CPU with NumPy 1 and 2. Not on a Jetson.</source>
        <translation>4.10 的几个模块用 CUDA 12.6 构建过，在 H100 GPU 上运行过，也在电脑的 CPU 上用 NumPy 1 和 2 运行过。未在 Jetson 上测试。</translation>
    </message>
    <message>
        <source>OpenCV version</source>
        <translation>OpenCV 版本</translation>
    </message>
    <message>
        <source>Only versions that fit this board&apos;s Python and CUDA are listed.</source>
        <translation>仅列出与此开发板的 Python 和 CUDA 匹配的版本。</translation>
    </message>
    <message>
        <source>This recipe builds it with Python 3.8 and CUDA 12.6, or newer.</source>
        <translation>此配方构建它至少需要 Python 3.8 和 CUDA 12.6。</translation>
    </message>
    <message>
        <source>This recipe builds it with Python 3.8 or newer and CUDA 11 to 12.6.</source>
        <translation>此配方构建它需要 Python 3.8 或更高版本，以及 CUDA 11 至 12.6。</translation>
    </message>
    <message>
        <source>It needs Python 3.8 to 3.11, CUDA 11 to 12.2 and cuDNN 8.</source>
        <translation>需要 Python 3.8 至 3.11、CUDA 11 至 12.2，以及 cuDNN 8。</translation>
    </message>
    <message>
        <source>4.6.0, for JetPack 4</source>
        <translation>4.6.0（适用于 JetPack 4）</translation>
    </message>
    <message>
        <source>The oldest, 4.6.0, needs Python 3.6 to 3.10 and CUDA 10 or 11, so JetPack 4.2 or newer.</source>
        <translation>最旧的 4.6.0 需要 Python 3.6 至 3.10 以及 CUDA 10 或 11，即 JetPack 4.2 或更高版本。</translation>
    </message>
    <message>
        <source>Run neural networks on the GPU (cuDNN)</source>
        <translation>在 GPU 上运行神经网络（cuDNN）</translation>
    </message>
    <message>
        <source>Include GStreamer</source>
        <translation>包含 GStreamer</translation>
    </message>
    <message>
        <source>Needed for the Jetson&apos;s CSI cameras and its hardware video decoder.</source>
        <translation>使用 Jetson 的 CSI 摄像头和硬件视频解码器时需要。</translation>
    </message>
    <message>
        <source>Headless build</source>
        <translation>无界面版本</translation>
    </message>
    <message>
        <source>For a board with no screen: a smaller wheel that lacks cv2.imshow.</source>
        <translation>适合没有屏幕的开发板：不含 cv2.imshow，wheel 包更小。</translation>
    </message>
    <message>
        <source>Include patented algorithms</source>
        <translation>包含受专利保护的算法</translation>
    </message>
    <message>
        <source>Such as SURF. Using them may need a licence.</source>
        <translation>例如 SURF。使用这些算法可能需要获得许可。</translation>
    </message>
    <message>
        <source>Only these modules</source>
        <translation>仅构建这些模块</translation>
    </message>
    <message>
        <source>Such as imgproc,videoio,dnn. Fewer take less time, and those that they need are added. If this is empty, all are built.</source>
        <translation>例如 imgproc,videoio,dnn。模块越少用时越短，所需的依赖模块会自动加入。留空则构建全部模块。</translation>
    </message>
    <message>
        <source>Source of the extra modules</source>
        <translation>扩展模块的源码</translation>
    </message>
    <message>
        <source>A git address or a folder on the board. It is not used if the source itself has a folder contrib or opencv_contrib.</source>
        <translation>git 地址或开发板上的文件夹。如果源码本身带有 contrib 或 opencv_contrib 文件夹，则不使用此项。</translation>
    </message>
    <message>
        <source>OpenCV&apos;s neural networks need cuDNN 7.5.</source>
        <translation>OpenCV 的神经网络功能需要 cuDNN 7.5。</translation>
    </message>
    <message>
        <source>The nvcc of CUDA 10 refuses a newer gcc.</source>
        <translation>CUDA 10 的 nvcc 不接受更新的 gcc。</translation>
    </message>
    <message>
        <source>Fetch OpenCV</source>
        <translation>获取 OpenCV</translation>
    </message>
    <message>
        <source>Any Python package</source>
        <translation>任意 Python 包</translation>
    </message>
    <message>
        <source>Makes a wheel for this board from a name on PyPI, a git address, or a folder on this computer.</source>
        <translation>根据 PyPI 包名、git 地址或本机上的文件夹，为此开发板生成 wheel 包。</translation>
    </message>
    <message>
        <source>pycuda and a PyTorch extension built with real pip, and ran on an H100 GPU. Not on a Jetson.</source>
        <translation>pycuda 和一个 PyTorch 扩展用真正的 pip 构建，并在 H100 GPU 上运行过。未在 Jetson 上测试。</translation>
    </message>
    <message>
        <source>Package</source>
        <translation>软件包</translation>
    </message>
    <message>
        <source>A name on PyPI, such as pycuda or pycuda==2024.1, or a git address. For a folder on this computer, set FOLDER instead.</source>
        <translation>PyPI 包名（如 pycuda 或 pycuda==2024.1）或 git 地址。要使用本机上的文件夹，请改为设置 FOLDER。</translation>
    </message>
    <message>
        <source>Or a folder on this computer</source>
        <translation>或本机上的文件夹</translation>
    </message>
    <message>
        <source>The one that holds pyproject.toml or setup.py, or an archive of it. It is copied to the board.</source>
        <translation>包含 pyproject.toml 或 setup.py 的文件夹，或其压缩包。它会被复制到开发板。</translation>
    </message>
    <message>
        <source>Tag, branch or commit</source>
        <translation>标签、分支或提交</translation>
    </message>
    <message>
        <source>HEAD is the default branch.</source>
        <translation>HEAD 表示默认分支。</translation>
    </message>
    <message>
        <source>Offer CUDA to the build</source>
        <translation>向构建提供 CUDA</translation>
    </message>
    <message>
        <source>Puts nvcc on the PATH and names the board&apos;s GPU. Whether it is used is up to the package.</source>
        <translation>将 nvcc 加入 PATH，并指明开发板的 GPU。是否使用由软件包自行决定。</translation>
    </message>
    <message>
        <source>System packages that it needs</source>
        <translation>所需的系统软件包</translation>
    </message>
    <message>
        <source>Names for apt with spaces between them, such as libjpeg-dev zlib1g-dev.</source>
        <translation>apt 软件包名，以空格分隔，例如 libjpeg-dev zlib1g-dev。</translation>
    </message>
    <message>
        <source>GPU packages that it needs</source>
        <translation>所需的 GPU 软件包</translation>
    </message>
    <message>
        <source>Any of torch, torchvision, torchaudio, tensorflow, opencv and onnxruntime, with spaces between them. Those that the board lacks come along in this job, since PyPI&apos;s cannot use a Jetson&apos;s GPU.</source>
        <translation>可填 torch、torchvision、torchaudio、tensorflow、opencv 和 onnxruntime 中的任意几个，用空格分隔。开发板缺少的会随此任务一并安装，因为 PyPI 上的版本无法使用 Jetson 的 GPU。</translation>
    </message>
    <message>
        <source>Build in a clean environment</source>
        <translation>在干净的环境中构建</translation>
    </message>
    <message>
        <source>Switch this off for a package that must be built against the board&apos;s own PyTorch or NumPy.</source>
        <translation>如果软件包必须基于开发板上已有的 PyTorch 或 NumPy 构建，请关闭此项。</translation>
    </message>
    <message>
        <source>Python packages that it needs</source>
        <translation>所需的 Python 包</translation>
    </message>
    <message>
        <source>Installed for the build alone, with spaces between them.</source>
        <translation>仅为此次构建安装，以空格分隔。</translation>
    </message>
    <message>
        <source>Python code for the check</source>
        <translation>检查用的 Python 代码</translation>
    </message>
    <message>
        <source>Run after installing, to show that the GPU is used. Without it, the package is only imported.</source>
        <translation>安装后运行，用于确认是否使用了 GPU。如果留空，则只导入该软件包。</translation>
    </message>
    <message>
        <source>Fetch the source</source>
        <translation>获取源码</translation>
    </message>
    <message>
        <source>Copy the source</source>
        <translation>复制源码</translation>
    </message>
    <message>
        <source>Make the wheel</source>
        <translation>生成 wheel 包</translation>
    </message>
    <message>
        <source>Inspect the wheel</source>
        <translation>检查 wheel 包</translation>
    </message>
    <message>
        <source>Use PyTorch on the GPU</source>
        <translation>在 GPU 上使用 PyTorch</translation>
    </message>
    <message>
        <source>PyTorch and torchvision, to train and run neural networks. Those that pip installs cannot use most Jetsons&apos; GPU.</source>
        <translation>PyTorch 和 torchvision，用于训练和运行神经网络。pip 安装的版本无法使用大多数 Jetson 的 GPU。</translation>
    </message>
    <message>
        <source>With PyTorch 2.11 installed and torchvision from the library, it trained on an H200 GPU. Not on a Jetson.</source>
        <translation>用已安装的 PyTorch 2.11 和库中的 torchvision 在 H200 GPU 上训练过。未在 Jetson 上测试。</translation>
    </message>
    <message>
        <source>Train a small network</source>
        <translation>训练一个小型网络</translation>
    </message>
    <message>
        <source>PyTorch</source>
        <translation>PyTorch</translation>
    </message>
    <message>
        <source>PyTorch with CUDA and cuDNN, as a wheel. Takes from 3 hours on an AGX Orin to a day on a Nano.</source>
        <translation>支持 CUDA 和 cuDNN 的 PyTorch，打包为 wheel。用时从 AGX Orin 上的 3 小时到 Nano 上的一天不等。</translation>
    </message>
    <message>
        <source>The real 2.6 was configured with CUDA 12.6 on a PC, but not compiled. The install and check ran on the CPU with ready-made builds. Not on a Jetson.</source>
        <translation>在电脑上用 CUDA 12.6 配置过真正的 2.6，但未编译。安装和检查在 CPU 上用现成的版本运行过。未在 Jetson 上测试。</translation>
    </message>
    <message>
        <source>PyTorch version</source>
        <translation>PyTorch 版本</translation>
    </message>
    <message>
        <source>It is offered for Python 3.10 or newer and CUDA 13.</source>
        <translation>适用于 Python 3.10 或更高版本，以及 CUDA 13。</translation>
    </message>
    <message>
        <source>It needs Python 3.9 to 3.13 and CUDA 12.6 to 12.9.</source>
        <translation>需要 Python 3.9 至 3.13，以及 CUDA 12.6 至 12.9。</translation>
    </message>
    <message>
        <source>It needs Python 3.10 and CUDA 12.6, or newer.</source>
        <translation>需要 Python 3.10 和 CUDA 12.6，或更高版本。</translation>
    </message>
    <message>
        <source>It needs Python 3.9 to 3.12 and CUDA 11.8 to 12.6.</source>
        <translation>需要 Python 3.9 至 3.12，以及 CUDA 11.8 至 12.6。</translation>
    </message>
    <message>
        <source>It needs Python 3.8 to 3.12 and CUDA 11.8 to 12.6.</source>
        <translation>需要 Python 3.8 至 3.12，以及 CUDA 11.8 至 12.6。</translation>
    </message>
    <message>
        <source>It needs Python 3.8 to 3.11 and CUDA 11.4 to 12.2.</source>
        <translation>需要 Python 3.8 至 3.11，以及 CUDA 11.4 至 12.2。</translation>
    </message>
    <message>
        <source>It needs Python 3.7 to 3.10 and CUDA 10.2 or 11.</source>
        <translation>需要 Python 3.7 至 3.10，以及 CUDA 10.2 或 11。</translation>
    </message>
    <message>
        <source>1.10.2, the last for Python 3.6</source>
        <translation>1.10.2（支持 Python 3.6 的最后一版）</translation>
    </message>
    <message>
        <source>Include torch.distributed</source>
        <translation>包含 torch.distributed</translation>
    </message>
    <message>
        <source>Many libraries import it, even on one GPU. Most of NVIDIA&apos;s wheels lack it.</source>
        <translation>即使只有一个 GPU，许多库也会导入它。NVIDIA 的 wheel 包大多不含此模块。</translation>
    </message>
    <message>
        <source>Include FlashAttention</source>
        <translation>包含 FlashAttention</translation>
    </message>
    <message>
        <source>Speeds up transformers on Orin and newer. Its kernels need the most memory to compile.</source>
        <translation>可在 Orin 及更新型号上加速 Transformer 模型。编译其核函数时占用的内存最多。</translation>
    </message>
    <message>
        <source>Include NCCL</source>
        <translation>包含 NCCL</translation>
    </message>
    <message>
        <source>It links several GPUs, and a Jetson has one.</source>
        <translation>用于多个 GPU 互联，而 Jetson 只有一个 GPU。</translation>
    </message>
    <message>
        <source>C compiler</source>
        <translation>C 编译器</translation>
    </message>
    <message>
        <source>gcc before 8.4 miscompiles PyTorch&apos;s NEON code, which gives wrong results without an error.</source>
        <translation>低于 8.4 的 gcc 会错误编译 PyTorch 的 NEON 代码，导致结果有误且不报错。</translation>
    </message>
    <message>
        <source>C++ compiler</source>
        <translation>C++ 编译器</translation>
    </message>
    <message>
        <source>Parts to leave out</source>
        <translation>要排除的组件</translation>
    </message>
    <message>
        <source>Each of these names is set to 0 for the build, unless you set it yourself.</source>
        <translation>构建时，这里列出的每个变量都会设为 0，除非您另行设置。</translation>
    </message>
    <message>
        <source>PyTorch 1.10 and newer need Python 3.6 and CUDA 10.2, or newer ones.</source>
        <translation>PyTorch 1.10 及更高版本至少需要 Python 3.6 和 CUDA 10.2。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s PyTorch 1.11 for JetPack 4.6, without LAPACK</source>
        <translation>NVIDIA 的 PyTorch 1.11，适用于 JetPack 4.6，不含 LAPACK</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s PyTorch 1.13 for JetPack 5.0</source>
        <translation>NVIDIA 的 PyTorch 1.13，适用于 JetPack 5.0</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s PyTorch 2.1 for JetPack 5.1</source>
        <translation>NVIDIA 的 PyTorch 2.1，适用于 JetPack 5.1</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s PyTorch 2.4 for JetPack 6.0</source>
        <translation>NVIDIA 的 PyTorch 2.4，适用于 JetPack 6.0</translation>
    </message>
    <message>
        <source>PyTorch 2.8 from NVIDIA&apos;s Jetson AI Lab, which has torchvision and torchaudio to match</source>
        <translation>来自 NVIDIA Jetson AI Lab 的 PyTorch 2.8，有配套的 torchvision 和 torchaudio</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s PyTorch 2.5 for JetPack 6.1 and 6.2</source>
        <translation>NVIDIA 的 PyTorch 2.5，适用于 JetPack 6.1 和 6.2</translation>
    </message>
    <message>
        <source>The PyTorch project&apos;s own build for CUDA 13</source>
        <translation>PyTorch 项目官方的 CUDA 13 版本</translation>
    </message>
    <message>
        <source>Link cuBLAS into the CUDA folder</source>
        <translation>将 cuBLAS 链接到 CUDA 文件夹</translation>
    </message>
    <message>
        <source>Fetch PyTorch</source>
        <translation>获取 PyTorch</translation>
    </message>
    <message>
        <source>Add the libraries that this PyTorch needs and JetPack lacks</source>
        <translation>添加此 PyTorch 需要而 JetPack 缺少的库</translation>
    </message>
    <message>
        <source>Reverb</source>
        <translation>Reverb</translation>
    </message>
    <message>
        <source>DeepMind&apos;s replay buffer for reinforcement learning, built against the board&apos;s TensorFlow, which comes along if there is none.</source>
        <translation>DeepMind 用于强化学习的经验回放缓冲区，针对开发板上的 TensorFlow 构建；如果没有 TensorFlow，会一并安装。</translation>
    </message>
    <message>
        <source>Stand-in sources and tools on a PC. Not on a Jetson, and no real Reverb was compiled.</source>
        <translation>在电脑上用模拟的源码和工具测试过。未在 Jetson 上测试，也未编译真正的 Reverb。</translation>
    </message>
    <message>
        <source>Installed TensorFlow</source>
        <translation>已安装的 TensorFlow</translation>
    </message>
    <message>
        <source>The one on the board, or the one that this job brings. Change it only if you choose a Python that has another.</source>
        <translation>开发板上的版本，或此任务一并安装的版本。仅当您选择的 Python 装有其他版本时才需更改。</translation>
    </message>
    <message>
        <source>Reverb version</source>
        <translation>Reverb 版本</translation>
    </message>
    <message>
        <source>Each works with one TensorFlow only.</source>
        <translation>每个版本只适配一个 TensorFlow 版本。</translation>
    </message>
    <message>
        <source>It needs TensorFlow 2.9.</source>
        <translation>需要 TensorFlow 2.9。</translation>
    </message>
    <message>
        <source>It needs TensorFlow 2.10.</source>
        <translation>需要 TensorFlow 2.10。</translation>
    </message>
    <message>
        <source>It needs TensorFlow 2.11.</source>
        <translation>需要 TensorFlow 2.11。</translation>
    </message>
    <message>
        <source>It needs TensorFlow 2.12.</source>
        <translation>需要 TensorFlow 2.12。</translation>
    </message>
    <message>
        <source>It needs TensorFlow 2.13.</source>
        <translation>需要 TensorFlow 2.13。</translation>
    </message>
    <message>
        <source>It needs TensorFlow 2.14.</source>
        <translation>需要 TensorFlow 2.14。</translation>
    </message>
    <message>
        <source>It needs TensorFlow 2.8.</source>
        <translation>需要 TensorFlow 2.8。</translation>
    </message>
    <message>
        <source>Run Reverb&apos;s C++ tests</source>
        <translation>运行 Reverb 的 C++ 测试</translation>
    </message>
    <message>
        <source>They about double the time.</source>
        <translation>用时大约会增加一倍。</translation>
    </message>
    <message>
        <source>Compiler flag for the CPU</source>
        <translation>针对 CPU 的编译选项</translation>
    </message>
    <message>
        <source>Reverb works with no other TensorFlow, and only JetPack 5 runs those versions.</source>
        <translation>Reverb 不支持其他版本的 TensorFlow，而这些版本只能在 JetPack 5 上运行。</translation>
    </message>
    <message>
        <source>Each Reverb works with one TensorFlow only.</source>
        <translation>每个 Reverb 版本只适用于一个 TensorFlow 版本。</translation>
    </message>
    <message>
        <source>This recipe builds Reverb for TensorFlow 2.8 to 2.14, and the board has ${TENSORFLOW_VERSION}.</source>
        <translation>此配方为 TensorFlow 2.8 至 2.14 构建 Reverb，而开发板上是 ${TENSORFLOW_VERSION}。</translation>
    </message>
    <message>
        <source>JetPack 5 is the one whose TensorFlow fits.</source>
        <translation>JetPack 5 的 TensorFlow 符合要求。</translation>
    </message>
    <message>
        <source>Reverb and the TensorFlow that it needs run on Python 3.7 to 3.11, and the board has ${python|short}.</source>
        <translation>Reverb 及其所需的 TensorFlow 支持 Python 3.7 至 3.11，而开发板上是 ${python|short}。</translation>
    </message>
    <message>
        <source>JetPack 5 has Python 3.8.</source>
        <translation>JetPack 5 自带 Python 3.8。</translation>
    </message>
    <message>
        <source>Check TensorFlow</source>
        <translation>检查 TensorFlow</translation>
    </message>
    <message>
        <source>Fetch and adapt Reverb</source>
        <translation>获取并适配 Reverb</translation>
    </message>
    <message>
        <source>Configure</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Fetch its dependencies, and try the tools</source>
        <translation>获取依赖项并试用工具</translation>
    </message>
    <message>
        <source>Run the C++ tests</source>
        <translation>运行 C++ 测试</translation>
    </message>
    <message>
        <source>Check that a server stores and returns data</source>
        <translation>检查服务器能否存取数据</translation>
    </message>
    <message>
        <source>Java 8 folder</source>
        <translation>Java 8 文件夹</translation>
    </message>
    <message>
        <source>Build protobuf 3.1.0 for grpc-java</source>
        <translation>为 grpc-java 构建 protobuf 3.1.0</translation>
    </message>
    <message>
        <source>Build protobuf 3.0.0-beta-2 for Bazel</source>
        <translation>为 Bazel 构建 protobuf 3.0.0-beta-2</translation>
    </message>
    <message>
        <source>Build grpc-java&apos;s plug-in</source>
        <translation>构建 grpc-java 的插件</translation>
    </message>
    <message>
        <source>Build Bazel 0.3.2</source>
        <translation>构建 Bazel 0.3.2</translation>
    </message>
    <message>
        <source>Get Bazel</source>
        <translation>获取 Bazel</translation>
    </message>
    <message>
        <source>Bazel&apos;s SHA-256</source>
        <translation>Bazel 的 SHA-256</translation>
    </message>
    <message>
        <source>If empty, the download is checked against the checksum file of its release.</source>
        <translation>如果留空，则用该版本附带的校验和文件校验下载内容。</translation>
    </message>
    <message>
        <source>Java folder</source>
        <translation>Java 文件夹</translation>
    </message>
    <message>
        <source>For a Bazel that has no Java of its own. One that is built from source needs Java 8.</source>
        <translation>用于不自带 Java 的 Bazel。从源码构建的 Bazel 需要 Java 8。</translation>
    </message>
    <message>
        <source>Bazel is published for 64-bit ARM and x86 only, and this system is ${arch}.</source>
        <translation>Bazel 只发布了 64 位 ARM 和 x86 版本，而此系统是 ${arch}。</translation>
    </message>
    <message>
        <source>More Bazel options</source>
        <translation>其他 Bazel 选项</translation>
    </message>
    <message>
        <source>Added to `bazel build`. Put quotes around an option that holds a space.</source>
        <translation>会添加到 `bazel build` 之后。含空格的选项请加上引号。</translation>
    </message>
    <message>
        <source>Bazel program</source>
        <translation>Bazel 程序</translation>
    </message>
    <message>
        <source>One that is on the board already. If this is empty, the build gets the version that the source needs.</source>
        <translation>开发板上已有的程序。留空则由构建获取源码所需的版本。</translation>
    </message>
    <message>
        <source>Bazel&apos;s own memory (MB)</source>
        <translation>Bazel 自身的内存（MB）</translation>
    </message>
    <message>
        <source>Java would take a quarter of the RAM, which on a small board is too little to plan a large build.</source>
        <translation>Java 默认使用四分之一的内存，在小内存开发板上不足以分析大型构建。</translation>
    </message>
    <message>
        <source>Bazel remote cache</source>
        <translation>Bazel 远程缓存</translation>
    </message>
    <message>
        <source>A server that keeps results for several boards, such as grpc://nas:9092 or http://nas:8080. It replaces the cache on the board. The address may hold no password.</source>
        <translation>为多块开发板保存结果的服务器，例如 grpc://nas:9092 或 http://nas:8080。它会取代开发板上的缓存。地址中不能包含密码。</translation>
    </message>
    <message>
        <source>Bazel remote executor</source>
        <translation>Bazel 远程执行器</translation>
    </message>
    <message>
        <source>A build farm with the same system and compilers as this board, such as grpc://farm:8980. Raise the number of parallel jobs to use it fully.</source>
        <translation>系统和编译器与此开发板相同的构建集群，例如 grpc://farm:8980。调高并行数可充分利用它。</translation>
    </message>
    <message>
        <source>Bazel cannot work in ${work_folder}, because that path holds a space.</source>
        <translation>Bazel 无法在 ${work_folder} 中运行，因为该路径含有空格。</translation>
    </message>
    <message>
        <source>Choose another work folder.</source>
        <translation>请选择其他工作文件夹。</translation>
    </message>
    <message>
        <source>Extra CMake options</source>
        <translation>额外的 CMake 选项</translation>
    </message>
    <message>
        <source>Such as -DNAME=VALUE, with spaces between them. They come after the recipe&apos;s own.</source>
        <translation>例如 -DNAME=VALUE，用空格分隔。它们排在配方自带的选项之后。</translation>
    </message>
    <message>
        <source>CMake program</source>
        <translation>CMake 程序</translation>
    </message>
    <message>
        <source>One that is on the board already. If this is empty, the build finds a CMake that is new enough, or fetches one.</source>
        <translation>开发板上已有的程序。留空则由构建查找足够新的 CMake，或下载一个。</translation>
    </message>
    <message>
        <source>Without it, the result runs on the CPU alone.</source>
        <translation>不使用时，构建结果只能在 CPU 上运行。</translation>
    </message>
    <message>
        <source>The folder that holds bin/nvcc.</source>
        <translation>包含 bin/nvcc 的文件夹。</translation>
    </message>
    <message>
        <source>Group that may use the Coral</source>
        <translation>可使用 Coral 的用户组</translation>
    </message>
    <message>
        <source>You are added to it. That takes effect at your next login.</source>
        <translation>您会被加入该用户组，下次登录时生效。</translation>
    </message>
    <message>
        <source>Allow access to the Coral</source>
        <translation>允许访问 Coral</translation>
    </message>
    <message>
        <source>A new environment leaves your other packages alone, and sees JetPack&apos;s TensorRT and OpenCV.</source>
        <translation>新环境不会影响您的其他软件包，并且可以使用 JetPack 的 TensorRT 和 OpenCV。</translation>
    </message>
    <message>
        <source>This takes hours on this board, because a part of it has to be compiled.</source>
        <translation>这在此开发板上需要数小时，因为其中一部分必须编译。</translation>
    </message>
    <message>
        <source>If Docker suits you, the container ${CONTAINER} is ready-made for this JetPack, and only needs downloading.</source>
        <translation>如果您愿意使用 Docker，容器 ${CONTAINER} 是适用于此 JetPack 的现成版本，下载即可使用。</translation>
    </message>
    <message>
        <source>The wheel works only with this version of Python. The one in a virtual environment is fine too.</source>
        <translation>wheel 包只能用于此版本的 Python。也可以使用虚拟环境中的 Python。</translation>
    </message>
    <message>
        <source>NumPy to install</source>
        <translation>要安装的 NumPy</translation>
    </message>
    <message>
        <source>Such as &gt;=1.26,&lt;2. If this is empty, NumPy stays in the series that your other packages use.</source>
        <translation>例如 &gt;=1.26,&lt;2。留空则 NumPy 保持在其他软件包所用的系列。</translation>
    </message>
    <message>
        <source>Inspect the result</source>
        <translation>检查结果</translation>
    </message>
    <message>
        <source>Install it</source>
        <translation>安装</translation>
    </message>
    <message>
        <source>Git address of the source</source>
        <translation>源码的 git 地址</translation>
    </message>
    <message>
        <source>Change it to build a fork, or to use a mirror.</source>
        <translation>修改此项可构建分叉版本或使用镜像。</translation>
    </message>
    <message>
        <source>For another branch or a fork, also set the version above to the release that it is closest to.</source>
        <translation>使用其他分支或分叉版本时，还请把上面的版本设为与其最接近的发行版。</translation>
    </message>
    <message>
        <source>Or a source folder on the board</source>
        <translation>或开发板上的源码文件夹</translation>
    </message>
    <message>
        <source>With its submodules, or an archive of it. The build works in a copy.</source>
        <translation>需包含子模块，也可以是其压缩包。构建在副本中进行。</translation>
    </message>
    <message>
        <source>Or a source folder on this computer</source>
        <translation>或本机上的源码文件夹</translation>
    </message>
    <message>
        <source>With its submodules, or an archive of it. It is copied to the board.</source>
        <translation>需包含子模块，也可以是其压缩包。它会被复制到开发板。</translation>
    </message>
    <message>
        <source>Get the source</source>
        <translation>获取源码</translation>
    </message>
    <message>
        <source>CUDA version</source>
        <translation>CUDA 版本</translation>
    </message>
    <message>
        <source>cuDNN version</source>
        <translation>cuDNN 版本</translation>
    </message>
    <message>
        <source>JetPack keeps cuDNN with the system&apos;s libraries, not in the CUDA folder.</source>
        <translation>JetPack 将 cuDNN 与系统库放在一起，而不是放在 CUDA 文件夹中。</translation>
    </message>
    <message>
        <source>Folders to search for CUDA&apos;s parts</source>
        <translation>CUDA 组件的搜索文件夹</translation>
    </message>
    <message>
        <source>Separated by commas.</source>
        <translation>以英文逗号分隔。</translation>
    </message>
    <message>
        <source>TensorRT version</source>
        <translation>TensorRT 版本</translation>
    </message>
    <message>
        <source>CUDA version to build against</source>
        <translation>构建所用的 CUDA 版本</translation>
    </message>
    <message>
        <source>Bazel downloads it. It must be one that this TensorFlow knows, and no newer than the board&apos;s.</source>
        <translation>由 Bazel 下载。必须是此 TensorFlow 支持的版本，且不能高于开发板上的版本。</translation>
    </message>
    <message>
        <source>cuDNN version to build against</source>
        <translation>构建所用的 cuDNN 版本</translation>
    </message>
    <message>
        <source>Use this CUDA instead</source>
        <translation>改用此 CUDA</translation>
    </message>
    <message>
        <source>A folder with include, bin, lib and nvvm. Leave it empty to download.</source>
        <translation>包含 include、bin、lib 和 nvvm 的文件夹。留空则自动下载。</translation>
    </message>
    <message>
        <source>Use this cuDNN instead</source>
        <translation>改用此 cuDNN</translation>
    </message>
    <message>
        <source>A folder with include and lib. Leave it empty to download.</source>
        <translation>包含 include 和 lib 的文件夹。留空则自动下载。</translation>
    </message>
    <message>
        <source>Use this NCCL instead</source>
        <translation>改用此 NCCL</translation>
    </message>
    <message>
        <source>A Jetson has one GPU, and is built without NCCL.</source>
        <translation>Jetson 只有一个 GPU，构建时不使用 NCCL。</translation>
    </message>
    <message>
        <source>Each TensorFlow builds only with the Bazel of its time.</source>
        <translation>每个 TensorFlow 版本只能用同时期的 Bazel 构建。</translation>
    </message>
    <message>
        <source>Compile with Clang</source>
        <translation>用 Clang 编译</translation>
    </message>
    <message>
        <source>Off means nvcc and gcc. From 2.14, TensorFlow&apos;s CUDA code is tested with Clang only.</source>
        <translation>关闭时使用 nvcc 和 gcc。从 2.14 起，TensorFlow 的 CUDA 代码只用 Clang 测试。</translation>
    </message>
    <message>
        <source>Off means gcc.</source>
        <translation>关闭时使用 gcc。</translation>
    </message>
    <message>
        <source>Clang</source>
        <translation>Clang</translation>
    </message>
    <message>
        <source>Leave it empty to download LLVM&apos;s own release. The Clang of JetPack 6 is too old.</source>
        <translation>留空则下载 LLVM 的官方版本。JetPack 6 的 Clang 版本过旧。</translation>
    </message>
    <message>
        <source>gcc for nvcc</source>
        <translation>nvcc 使用的 gcc</translation>
    </message>
    <message>
        <source>Compiler flags</source>
        <translation>编译选项</translation>
    </message>
    <message>
        <source>-march=native is a little faster, but the wheel may then crash on other boards.</source>
        <translation>-march=native 会稍快一些，但 wheel 包可能在其他开发板上崩溃。</translation>
    </message>
    <message>
        <source>The wheel is made for this Python, in a virtual environment of the build&apos;s own.</source>
        <translation>wheel 包针对此 Python 生成，并使用构建专用的虚拟环境。</translation>
    </message>
    <message>
        <source>Use that environment&apos;s library folder</source>
        <translation>使用该环境的库文件夹</translation>
    </message>
    <message>
        <source>Python&apos;s library folder</source>
        <translation>Python 的库文件夹</translation>
    </message>
    <message>
        <source>AMD GPUs (ROCm)</source>
        <translation>AMD GPU（ROCm）</translation>
    </message>
    <message>
        <source>OpenCL SYCL</source>
        <translation>OpenCL SYCL</translation>
    </message>
    <message>
        <source>MPI</source>
        <translation>MPI</translation>
    </message>
    <message>
        <source>Let configure download an x86 Clang</source>
        <translation>允许 configure 下载 x86 版 Clang</translation>
    </message>
    <message>
        <source>Set up Android builds</source>
        <translation>配置 Android 构建</translation>
    </message>
    <message>
        <source>Get Clang</source>
        <translation>获取 Clang</translation>
    </message>
    <message>
        <source>Installed PyTorch</source>
        <translation>已安装的 PyTorch</translation>
    </message>
    <message>
        <source>The chosen version works with no other PyTorch.</source>
        <translation>所选版本不适用于其他版本的 PyTorch。</translation>
    </message>
    <message>
        <source>PyTorch and its packages need Python 3.6 or newer, and the board has ${python|short}.</source>
        <translation>PyTorch 及其软件包需要 Python 3.6 或更高版本，而开发板上是 ${python|short}。</translation>
    </message>
    <message>
        <source>Check PyTorch</source>
        <translation>检查 PyTorch</translation>
    </message>
    <message>
        <source>TensorFlow 0.11 for the TX1</source>
        <translation>适用于 TX1 的 TensorFlow 0.11</translation>
    </message>
    <message>
        <source>The 2016 release for JetPack 2.3 and Python 2.7, with the protobufs, grpc-java and Bazel that it needs.</source>
        <translation>2016 年发布的版本，适用于 JetPack 2.3 和 Python 2.7，包含其所需的 protobuf、grpc-java 和 Bazel。</translation>
    </message>
    <message>
        <source>Stand-in sources and tools on a PC. Not on a Jetson, and no real TensorFlow was compiled.</source>
        <translation>在电脑上用模拟的源码和工具测试过。未在 Jetson 上测试，也未编译真正的 TensorFlow。</translation>
    </message>
    <message>
        <source>Archives whose address has died</source>
        <translation>地址已失效的压缩包</translation>
    </message>
    <message>
        <source>A file, or a folder of them, to use instead of downloading. They are known by their checksum. In a folder, a file named for its dependency, such as eigen_archive.tar.gz, is taken whatever its checksum.</source>
        <translation>用来代替下载的文件，或包含这些文件的文件夹。文件按校验和识别。在文件夹中，以依赖项命名的文件（如 eigen_archive.tar.gz）无论校验和如何都会被采用。</translation>
    </message>
    <message>
        <source>All that will run the wheel. This release was made for the TX1.</source>
        <translation>将运行此 wheel 包的所有 GPU。此版本是为 TX1 准备的。</translation>
    </message>
    <message>
        <source>Branch or tag</source>
        <translation>分支或标签</translation>
    </message>
    <message>
        <source>Python 2.7</source>
        <translation>Python 2.7</translation>
    </message>
    <message>
        <source>Google Cloud storage</source>
        <translation>Google Cloud 存储</translation>
    </message>
    <message>
        <source>Hadoop file system</source>
        <translation>Hadoop 文件系统</translation>
    </message>
    <message>
        <source>This recipe ports Bazel 0.3.2 to 64-bit ARM, and this system is ${arch}.</source>
        <translation>此配方将 Bazel 0.3.2 移植到 64 位 ARM，而此系统是 ${arch}。</translation>
    </message>
    <message>
        <source>Use the recipe tensorflow or tensorflow-modules.</source>
        <translation>请使用配方 tensorflow 或 tensorflow-modules。</translation>
    </message>
    <message>
        <source>TensorFlow 0.11 needs CUDA 8 and cuDNN 5, which JetPack 2.3 and 3.0 have. This board is newer.</source>
        <translation>TensorFlow 0.11 需要 JetPack 2.3 和 3.0 自带的 CUDA 8 和 cuDNN 5，而此开发板的版本更新。</translation>
    </message>
    <message>
        <source>Use the recipe tensorflow, on JetPack 3.3 or newer.</source>
        <translation>请在 JetPack 3.3 或更高版本上使用配方 tensorflow。</translation>
    </message>
    <message>
        <source>Eigen 46ee714e25d5, which this TensorFlow needs, was hosted on Bitbucket, and no mirror is known to have it.</source>
        <translation>此 TensorFlow 所需的 Eigen 46ee714e25d5 原先托管在 Bitbucket 上，目前没有已知的镜像站提供它。</translation>
    </message>
    <message>
        <source>The build tries the mirrors in its first minutes. If they fail, give it a copy under “Archives whose address has died”.</source>
        <translation>构建会在最初几分钟内尝试各镜像站。如果都失败，请在“地址已失效的压缩包”中提供一份副本。</translation>
    </message>
    <message>
        <source>Fetch and adapt TensorFlow</source>
        <translation>获取并适配 TensorFlow</translation>
    </message>
    <message>
        <source>Fetch its dependencies</source>
        <translation>获取依赖项</translation>
    </message>
    <message>
        <source>Check that the GPU is used</source>
        <translation>检查是否使用了 GPU</translation>
    </message>
    <message>
        <source>Train on MNIST</source>
        <translation>用 MNIST 训练</translation>
    </message>
    <message>
        <source>Use TensorFlow on the GPU</source>
        <translation>在 GPU 上使用 TensorFlow</translation>
    </message>
    <message>
        <source>TensorFlow and Keras, to train and run neural networks. The one that pip installs cannot use a Jetson&apos;s GPU.</source>
        <translation>TensorFlow 和 Keras，用于训练和运行神经网络。pip 安装的版本无法使用 Jetson 的 GPU。</translation>
    </message>
    <message>
        <source>Its check ran on a PC&apos;s CPU with ready-made TensorFlow 2.4 and 2.19. Not on a GPU or a Jetson.</source>
        <translation>其检查在电脑的 CPU 上用现成的 TensorFlow 2.4 和 2.19 运行过。未在 GPU 或 Jetson 上测试。</translation>
    </message>
    <message>
        <source>TensorFlow with environment modules</source>
        <translation>使用环境模块的 TensorFlow</translation>
    </message>
    <message>
        <source>TensorFlow 1.0, or another release up to 2.16, on a cluster or any Linux host whose tools come from `module load`. Needs no root.</source>
        <translation>在集群或任何通过 `module load` 提供工具的 Linux 主机上，构建 TensorFlow 1.0 或不高于 2.16 的其他版本。无需 root 权限。</translation>
    </message>
    <message>
        <source>Real Bazel 4.2, Environment Modules and patchelf on a PC, building a stand-in source tree. No real TensorFlow was compiled.</source>
        <translation>在电脑上用真正的 Bazel 4.2、Environment Modules 和 patchelf 构建过模拟的源码。未编译真正的 TensorFlow。</translation>
    </message>
    <message>
        <source>Modules</source>
        <translation>环境模块</translation>
    </message>
    <message>
        <source>Loaded in every stage, in this order. `module avail` lists your site&apos;s. Between them they must give gcc, Python, Bazel, Java, patchelf, CUDA and cuDNN.</source>
        <translation>每个阶段都按此顺序加载。`module avail` 可列出您所在集群的模块。这些模块合起来必须提供 gcc、Python、Bazel、Java、patchelf、CUDA 和 cuDNN。</translation>
    </message>
    <message>
        <source>TensorFlow tag or branch</source>
        <translation>TensorFlow 的标签或分支</translation>
    </message>
    <message>
        <source>The compiler&apos;s library folder</source>
        <translation>编译器的库文件夹</translation>
    </message>
    <message>
        <source>Searched first during the build, and written into the installed library, so that it runs without the module. If empty, gcc is asked.</source>
        <translation>构建时优先搜索此文件夹，并将其写入安装的库中，使库不加载模块也能运行。如果留空，则向 gcc 查询。</translation>
    </message>
    <message>
        <source>Your patches</source>
        <translation>您的补丁</translation>
    </message>
    <message>
        <source>A patch file, or a folder of them, applied in the order of their names. Sites often need to change the /usr/bin paths in third_party/gpus/crosstool.</source>
        <translation>补丁文件，或包含补丁的文件夹（按文件名顺序应用）。集群上通常需要修改 third_party/gpus/crosstool 中的 /usr/bin 路径。</translation>
    </message>
    <message>
        <source>Folders to strip from their paths</source>
        <translation>从补丁路径中去除的文件夹层数</translation>
    </message>
    <message>
        <source>As in `patch -p`: 1 for patches made by git.</source>
        <translation>同 `patch -p`：git 生成的补丁为 1。</translation>
    </message>
    <message>
        <source>Your script to run after configure</source>
        <translation>在 configure 之后运行的脚本</translation>
    </message>
    <message>
        <source>It runs in the source folder, with $BAZEL_OUTPUT_BASE set. Changes to Bazel&apos;s downloads belong here, because configure fetches them afresh.</source>
        <translation>脚本在源码文件夹中运行，并已设置 $BAZEL_OUTPUT_BASE。对 Bazel 下载内容的修改应放在这里，因为 configure 会重新获取它们。</translation>
    </message>
    <message>
        <source>Install below</source>
        <translation>安装位置</translation>
    </message>
    <message>
        <source>If empty, pip uses ~/.local.</source>
        <translation>如果留空，pip 会使用 ~/.local。</translation>
    </message>
    <message>
        <source>Clean up afterwards</source>
        <translation>完成后清理</translation>
    </message>
    <message>
        <source>Runs `bazel clean` once the wheel is made. A later resume then compiles everything again.</source>
        <translation>生成 wheel 包后运行 `bazel clean`。之后若继续运行，将重新编译全部内容。</translation>
    </message>
    <message>
        <source>All that will run the wheel.</source>
        <translation>将运行此 wheel 包的所有 GPU。</translation>
    </message>
    <message>
        <source>If empty, the one that holds the modules&apos; nvcc.</source>
        <translation>如果留空，则使用模块提供的 nvcc 所在的文件夹。</translation>
    </message>
    <message>
        <source>If empty, it is looked for on the modules&apos; library path.</source>
        <translation>如果留空，则在模块的库路径中查找。</translation>
    </message>
    <message>
        <source>gcc</source>
        <translation>gcc</translation>
    </message>
    <message>
        <source>If empty, the modules&apos; gcc.</source>
        <translation>如果留空，则使用模块提供的 gcc。</translation>
    </message>
    <message>
        <source>If empty, the modules&apos; python.</source>
        <translation>如果留空，则使用模块提供的 python。</translation>
    </message>
    <message>
        <source>If empty, Python is asked.</source>
        <translation>如果留空，则向 Python 查询。</translation>
    </message>
    <message>
        <source>They count only if the Bazel options hold --config=opt.</source>
        <translation>仅当 Bazel 选项包含 --config=opt 时生效。</translation>
    </message>
    <message>
        <source>Use jemalloc</source>
        <translation>使用 jemalloc</translation>
    </message>
    <message>
        <source>Include the XLA compiler</source>
        <translation>包含 XLA 编译器</translation>
    </message>
    <message>
        <source>OpenCL</source>
        <translation>OpenCL</translation>
    </message>
    <message>
        <source>Bazel options</source>
        <translation>Bazel 选项</translation>
    </message>
    <message>
        <source>Start-up file of the module system</source>
        <translation>模块系统的初始化文件</translation>
    </message>
    <message>
        <source>Such as /usr/share/lmod/lmod/init/bash. If empty, the usual places are tried.</source>
        <translation>例如 /usr/share/lmod/lmod/init/bash。如果留空，则尝试常见位置。</translation>
    </message>
    <message>
        <source>Folder with more module files</source>
        <translation>其他模块文件所在的文件夹</translation>
    </message>
    <message>
        <source>Given to `module use`.</source>
        <translation>会传给 `module use`。</translation>
    </message>
    <message>
        <source>JetPack comes without environment modules, so this works only if you have set them up.</source>
        <translation>JetPack 不带环境模块，只有您自行配置后才能使用此配方。</translation>
    </message>
    <message>
        <source>The recipe tensorflow uses the board&apos;s own tools.</source>
        <translation>配方 tensorflow 使用开发板自带的工具。</translation>
    </message>
    <message>
        <source>Check the modules</source>
        <translation>检查环境模块</translation>
    </message>
    <message>
        <source>Fetch and patch TensorFlow</source>
        <translation>获取 TensorFlow 并打补丁</translation>
    </message>
    <message>
        <source>Run your script</source>
        <translation>运行您的脚本</translation>
    </message>
    <message>
        <source>Clean up</source>
        <translation>清理</translation>
    </message>
    <message>
        <source>Install for this user</source>
        <translation>为此用户安装</translation>
    </message>
    <message>
        <source>TensorFlow</source>
        <translation>TensorFlow</translation>
    </message>
    <message>
        <source>TensorFlow 2 or 1.15 with CUDA, as a wheel. Takes from 4 hours on an AGX Orin to two days on a Nano.</source>
        <translation>支持 CUDA 的 TensorFlow 2 或 1.15，打包为 wheel。用时从 AGX Orin 上的 4 小时到 Nano 上的两天不等。</translation>
    </message>
    <message>
        <source>The real 2.14 was configured on a PC and Bazel read its options, but it was not compiled. The install and check ran on the CPU with ready-made builds. Not on a Jetson.</source>
        <translation>在电脑上配置过真正的 2.14，Bazel 也读取了其选项，但未编译。安装和检查在 CPU 上用现成的版本运行过。未在 Jetson 上测试。</translation>
    </message>
    <message>
        <source>TensorFlow version</source>
        <translation>TensorFlow 版本</translation>
    </message>
    <message>
        <source>Only versions that fit this board&apos;s Python, CUDA and cuDNN are listed. You may type another release.</source>
        <translation>仅列出与此开发板的 Python、CUDA 和 cuDNN 匹配的版本。也可以输入其他版本。</translation>
    </message>
    <message>
        <source>It needs Python 3.9 to 3.13, CUDA 12.5 to 12.9 and cuDNN 9.</source>
        <translation>需要 Python 3.9 至 3.13、CUDA 12.5 至 12.9，以及 cuDNN 9。</translation>
    </message>
    <message>
        <source>It needs Python 3.10 to 3.13, CUDA 12.5 to 13 and cuDNN 9.</source>
        <translation>需要 Python 3.10 至 3.13、CUDA 12.5 至 13，以及 cuDNN 9。</translation>
    </message>
    <message>
        <source>It needs Python 3.9 to 3.12, CUDA 12.5 to 12.9 and cuDNN 9.</source>
        <translation>需要 Python 3.9 至 3.12、CUDA 12.5 至 12.9，以及 cuDNN 9。</translation>
    </message>
    <message>
        <source>It needs Python 3.9 to 3.12, CUDA 12.3 to 12.9 and cuDNN 8.</source>
        <translation>需要 Python 3.9 至 3.12、CUDA 12.3 至 12.9，以及 cuDNN 8。</translation>
    </message>
    <message>
        <source>It needs Python 3.9 to 3.12, CUDA 12 and cuDNN 8.</source>
        <translation>需要 Python 3.9 至 3.12、CUDA 12，以及 cuDNN 8。</translation>
    </message>
    <message>
        <source>It needs Python 3.9 to 3.11, CUDA 12 and cuDNN 8.</source>
        <translation>需要 Python 3.9 至 3.11、CUDA 12，以及 cuDNN 8。</translation>
    </message>
    <message>
        <source>It needs Python 3.9 to 3.11 and CUDA 11.8.</source>
        <translation>需要 Python 3.9 至 3.11，以及 CUDA 11.8。</translation>
    </message>
    <message>
        <source>It needs Python 3.7 to 3.10 and CUDA 11.</source>
        <translation>需要 Python 3.7 至 3.10，以及 CUDA 11。</translation>
    </message>
    <message>
        <source>2.13.1, made for CUDA 11.8</source>
        <translation>2.13.1（面向 CUDA 11.8）</translation>
    </message>
    <message>
        <source>2.12.1, made for CUDA 11.8</source>
        <translation>2.12.1（面向 CUDA 11.8）</translation>
    </message>
    <message>
        <source>2.4.1, the last for CUDA 10.2</source>
        <translation>2.4.1（支持 CUDA 10.2 的最后一版）</translation>
    </message>
    <message>
        <source>It needs Python 3.6 to 3.8 and CUDA 10.1 to 11.0.</source>
        <translation>需要 Python 3.6 至 3.8，以及 CUDA 10.1 至 11.0。</translation>
    </message>
    <message>
        <source>It needs Python 3.5 to 3.8 and CUDA 10.1 or 10.2.</source>
        <translation>需要 Python 3.5 至 3.8，以及 CUDA 10.1 或 10.2。</translation>
    </message>
    <message>
        <source>It needs Python 3.7 or older, CUDA 10.0 and cuDNN 7.</source>
        <translation>需要 Python 3.7 或更低版本、CUDA 10.0，以及 cuDNN 7。</translation>
    </message>
    <message>
        <source>It needs Python 3.7 or older and CUDA 9 or 10.</source>
        <translation>需要 Python 3.7 或更低版本，以及 CUDA 9 或 10。</translation>
    </message>
    <message>
        <source>Tick others only if the result must run on them too. Each one adds hours.</source>
        <translation>仅当结果也要在其他 GPU 上运行时才勾选它们。每多一项都要多花数小时。</translation>
    </message>
    <message>
        <source>Lets TensorFlow hand parts of a model to TensorRT. On if the board has a TensorRT that this version knows.</source>
        <translation>让 TensorFlow 将模型的一部分交给 TensorRT 运行。如果开发板上有此版本支持的 TensorRT，则默认开启。</translation>
    </message>
    <message>
        <source>Speeds up some models, and makes the build much longer. Recent versions depend on it.</source>
        <translation>可加速部分模型，但构建时间会大幅增加。较新的版本依赖于它。</translation>
    </message>
    <message>
        <source>The configure script of TensorFlow 1.15 refuses any other.</source>
        <translation>TensorFlow 1.15 的 configure 脚本不接受其他版本。</translation>
    </message>
    <message>
        <source>The configure script of TensorFlow 2.4 refuses any other.</source>
        <translation>TensorFlow 2.4 的 configure 脚本不接受其他版本。</translation>
    </message>
    <message>
        <source>TensorFlow 1.15 and newer cannot be built for CUDA ${cuda|short}.</source>
        <translation>TensorFlow 1.15 及更高版本无法针对 CUDA ${cuda|short} 构建。</translation>
    </message>
    <message>
        <source>Flash JetPack 4.6. On JetPack 2.3, tensorflow-0.11 works.</source>
        <translation>请刷写 JetPack 4.6。在 JetPack 2.3 上可以使用 tensorflow-0.11。</translation>
    </message>
    <message>
        <source>The source of TensorFlow 1.15 cannot be built with cuDNN 8 or Python 3.8.</source>
        <translation>TensorFlow 1.15 的源码无法用 cuDNN 8 或 Python 3.8 构建。</translation>
    </message>
    <message>
        <source>Install NVIDIA&apos;s adapted 1.15 wheel, which is offered on JetPack 4.6 to 5.1, or choose TensorFlow 2.</source>
        <translation>请安装 NVIDIA 适配的 1.15 wheel 包（适用于 JetPack 4.6 至 5.1），或选择 TensorFlow 2。</translation>
    </message>
    <message>
        <source>TensorFlow ${TF_VERSION} cannot be built for Python ${python|short}.</source>
        <translation>TensorFlow ${TF_VERSION} 无法针对 Python ${python|short} 构建。</translation>
    </message>
    <message>
        <source>Choose one of the listed versions.</source>
        <translation>请从列出的版本中选择。</translation>
    </message>
    <message>
        <source>TensorFlow ${TF_VERSION} was not made for Bazel ${BAZEL_VERSION}, and is unlikely to build with it.</source>
        <translation>TensorFlow ${TF_VERSION} 不是为 Bazel ${BAZEL_VERSION} 设计的，很可能无法用它构建。</translation>
    </message>
    <message>
        <source>Leave BAZEL_VERSION at its default.</source>
        <translation>请保留 BAZEL_VERSION 的默认值。</translation>
    </message>
    <message>
        <source>TensorFlow ${TF_VERSION} was made for a newer CUDA than ${cuda|short}, and may not compile.</source>
        <translation>TensorFlow ${TF_VERSION} 面向高于 ${cuda|short} 的 CUDA 版本，可能无法编译。</translation>
    </message>
    <message>
        <source>The board has no TensorRT that TensorFlow ${TF_VERSION} can be built with.</source>
        <translation>开发板上没有可用于构建 TensorFlow ${TF_VERSION} 的 TensorRT。</translation>
    </message>
    <message>
        <source>TensorFlow cannot be built for CUDA and ROCm at once.</source>
        <translation>TensorFlow 无法同时针对 CUDA 和 ROCm 构建。</translation>
    </message>
    <message>
        <source>Switch ROCm off.</source>
        <translation>请关闭 ROCm。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s TensorFlow 1.15.5 for JetPack 4.6</source>
        <translation>NVIDIA 的 TensorFlow 1.15.5，适用于 JetPack 4.6</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s TensorFlow 1.15.5 for JetPack 5.0</source>
        <translation>NVIDIA 的 TensorFlow 1.15.5，适用于 JetPack 5.0</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s TensorFlow 1.15.5 for JetPack 5.1</source>
        <translation>NVIDIA 的 TensorFlow 1.15.5，适用于 JetPack 5.1</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s TensorFlow 2.6.2 for JetPack 4.6</source>
        <translation>NVIDIA 为 JetPack 4.6 提供的 TensorFlow 2.6.2</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s TensorFlow 2.7.0 for JetPack 4.6</source>
        <translation>NVIDIA 的 TensorFlow 2.7.0，适用于 JetPack 4.6</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s TensorFlow 2.8.0 for JetPack 5.0</source>
        <translation>NVIDIA 的 TensorFlow 2.8.0，适用于 JetPack 5.0</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s TensorFlow 2.11.0 for JetPack 5.1</source>
        <translation>NVIDIA 的 TensorFlow 2.11.0，适用于 JetPack 5.1</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s TensorFlow 2.12.0 for JetPack 5.1</source>
        <translation>NVIDIA 的 TensorFlow 2.12.0，适用于 JetPack 5.1</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s TensorFlow 2.16.1 for JetPack 6.0</source>
        <translation>NVIDIA 的 TensorFlow 2.16.1，适用于 JetPack 6.0</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s TensorFlow 2.16.1 for JetPack 6.1 and 6.2</source>
        <translation>NVIDIA 的 TensorFlow 2.16.1，适用于 JetPack 6.1 和 6.2</translation>
    </message>
    <message>
        <source>Fetch TensorFlow</source>
        <translation>获取 TensorFlow</translation>
    </message>
    <message>
        <source>Ask Bazel what it will do, and try the tools</source>
        <translation>询问 Bazel 的构建计划并试用工具</translation>
    </message>
    <message>
        <source>Compile h5py, which TensorFlow needs</source>
        <translation>编译 TensorFlow 所需的 h5py</translation>
    </message>
    <message>
        <source>torchaudio</source>
        <translation>torchaudio</translation>
    </message>
    <message>
        <source>torchaudio with its CUDA operators, built for the board&apos;s PyTorch, which comes along if there is none. The one on PyPI does not fit it.</source>
        <translation>带 CUDA 算子的 torchaudio，针对开发板上的 PyTorch 构建；如果没有 PyTorch，会一并安装。PyPI 上的 torchaudio 与它不匹配。</translation>
    </message>
    <message>
        <source>2.6 built with CUDA 13 and ran on an H100 GPU. Not on a Jetson.</source>
        <translation>2.6 用 CUDA 13 构建并在 H100 GPU 上运行过。未在 Jetson 上测试。</translation>
    </message>
    <message>
        <source>torchaudio version</source>
        <translation>torchaudio 版本</translation>
    </message>
    <message>
        <source>Each works with one PyTorch only: 0.10 with 1.10, and from 2.0 on the one with the same number.</source>
        <translation>每个版本只适用于一个 PyTorch：0.10 对应 1.10，从 2.0 起对应相同版本号。</translation>
    </message>
    <message>
        <source>Include FFmpeg</source>
        <translation>包含 FFmpeg</translation>
    </message>
    <message>
        <source>For streams and video. Without it, sound files are read with the package soundfile.</source>
        <translation>用于流媒体和视频。不包含时，用 soundfile 软件包读取音频文件。</translation>
    </message>
    <message>
        <source>torchaudio 2.8 from NVIDIA&apos;s Jetson AI Lab, for use with its PyTorch 2.8</source>
        <translation>来自 NVIDIA Jetson AI Lab 的 torchaudio 2.8，配合其 PyTorch 2.8 使用</translation>
    </message>
    <message>
        <source>The PyTorch project&apos;s own torchaudio for CUDA 13, for use with its own PyTorch</source>
        <translation>PyTorch 项目官方的 CUDA 13 版 torchaudio，与其官方 PyTorch 配合使用</translation>
    </message>
    <message>
        <source>torchvision</source>
        <translation>torchvision</translation>
    </message>
    <message>
        <source>torchvision with its CUDA operators, built for the board&apos;s PyTorch, which comes along if there is none. The one on PyPI does not fit it.</source>
        <translation>带 CUDA 算子的 torchvision，针对开发板上的 PyTorch 构建；如果没有 PyTorch，会一并安装。PyPI 上的 torchvision 与它不匹配。</translation>
    </message>
    <message>
        <source>0.21 built with CUDA 13 and ran on an H100 GPU, and 0.14 on a PC&apos;s CPU. Not on a Jetson.</source>
        <translation>0.21 用 CUDA 13 构建并在 H100 GPU 上运行过，0.14 在电脑的 CPU 上运行过。未在 Jetson 上测试。</translation>
    </message>
    <message>
        <source>torchvision version</source>
        <translation>torchvision 版本</translation>
    </message>
    <message>
        <source>Each works with one PyTorch only: 0.11 with 1.10, 0.16 with 2.1, 0.20 with 2.5.</source>
        <translation>每个版本只适配一个 PyTorch 版本：0.11 对应 1.10，0.16 对应 2.1，0.20 对应 2.5。</translation>
    </message>
    <message>
        <source>torchvision 0.23 from NVIDIA&apos;s Jetson AI Lab, for use with its PyTorch 2.8</source>
        <translation>来自 NVIDIA Jetson AI Lab 的 torchvision 0.23，配合其 PyTorch 2.8 使用</translation>
    </message>
    <message>
        <source>The PyTorch project&apos;s own torchvision for CUDA 13, for use with its own PyTorch</source>
        <translation>PyTorch 项目官方的 CUDA 13 版 torchvision，与其官方 PyTorch 配合使用</translation>
    </message>
    <message>
        <source>Turn speech into text with Whisper</source>
        <translation>用 Whisper 将语音转为文字</translation>
    </message>
    <message>
        <source>faster-whisper writes down what is said in a recording, in about a hundred languages, on the GPU.</source>
        <translation>faster-whisper 在 GPU 上将录音中的话转写成文字，支持约一百种语言。</translation>
    </message>
    <message>
        <source>Its check ran only with a stand-in for faster-whisper, on a PC. No real Whisper was installed or run. Not on a GPU or a Jetson.</source>
        <translation>其检查仅在电脑上用 faster-whisper 的模拟程序运行过。未安装或运行真正的 Whisper。未在 GPU 或 Jetson 上测试。</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>型号</translation>
    </message>
    <message>
        <source>A larger one makes fewer mistakes, and takes more time and memory. The check downloads it.</source>
        <translation>模型越大，错误越少，但需要更多时间和内存。检查时会下载该模型。</translation>
    </message>
    <message>
        <source>Whisper needs CUDA 11 or newer, and the board has ${cuda|short}.</source>
        <translation>Whisper 需要 CUDA 11 或更高版本，而开发板上的是 ${cuda|short}。</translation>
    </message>
    <message>
        <source>Flash JetPack 5 or newer, which takes a Xavier or a later board.</source>
        <translation>请刷写 JetPack 5 或更高版本，这需要 Xavier 或更新的开发板。</translation>
    </message>
    <message>
        <source>Whisper needs Python 3.8 or newer, and this one is ${python|short}.</source>
        <translation>Whisper 需要 Python 3.8 或更高版本，而当前的是 ${python|short}。</translation>
    </message>
    <message>
        <source>Choose a newer Python, or flash JetPack 5 or newer.</source>
        <translation>请选择更新的 Python，或刷写 JetPack 5 或更高版本。</translation>
    </message>
    <message>
        <source>Transcribe a recording</source>
        <translation>转写一段录音</translation>
    </message>
    <message>
        <source>Detect objects with YOLO</source>
        <translation>用 YOLO 检测物体</translation>
    </message>
    <message>
        <source>Ultralytics YOLO finds people and things in pictures and video, on the GPU. TensorRT makes it faster still.</source>
        <translation>Ultralytics YOLO 在 GPU 上找出图片和视频中的人和物体。TensorRT 能让它更快。</translation>
    </message>
    <message>
        <source>With torchvision built from source, it detected on an H200 GPU and on a PC&apos;s CPU. Nothing came from PyPI, and the TensorRT export has not run. Not on a Jetson.</source>
        <translation>用从源码构建的 torchvision 在 H200 GPU 和电脑的 CPU 上运行过检测。未从 PyPI 获取任何内容，也未运行过 TensorRT 导出。未在 Jetson 上测试。</translation>
    </message>
    <message>
        <source>Ultralytics version</source>
        <translation>Ultralytics 版本</translation>
    </message>
    <message>
        <source>A new model may need a newer one. Its licence is the AGPL, or a paid one from Ultralytics.</source>
        <translation>新模型可能需要更高的版本。其许可证为 AGPL，或 Ultralytics 的付费许可证。</translation>
    </message>
    <message>
        <source>YOLO needs Python 3.8 or newer, and this one is ${python|short}.</source>
        <translation>YOLO 需要 Python 3.8 或更高版本，而当前的是 ${python|short}。</translation>
    </message>
    <message>
        <source>Choose a newer Python. On a JetPack before 4, flash the newest that the board can run.</source>
        <translation>请选择更新的 Python。如果 JetPack 版本低于 4，请刷写开发板能运行的最新版本。</translation>
    </message>
    <message>
        <source>YOLO needs Python 3.8 or newer, and JetPack 4 has ${python|short}.</source>
        <translation>YOLO 需要 Python 3.8 或更高版本，而 JetPack 4 自带的是 ${python|short}。</translation>
    </message>
    <message>
        <source>With Docker, use the container ${CONTAINER}. A Xavier can be flashed with JetPack 5. Darknet, in the list of software, runs the older YOLOv4 here.</source>
        <translation>如果使用 Docker，请用容器 ${CONTAINER}。Xavier 可以刷写 JetPack 5。软件列表中的 Darknet 可在此开发板上运行较旧的 YOLOv4。</translation>
    </message>
    <message>
        <source>YOLO needs a newer OpenCV than the ${opencv} that this Python has.</source>
        <translation>此 Python 的 OpenCV 是 ${opencv}，YOLO 需要更高的版本。</translation>
    </message>
    <message>
        <source>Choose a Python that has no OpenCV, such as that of a new virtual environment.</source>
        <translation>请选择未安装 OpenCV 的 Python，例如新建虚拟环境中的 Python。</translation>
    </message>
    <message>
        <source>The board has no TensorRT. YOLO runs on the GPU without it, but more slowly.</source>
        <translation>开发板上没有 TensorRT。没有它，YOLO 也能在 GPU 上运行，但速度较慢。</translation>
    </message>
    <message>
        <source>Run &apos;sudo apt install nvidia-jetpack&apos; on the board to add it.</source>
        <translation>请在开发板上运行 &apos;sudo apt install nvidia-jetpack&apos; 来添加它。</translation>
    </message>
    <message>
        <source>Run YOLO on a photo</source>
        <translation>用 YOLO 检测一张照片</translation>
    </message>
</context>
<context>
    <name>RecoveryTexts</name>
    <message>
        <source>J14, under the module</source>
        <translation>J14，位于模组下方</translation>
    </message>
    <message>
        <source>Unplug the board&apos;s power.</source>
        <translation>拔下开发板的电源。</translation>
    </message>
    <message>
        <source>Put a jumper on pins 9 and 10 (GND and FC REC) of the header under the module.</source>
        <translation>用跳线帽短接模组下方排针的第 9 和第 10 针（GND 和 FC REC）。</translation>
    </message>
    <message>
        <source>Connect the board&apos;s USB-C port straight to this PC, with no hub.</source>
        <translation>将开发板的 USB-C 端口直连本机，不要经过集线器。</translation>
    </message>
    <message>
        <source>Plug the power in. Once the board shows up here, take the jumper off.</source>
        <translation>接通电源。此处检测到开发板后，取下跳线帽。</translation>
    </message>
    <message>
        <source>Button header, under the module</source>
        <translation>按键排针，位于模组下方</translation>
    </message>
    <message>
        <source>Put a jumper on pins 9 and 10 (GND and FC REC) of the header under the module. On the first Nano, revision A02, use pins 3 and 4 of J40.</source>
        <translation>用跳线帽短接模组下方排针的第 9 和第 10 针（GND 和 FC REC）。如果是 A02 版的初代 Nano，请短接 J40 的第 3 和第 4 针。</translation>
    </message>
    <message>
        <source>Connect the board&apos;s micro-USB port straight to this PC, with no hub.</source>
        <translation>将开发板的 micro-USB 端口直连本机，不要经过集线器。</translation>
    </message>
    <message>
        <source>Connect the USB-C port beside the 40-pin header straight to this PC, with no hub.</source>
        <translation>将 40 针排针旁的 USB-C 端口直连本机，不要经过集线器。</translation>
    </message>
    <message>
        <source>Hold the middle button, Force Recovery, while you plug the power in. Then let go.</source>
        <translation>按住中间的 Force Recovery 键并接通电源，然后松开。</translation>
    </message>
    <message>
        <source>Switch the board off, and leave its power plugged in.</source>
        <translation>关闭开发板，但不要拔下电源。</translation>
    </message>
    <message>
        <source>Connect a USB-C port of the board straight to this PC. If nothing shows up here, try its other one.</source>
        <translation>将开发板的一个 USB-C 端口直连本机。如果此处未检测到，请换另一个端口。</translation>
    </message>
    <message>
        <source>Hold Force Recovery, press Power, then let go of both.</source>
        <translation>按住 Force Recovery 键，再按 Power 键，然后同时松开。</translation>
    </message>
    <message>
        <source>Connect the board&apos;s micro-USB port straight to this PC, and switch the board on.</source>
        <translation>将开发板的 micro-USB 端口直连本机，然后开机。</translation>
    </message>
    <message>
        <source>Hold Recovery, press Reset, and let go of Recovery after two seconds.</source>
        <translation>按住 Recovery 键，按一下 Reset 键，两秒后松开 Recovery 键。</translation>
    </message>
</context>
<context>
    <name>ResultCard</name>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>位于 %1</translation>
    </message>
    <message>
        <source>Open folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>Looking inside the wheel…</source>
        <translation>正在检查 wheel 包的内容…</translation>
    </message>
    <message>
        <source>To install it with pip:</source>
        <translation>用 pip 安装：</translation>
    </message>
    <message>
        <source>It was built for %1, not for this computer. On a board like yours, copy it over and give pip its path there:</source>
        <translation>它是为 %1 构建的，不适用于本机。要在同型号的开发板上安装，请先复制过去，再把它在该处的路径传给 pip：</translation>
    </message>
    <message>
        <source>pip command</source>
        <translation>pip 命令</translation>
    </message>
</context>
<context>
    <name>RowLayout</name>
    <message>
        <source>[%1 before this] </source>
        <translation>[前面还有 %1] </translation>
    </message>
    <message>
        <source> [%1 more; copy the line to get it all]</source>
        <translation> [后面还有 %1；复制此行可获得完整内容]</translation>
    </message>
</context>
<context>
    <name>SerialLoginDialog</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>SwitchEditor</name>
    <message>
        <source>On</source>
        <translation>开</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
</context>
<context>
    <name>Symbol</name>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>进行中</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>提示</translation>
    </message>
</context>
<context>
    <name>TextEditor</name>
    <message>
        <source>File…</source>
        <translation>文件…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>文件夹…</translation>
    </message>
    <message>
        <source>A path on the board</source>
        <translation>开发板上的路径</translation>
    </message>
    <message>
        <source>A file or folder on this computer</source>
        <translation>本机上的文件或文件夹</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>至少 %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>至多 %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
</context>
<context>
    <name>WindowTitle</name>
    <message>
        <source>%1% %2</source>
        <translation>%1% %2</translation>
    </message>
</context>
<context>
    <name>archive</name>
    <message>
        <source>Get a fresh copy of the file.</source>
        <translation>请重新获取该文件。</translation>
    </message>
    <message>
        <source>Unpack it with another program, and zip it again with ordinary settings.</source>
        <translation>请用其他程序解压，再以常规设置重新压缩为 zip 文件。</translation>
    </message>
    <message>
        <source>%1 is in the Zip64 format, which this system&apos;s KArchive cannot read.</source>
        <translation>%1 是 Zip64 格式，此系统的 KArchive 无法读取。</translation>
    </message>
    <message>
        <source>%1 in %2 is encrypted or compressed in an unusual way.</source>
        <translation>%2 中的 %1 已加密，或使用了不常见的压缩方式。</translation>
    </message>
    <message>
        <source>%1 holds the unsafe name &quot;%2&quot;.</source>
        <translation>%1 中含有不安全的名称“%2”。</translation>
    </message>
    <message>
        <source>%1 in %2 is damaged: its checksum is wrong.</source>
        <translation>%2 中的 %1 已损坏：校验和不正确。</translation>
    </message>
    <message>
        <source>%1 is not a zip file, or is cut short or damaged.</source>
        <translation>%1 不是 zip 文件，或者不完整或已损坏。</translation>
    </message>
    <message>
        <source>The program jetwright-archive is missing from %1.</source>
        <translation>%1 中缺少程序 jetwright-archive。</translation>
    </message>
    <message>
        <source>Install Jetwright again.</source>
        <translation>请重新安装 Jetwright。</translation>
    </message>
    <message>
        <source>jetwright-archive stopped with code %1 while working on %2.</source>
        <translation>jetwright-archive 在处理 %2 时停止，退出码为 %1。</translation>
    </message>
    <message>
        <source>The file may be damaged, or need more than the 1 GB of memory that is allowed for it.</source>
        <translation>文件可能已损坏，或处理它所需的内存超过了 1 GB 的限额。</translation>
    </message>
    <message>
        <source>%1 holds more than the limit of %2 files or %3.</source>
        <translation>%1 的内容超过了 %2 个文件或 %3 的上限。</translation>
    </message>
    <message>
        <source>Check that it is the file you meant.</source>
        <translation>请确认这是您要使用的文件。</translation>
    </message>
    <message>
        <source>%1 would pass a zip file&apos;s limits of 4 GB and 65,535 files.</source>
        <translation>%1 将超过 zip 文件 4 GB 和 65,535 个文件的上限。</translation>
    </message>
    <message>
        <source>Leave out the largest files.</source>
        <translation>请排除最大的几个文件。</translation>
    </message>
</context>
<context>
    <name>artifact</name>
    <message>
        <source>The board gave a result the name &quot;%1&quot;, which is not a plain file name.</source>
        <translation>开发板将某个结果命名为“%1”，这不是普通的文件名。</translation>
    </message>
    <message>
        <source>Change the recipe so that the file gets another name.</source>
        <translation>请修改配方，为该文件换一个名称。</translation>
    </message>
    <message>
        <source>The board gave no valid size and checksum for %1.</source>
        <translation>开发板未提供 %1 的有效大小和校验和。</translation>
    </message>
    <message>
        <source>Build it again.</source>
        <translation>请重新构建。</translation>
    </message>
    <message>
        <source>Other files named %1 are in the way in %2.</source>
        <translation>%2 中已有其他名为 %1 的文件。</translation>
    </message>
    <message>
        <source>Move them away, or choose another folder.</source>
        <translation>请将它们移走，或选择其他文件夹。</translation>
    </message>
    <message>
        <source>This computer&apos;s disk is too full for %1: it needs %2 more in %3.</source>
        <translation>本机磁盘空间不足，无法存放 %1：%3 中还需要 %2。</translation>
    </message>
    <message>
        <source>Free some space or choose another folder. The file is still on the board.</source>
        <translation>请释放一些空间或选择其他文件夹。该文件仍在开发板上。</translation>
    </message>
    <message>
        <source>%1 does not match the checksum that was taken when it was built.</source>
        <translation>%1 与构建时记录的校验和不符。</translation>
    </message>
    <message>
        <source>The file on the board has changed or is damaged. Build it again.</source>
        <translation>开发板上的文件已被修改或已损坏。请重新构建。</translation>
    </message>
</context>
<context>
    <name>board</name>
    <message>
        <source>&quot;%1&quot; is not a version number.</source>
        <translation>“%1”不是版本号。</translation>
    </message>
    <message>
        <source>Write numbers and dots alone, such as &quot;6.2&quot;.</source>
        <translation>请只使用数字和点，例如“6.2”。</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>开发板</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>电脑</translation>
    </message>
    <message>
        <source>Software</source>
        <translation>软件</translation>
    </message>
    <message>
        <source>Memory and disks</source>
        <translation>内存和磁盘</translation>
    </message>
    <message>
        <source>no answer in time</source>
        <translation>响应超时</translation>
    </message>
    <message>
        <source>not installed</source>
        <translation>未安装</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>模组</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>型号</translation>
    </message>
    <message>
        <source>Chip (SoC)</source>
        <translation>芯片（SoC）</translation>
    </message>
    <message>
        <source>Compute capability</source>
        <translation>计算能力</translation>
    </message>
    <message>
        <source>no NVIDIA GPU found</source>
        <translation>未找到 NVIDIA GPU</translation>
    </message>
    <message>
        <source>JetPack</source>
        <translation>JetPack</translation>
    </message>
    <message>
        <source>Jetson Linux (L4T)</source>
        <translation>Jetson Linux（L4T）</translation>
    </message>
    <message>
        <source>System</source>
        <translation>系统</translation>
    </message>
    <message>
        <source>Processor type</source>
        <translation>处理器类型</translation>
    </message>
    <message>
        <source>Power mode</source>
        <translation>功耗模式</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 项</translation>
    </message>
    <message>
        <source>CUDA</source>
        <translation>CUDA</translation>
    </message>
    <message>
        <source>cuDNN</source>
        <translation>cuDNN</translation>
    </message>
    <message>
        <source>TensorRT</source>
        <translation>TensorRT</translation>
    </message>
    <message>
        <source>Python</source>
        <translation>Python</translation>
    </message>
    <message>
        <source>Other Pythons</source>
        <translation>其他 Python</translation>
    </message>
    <message>
        <source>gcc</source>
        <translation>gcc</translation>
    </message>
    <message>
        <source>Bazel</source>
        <translation>Bazel</translation>
    </message>
    <message>
        <source>TensorFlow</source>
        <translation>TensorFlow</translation>
    </message>
    <message>
        <source>PyTorch</source>
        <translation>PyTorch</translation>
    </message>
    <message>
        <source>OpenCV</source>
        <translation>OpenCV</translation>
    </message>
    <message>
        <source>not supported by this kernel</source>
        <translation>此内核不支持</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1 free of %2 on %3</source>
        <translation>%3：可用 %1，共 %2</translation>
    </message>
    <message>
        <source>CPU cores</source>
        <translation>CPU 核心数</translation>
    </message>
    <message>
        <source>Memory (RAM)</source>
        <translation>内存（RAM）</translation>
    </message>
    <message>
        <source>Swap on disk</source>
        <translation>磁盘交换空间</translation>
    </message>
    <message>
        <source>Swap in RAM (zram)</source>
        <translation>内存交换空间（zram）</translation>
    </message>
    <message>
        <source>Work folder</source>
        <translation>工作文件夹</translation>
    </message>
    <message>
        <source>Free space there</source>
        <translation>该处可用空间</translation>
    </message>
    <message>
        <source>Disks</source>
        <translation>磁盘</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1, JetPack %2</source>
        <translation>%1，JetPack %2</translation>
    </message>
    <message>
        <source>%1, L4T %2</source>
        <translation>%1，L4T %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be text.</source>
        <translation>“%1”必须是文本。</translation>
    </message>
    <message>
        <source>Put its value in double quotes.</source>
        <translation>请给它的值加上英文双引号。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be one version number.</source>
        <translation>“%1”必须是单个版本号。</translation>
    </message>
    <message>
        <source>Write it like &quot;11.4&quot;, or as null if it is unknown.</source>
        <translation>请写成 &quot;11.4&quot; 的形式；如果未知，请写 null。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be true or false.</source>
        <translation>“%1”必须是 true 或 false。</translation>
    </message>
    <message>
        <source>Write it without quotes.</source>
        <translation>请不要加引号。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number.</source>
        <translation>“%1”必须是整数。</translation>
    </message>
    <message>
        <source>Write digits alone, such as 4096, with no unit.</source>
        <translation>请只写数字，不带单位，例如 4096。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be negative.</source>
        <translation>“%1”不能为负数。</translation>
    </message>
    <message>
        <source>Write null if it is unknown.</source>
        <translation>如果未知，请写 null。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a list of the right form.</source>
        <translation>“%1”不是格式正确的列表。</translation>
    </message>
    <message>
        <source>Compare it with what &quot;jetwright probe local --json&quot; prints, or leave it out.</source>
        <translation>请对照“jetwright probe local --json”的输出修改，或省略此项。</translation>
    </message>
    <message>
        <source>These facts were written by a newer Jetwright.</source>
        <translation>这些设备属性由较新版本的 Jetwright 写入。</translation>
    </message>
    <message>
        <source>Update Jetwright, or probe the board again.</source>
        <translation>请更新 Jetwright，或重新探测开发板。</translation>
    </message>
    <message>
        <source>Line %1 is not valid JSON: %2.</source>
        <translation>第 %1 行不是有效的 JSON：%2。</translation>
    </message>
    <message>
        <source>It holds a list, not one JSON object.</source>
        <translation>其内容是列表，而不是单个 JSON 对象。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件为空。</translation>
    </message>
    <message>
        <source>&quot;jetwright probe TARGET --json&quot; prints a file of the right form.</source>
        <translation>运行“jetwright probe TARGET --json”可输出格式正确的文件。</translation>
    </message>
    <message>
        <source>There is no fact named &quot;%1&quot;.</source>
        <translation>没有名为“%1”的设备属性。</translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation>您是指“%1”吗？</translation>
    </message>
    <message>
        <source>It holds no facts about a board.</source>
        <translation>其中没有开发板的设备属性。</translation>
    </message>
    <message>
        <source>Use keys such as &quot;module&quot;, &quot;l4t&quot;, &quot;cuda&quot; and &quot;ram_mb&quot;.</source>
        <translation>请使用“module”“l4t”“cuda”和“ram_mb”等键。</translation>
    </message>
    <message>
        <source>The board did not finish describing itself.</source>
        <translation>开发板未返回完整的自身信息。</translation>
    </message>
    <message>
        <source>Check that it runs Linux with bash and the usual tools, then try again.</source>
        <translation>请确认它运行的是 Linux，且装有 bash 和常用工具，然后重试。</translation>
    </message>
</context>
<context>
    <name>builder</name>
    <message>
        <source>The container on %1 did not start.</source>
        <translation>%1 上的容器未能启动。</translation>
    </message>
    <message>
        <source>%1 could not be stored on %2.</source>
        <translation>无法将 %1 保存到 %2。</translation>
    </message>
    <message>
        <source>Until then, build on the board.</source>
        <translation>在此之前，请在开发板上构建。</translation>
    </message>
    <message>
        <source>%1 is of the kind %2, which cannot build for %3.</source>
        <translation>%1 的架构是 %2，无法为 %3 构建。</translation>
    </message>
    <message>
        <source>Choose an x86-64 or arm64 machine, or build on the board.</source>
        <translation>请选择 x86-64 或 arm64 机器，或在开发板上构建。</translation>
    </message>
    <message>
        <source>%1 lacks these packages: %2.</source>
        <translation>%1 缺少这些软件包：%2。</translation>
    </message>
    <message>
        <source>Set it up, or build on the board.</source>
        <translation>请先进行设置，或在开发板上构建。</translation>
    </message>
    <message>
        <source>%1 has no AppArmor profile for the container.</source>
        <translation>%1 没有用于容器的 AppArmor 配置文件。</translation>
    </message>
    <message>
        <source>%1 does not let you make a container.</source>
        <translation>%1 不允许你创建容器。</translation>
    </message>
    <message>
        <source>Its administrator has to allow user namespaces.</source>
        <translation>需要由管理员允许用户命名空间。</translation>
    </message>
    <message>
        <source>%1 could not give the container a network.</source>
        <translation>%1 无法为容器提供网络。</translation>
    </message>
    <message>
        <source>Check that /dev/net/tun is there, and open to you.</source>
        <translation>请检查 /dev/net/tun 是否存在且你有权访问。</translation>
    </message>
    <message>
        <source>%1 could not run a program for the board.</source>
        <translation>%1 无法运行开发板的程序。</translation>
    </message>
    <message>
        <source>Register qemu with &quot;sudo systemctl restart systemd-binfmt&quot;.</source>
        <translation>请用 &quot;sudo systemctl restart systemd-binfmt&quot; 注册 qemu。</translation>
    </message>
    <message>
        <source>%1 could not be read. %2</source>
        <translation>无法读取 %1。%2</translation>
    </message>
    <message>
        <source>Try again, or build on the board.</source>
        <translation>请重试，或在开发板上构建。</translation>
    </message>
    <message>
        <source>A build is using that copy.</source>
        <translation>有构建正在使用该副本。</translation>
    </message>
    <message>
        <source>Wait for it to end, or cancel it first.</source>
        <translation>请等待它结束，或先将其取消。</translation>
    </message>
    <message>
        <source>The copy &quot;%1&quot; could not be removed. %2</source>
        <translation>无法删除副本“%1”。%2</translation>
    </message>
    <message>
        <source>Name one of the copies that %1 has.</source>
        <translation>请指定 %1 上已有的副本。</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>磁盘已满。</translation>
    </message>
    <message>
        <source>Free some space and try again, or build on the board.</source>
        <translation>请腾出空间后重试，或在开发板上构建。</translation>
    </message>
    <message>
        <source>The folder %1 could not be made on %2.</source>
        <translation>无法在 %2 上创建文件夹 %1。</translation>
    </message>
    <message>
        <source>The copy of the board&apos;s system and the build need %1 on %2, which has %3 free.</source>
        <translation>开发板系统的副本和构建在 %2 上需要 %1，而可用空间只有 %3。</translation>
    </message>
    <message>
        <source>Looking at the board&apos;s system</source>
        <translation>正在查看开发板的系统</translation>
    </message>
    <message>
        <source>The board&apos;s system could not be copied to %1.</source>
        <translation>无法将开发板的系统复制到 %1。</translation>
    </message>
    <message>
        <source>Copying the board&apos;s system, %1 in all (%2%)</source>
        <translation>正在复制开发板的系统，共 %1（%2%）</translation>
    </message>
    <message>
        <source>The result could not be sent to the board.</source>
        <translation>无法将结果发送到开发板。</translation>
    </message>
    <message>
        <source>Sending the result to the board (%1%)</source>
        <translation>正在将结果发送到开发板（%1%）</translation>
    </message>
    <message>
        <source>The native tools could not be set up on %1.</source>
        <translation>无法在 %1 上设置原生工具。</translation>
    </message>
    <message>
        <source>The board&apos;s programs do not run soundly on %1.</source>
        <translation>开发板的程序无法在 %1 上正常运行。</translation>
    </message>
</context>
<context>
    <name>bundle</name>
    <message>
        <source>The kernel log, package versions and build tool&apos;s logs, which are on the board: %1</source>
        <translation>位于开发板上的内核日志、软件包版本和构建工具日志：%1</translation>
    </message>
    <message>
        <source>The kernel log: %1</source>
        <translation>内核日志：%1</translation>
    </message>
    <message>
        <source>The package versions: %1</source>
        <translation>软件包版本：%1</translation>
    </message>
    <message>
        <source>The board&apos;s memory and disks: %1</source>
        <translation>开发板的内存和磁盘信息：%1</translation>
    </message>
    <message>
        <source>The doctor&apos;s report: %1</source>
        <translation>体检报告：%1</translation>
    </message>
    <message>
        <source>The build tool&apos;s logs: %1</source>
        <translation>构建工具日志：%1</translation>
    </message>
    <message>
        <source>The start of %1: only its last %2 are included.</source>
        <translation>%1 的开头部分：仅包含最后 %2。</translation>
    </message>
    <message>
        <source>The build tool&apos;s logs: the build has not written any.</source>
        <translation>构建工具日志：此次构建尚未生成。</translation>
    </message>
    <message>
        <source>Any of the build tool&apos;s logs beyond the first %1.</source>
        <translation>前 %1 个之外的构建工具日志。</translation>
    </message>
    <message>
        <source>The board was not asked.</source>
        <translation>未查询开发板。</translation>
    </message>
    <message>
        <source>Whatever the job has written since this computer last heard from it.</source>
        <translation>本机上次收到任务消息之后，任务写入的所有内容。</translation>
    </message>
    <message>
        <source>The debug bundle %1 is damaged.</source>
        <translation>调试包 %1 已损坏。</translation>
    </message>
    <message>
        <source>Ask for a new copy of it.</source>
        <translation>请对方重新发送一份。</translation>
    </message>
    <message>
        <source>%1 is not a debug bundle of Jetwright.</source>
        <translation>%1 不是 Jetwright 的调试包。</translation>
    </message>
    <message>
        <source>Choose a file that &quot;Save debug bundle&quot; wrote.</source>
        <translation>请选择通过“保存调试包”生成的文件。</translation>
    </message>
    <message>
        <source>Diagnosis</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>Line %1 of the log:</source>
        <translation>日志第 %1 行：</translation>
    </message>
    <message>
        <source>Suggested fix: %1</source>
        <translation>修复建议：%1</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>尝试次数</translation>
    </message>
    <message>
        <source>%1 (exit code %2)</source>
        <translation>%1（退出码 %2）</translation>
    </message>
    <message>
        <source>Fact</source>
        <translation>设备属性</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Not in this bundle</source>
        <translation>此调试包未包含的内容</translation>
    </message>
    <message>
        <source>Written by Jetwright %1 on %2 (%3), Qt %4.</source>
        <translation>由 Jetwright %1 在 %2（%3）上生成，Qt %4。</translation>
    </message>
    <message>
        <source>%1 on %2: %3</source>
        <translation>%1（%2）：%3</translation>
    </message>
    <message>
        <source>From the log of %1</source>
        <translation>摘自 %1 的日志</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>开发板</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>No connection to %1</source>
        <translation>无法连接到 %1</translation>
    </message>
    <message>
        <source>Stage %1, as root</source>
        <translation>阶段 %1（以 root 身份运行）</translation>
    </message>
    <message>
        <source>Stage %1</source>
        <translation>阶段 %1</translation>
    </message>
    <message>
        <source>Removing secrets from %1</source>
        <translation>正在从 %1 中移除机密信息</translation>
    </message>
    <message>
        <source>%1: it is not plain text, so secrets could not be removed from it.</source>
        <translation>%1：它不是纯文本，因此无法从中去除机密。</translation>
    </message>
    <message>
        <source>The program&apos;s log: %1</source>
        <translation>程序日志：%1</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>The start of %1, which is too large. Its end is in the folder &quot;tails&quot;.</source>
        <translation>%1 的开头部分，因为该文件过大。其末尾部分在“tails”文件夹中。</translation>
    </message>
    <message>
        <source>The picture of the graphs: there were no samples to draw.</source>
        <translation>图表图片：没有可绘制的采样数据。</translation>
    </message>
    <message>
        <source>Packing</source>
        <translation>正在打包</translation>
    </message>
    <message>
        <source>%1 (%2%)</source>
        <translation>%1（%2%）</translation>
    </message>
</context>
<context>
    <name>checks</name>
    <message>
        <source>Undo: %1</source>
        <translation>撤销：%1</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>已生效</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>已撤销</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>No change named %1 is on record.</source>
        <translation>记录中没有名为 %1 的更改。</translation>
    </message>
    <message>
        <source>&quot;jetwright changes&quot; lists them.</source>
        <translation>运行“jetwright changes”可列出所有更改。</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>您是指 %1 吗？</translation>
    </message>
    <message>
        <source>%1 does not say which board it is for.</source>
        <translation>%1 未注明属于哪块开发板。</translation>
    </message>
    <message>
        <source>Restore it from a backup, or move it away.</source>
        <translation>请从备份恢复该文件，或将其移走。</translation>
    </message>
    <message>
        <source>Fix: add %1</source>
        <translation>修复方法：添加 %1</translation>
    </message>
    <message>
        <source>%1: jetwright fix %2 %3</source>
        <translation>%1：jetwright fix %2 %3</translation>
    </message>
    <message>
        <source>This changes the computer that you are sitting at, not a separate board. %1</source>
        <translation>此操作更改的是您正在使用的本机，而不是另外的开发板。%1</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Blocker</source>
        <translation>阻断项</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>For your information</source>
        <translation>仅供参考</translation>
    </message>
    <message>
        <source>May fail</source>
        <translation>可能失败</translation>
    </message>
    <message>
        <source>Will fail</source>
        <translation>将会失败</translation>
    </message>
    <message>
        <source>Unless this is put right, the build will fail.</source>
        <translation>如果不解决此问题，构建将会失败。</translation>
    </message>
    <message>
        <source>No disk has a file system that can hold a swap file.</source>
        <translation>所有磁盘的文件系统都不支持交换文件。</translation>
    </message>
    <message>
        <source>Attach a drive that is formatted as ext4.</source>
        <translation>请连接一个格式化为 ext4 的驱动器。</translation>
    </message>
    <message>
        <source>No disk has room for %1 of swap beside the build.</source>
        <translation>没有磁盘能在构建所需空间之外再容纳 %1 的交换空间。</translation>
    </message>
    <message>
        <source>Free some space, or attach a drive that is formatted as ext4.</source>
        <translation>请释放一些空间，或连接一个格式化为 ext4 的驱动器。</translation>
    </message>
    <message>
        <source>This kernel was built without swap support.</source>
        <translation>此内核编译时未启用交换空间支持。</translation>
    </message>
    <message>
        <source>Flash a newer JetPack, or build a kernel with CONFIG_SWAP.</source>
        <translation>请刷写较新的 JetPack，或编译启用 CONFIG_SWAP 的内核。</translation>
    </message>
    <message>
        <source>the main disk</source>
        <translation>主磁盘</translation>
    </message>
    <message>
        <source>Add swap</source>
        <translation>添加交换空间</translation>
    </message>
    <message>
        <source>Makes a swap file of %1 on %2, switches it on, and lists it in /etc/fstab so that it is still used after a restart.</source>
        <translation>在 %2 上创建并启用 %1 的交换文件，同时写入 /etc/fstab，使其在重启后仍然生效。</translation>
    </message>
    <message>
        <source>Add a swap file of %1 on %2</source>
        <translation>在 %2 上添加 %1 的交换文件</translation>
    </message>
    <message>
        <source>Install %1</source>
        <translation>安装 %1</translation>
    </message>
    <message>
        <source>Install %1 and %2 more packages</source>
        <translation>安装 %1 及另外 %2 个软件包</translation>
    </message>
    <message>
        <source>Install now</source>
        <translation>立即安装</translation>
    </message>
    <message>
        <source>Installs the missing packages with apt, along with those that they depend on. Undoing it removes only the packages that were added.</source>
        <translation>用 apt 安装缺少的软件包及其依赖项。撤销时只移除新增的软件包。</translation>
    </message>
    <message>
        <source>Set the clock</source>
        <translation>设置时钟</translation>
    </message>
    <message>
        <source>Sets the board&apos;s clock to this PC&apos;s time. A board with no clock battery and no internet loses the time again when its power is off.</source>
        <translation>将开发板的时钟设为本机时间。如果开发板没有时钟电池且无法上网，断电后时间会再次丢失。</translation>
    </message>
    <message>
        <source>Move aside</source>
        <translation>移走</translation>
    </message>
    <message>
        <source>Moves the copied files to a new folder in /usr/local, where builds do not look. Nothing is deleted.</source>
        <translation>将复制的文件移到 /usr/local 下的一个新文件夹中，构建时不会搜索该处。不会删除任何文件。</translation>
    </message>
    <message>
        <source>Move the hand-copied cuDNN aside</source>
        <translation>移走手动复制的 cuDNN</translation>
    </message>
    <message>
        <source>Switch to %1</source>
        <translation>切换到 %1</translation>
    </message>
    <message>
        <source>Switches to the power mode %1, with %2 cores. The board then needs its full-size power supply. If the switch calls for a restart, nothing is changed and you are told how to go on.</source>
        <translation>切换到功耗模式 %1，使用 %2 个核心。开发板届时需要功率充足的电源。如果切换需要重启，则不做任何更改，并告知您后续操作。</translation>
    </message>
    <message>
        <source>Switch to the power mode %1</source>
        <translation>切换到功耗模式 %1</translation>
    </message>
    <message>
        <source>Hold at full speed</source>
        <translation>锁定最高频率</translation>
    </message>
    <message>
        <source>Runs NVIDIA&apos;s jetson_clocks, which holds the clocks at full speed until the next restart. The board gets warmer and draws more power.</source>
        <translation>运行 NVIDIA 的 jetson_clocks，将时钟锁定在最高频率，直到下次重启。开发板的温度和功耗会升高。</translation>
    </message>
    <message>
        <source>Hold the clocks at full speed</source>
        <translation>将时钟锁定在最高频率</translation>
    </message>
    <message>
        <source>Keep builds running</source>
        <translation>让构建保持运行</translation>
    </message>
    <message>
        <source>Switches on lingering for your user, which lets a build go on after you log out. Other users and other programs are not affected.</source>
        <translation>为您的用户开启驻留（lingering），使构建在您注销后继续运行。不影响其他用户和其他程序。</translation>
    </message>
    <message>
        <source>Let builds outlive the login</source>
        <translation>让构建在注销后继续运行</translation>
    </message>
    <message>
        <source>Use this PC&apos;s internet</source>
        <translation>使用本机网络</translation>
    </message>
    <message>
        <source>The board downloads through the SSH connection, by a proxy that only the board itself can reach. This PC must stay on and connected, with Jetwright running, while the build downloads.</source>
        <translation>开发板将经由 SSH 连接，通过只有它自己能访问的代理进行下载。构建下载期间，本机必须保持开机和连接，且 Jetwright 保持运行。</translation>
    </message>
    <message>
        <source>%1 in leftover installer files: %2</source>
        <translation>残留的安装文件占用 %1：%2</translation>
    </message>
    <message>
        <source>%1 in apt&apos;s downloads, which &quot;sudo apt-get clean&quot; clears: %2</source>
        <translation>apt 的下载缓存占用 %1，可用“sudo apt-get clean”清除：%2</translation>
    </message>
    <message>
        <source>%1 in an installer&apos;s package store, needed only to reinstall: %2</source>
        <translation>安装程序的软件包仓库占用 %1，仅在重新安装时需要：%2</translation>
    </message>
    <message>
        <source>%1 in earlier builds, which you can delete in Jetwright: %2</source>
        <translation>以前的构建占用 %1，可在 Jetwright 中删除：%2</translation>
    </message>
    <message>
        <source>%1 in a cache that fills again when needed: %2</source>
        <translation>缓存占用 %1，需要时会重新生成：%2</translation>
    </message>
    <message>
        <source>%1 in the trash: %2</source>
        <translation>回收站占用 %1：%2</translation>
    </message>
    <message>
        <source>%1 in NVIDIA&apos;s samples: %2</source>
        <translation>NVIDIA 的示例占用 %1：%2</translation>
    </message>
    <message>
        <source>%1 has %2 free, but you may not write there. Make a folder of your own on it, and choose that as the work folder.</source>
        <translation>%1 有 %2 可用空间，但您没有写入权限。请在上面创建一个属于您的文件夹，并将其选为工作文件夹。</translation>
    </message>
    <message>
        <source>Use the larger disk</source>
        <translation>使用更大的磁盘</translation>
    </message>
    <message>
        <source>Builds in %1, which has %2 free. Nothing is moved.</source>
        <translation>改在 %1 中构建，该处有 %2 可用空间。不会移动任何文件。</translation>
    </message>
    <message>
        <source>The work folder is on a disk that is formatted as %1.</source>
        <translation>工作文件夹所在磁盘的格式为 %1。</translation>
    </message>
    <message>
        <source>Most builds need links and file permissions, which it lacks. Choose a work folder on an ext4 disk.</source>
        <translation>大多数构建需要链接和文件权限，而该格式不支持。请选择 ext4 磁盘上的工作文件夹。</translation>
    </message>
    <message>
        <source>%1 of RAM and %2 of swap on disk; the build needs %3.</source>
        <translation>内存为 %1，磁盘交换空间为 %2；构建需要 %3。</translation>
    </message>
    <message>
        <source>%1 of RAM and no swap on disk; the build needs %2.</source>
        <translation>内存为 %1，没有磁盘交换空间；构建需要 %2。</translation>
    </message>
    <message>
        <source>%1 of RAM; the build needs %2, swap included.</source>
        <translation>内存为 %1；构建需要 %2（含交换空间）。</translation>
    </message>
    <message>
        <source>When memory runs out the compiler is killed, often hours in.</source>
        <translation>内存耗尽时编译器会被终止，而这往往发生在构建数小时之后。</translation>
    </message>
    <message>
        <source>Compilers take turns when memory is short, but the largest must fit by itself, or it is killed, often hours in.</source>
        <translation>内存紧张时编译器会轮流运行，但内存必须能单独容纳占用最大的那个，否则它会被终止，而这往往发生在构建数小时之后。</translation>
    </message>
    <message>
        <source>The %1 of zram does not count, since it lives in RAM.</source>
        <translation>%1 的 zram 不计在内，因为它本身占用内存。</translation>
    </message>
    <message>
        <source>%1 of disk is free for the work folder; the build needs about %2.</source>
        <translation>工作文件夹有 %1 可用磁盘空间；构建约需 %2。</translation>
    </message>
    <message>
        <source>A build stops when its disk is full.</source>
        <translation>磁盘写满时，构建会停止。</translation>
    </message>
    <message>
        <source>Free %1 more, or choose a work folder on a larger disk.</source>
        <translation>请再释放 %1，或选择更大磁盘上的工作文件夹。</translation>
    </message>
    <message>
        <source>This system has no apt, so its packages cannot be checked.</source>
        <translation>此系统没有 apt，无法检查其软件包。</translation>
    </message>
    <message>
        <source>Make sure that it has its own versions of these: %1.</source>
        <translation>请确认系统中装有以下软件包的对应版本：%1。</translation>
    </message>
    <message>
        <source>The packages that the build needs are installed.</source>
        <translation>构建所需的软件包均已安装。</translation>
    </message>
    <message>
        <source>It needs %1.</source>
        <translation>需要 %1。</translation>
    </message>
    <message>
        <source>The build first installs these system packages: %1.</source>
        <translation>构建会先安装这些系统软件包：%1。</translation>
    </message>
    <message>
        <source>You need do nothing. Installing them now shows at once whether they can be had.</source>
        <translation>您无需操作。现在安装则可立即知道能否获取。</translation>
    </message>
    <message>
        <source>Packages are missing: %1.</source>
        <translation>缺少软件包：%1。</translation>
    </message>
    <message>
        <source>The build is likely to fail without them.</source>
        <translation>缺少这些软件包，构建很可能失败。</translation>
    </message>
    <message>
        <source>The board downloads through this PC, which must stay on meanwhile.</source>
        <translation>开发板将通过本机下载，其间本机须保持开机。</translation>
    </message>
    <message>
        <source>Every download host answers.</source>
        <translation>所有下载站点均有响应。</translation>
    </message>
    <message>
        <source>The build downloads from %1.</source>
        <translation>构建将从 %1 下载。</translation>
    </message>
    <message>
        <source>This computer cannot reach %1.</source>
        <translation>本机无法访问 %1。</translation>
    </message>
    <message>
        <source>The build downloads from there. Check the network and any proxy.</source>
        <translation>构建需要从该处下载。请检查网络和代理设置。</translation>
    </message>
    <message>
        <source>The board cannot reach %1.</source>
        <translation>开发板无法访问 %1。</translation>
    </message>
    <message>
        <source>The build downloads from there. A board that is connected by USB alone has no internet of its own.</source>
        <translation>构建需要从该处下载。仅通过 USB 连接的开发板自身无法上网。</translation>
    </message>
    <message>
        <source>Other hosts answer, so these may be down or blocked. A download that has a mirror can still succeed.</source>
        <translation>其他站点有响应，因此这些站点可能有故障或被屏蔽。有镜像站的下载项仍可能成功。</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1 天</translation>
    </message>
    <message>
        <source>The board&apos;s clock agrees with this PC&apos;s.</source>
        <translation>开发板的时钟与本机一致。</translation>
    </message>
    <message>
        <source>With a wrong clock, apt and secure downloads reject valid certificates, and build tools misjudge what to rebuild.</source>
        <translation>时钟不准时，apt 和安全下载会拒绝有效的证书，构建工具也会误判哪些内容需要重新构建。</translation>
    </message>
    <message>
        <source>The board&apos;s clock is %1 behind this PC&apos;s.</source>
        <translation>开发板的时钟比本机慢 %1。</translation>
    </message>
    <message>
        <source>The board&apos;s clock is %1 ahead of this PC&apos;s.</source>
        <translation>开发板的时钟比本机快 %1。</translation>
    </message>
    <message>
        <source>The power mode %1 is the board&apos;s fastest.</source>
        <translation>功耗模式 %1 已是此开发板最快的模式。</translation>
    </message>
    <message>
        <source>A low power mode switches cores off or slows them, so the build takes longer. Keep it if the power supply is weak.</source>
        <translation>低功耗模式会关闭部分核心或降低其频率，使构建用时更长。如果电源功率不足，请保持此模式。</translation>
    </message>
    <message>
        <source>The power mode %1 uses %2 cores; %3 would use %4.</source>
        <translation>功耗模式 %1 使用 %2 个核心，而 %3 可使用 %4 个。</translation>
    </message>
    <message>
        <source>The power mode %1 runs the cores slower than %2 would.</source>
        <translation>功耗模式 %1 下的核心频率低于 %2。</translation>
    </message>
    <message>
        <source>The clocks are held at full speed.</source>
        <translation>时钟已锁定在最高频率。</translation>
    </message>
    <message>
        <source>Clocks speed up by themselves under load, so holding them gains little.</source>
        <translation>有负载时频率会自动提高，因此锁定频率的收益不大。</translation>
    </message>
    <message>
        <source>The clocks follow the load.</source>
        <translation>时钟频率随负载变化。</translation>
    </message>
    <message>
        <source>The build keeps running after you log out.</source>
        <translation>您注销后，构建会继续运行。</translation>
    </message>
    <message>
        <source>This system ends a user&apos;s programs at logout (KillUserProcesses=yes), unless lingering is on for that user.</source>
        <translation>除非为用户开启了驻留（lingering），否则此系统会在用户注销时结束其程序（KillUserProcesses=yes）。</translation>
    </message>
    <message>
        <source>The build would be killed when you log out.</source>
        <translation>您注销时，构建会被终止。</translation>
    </message>
    <message>
        <source>The build would be killed when the connection closes.</source>
        <translation>连接关闭时，构建会被终止。</translation>
    </message>
    <message>
        <source>It is not known whether CUDA is installed.</source>
        <translation>无法确定是否已安装 CUDA。</translation>
    </message>
    <message>
        <source>This build is set to use the GPU, which needs the CUDA toolkit.</source>
        <translation>此构建已设为使用 GPU，因此需要 CUDA 工具包。</translation>
    </message>
    <message>
        <source>CUDA is not installed.</source>
        <translation>未安装 CUDA。</translation>
    </message>
    <message>
        <source>Build without CUDA</source>
        <translation>不使用 CUDA 构建</translation>
    </message>
    <message>
        <source>Switches CUDA off. The result will not use a GPU.</source>
        <translation>关闭 CUDA。构建结果将不使用 GPU。</translation>
    </message>
    <message>
        <source>Use %1 %2</source>
        <translation>使用 %1 %2</translation>
    </message>
    <message>
        <source>Sets %1 to %2.</source>
        <translation>将 %1 设为 %2。</translation>
    </message>
    <message>
        <source>%1 is %2, but the version here is %3.</source>
        <translation>%1 为 %2，但实际安装的版本是 %3。</translation>
    </message>
    <message>
        <source>The build looks for the version that is named, and stops without it.</source>
        <translation>构建会查找指定的版本，找不到就会停止。</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>使用 %1</translation>
    </message>
    <message>
        <source>CUDA %1 is installed.</source>
        <translation>已安装 CUDA %1。</translation>
    </message>
    <message>
        <source>The build compiles GPU code with CUDA&apos;s compiler, nvcc.</source>
        <translation>构建使用 CUDA 的编译器 nvcc 编译 GPU 代码。</translation>
    </message>
    <message>
        <source>CUDA %1 has its libraries here, but not its compiler.</source>
        <translation>已安装 CUDA %1 的库，但未安装其编译器。</translation>
    </message>
    <message>
        <source>CUDA %1 is installed. It is not on the PATH, but the build finds it.</source>
        <translation>已安装 CUDA %1。它不在 PATH 中，但构建能找到它。</translation>
    </message>
    <message>
        <source>CUDA %1 is installed, but nvcc is not on the PATH.</source>
        <translation>已安装 CUDA %1，但 nvcc 不在 PATH 中。</translation>
    </message>
    <message>
        <source>A build that cannot find nvcc fails, or quietly leaves the GPU out.</source>
        <translation>找不到 nvcc 时，构建会失败，或不加提示地略过 GPU 支持。</translation>
    </message>
    <message>
        <source>Add to the PATH</source>
        <translation>添加到 PATH</translation>
    </message>
    <message>
        <source>Gives this build a PATH of %1 and the system&apos;s usual folders. Your login is not changed.</source>
        <translation>将此构建的 PATH 设为 %1 加上系统的常用文件夹。不会更改您的登录环境。</translation>
    </message>
    <message>
        <source>cuDNN %1 is installed.</source>
        <translation>已安装 cuDNN %1。</translation>
    </message>
    <message>
        <source>This build is set to use cuDNN, NVIDIA&apos;s library for neural networks.</source>
        <translation>此构建已设为使用 NVIDIA 的神经网络库 cuDNN。</translation>
    </message>
    <message>
        <source>cuDNN is not installed.</source>
        <translation>未安装 cuDNN。</translation>
    </message>
    <message>
        <source>It is not known whether cuDNN is installed.</source>
        <translation>无法确定是否已安装 cuDNN。</translation>
    </message>
    <message>
        <source>cuDNN %1 was made for CUDA %2, but the CUDA here is %3.</source>
        <translation>cuDNN %1 适用于 CUDA %2，但实际安装的 CUDA 是 %3。</translation>
    </message>
    <message>
        <source>Such a pair fails to link, or gives wrong results. Install the cuDNN for this CUDA, or point /usr/local/cuda at CUDA %1.</source>
        <translation>这种组合会导致链接失败或结果错误。请安装适用于此 CUDA 的 cuDNN，或让 /usr/local/cuda 指向 CUDA %1。</translation>
    </message>
    <message>
        <source>A cuDNN was copied by hand into the CUDA folder.</source>
        <translation>CUDA 文件夹中有手动复制的 cuDNN。</translation>
    </message>
    <message>
        <source>It hides JetPack&apos;s own cuDNN. Programs then build and run without an error, but give wrong results, such as no detections.</source>
        <translation>它遮蔽了 JetPack 自带的 cuDNN。程序构建和运行时都不会报错，但结果有误，例如检测不到任何目标。</translation>
    </message>
    <message>
        <source>A copy that was made for another system gives wrong results without an error. JetPack&apos;s own cuDNN is not installed, so install that once the copy is aside.</source>
        <translation>为其他系统构建的副本会导致结果有误且不报错。JetPack 自带的 cuDNN 尚未安装，请在移走副本后安装。</translation>
    </message>
    <message>
        <source>%1 %2 suits this build, which needs %3.</source>
        <translation>%1 %2 符合此构建的要求（%3）。</translation>
    </message>
    <message>
        <source>%1 is at version %2, but this build needs %3.</source>
        <translation>%1 的版本为 %2，但此构建需要 %3。</translation>
    </message>
    <message>
        <source>The recipe does not build with other versions of %1.</source>
        <translation>此配方无法用其他版本的 %1 构建。</translation>
    </message>
    <message>
        <source>Install JetPack</source>
        <translation>安装 JetPack</translation>
    </message>
    <message>
        <source>Installs NVIDIA&apos;s package nvidia-jetpack with apt, which brings CUDA, cuDNN and TensorRT for this release. It downloads several gigabytes.</source>
        <translation>用 apt 安装 NVIDIA 的 nvidia-jetpack 软件包，其中包含适用于此版本的 CUDA、cuDNN 和 TensorRT。需下载数 GB 的数据。</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2 中的 %1</translation>
    </message>
    <message>
        <source>The build is for this GPU, of compute capability %1.</source>
        <translation>此构建针对当前 GPU，其计算能力为 %1。</translation>
    </message>
    <message>
        <source>GPU code runs only on the compute capabilities that it was built for, and each one adds to the build time.</source>
        <translation>GPU 代码只能在构建时指定的计算能力上运行，而每多一项都会增加构建时间。</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, but this GPU has compute capability %3.</source>
        <translation>%1 为“%2”，但此 GPU 的计算能力为 %3。</translation>
    </message>
    <message>
        <source>The result would not run on this GPU. Keep the value only if you are building for another board.</source>
        <translation>构建结果将无法在此 GPU 上运行。仅在为其他开发板构建时才应保留此值。</translation>
    </message>
    <message>
        <source>%1 lists %2, which CUDA %3 cannot compile for.</source>
        <translation>%1 中包含 %2，但 CUDA %3 无法为其编译。</translation>
    </message>
    <message>
        <source>nvcc stops at a GPU that is too new or too old for it.</source>
        <translation>遇到过新或过旧的 GPU 时，nvcc 会停止。</translation>
    </message>
    <message>
        <source>The build is for this GPU (%1) and for others: %2.</source>
        <translation>此构建针对当前 GPU（%1）以及其他 GPU：%2。</translation>
    </message>
    <message>
        <source>Take them out</source>
        <translation>移除这些选项</translation>
    </message>
    <message>
        <source>Takes these flags out of your values and keeps the rest.</source>
        <translation>从您的变量值中移除这些选项，其余内容保持不变。</translation>
    </message>
    <message>
        <source>Some flags are for another kind of processor: %1.</source>
        <translation>部分编译选项适用于其他类型的处理器：%1。</translation>
    </message>
    <message>
        <source>This is a 64-bit ARM processor, and its compiler rejects flags for x86 and for 32-bit ARM.</source>
        <translation>这是 64 位 ARM 处理器，其编译器不接受 x86 和 32 位 ARM 的选项。</translation>
    </message>
</context>
<context>
    <name>cli</name>
    <message>
        <source>Print the commands and change nothing.</source>
        <translation>只输出命令，不做任何更改。</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>完成。</translation>
    </message>
    <message>
        <source>To take it back: jetwright undo %1</source>
        <translation>要撤销：jetwright undo %1</translation>
    </message>
    <message>
        <source>Follow a job to its end, then fetch the result.</source>
        <translation>跟踪任务直至结束，然后取回结果。</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>ADDRESS</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>FROM</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>WHAT</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Looking for boards</source>
        <translation>正在查找开发板</translation>
    </message>
    <message>
        <source>No board was found. You can try this:</source>
        <translation>未找到开发板。您可以试试：</translation>
    </message>
    <message>
        <source>No board is saved or on USB. Add --find to look at serial ports and the network too.</source>
        <translation>没有已保存或通过 USB 连接的开发板。添加 --find 可同时查找串口和网络。</translation>
    </message>
    <message>
        <source>List your saved boards, and the one on USB.</source>
        <translation>列出已保存的开发板和通过 USB 连接的开发板。</translation>
    </message>
    <message>
        <source>Also look at serial ports, and ask the network by mDNS.</source>
        <translation>同时查找串口，并通过 mDNS 查询网络。</translation>
    </message>
    <message>
        <source>A build with --build-on does not compile on the board, so it takes no helpers.</source>
        <translation>使用 --build-on 的构建不在开发板上编译，因此不能使用协助机器。</translation>
    </message>
    <message>
        <source>Give one of them.</source>
        <translation>请只使用其中一个。</translation>
    </message>
    <message>
        <source>With --share-internet, let it reach this PC and its private networks too.</source>
        <translation>与 --share-internet 同用时，也允许开发板访问本机及其所在的专用网络。</translation>
    </message>
    <message>
        <source>Wait on the board until your other jobs there have ended.</source>
        <translation>在开发板上等待，直到您在该板上的其他任务结束。</translation>
    </message>
    <message>
        <source>Have the board tell this ntfy topic or webhook when the job ends.</source>
        <translation>任务结束时，让开发板通知此 ntfy 主题或 webhook。</translation>
    </message>
    <message>
        <source>Then install the result on the board and check it.</source>
        <translation>随后在开发板上安装并检查结果。</translation>
    </message>
    <message>
        <source>Build on a board, follow the build and fetch the result.</source>
        <translation>在开发板上构建，跟踪进度并取回结果。</translation>
    </message>
    <message>
        <source>%1 can build for Jetsons. It has %2 cores, %3 of memory, and %4 free in %5.</source>
        <translation>%1 可以为 Jetson 构建。它有 %2 个核心、%3 内存，%5 中有 %4 可用空间。</translation>
    </message>
    <message>
        <source>Its copies of boards&apos; systems (remove one with --remove ID):</source>
        <translation>其上的开发板系统副本（可用 --remove ID 删除）：</translation>
    </message>
    <message>
        <source>Add --install to install what is missing.</source>
        <translation>添加 --install 可安装缺少的软件包。</translation>
    </message>
    <message>
        <source>Removing %1</source>
        <translation>正在删除 %1</translation>
    </message>
    <message>
        <source>Install what is missing, after showing the commands.</source>
        <translation>先显示命令，再安装缺少的软件包。</translation>
    </message>
    <message>
        <source>Remove this copy of a board&apos;s system, with its caches.</source>
        <translation>删除此开发板系统副本及其缓存。</translation>
    </message>
    <message>
        <source>Check whether this PC, or another machine, can build for boards.</source>
        <translation>检查本机或另一台机器能否为开发板构建。</translation>
    </message>
    <message>
        <source>&quot;local&quot; for this PC, or a machine as for --on.</source>
        <translation>&quot;local&quot; 表示本机，也可以像 --on 那样指定一台机器。</translation>
    </message>
    <message>
        <source>Not included: %1</source>
        <translation>未包含：%1</translation>
    </message>
    <message>
        <source>Secrets have been blanked out. Look through the files before you share them.</source>
        <translation>机密信息已隐去。分享前请先查看这些文件。</translation>
    </message>
    <message>
        <source>Name the file to write.</source>
        <translation>请指定要写入的文件。</translation>
    </message>
    <message>
        <source>Add --out FILE.zip.</source>
        <translation>请添加 --out FILE.zip。</translation>
    </message>
    <message>
        <source>Asking the board</source>
        <translation>正在查询开发板</translation>
    </message>
    <message>
        <source>Pack a job&apos;s logs, graphs and facts into a zip, without secrets.</source>
        <translation>将任务的日志、图表和设备属性打包为 zip 文件，不含机密信息。</translation>
    </message>
    <message>
        <source>The zip file to write.</source>
        <translation>要写入的 zip 文件。</translation>
    </message>
    <message>
        <source>Also blank out user names, host names and addresses.</source>
        <translation>同时隐去用户名、主机名和地址。</translation>
    </message>
    <message>
        <source>Do not ask the board; use only what this computer has.</source>
        <translation>不查询开发板，仅使用本机已有的内容。</translation>
    </message>
    <message>
        <source>Ending the job&apos;s processes</source>
        <translation>正在结束任务的进程</translation>
    </message>
    <message>
        <source>%1 is cancelled. To carry on with it: jetwright resume %1</source>
        <translation>%1 已取消。要继续运行：jetwright resume %1</translation>
    </message>
    <message>
        <source>%1 had already ended. Its state is: %2.</source>
        <translation>%1 此前已结束，状态为：%2。</translation>
    </message>
    <message>
        <source>End a job and all its processes.</source>
        <translation>结束任务及其所有进程。</translation>
    </message>
    <message>
        <source>Nothing has been changed.</source>
        <translation>尚未做过任何更改。</translation>
    </message>
    <message>
        <source>CHANGE</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>STATE</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>BOARD</source>
        <translation>开发板</translation>
    </message>
    <message>
        <source>WHEN</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>%1 (no undo)</source>
        <translation>%1（无法撤销）</translation>
    </message>
    <message>
        <source>List what Jetwright has changed on boards as root.</source>
        <translation>列出 Jetwright 以 root 身份对开发板所做的更改。</translation>
    </message>
    <message>
        <source>Only the changes to this board.</source>
        <translation>仅列出对此开发板的更改。</translation>
    </message>
    <message>
        <source>There are no serial ports.</source>
        <translation>没有串口。</translation>
    </message>
    <message>
        <source>Connected. Press Enter if nothing shows, and Ctrl+] to leave.</source>
        <translation>已连接。如果没有显示内容，请按 Enter；按 Ctrl+] 退出。</translation>
    </message>
    <message>
        <source>The port is back.</source>
        <translation>串口已恢复。</translation>
    </message>
    <message>
        <source>The port is gone. Waiting for it to return.</source>
        <translation>串口已断开，正在等待其恢复。</translation>
    </message>
    <message>
        <source>--baud takes a whole number above 0.</source>
        <translation>--baud 的值必须是大于 0 的整数。</translation>
    </message>
    <message>
        <source>Leave it out for 115200, which Jetsons use.</source>
        <translation>省略此选项即为 Jetson 使用的 115200。</translation>
    </message>
    <message>
        <source>Use a board&apos;s serial console. Ctrl+] leaves it.</source>
        <translation>使用开发板的串口控制台。按 Ctrl+] 退出。</translation>
    </message>
    <message>
        <source>A serial port such as /dev/ttyACM0, or &quot;list&quot; to name them.</source>
        <translation>串口，例如 /dev/ttyACM0；填“list”可列出所有串口。</translation>
    </message>
    <message>
        <source>The speed; 115200 unless given.</source>
        <translation>波特率，默认为 115200。</translation>
    </message>
    <message>
        <source>Delete the logs of %1, and its folder on the board?</source>
        <translation>要删除 %1 的日志及其在开发板上的文件夹吗？</translation>
    </message>
    <message>
        <source>Forget %1 and delete its logs on this computer?</source>
        <translation>要移除 %1 的记录并删除它在本机上的日志吗？</translation>
    </message>
    <message>
        <source>Deleting %1</source>
        <translation>正在删除 %1</translation>
    </message>
    <message>
        <source>To forget the job on this computer alone, add --keep-on-board.</source>
        <translation>如果只想从本机移除该任务，请添加 --keep-on-board。</translation>
    </message>
    <message>
        <source>Its result had not been fetched, and is now at %1</source>
        <translation>它的结果尚未取回，现已保存到 %1</translation>
    </message>
    <message>
        <source>%1 is deleted. Results that were fetched are kept.</source>
        <translation>已删除 %1。已取回的结果仍然保留。</translation>
    </message>
    <message>
        <source>Leave the board alone.</source>
        <translation>不改动开发板。</translation>
    </message>
    <message>
        <source>Delete a job, here and on its board.</source>
        <translation>从本机和开发板上删除任务。</translation>
    </message>
    <message>
        <source>Standard input is taken by the log.</source>
        <translation>标准输入已用于读取日志。</translation>
    </message>
    <message>
        <source>Save the log to a file, and name that.</source>
        <translation>请将日志保存为文件，并指定该文件。</translation>
    </message>
    <message>
        <source>Find the root cause in the log of a build, a program or a flash.</source>
        <translation>从构建、程序或刷机的日志中找出根本原因。</translation>
    </message>
    <message>
        <source>The log, or - for standard input.</source>
        <translation>日志文件；- 表示标准输入。</translation>
    </message>
    <message>
        <source>Advise for the board in this output of &quot;probe --json&quot;.</source>
        <translation>针对这份“probe --json”输出所描述的开发板给出建议。</translation>
    </message>
    <message>
        <source>Jetwright builds software on an NVIDIA Jetson over SSH and brings the result home.
</source>
        <translation>Jetwright 通过 SSH 在 NVIDIA Jetson 上构建软件，并将结果取回本机。
</translation>
    </message>
    <message>
        <source>Open the window.</source>
        <translation>打开窗口。</translation>
    </message>
    <message>
        <source>Open it on the practice board.</source>
        <translation>打开窗口并使用练习板。</translation>
    </message>
    <message>
        <source>Print the version.</source>
        <translation>输出版本号。</translation>
    </message>
    <message>
        <source>
A first build, with no board:  jetwright build hello-wheel --on practice --out wheels
A command&apos;s options:           jetwright COMMAND --help
Exit codes: 0 done, 1 the job or check failed, 2 bad usage or input, 3 no connection or trust.</source>
        <translation>
无需开发板的首次构建：  jetwright build hello-wheel --on practice --out wheels
查看某个命令的选项：    jetwright COMMAND --help
退出码：0 完成，1 任务或检查失败，2 用法或输入有误，3 无法连接或主机不受信任。</translation>
    </message>
    <message>
        <source>Usage: jetwright %1 [options]

%2
</source>
        <translation>用法：jetwright %1 [选项]

%2
</translation>
    </message>
    <message>
        <source>See &quot;jetwright %1 --help&quot;.</source>
        <translation>请参阅“jetwright %1 --help”。</translation>
    </message>
    <message>
        <source>Did you mean --%1?</source>
        <translation>您是指 --%1 吗？</translation>
    </message>
    <message>
        <source>The value of --%1 is empty.</source>
        <translation>--%1 的值为空。</translation>
    </message>
    <message>
        <source>%1 is missing. %2</source>
        <translation>缺少 %1。%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one argument too many.</source>
        <translation>“%1”是多余的参数。</translation>
    </message>
    <message>
        <source>Print the result as one JSON value.</source>
        <translation>将结果输出为单个 JSON 值。</translation>
    </message>
    <message>
        <source>Print this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;.</source>
        <translation>没有“%1”这个命令。</translation>
    </message>
    <message>
        <source>&quot;jetwright --help&quot; lists the commands.</source>
        <translation>运行“jetwright --help”可列出所有命令。</translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation>您是指“%1”吗？</translation>
    </message>
    <message>
        <source>The result could not be written in full to stdout: %1.</source>
        <translation>未能将结果完整写入标准输出：%1。</translation>
    </message>
    <message>
        <source>There is no finding %1 with a fix, so nothing was done about it.</source>
        <translation>没有名为 %1 且可修复的体检结果，因此未作处理。</translation>
    </message>
    <message>
        <source>Install %1? It takes %2.</source>
        <translation>要安装 %1 吗？需要%2。</translation>
    </message>
    <message>
        <source>The job %1 goes on if you stop watching it.</source>
        <translation>即使您停止查看，任务 %1 也会继续运行。</translation>
    </message>
    <message>
        <source>%1 is installed.</source>
        <translation>已安装 %1。</translation>
    </message>
    <message>
        <source>The doctor has no finding named %1.</source>
        <translation>体检没有名为 %1 的结果项。</translation>
    </message>
    <message>
        <source>Examine only this Python on the board.</source>
        <translation>只给开发板上的这个 Python 做体检。</translation>
    </message>
    <message>
        <source>Apply the fix of each finding with this id. May be repeated.</source>
        <translation>修复具有此 ID 的每项体检结果。可重复指定。</translation>
    </message>
    <message>
        <source>Keep pip and uv from replacing GPU builds.</source>
        <translation>防止 pip 和 uv 替换 GPU 版本。</translation>
    </message>
    <message>
        <source>Try the packages in a board&apos;s Pythons, and mend what is broken.</source>
        <translation>给开发板各个 Python 中的软件包做体检，并修复问题。</translation>
    </message>
    <message>
        <source>None of its checks has a fix to apply.</source>
        <translation>它的各项检查都没有可应用的修复。</translation>
    </message>
    <message>
        <source>These have a fix: %1.</source>
        <translation>以下检查提供修复：%1。</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>您是指 %1 吗？</translation>
    </message>
    <message>
        <source>This plan has no check named %1.</source>
        <translation>此计划中没有名为 %1 的检查。</translation>
    </message>
    <message>
        <source>%1 Jetwright has no fix for this.</source>
        <translation>%1Jetwright 无法修复此问题。</translation>
    </message>
    <message>
        <source>%1
The board needs no change. Add this to &quot;jetwright build&quot;:</source>
        <translation>%1
无需更改开发板。请在“jetwright build”后添加：</translation>
    </message>
    <message>
        <source>%1 There is nothing to fix.</source>
        <translation>%1无需修复。</translation>
    </message>
    <message>
        <source>Apply the fix that a check offers, after showing its commands.</source>
        <translation>应用某项检查提供的修复，执行前先显示其命令。</translation>
    </message>
    <message>
        <source>The check&apos;s id, as &quot;jetwright plan&quot; shows it, such as memory.</source>
        <translation>检查的 ID，以“jetwright plan”显示的为准，例如 memory。</translation>
    </message>
    <message>
        <source>All files on the drive will be lost. It is not wiped: someone could still recover old data from it. Overwrite %1 (%2)?</source>
        <translation>驱动器上的所有文件都会丢失。这不是彻底擦除：旧数据仍可能被恢复。要覆盖 %1（%2）吗？</translation>
    </message>
    <message>
        <source>Replace the file %1?</source>
        <translation>要替换文件 %1 吗？</translation>
    </message>
    <message>
        <source>The image is on %1 as it came, with no account, key or Wi-Fi.</source>
        <translation>镜像已原样写入 %1，没有账户、密钥和 Wi-Fi。</translation>
    </message>
    <message>
        <source>The board could not be saved, so the first connection will ask about its key: %1</source>
        <translation>无法保存该开发板，因此首次连接时会询问其密钥：%1</translation>
    </message>
    <message>
        <source>The image (%1) is on %2, and verified.</source>
        <translation>镜像（%1）已写入 %2 并通过校验。</translation>
    </message>
    <message>
        <source>Once it has started, the board “%1” is at %2, with the host key %3.</source>
        <translation>启动后，开发板“%1”的地址为 %2，主机密钥为 %3。</translation>
    </message>
    <message>
        <source>--to is missing.</source>
        <translation>缺少 --to。</translation>
    </message>
    <message>
        <source>Name a whole drive, such as /dev/sdX, or a file.</source>
        <translation>请指定整个驱动器（如 /dev/sdX）或一个文件。</translation>
    </message>
    <message>
        <source>%1 was left unfinished, and will not boot.</source>
        <translation>%1 未写入完整，将无法启动。</translation>
    </message>
    <message>
        <source>Write a disk image to a card, a drive or a file, and verify it.</source>
        <translation>将磁盘镜像写入存储卡、驱动器或文件，并进行校验。</translation>
    </message>
    <message>
        <source>An .img or .iso, plain or as .zip, .xz, .gz, .bz2 or .zst.</source>
        <translation>.img 或 .iso 文件，可以是未压缩的，也可以是 .zip、.xz、.gz、.bz2 或 .zst 格式。</translation>
    </message>
    <message>
        <source>The whole drive to overwrite, or a file.</source>
        <translation>要覆盖的整个驱动器，或一个文件。</translation>
    </message>
    <message>
        <source>Also write the blocks that the image marks as unused.</source>
        <translation>同时写入镜像中标记为未使用的块。</translation>
    </message>
    <message>
        <source>The log ends with:
    %1</source>
        <translation>日志的末尾为：
    %1</translation>
    </message>
    <message>
        <source>
The job failed.
    Its whole log:  jetwright logs %1
    A debug bundle: jetwright bundle %1 --out debug.zip</source>
        <translation>
任务失败。
    完整日志：  jetwright logs %1
    生成调试包：jetwright bundle %1 --out debug.zip</translation>
    </message>
    <message>
        <source>The job was cancelled. To carry on with it: jetwright resume %1</source>
        <translation>任务已取消。要继续运行：jetwright resume %1</translation>
    </message>
    <message>
        <source>The next stage needs the sudo password. To enter it: jetwright resume %1</source>
        <translation>下一阶段需要 sudo 密码。要输入密码：jetwright resume %1</translation>
    </message>
    <message>
        <source>The job was interrupted, as by a reboot or a power cut. Its finished stages are kept. To carry on: jetwright resume %1</source>
        <translation>任务因重启、断电等原因中断。已完成的阶段仍然保留。要继续运行：jetwright resume %1</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>正在读取 %1</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>To install it: %1</source>
        <translation>安装命令：%1</translation>
    </message>
    <message>
        <source>Stopped following. The job goes on without this program.</source>
        <translation>已停止跟踪。即使本程序退出，任务仍会继续运行。</translation>
    </message>
    <message>
        <source>Follow it again with &quot;jetwright attach %1&quot;, or end it with &quot;jetwright cancel %1&quot;.</source>
        <translation>可用“jetwright attach %1”重新跟踪，或用“jetwright cancel %1”结束任务。</translation>
    </message>
    <message>
        <source>If the board has a new address: jetwright attach %1 --on TARGET</source>
        <translation>如果开发板的地址已变更：jetwright attach %1 --on TARGET</translation>
    </message>
    <message>
        <source>Nothing is lost on the board. Afterwards: jetwright attach %1</source>
        <translation>开发板上的内容不会丢失。之后请运行：jetwright attach %1</translation>
    </message>
    <message>
        <source>To carry on: jetwright attach %1
To build on the board: jetwright resume %1 --on-board</source>
        <translation>要继续：jetwright attach %1
要在开发板上构建：jetwright resume %1 --on-board</translation>
    </message>
    <message>
        <source>To use it, type this on the board:
    %1</source>
        <translation>要使用它，请在开发板上输入：
    %1</translation>
    </message>
    <message>
        <source>Put the results in this folder.</source>
        <translation>将结果存放到此文件夹。</translation>
    </message>
    <message>
        <source>Print the job&apos;s id and return; the job goes on.</source>
        <translation>输出任务 ID 后立即返回，任务继续运行。</translation>
    </message>
    <message>
        <source>Copy the log to stderr as it comes.</source>
        <translation>将日志实时输出到标准错误。</translation>
    </message>
    <message>
        <source>The board&apos;s new address.</source>
        <translation>开发板的新地址。</translation>
    </message>
    <message>
        <source>Job %1 on %2</source>
        <translation>任务 %1，运行于 %2</translation>
    </message>
    <message>
        <source>The build itself ended well. To fetch its result: jetwright pull %1</source>
        <translation>构建本身已成功完成。要取回结果：jetwright pull %1</translation>
    </message>
    <message>
        <source>Some parts are finished. To fetch those: jetwright pull %1</source>
        <translation>有些部分已完成。要获取它们，请运行：jetwright pull %1</translation>
    </message>
    <message>
        <source>It goes back to the board only while it is followed: jetwright attach %1</source>
        <translation>只有在跟踪任务时，它才会回到开发板：jetwright attach %1</translation>
    </message>
    <message>
        <source>The board can download only while the job is followed: jetwright attach %1</source>
        <translation>只有在跟踪任务期间，开发板才能下载：jetwright attach %1</translation>
    </message>
    <message>
        <source>Done. There is no file to fetch.</source>
        <translation>已完成。没有要获取的文件。</translation>
    </message>
    <message>
        <source>Done. Each file matches the checksum taken on the board.</source>
        <translation>完成。所有文件均与开发板上记录的校验和一致。</translation>
    </message>
    <message>
        <source>Another file named %1 is in %2, so the new one went into a folder of its own.</source>
        <translation>%2 中已有另一个名为 %1 的文件，因此新文件已存入单独的文件夹。</translation>
    </message>
    <message>
        <source>It is kept in the library as %1.</source>
        <translation>已保存到库中，条目为 %1。</translation>
    </message>
    <message>
        <source>The result is faulty: a wheel was damaged or mislabelled when it was made.
    How it was packed: jetwright logs %1</source>
        <translation>结果有缺陷：某个 wheel 包在开发板上生成时就已损坏或标记有误。
    查看打包过程：jetwright logs %1</translation>
    </message>
    <message>
        <source>Check whether this PC, or other boards, can compile for a board.</source>
        <translation>检查本机或其他开发板能否为某块开发板编译。</translation>
    </message>
    <message>
        <source>To install what is missing, even while the build runs: %1 --install</source>
        <translation>如需安装缺少的软件包（构建期间也可以）：%1 --install</translation>
    </message>
    <message>
        <source>Let this PC compile for the board while it follows the build.</source>
        <translation>让本机在跟踪构建期间为开发板编译。</translation>
    </message>
    <message>
        <source>The same, with the cross compiler in this folder.</source>
        <translation>同上，但使用此文件夹中的交叉编译器。</translation>
    </message>
    <message>
        <source>Let another board compile too: a saved name or an address. May be repeated.</source>
        <translation>让另一块开发板也参与编译：已保存的名称或地址。可重复指定。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Looking at the helpers</source>
        <translation>正在检查协助机</translation>
    </message>
    <message>
        <source>Nothing was started. Correct that option, or leave it out.</source>
        <translation>未启动任何任务。请更正或去掉该选项。</translation>
    </message>
    <message>
        <source>So for now the board builds alone.</source>
        <translation>因此开发板暂时独自构建。</translation>
    </message>
    <message>
        <source>Install a job&apos;s result on its board and check it.</source>
        <translation>在任务所在的开发板上安装并检查其结果。</translation>
    </message>
    <message>
        <source>There is no terminal on which to ask: %1</source>
        <translation>没有可用于询问的终端：%1</translation>
    </message>
    <message>
        <source>Add --yes to agree.</source>
        <translation>如同意，请添加 --yes。</translation>
    </message>
    <message>
        <source>Log in with this private key.</source>
        <translation>使用此私钥登录。</translation>
    </message>
    <message>
        <source>Keep host keys in this file instead of ~/.ssh/known_hosts.</source>
        <translation>将主机密钥保存在此文件中，而不是 ~/.ssh/known_hosts。</translation>
    </message>
    <message>
        <source>Trust a board that is not known yet. A changed key is still refused.</source>
        <translation>信任尚未连接过的开发板。密钥已改变时仍会拒绝。</translation>
    </message>
    <message>
        <source>Read each password that is needed as a line from stdin.</source>
        <translation>从标准输入读取所需的密码，每行一个。</translation>
    </message>
    <message>
        <source>Answer confirmations with yes. It never overrides a blocker.</source>
        <translation>对所有确认均回答“是”。不会绕过阻断项。</translation>
    </message>
    <message>
        <source>Build below this folder of the board, such as one on an SSD.</source>
        <translation>在开发板的此文件夹下构建，例如 SSD 上的文件夹。</translation>
    </message>
    <message>
        <source>The board: [user@]host[:port], a saved board&apos;s name, an SSH alias, &quot;local&quot; or &quot;practice&quot;.</source>
        <translation>开发板：[user@]host[:port]、已保存开发板的名称、SSH 别名、“local”或“practice”。</translation>
    </message>
    <message>
        <source>A job&apos;s id, or the start of it. &quot;jetwright jobs&quot; lists them.</source>
        <translation>任务 ID 或其开头部分。运行“jetwright jobs”可列出所有任务。</translation>
    </message>
    <message>
        <source>%1 (on %2)</source>
        <translation>%1（在 %2 上）</translation>
    </message>
    <message>
        <source>Fetching %1 of %2: %3</source>
        <translation>正在取回 %3：%1 / %2</translation>
    </message>
    <message>
        <source>      Failed after %1 with exit code %2</source>
        <translation>      失败，用时 %1，退出码 %2</translation>
    </message>
    <message>
        <source>      %1 after %2</source>
        <translation>      %1，用时 %2</translation>
    </message>
    <message>
        <source>Warning: %1 %2</source>
        <translation>警告：%1%2</translation>
    </message>
    <message>
        <source>      Memory is short, so compilers take turns: some are held back until others finish.</source>
        <translation>      内存紧张，编译器将轮流运行：部分编译器会暂缓，等其他编译器完成后再继续。</translation>
    </message>
    <message>
        <source>Running for %1</source>
        <translation>已运行 %1</translation>
    </message>
    <message>
        <source>%1 (compilers held back: %2)</source>
        <translation>%1（已暂缓的编译器：%2）</translation>
    </message>
    <message>
        <source>The link is down, which does not stop the job. Reconnecting. (%1)</source>
        <translation>连接已中断，但任务不受影响。正在重新连接。（%1）</translation>
    </message>
    <message>
        <source>Next try in %1</source>
        <translation>%1后重试</translation>
    </message>
    <message>
        <source>Connected again.</source>
        <translation>已重新连接。</translation>
    </message>
    <message>
        <source>%1 (when last seen)</source>
        <translation>%1（上次获知的状态）</translation>
    </message>
    <message>
        <source>JOB</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>STARTED</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>TIME</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>There are no jobs yet. Try: jetwright build hello-wheel --on practice</source>
        <translation>还没有任务。可以试试：jetwright build hello-wheel --on practice</translation>
    </message>
    <message>
        <source>List the builds, newest first.</source>
        <translation>列出构建，最新的排在最前。</translation>
    </message>
    <message>
        <source>Do not ask the boards how unfinished jobs stand.</source>
        <translation>不向开发板查询未完成任务的状态。</translation>
    </message>
    <message>
        <source>ENTRY</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>BUILT</source>
        <translation>构建时间</translation>
    </message>
    <message>
        <source>SIZE</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>FOR</source>
        <translation>适用于</translation>
    </message>
    <message>
        <source>The library takes %1 in %2.</source>
        <translation>库位于 %2，占用 %1。</translation>
    </message>
    <message>
        <source>The library is empty.</source>
        <translation>库是空的。</translation>
    </message>
    <message>
        <source>Checking the files of %1</source>
        <translation>正在检查 %1 的文件</translation>
    </message>
    <message>
        <source>To install a wheel from there:
%1</source>
        <translation>从那里安装 wheel 的方法：
%1</translation>
    </message>
    <message>
        <source>No folder is named.</source>
        <translation>未指定文件夹。</translation>
    </message>
    <message>
        <source>Add --out DIR.</source>
        <translation>请添加 --out DIR。</translation>
    </message>
    <message>
        <source>Copying (%1%)</source>
        <translation>正在复制（%1%）</translation>
    </message>
    <message>
        <source>Remove %1 from the library?</source>
        <translation>要从库中移除 %1 吗？</translation>
    </message>
    <message>
        <source>%1 is removed, which freed %2.</source>
        <translation>已移除 %1，释放了 %2。</translation>
    </message>
    <message>
        <source>List the results that are kept in the wheel library.</source>
        <translation>列出 Wheel 库中保存的结果。</translation>
    </message>
    <message>
        <source>Check an entry&apos;s files and tell how it was made.</source>
        <translation>检查条目的文件，并显示其构建详情。</translation>
    </message>
    <message>
        <source>Copy the library&apos;s wheels into a folder that pip takes.</source>
        <translation>将库中的 wheel 包复制到可供 pip 使用的文件夹。</translation>
    </message>
    <message>
        <source>The folder. Wheels from an earlier export stay in it.</source>
        <translation>目标文件夹。其中先前导出的 wheel 包会保留。</translation>
    </message>
    <message>
        <source>Only this entry. May be repeated.</source>
        <translation>仅限此条目。可多次使用。</translation>
    </message>
    <message>
        <source>Remove an entry from the library.</source>
        <translation>从库中移除条目。</translation>
    </message>
    <message>
        <source>No board is named.</source>
        <translation>未指定开发板。</translation>
    </message>
    <message>
        <source>Add --on user@host once for each board. --all-saved takes those that the window has saved.</source>
        <translation>请为每块开发板添加一次 --on user@host。--all-saved 会选用窗口中已保存的开发板。</translation>
    </message>
    <message>
        <source>%1: installed</source>
        <translation>%1：已安装</translation>
    </message>
    <message>
        <source>%1: not installed</source>
        <translation>%1：未安装</translation>
    </message>
    <message>
        <source>Installing %1 on %2</source>
        <translation>正在将 %1 安装到 %2</translation>
    </message>
    <message>
        <source>A board to install it on, or the name of a saved one. May be repeated.</source>
        <translation>要安装到的开发板，或已保存的开发板名称。可多次使用。</translation>
    </message>
    <message>
        <source>Install it on every saved board.</source>
        <translation>安装到所有已保存的开发板。</translation>
    </message>
    <message>
        <source>Do not install the recipe&apos;s apt packages where they are missing.</source>
        <translation>即使缺少配方所需的 apt 软件包，也不安装。</translation>
    </message>
    <message>
        <source>Install an entry on boards that it fits, and check it there.</source>
        <translation>将条目安装到适用的开发板，并在板上检查。</translation>
    </message>
    <message>
        <source>An entry&apos;s id, or the start of it. &quot;jetwright library&quot; lists them.</source>
        <translation>条目 ID 或其开头部分。运行“jetwright library”可列出所有条目。</translation>
    </message>
    <message>
        <source>The library has a matching build from %1. To install that instead:
    jetwright library install %2 --on %3</source>
        <translation>库中有一个 %1 的匹配构建。如需改为安装它：
    jetwright library install %2 --on %3</translation>
    </message>
    <message>
        <source>The recipe has been updated since then.</source>
        <translation>此后配方已有更新。</translation>
    </message>
    <message>
        <source>The job has no stage &quot;%1&quot;.</source>
        <translation>该任务没有阶段“%1”。</translation>
    </message>
    <message>
        <source>Its stages are: %1</source>
        <translation>它的阶段有：%1</translation>
    </message>
    <message>
        <source>%1 This is the log as far as this computer has it.</source>
        <translation>%1以下是本机已有的日志。</translation>
    </message>
    <message>
        <source>Only this stage.</source>
        <translation>仅输出此阶段。</translation>
    </message>
    <message>
        <source>Only the latest attempt.</source>
        <translation>仅输出最近一次尝试。</translation>
    </message>
    <message>
        <source>Print a job&apos;s log, byte for byte.</source>
        <translation>逐字节原样输出任务的日志。</translation>
    </message>
    <message>
        <source>Stage %1, as root: %2</source>
        <translation>阶段 %1（以 root 身份运行）：%2</translation>
    </message>
    <message>
        <source>Stage %1: %2</source>
        <translation>阶段 %1：%2</translation>
    </message>
    <message>
        <source>%1, for %2</source>
        <translation>%1，目标为 %2</translation>
    </message>
    <message>
        <source>Tried on: %1</source>
        <translation>测试情况：%1</translation>
    </message>
    <message>
        <source>
Only with --install:

%1</source>
        <translation>
仅在使用 --install 时：

%1</translation>
    </message>
    <message>
        <source>
Values (change one with --set NAME=VALUE)</source>
        <translation>
变量值（可用 --set NAME=VALUE 修改）</translation>
    </message>
    <message>
        <source>
It is built on %1, in %2. The board would take %3.</source>
        <translation>
将在 %1 上构建，用时%2。开发板则需要%3。</translation>
    </message>
    <message>
        <source>
Checks
%1</source>
        <translation>
检查
%1</translation>
    </message>
    <message>
        <source>--script and --json each say what to print.</source>
        <translation>--script 和 --json 都用于指定输出内容。</translation>
    </message>
    <message>
        <source>Plan for the board in this output of &quot;probe --json&quot;.</source>
        <translation>根据“probe --json”的这份输出所描述的开发板制定计划。</translation>
    </message>
    <message>
        <source>Print the plan as a script that runs without Jetwright.</source>
        <translation>将计划输出为可脱离 Jetwright 运行的脚本。</translation>
    </message>
    <message>
        <source>Save the given values under this name.</source>
        <translation>以此名称保存给定的变量值。</translation>
    </message>
    <message>
        <source>Show what a build would run, and check the board for it.</source>
        <translation>显示构建将运行的内容，并检查开发板是否满足条件。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not PART=ORIGIN.</source>
        <translation>“%1”不是 PART=ORIGIN 的形式。</translation>
    </message>
    <message>
        <source>The parts are %1, and the origins %2.</source>
        <translation>可选的部分有 %1，来源有 %2。</translation>
    </message>
    <message>
        <source>The board has no Python that runs at &quot;%1&quot;.</source>
        <translation>开发板上的“%1”处没有可运行的 Python。</translation>
    </message>
    <message>
        <source>Install Python on the board.</source>
        <translation>请在开发板上安装 Python。</translation>
    </message>
    <message>
        <source>These were found: %1</source>
        <translation>找到了这些：%1</translation>
    </message>
    <message>
        <source>An id from &quot;jetwright recipes&quot;, or the path of a recipe file. Several make one job.</source>
        <translation>“jetwright recipes”列出的 ID，或配方文件的路径。指定多个时合为一个任务。</translation>
    </message>
    <message>
        <source>Give a variable a value. PART.NAME sets it for one part. May be repeated.</source>
        <translation>为变量赋值。PART.NAME 仅为一个部分设置。可多次使用。</translation>
    </message>
    <message>
        <source>Take values from export lines, a .env file or a Makefile snippet.</source>
        <translation>从 export 语句、.env 文件或 Makefile 片段中读取变量值。</translation>
    </message>
    <message>
        <source>Build and install for this Python on the board.</source>
        <translation>为开发板上的此 Python 构建并安装。</translation>
    </message>
    <message>
        <source>Take a part from installed, library, prebuilt or source. May be repeated.</source>
        <translation>指定某个部分的来源：installed、library、prebuilt 或 source。可多次使用。</translation>
    </message>
    <message>
        <source>Let the board download through this PC, which must stay on.</source>
        <translation>让开发板通过本机下载，本机须保持开机。</translation>
    </message>
    <message>
        <source>--on and --facts each name a board.</source>
        <translation>--on 和 --facts 都用于指定开发板。</translation>
    </message>
    <message>
        <source>Start from the values saved under this name.</source>
        <translation>以此名称下保存的变量值为基础。</translation>
    </message>
    <message>
        <source>Build on this machine, in a copy of the board&apos;s system. &quot;local&quot; is this PC.</source>
        <translation>在这台机器上、于开发板系统的副本中构建。&quot;local&quot; 表示本机。</translation>
    </message>
    <message>
        <source>Add --on user@host, or --on practice to try it on this computer.</source>
        <translation>请添加 --on user@host，或添加 --on practice 在本机上试用。</translation>
    </message>
    <message>
        <source>To set it up: jetwright builder %1 --install</source>
        <translation>要进行设置：jetwright builder %1 --install</translation>
    </message>
    <message>
        <source>Checking %1</source>
        <translation>正在检查 %1</translation>
    </message>
    <message>
        <source>Parts (change one with --from PART=ORIGIN)</source>
        <translation>组成部分（可用 --from PART=ORIGIN 更改）</translation>
    </message>
    <message>
        <source>It installs into the Python environment %1.</source>
        <translation>将安装到 Python 环境 %1 中。</translation>
    </message>
    <message>
        <source>Read what a board is and has.</source>
        <translation>读取开发板的型号和软硬件信息。</translation>
    </message>
    <message>
        <source>Fetch from the board whatever results the folder lacks.</source>
        <translation>从开发板取回文件夹中缺少的结果。</translation>
    </message>
    <message>
        <source>A password for the card is missing.</source>
        <translation>缺少存储卡所需的密码。</translation>
    </message>
    <message>
        <source>With --password-stdin, give the account&apos;s on the first line and with --wifi the network&apos;s on the second, which is empty for an open network.</source>
        <translation>使用 --password-stdin 时，第一行给出账户密码；若有 --wifi，第二行给出网络密码，开放网络则留空。</translation>
    </message>
    <message>
        <source>Password for %1 on the board: </source>
        <translation>开发板上 %1 的密码： </translation>
    </message>
    <message>
        <source>The same again: </source>
        <translation>再输入一次： </translation>
    </message>
    <message>
        <source>The two passwords differ.</source>
        <translation>两次输入的密码不一致。</translation>
    </message>
    <message>
        <source>Type them again.</source>
        <translation>请重新输入。</translation>
    </message>
    <message>
        <source>Password of the Wi-Fi network %1: </source>
        <translation>Wi-Fi 网络 %1 的密码： </translation>
    </message>
    <message>
        <source>Looking for the licence in the image</source>
        <translation>正在镜像中查找许可协议</translation>
    </message>
    <message>
        <source>Make this account, so that the card starts with no questions.</source>
        <translation>创建此账户，使存储卡启动时不再提问。</translation>
    </message>
    <message>
        <source>The board&apos;s name. By default jetson, numbered if a saved board has that.</source>
        <translation>开发板的名称。默认为 jetson；若已保存的开发板用了该名称，则加上编号。</translation>
    </message>
    <message>
        <source>Let the public SSH key in this file log in.</source>
        <translation>允许用此文件中的 SSH 公钥登录。</translation>
    </message>
    <message>
        <source>Have the board join this Wi-Fi network.</source>
        <translation>让开发板加入此 Wi-Fi 网络。</translation>
    </message>
    <message>
        <source>Accept the image&apos;s licence, which is printed without this flag.</source>
        <translation>接受镜像的许可协议；不加此选项时会将其打印出来。</translation>
    </message>
    <message>
        <source>--%1 needs an account.</source>
        <translation>--%1 需要一个账户。</translation>
    </message>
    <message>
        <source>Add --user NAME.</source>
        <translation>请加上 --user NAME。</translation>
    </message>
    <message>
        <source>It will be written as it is, with no account, key or Wi-Fi.</source>
        <translation>它将被原样写入，没有账户、密钥和 Wi-Fi。</translation>
    </message>
    <message>
        <source>The image holds no licence text. Read the terms where you got it.</source>
        <translation>镜像中没有许可协议文本。请到获取它的地方阅读相关条款。</translation>
    </message>
    <message>
        <source>The image&apos;s licence has not been accepted. Nothing was written.</source>
        <translation>尚未接受镜像的许可协议。未写入任何内容。</translation>
    </message>
    <message>
        <source>A card with an account skips the screen that asks. If you agree, add --accept-licence.</source>
        <translation>带账户的存储卡会跳过询问许可的界面。如果你同意，请加上 --accept-licence。</translation>
    </message>
    <message>
        <source>%1 (your own)</source>
        <translation>%1（自定义）</translation>
    </message>
    <message>
        <source>List what can be built.</source>
        <translation>列出可以构建的内容。</translation>
    </message>
    <message>
        <source>--alone cannot go with a helper.</source>
        <translation>--alone 不能与协助机同时使用。</translation>
    </message>
    <message>
        <source>Leave one out.</source>
        <translation>请去掉其中一个。</translation>
    </message>
    <message>
        <source>The job is running already.</source>
        <translation>任务已在运行。</translation>
    </message>
    <message>
        <source>Run what is left in the recipe&apos;s debug mode.</source>
        <translation>以配方的调试模式运行剩余部分。</translation>
    </message>
    <message>
        <source>From now on, build without helpers.</source>
        <translation>从现在起不使用协助机构建。</translation>
    </message>
    <message>
        <source>Give up its builder, and build it on the board.</source>
        <translation>不再使用构建机器，改在开发板上构建。</translation>
    </message>
    <message>
        <source>Carry on with a job that has stopped, keeping its finished stages.</source>
        <translation>继续运行已停止的任务，保留已完成的阶段。</translation>
    </message>
    <message>
        <source>Password for %1:</source>
        <translation>%1 的密码：</translation>
    </message>
    <message>
        <source>Passphrase for the key %1:</source>
        <translation>密钥 %1 的密码短语：</translation>
    </message>
    <message>
        <source>Some steps run as root. Password for sudo, for %1:</source>
        <translation>部分步骤以 root 身份运行。%1 的 sudo 密码：</translation>
    </message>
    <message>
        <source>That was not accepted. Try again.</source>
        <translation>验证未通过，请重试。</translation>
    </message>
    <message>
        <source>This is the first connection to %1. Its %2 key has the fingerprint
  %3
Trust it?</source>
        <translation>这是首次连接 %1。其 %2 密钥的指纹为
  %3
是否信任？</translation>
    </message>
    <message>
        <source>The host key of %1 has changed. Reflashing a board does that, and so does another board at the same address. If neither happened, someone may be listening in.
The new %2 key has the fingerprint
  %3
Type &quot;%4&quot; to trust it in place of the old key, or press Enter to stop:</source>
        <translation>%1 的主机密钥已改变。重新刷机，或同一地址换成了另一块开发板，都会导致这种情况。如果都不是，可能有人正在窃听。
新的 %2 密钥的指纹为
  %3
输入“%4”可信任它并替换旧密钥，或按 Enter 停止：</translation>
    </message>
    <message>
        <source>%1 [y/N]</source>
        <translation>%1 [y/N]</translation>
    </message>
    <message>
        <source>y yes</source>
        <extracomment>The answers that agree, with spaces between them. The English ones always work too.</extracomment>
        <translation>y yes 是 是的</translation>
    </message>
    <message>
        <source>Undo a change to a board.</source>
        <translation>撤销对开发板的一项更改。</translation>
    </message>
    <message>
        <source>An id that &quot;jetwright changes&quot; lists.</source>
        <translation>“jetwright changes”列出的 ID。</translation>
    </message>
</context>
<context>
    <name>connection</name>
    <message>
        <source>Type a user name for the board.</source>
        <translation>请输入开发板的用户名。</translation>
    </message>
    <message>
        <source>The board would refuse this user name.</source>
        <translation>开发板不会接受此用户名。</translation>
    </message>
    <message>
        <source>Use up to 32 small letters, digits, “-” and “_”, starting with a letter. “root” is taken.</source>
        <translation>请使用小写字母、数字、“-”和“_”，以字母开头，最多 32 个字符。“root”已被占用。</translation>
    </message>
    <message>
        <source>The board would refuse this host name.</source>
        <translation>开发板不会接受此主机名。</translation>
    </message>
    <message>
        <source>Use up to 63 letters and digits, with “-” only between them.</source>
        <translation>请使用英文字母和数字，最多 63 个字符，“-”只能出现在中间。</translation>
    </message>
    <message>
        <source>Cannot start %1 on this computer: %2.</source>
        <translation>无法在本机上启动 %1：%2。</translation>
    </message>
    <message>
        <source>Check that it is installed, then try again.</source>
        <translation>请确认它已安装，然后重试。</translation>
    </message>
    <message>
        <source>A command printed more than %1.</source>
        <translation>某条命令的输出超过了 %1。</translation>
    </message>
    <message>
        <source>Check the login scripts, such as .bashrc, for one that never ends.</source>
        <translation>请检查 .bashrc 等登录脚本，看是否有脚本一直不结束。</translation>
    </message>
    <message>
        <source>A command did not finish within %1.</source>
        <translation>某条命令未在 %1内完成。</translation>
    </message>
    <message>
        <source>The machine may be overloaded. Wait a little, then try again.</source>
        <translation>机器可能负载过高。请稍候再试。</translation>
    </message>
    <message>
        <source>the practice board</source>
        <translation>练习板</translation>
    </message>
    <message>
        <source>this computer</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>Practice board</source>
        <translation>练习板</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>Check that the board is on and has finished starting, and check its cable and address.</source>
        <translation>请确认开发板已开机并启动完毕，并检查线缆和地址。</translation>
    </message>
    <message>
        <source>%1 refused the connection.</source>
        <translation>%1 拒绝了连接。</translation>
    </message>
    <message>
        <source>A machine is there, but SSH is not listening on that port. Wait if the board is still starting, finish its first-boot set-up, or check the port.</source>
        <translation>该地址上有机器，但 SSH 未监听该端口。如果开发板仍在启动，请稍候；否则请完成其首次启动设置，或检查端口。</translation>
    </message>
    <message>
        <source>The connection to %1 timed out.</source>
        <translation>连接 %1 超时。</translation>
    </message>
    <message>
        <source>%1 cannot be reached: %2.</source>
        <translation>无法访问 %1：%2。</translation>
    </message>
    <message>
        <source>No machine named %1 was found.</source>
        <translation>未找到名为 %1 的机器。</translation>
    </message>
    <message>
        <source>Check the spelling, or use the board&apos;s IP address. On the board, &quot;hostname -I&quot; shows it.</source>
        <translation>请检查拼写，或使用开发板的 IP 地址。在开发板上运行“hostname -I”即可查看。</translation>
    </message>
</context>
<context>
    <name>controls</name>
    <message>
        <source>‹  Home</source>
        <translation>‹  主页</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>主页</translation>
    </message>
</context>
<context>
    <name>core</name>
    <message>
        <source>This computer&apos;s disk is full, so %1 cannot be written.</source>
        <translation>本机磁盘已满，无法写入 %1。</translation>
    </message>
    <message>
        <source>Free some space on it, then try again.</source>
        <translation>请释放一些磁盘空间，然后重试。</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>文件 %1 不存在。</translation>
    </message>
    <message>
        <source>Check the name and the folder.</source>
        <translation>请检查文件名和文件夹。</translation>
    </message>
    <message>
        <source>Cannot use %1: %2.</source>
        <translation>无法使用 %1：%2。</translation>
    </message>
    <message>
        <source>Check the path and its permissions, then try again.</source>
        <translation>请检查路径及其权限，然后重试。</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2.</source>
        <translation>%1 超过了 %2 的大小上限。</translation>
    </message>
    <message>
        <source>Check that it is the file you meant.</source>
        <translation>请确认这是您要使用的文件。</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 已损坏。</translation>
    </message>
    <message>
        <source>Restore it from a backup, or move it away to start afresh.</source>
        <translation>请从备份恢复该文件，或将其移走以重新开始。</translation>
    </message>
    <message>
        <source>%1 was written by a newer Jetwright.</source>
        <translation>%1 由较新版本的 Jetwright 写入。</translation>
    </message>
    <message>
        <source>Update Jetwright to open it.</source>
        <translation>请更新 Jetwright 后再打开。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>This is not UTF-8 text.</source>
        <translation>这不是 UTF-8 文本。</translation>
    </message>
    <message>
        <source>Save it as UTF-8 text, then try again.</source>
        <translation>请将其保存为 UTF-8 文本，然后重试。</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1 第 %2 行：%3</translation>
    </message>
    <message>
        <source>Correct that line, then try again.</source>
        <translation>请更正该行，然后重试。</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 分 %2 秒</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 小时 %2 分钟</translation>
    </message>
    <message>
        <source>%1 MB</source>
        <translation>%1 MB</translation>
    </message>
</context>
<context>
    <name>diagnosis</name>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>What to do: %1</source>
        <translation>处理方法：%1</translation>
    </message>
    <message>
        <source>The stage was killed for lack of memory.</source>
        <translation>该阶段因内存不足被终止。</translation>
    </message>
    <message>
        <source>The stage was ended by an illegal instruction (SIGILL).</source>
        <translation>该阶段因非法指令（SIGILL）而终止。</translation>
    </message>
    <message>
        <source>The kernel reported: %1</source>
        <translation>内核报告：%1</translation>
    </message>
    <message>
        <source>Only %1 of disk space was left.</source>
        <translation>当时磁盘空间仅剩 %1。</translation>
    </message>
    <message>
        <source>Memory use peaked at %1 of %2.</source>
        <translation>内存占用峰值为 %1，总量为 %2。</translation>
    </message>
    <message>
        <source>The board&apos;s date was %1.</source>
        <translation>当时开发板的日期为 %1。</translation>
    </message>
    <message>
        <source>The build failed</source>
        <translation>构建失败</translation>
    </message>
    <message>
        <source>The build runs in a copy of the board&apos;s system, so packages must be installed on the board.</source>
        <translation>构建在开发板系统的副本中运行，因此软件包必须安装在开发板上。</translation>
    </message>
    <message>
        <source>Your own diagnosis rules were left out: %1</source>
        <translation>未采用您自定义的诊断规则：%1</translation>
    </message>
    <message>
        <source>Then carry on with: %1</source>
        <translation>然后用此命令继续：%1</translation>
    </message>
    <message>
        <source>Let the board download through this PC, which must stay on meanwhile.</source>
        <translation>让开发板通过本机下载，期间本机须保持开机。</translation>
    </message>
    <message>
        <source>Lower the parallel jobs from %1 to %2, then carry on.</source>
        <translation>将并行数从 %1 降至 %2，然后继续。</translation>
    </message>
    <message>
        <source>Build for this board&apos;s GPU alone: set %1 to %2.</source>
        <translation>只针对此开发板的 GPU 构建：将 %1 设为 %2。</translation>
    </message>
    <message>
        <source>Remove %1 from %2, then carry on.</source>
        <translation>从 %2 中移除 %1，然后继续。</translation>
    </message>
    <message>
        <source>Add %1 for this GPU to the job, then carry on.</source>
        <translation>将适用于此 GPU 的 %1 加入任务，然后继续。</translation>
    </message>
    <message>
        <source>The %1 on the board fails its check. Add a working one to the job, then carry on.</source>
        <translation>开发板上的 %1 未通过检查。将可用的版本加入任务，然后继续。</translation>
    </message>
    <message>
        <source>JetPack does not ship it, so add NVIDIA&apos;s CUDA apt repository (the cuda-keyring package) first.</source>
        <translation>JetPack 不附带它，请先添加 NVIDIA 的 CUDA apt 软件源（cuda-keyring 软件包）。</translation>
    </message>
    <message>
        <source>Install it: sudo apt install %1.</source>
        <translation>请安装它：sudo apt install %1。</translation>
    </message>
    <message>
        <source>Add %1 to LD_LIBRARY_PATH.</source>
        <translation>请将 %1 加入 LD_LIBRARY_PATH。</translation>
    </message>
    <message>
        <source>Its package, %1, is installed.</source>
        <translation>它所在的软件包 %1 已安装。</translation>
    </message>
    <message>
        <source>It needs CUDA %1, and the board has CUDA %2.</source>
        <translation>它需要 CUDA %1，而开发板上是 CUDA %2。</translation>
    </message>
    <message>
        <source>%1 belongs to JetPack %2.</source>
        <translation>%1 属于 JetPack %2。</translation>
    </message>
    <message>
        <source>The command failed, but no line of its log looks like an error.</source>
        <translation>命令失败，但其日志中没有疑似错误的行。</translation>
    </message>
    <message>
        <source>The log is empty.</source>
        <translation>日志为空。</translation>
    </message>
    <message>
        <source>%1 is compressed, not a plain log.</source>
        <translation>%1 是压缩文件，不是纯文本日志。</translation>
    </message>
    <message>
        <source>Unpack it first, or pipe it in: zcat FILE | jetwright diagnose -</source>
        <translation>请先解压，或通过管道传入：zcat FILE | jetwright diagnose -</translation>
    </message>
    <message>
        <source>Here that is: sudo apt install %1</source>
        <translation>此处应运行：sudo apt install %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a package name.</source>
        <translation>“%1”不是软件包名。</translation>
    </message>
    <message>
        <source>There is no advice &quot;%1&quot;.</source>
        <translation>没有名为“%1”的建议。</translation>
    </message>
    <message>
        <source>The new cause &quot;%1&quot; needs a title and an explanation.</source>
        <translation>新增的原因“%1”需要标题和说明。</translation>
    </message>
    <message>
        <source>A weight lies between 1 and 100.</source>
        <translation>权重必须介于 1 和 100 之间。</translation>
    </message>
    <message>
        <source>A rule needs at least one pattern in &quot;match&quot;.</source>
        <translation>每条规则的“match”中至少要有一个正则表达式。</translation>
    </message>
    <message>
        <source>The pattern %1 has no plain text to search for.</source>
        <translation>正则表达式 %1 中没有可供搜索的纯文本。</translation>
    </message>
    <message>
        <source>Give it three or more characters in a row that every match contains.</source>
        <translation>请在其中加入每个匹配项都包含的至少三个连续字符。</translation>
    </message>
    <message>
        <source>There are too many patterns.</source>
        <translation>正则表达式过多。</translation>
    </message>
    <message>
        <source>Remove those that you do not need.</source>
        <translation>请删除不需要的项。</translation>
    </message>
    <message>
        <source>The pattern %1 is not valid: %2.</source>
        <translation>正则表达式 %1 无效：%2。</translation>
    </message>
    <message>
        <source>There is no term &quot;%1&quot;.</source>
        <translation>没有词条“%1”。</translation>
    </message>
    <message>
        <source>A pattern is longer than the limit of %1 characters.</source>
        <translation>某个正则表达式超过了 %1 个字符的上限。</translation>
    </message>
</context>
<context>
    <name>discovery</name>
    <message>
        <source>Serial port: log in there to read the address</source>
        <translation>串口：登录后可读取地址</translation>
    </message>
    <message>
        <source>On the network, and may be your board “%1”</source>
        <translation>在网络上，可能是您的开发板“%1”</translation>
    </message>
    <message>
        <source>On the network, and made by NVIDIA</source>
        <translation>在网络上，由 NVIDIA 制造</translation>
    </message>
    <message>
        <source>On the network, and named like a Jetson</source>
        <translation>在网络上，名称像是 Jetson</translation>
    </message>
    <message>
        <source>On the network; it may be any computer</source>
        <translation>在网络上，可能是任何一台电脑</translation>
    </message>
    <message>
        <source>Jetson on USB</source>
        <translation>通过 USB 连接的 Jetson</translation>
    </message>
    <message>
        <source>On the USB cable</source>
        <translation>通过 USB 线连接</translation>
    </message>
    <message>
        <source>The link is still coming up</source>
        <translation>连接仍在建立中</translation>
    </message>
    <message>
        <source>Switch the board on, and give it a minute to start.</source>
        <translation>请给开发板通电，等一分钟让它启动。</translation>
    </message>
    <message>
        <source>Connect its USB-C or micro-USB port to this computer, with a cable that carries data.</source>
        <translation>用能传输数据的线缆，将它的 USB-C 或 micro-USB 端口连接到本机。</translation>
    </message>
    <message>
        <source>If you know its host name, use that with “.local” after it, such as jetson.local.</source>
        <translation>如果知道它的主机名，可在后面加上“.local”来使用，例如 jetson.local。</translation>
    </message>
    <message>
        <source>Look at your router&apos;s list of devices, or run “hostname -I” on the board.</source>
        <translation>查看路由器的设备列表，或在开发板上运行“hostname -I”。</translation>
    </message>
    <message>
        <source>The network was not searched: Avahi, the service that does it, does not answer.</source>
        <translation>未搜索网络：负责搜索的 Avahi 服务没有响应。</translation>
    </message>
    <message>
        <source>Install the package avahi-daemon, or start it with “sudo systemctl restart avahi-daemon”.</source>
        <translation>请安装软件包 avahi-daemon，或用“sudo systemctl restart avahi-daemon”启动它。</translation>
    </message>
</context>
<context>
    <name>distcc</name>
    <message>
        <source>The job&apos;s folder on the board cannot be written.</source>
        <translation>无法写入开发板上的任务文件夹。</translation>
    </message>
    <message>
        <source>Check that the board&apos;s disk has room.</source>
        <translation>请检查开发板的磁盘是否还有空间。</translation>
    </message>
    <message>
        <source>The board: %1</source>
        <translation>开发板：%1</translation>
    </message>
    <message>
        <source>The compiler could not be kept away from your files.</source>
        <translation>无法将编译器与您的文件隔离。</translation>
    </message>
    <message>
        <source>Start Jetwright again.</source>
        <translation>请重新启动 Jetwright。</translation>
    </message>
    <message>
        <source>Choose a folder with gcc %1 for %2, such as one that holds bin/%2-g++.</source>
        <translation>请选择含有面向 %2 的 gcc %1 的文件夹，例如包含 bin/%2-g++ 的文件夹。</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>文件夹 %1 不存在。</translation>
    </message>
    <message>
        <source>There is no g++ in %1 or in its bin folder.</source>
        <translation>%1 及其 bin 文件夹中都没有 g++。</translation>
    </message>
    <message>
        <source>%1 does not run on this PC.</source>
        <translation>%1 无法在本机上运行。</translation>
    </message>
    <message>
        <source>%1 is version %2 for %3, but the board has version %4 for %5.</source>
        <translation>%1 是面向 %3 的 %2 版，而开发板上是面向 %5 的 %4 版。</translation>
    </message>
    <message>
        <source>It has no compiler to match the board&apos;s gcc %1, and its package lists have no %2.</source>
        <translation>它没有与开发板的 gcc %1 匹配的编译器，其软件包列表中也没有 %2。</translation>
    </message>
    <message>
        <source>Unpack a toolchain with gcc %1 for %2, and choose its folder.</source>
        <translation>请解压含有面向 %2 的 gcc %1 的工具链，然后选择其文件夹。</translation>
    </message>
    <message>
        <source>Choose a board with the same JetPack.</source>
        <translation>请选择 JetPack 版本相同的开发板。</translation>
    </message>
    <message>
        <source>It needs these packages to compile for the board: %1.</source>
        <translation>它需要以下软件包才能为开发板编译：%1。</translation>
    </message>
    <message>
        <source>%1 failed on a trial file: %2</source>
        <translation>%1 编译测试文件失败：%2</translation>
    </message>
    <message>
        <source>Check that the toolchain is whole, with its assembler.</source>
        <translation>请检查工具链是否完整，包括汇编器。</translation>
    </message>
    <message>
        <source>It is the machine that builds, so it cannot help too.</source>
        <translation>它就是执行构建的机器，不能同时充当协助机。</translation>
    </message>
    <message>
        <source>This PC&apos;s kernel lacks Landlock, without which the board could read your files through the compiler.</source>
        <translation>本机的内核没有 Landlock，开发板可能借助编译器读取您的文件。</translation>
    </message>
    <message>
        <source>Use Linux 5.13 or newer with Landlock switched on, or let another board help.</source>
        <translation>请使用启用了 Landlock 的 Linux 5.13 或更新版本，或让另一块开发板协助。</translation>
    </message>
    <message>
        <source>Only a build on a board can be helped.</source>
        <translation>只能协助在开发板上进行的构建。</translation>
    </message>
    <message>
        <source>To use helpers, it needs these packages: %1.</source>
        <translation>要使用协助机，需要以下软件包：%1。</translation>
    </message>
    <message>
        <source>distccd gave no answer. It said: %1</source>
        <translation>distccd 没有响应。其输出为：%1</translation>
    </message>
    <message>
        <source>Check that the helper&apos;s temporary folder has room.</source>
        <translation>请检查协助机的临时文件夹是否还有空间。</translation>
    </message>
</context>
<context>
    <name>doctor</name>
    <message>
        <source>%1, in %2</source>
        <translation>%1（位于 %2）</translation>
    </message>
    <message>
        <source>Replace %1</source>
        <translation>替换 %1</translation>
    </message>
    <message>
        <source>Installs a build that suits this board: from your library or ready-made if one fits, and else compiled.</source>
        <translation>安装适合此开发板的版本：优先使用您的库中或现成的合适版本，否则进行编译。</translation>
    </message>
    <message>
        <source>Compile %1</source>
        <translation>编译 %1</translation>
    </message>
    <message>
        <source>Builds it from source, which takes hours, and installs it.</source>
        <translation>从源码构建（需要数小时）并安装。</translation>
    </message>
    <message>
        <source>Move it aside</source>
        <translation>移走</translation>
    </message>
    <message>
        <source>Moves pip&apos;s %1 out of the way. Packages that ask for it get the other one.</source>
        <translation>移走 pip 安装的 %1。需要它的软件包将改用另一个。</translation>
    </message>
    <message>
        <source>Install it again</source>
        <translation>重新安装</translation>
    </message>
    <message>
        <source>Downloads %1 again with pip, and installs it over the damaged copy.</source>
        <translation>用 pip 重新下载 %1，并覆盖安装到损坏的副本上。</translation>
    </message>
    <message>
        <source>Install what it needs</source>
        <translation>安装依赖项</translation>
    </message>
    <message>
        <source>Installs the packages that %1 asks for, with pip. GPU builds stay as they are.</source>
        <translation>用 pip 安装 %1 所需的软件包。GPU 构建保持不变。</translation>
    </message>
    <message>
        <source>Install NumPy %1</source>
        <translation>安装 NumPy %1</translation>
    </message>
    <message>
        <source>Installs NumPy %1 in this Python, with pip. Nothing else is replaced.</source>
        <translation>用 pip 在此 Python 中安装 NumPy %1。不会替换其他任何内容。</translation>
    </message>
    <message>
        <source>Keep only %1</source>
        <translation>只保留 %1</translation>
    </message>
    <message>
        <source>Makes pip forget the files of %1. Packages that ask for it get the one that is in use.</source>
        <translation>让 pip 不再记录 %1 的文件。需要它的软件包将使用当前生效的那个。</translation>
    </message>
    <message>
        <source>Link TensorRT</source>
        <translation>链接 TensorRT</translation>
    </message>
    <message>
        <source>Links JetPack&apos;s TensorRT into this Python, and nothing else of the system&apos;s.</source>
        <translation>将 JetPack 的 TensorRT 链接到此 Python，不引入系统的其他内容。</translation>
    </message>
    <message>
        <source>Use the new address</source>
        <translation>使用新地址</translation>
    </message>
    <message>
        <source>Puts pypi.jetson-ai-lab.io in its place, and keeps a copy of the file.</source>
        <translation>将其替换为 pypi.jetson-ai-lab.io，并备份该文件。</translation>
    </message>
    <message>
        <source>Look there too</source>
        <translation>也在那里查找</translation>
    </message>
    <message>
        <source>Adds %1 to the folders in which all programs look for libraries.</source>
        <translation>将 %1 加入所有程序查找库的文件夹。</translation>
    </message>
    <message>
        <source>Look for libraries in %1</source>
        <translation>在 %1 中查找库</translation>
    </message>
    <message>
        <source>Hold those packages</source>
        <translation>锁定这些软件包</translation>
    </message>
    <message>
        <source>Tells apt not to upgrade NVIDIA&apos;s kernel and boot loader packages. All others are still upgraded.</source>
        <translation>让 apt 不再升级 NVIDIA 的内核和引导加载程序软件包。其他软件包仍会升级。</translation>
    </message>
    <message>
        <source>Hold the kernel and boot loader packages</source>
        <translation>锁定内核和引导程序软件包</translation>
    </message>
    <message>
        <source>Allow it</source>
        <translation>允许访问</translation>
    </message>
    <message>
        <source>Adds %1 to the groups video and render.</source>
        <translation>将 %1 加入 video 和 render 用户组。</translation>
    </message>
    <message>
        <source>Let %1 use the GPU</source>
        <translation>允许 %1 使用 GPU</translation>
    </message>
    <message>
        <source>Switch the guard on</source>
        <translation>开启版本保护</translation>
    </message>
    <message>
        <source>From now on, pip and uv refuse an install that would replace a GPU build here, or bring NumPy 2 in place of NumPy 1. Jetwright&apos;s own installs still work.</source>
        <translation>从现在起，如果某次安装会替换这里的 GPU 版本，或用 NumPy 2 替换 NumPy 1，pip 和 uv 都会拒绝。Jetwright 自己的安装不受影响。</translation>
    </message>
    <message>
        <source>This Python could not be examined to the end.</source>
        <translation>未能完成对此 Python 的体检。</translation>
    </message>
    <message>
        <source>Start it on the board to see whether it works at all.</source>
        <translation>请在开发板上启动它，看看能否运行。</translation>
    </message>
    <message>
        <source>Trying the packages of %1 (%2 of %3)…</source>
        <translation>正在测试 %1 的软件包（%2 / %3）…</translation>
    </message>
    <message>
        <source>Python %1 (%2): %3</source>
        <translation>Python %1（%2）：%3</translation>
    </message>
    <message>
        <source>One thing is broken.</source>
        <translation>发现 1 处故障。</translation>
    </message>
    <message>
        <source>%1 things are broken.</source>
        <translation>发现 %1 处故障。</translation>
    </message>
    <message>
        <source>Nothing is broken, but something may cause trouble.</source>
        <translation>没有故障，但存在隐患。</translation>
    </message>
    <message>
        <source>Nothing is wrong.</source>
        <translation>一切正常。</translation>
    </message>
    <message>
        <source>The board</source>
        <translation>开发板</translation>
    </message>
    <message>
        <source>It has none of the packages that use a GPU.</source>
        <translation>其中没有任何使用 GPU 的软件包。</translation>
    </message>
</context>
<context>
    <name>flash</name>
    <message>
        <source>The download %1 does not have its published checksum.</source>
        <translation>下载的 %1 与公布的校验和不符。</translation>
    </message>
    <message>
        <source>It was deleted. Try again, if possible on another network.</source>
        <translation>该文件已删除。请重试，如有可能请换一个网络。</translation>
    </message>
    <message>
        <source>The download %1 differs from when it was first used.</source>
        <translation>下载的 %1 与首次使用时不同。</translation>
    </message>
    <message>
        <source>If you trust that its publisher has replaced it, delete %1 and try again.</source>
        <translation>如果您确信是发布者替换了该文件，请删除 %1 后重试。</translation>
    </message>
    <message>
        <source>%1 sent a web page instead of %2.</source>
        <translation>%1 返回的是网页，而不是 %2。</translation>
    </message>
    <message>
        <source>The network or the site may want you to sign in. Download the file in a browser, then choose it as your own file.</source>
        <translation>网络或网站可能要求先登录。请用浏览器下载该文件，然后选择“自备文件”。</translation>
    </message>
    <message>
        <source>The download needs %1, but %2 has only %3 free.</source>
        <translation>下载需要 %1，但 %2 只有 %3 可用空间。</translation>
    </message>
    <message>
        <source>Free some space there, then try again.</source>
        <translation>请在该位置释放一些空间，然后重试。</translation>
    </message>
    <message>
        <source>%1 does not give out %2 (HTTP status %3).</source>
        <translation>%1 未提供 %2（HTTP 状态码 %3）。</translation>
    </message>
    <message>
        <source>It may have moved. Download it in a browser, then choose it as your own file.</source>
        <translation>文件可能已移至别处。请用浏览器下载，然后选择“自备文件”。</translation>
    </message>
    <message>
        <source>The server could not continue it</source>
        <translation>服务器无法续传</translation>
    </message>
    <message>
        <source>The download from %1 stopped: %2.</source>
        <translation>从 %1 的下载已中断：%2。</translation>
    </message>
    <message>
        <source>Check this computer&apos;s internet connection, then try again. What has arrived is kept.</source>
        <translation>请检查本机的网络连接，然后重试。已下载的部分会保留。</translation>
    </message>
    <message>
        <source>Choose another drive.</source>
        <translation>请选择其他驱动器。</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>%1 is the L4T-README drive that a running Jetson shows over USB.</source>
        <translation>%1 是运行中的 Jetson 通过 USB 提供的 L4T-README 驱动器。</translation>
    </message>
    <message>
        <source>Put the card in a card reader of this computer.</source>
        <translation>请将存储卡插入本机的读卡器。</translation>
    </message>
    <message>
        <source>It is not possible to tell which disks are in use.</source>
        <translation>无法判断哪些磁盘正在使用。</translation>
    </message>
    <message>
        <source>Make sure that /proc is mounted.</source>
        <translation>请确认 /proc 已挂载。</translation>
    </message>
    <message>
        <source>%1 holds this computer&apos;s system.</source>
        <translation>%1 上有本机的操作系统。</translation>
    </message>
    <message>
        <source>%1 holds this computer&apos;s home folders.</source>
        <translation>%1 上有本机的用户主文件夹。</translation>
    </message>
    <message>
        <source>%1 holds this computer&apos;s swap space.</source>
        <translation>%1 上有本机的交换空间。</translation>
    </message>
    <message>
        <source>%1 holds the image itself.</source>
        <translation>镜像文件本身就在 %1 上。</translation>
    </message>
    <message>
        <source>Move the image to another disk, or choose another drive.</source>
        <translation>请将镜像移到其他磁盘，或选择其他驱动器。</translation>
    </message>
    <message>
        <source>%1 is in use: it is mounted at %2.</source>
        <translation>%1 正在使用中：已挂载到 %2。</translation>
    </message>
    <message>
        <source>If you do mean to overwrite it, unmount it first.</source>
        <translation>如果确实要覆盖它，请先卸载。</translation>
    </message>
    <message>
        <source>There is no card or drive at %1.</source>
        <translation>%1 处没有存储卡或驱动器。</translation>
    </message>
    <message>
        <source>Check the name, and that the card is pushed all the way in.</source>
        <translation>请检查名称，并确认存储卡已插到底。</translation>
    </message>
    <message>
        <source>%1 is a CD or DVD drive.</source>
        <translation>%1 是 CD 或 DVD 光驱。</translation>
    </message>
    <message>
        <source>%1 is a partition, but an image needs a whole drive.</source>
        <translation>%1 是一个分区，而镜像需要写入整个驱动器。</translation>
    </message>
    <message>
        <source>The drive that it is on is /dev/%1.</source>
        <translation>它所在的驱动器是 /dev/%1。</translation>
    </message>
    <message>
        <source>%1 is write-protected.</source>
        <translation>%1 处于写保护状态。</translation>
    </message>
    <message>
        <source>Slide the lock switch on the side of the card or its adapter.</source>
        <translation>请拨动存储卡或卡套侧面的锁定开关。</translation>
    </message>
    <message>
        <source>Unnamed drive</source>
        <translation>未命名的驱动器</translation>
    </message>
    <message>
        <source>The image&apos;s root file system is not of a kind that Jetwright can change.</source>
        <translation>Jetwright 无法修改该镜像这种类型的根文件系统。</translation>
    </message>
    <message>
        <source>The image&apos;s root file system was not shut down cleanly.</source>
        <translation>镜像的根文件系统未被正常卸载。</translation>
    </message>
    <message>
        <source>The image&apos;s root file system has no room for %1.</source>
        <translation>镜像的根文件系统没有空间存放 %1。</translation>
    </message>
    <message>
        <source>%1 in the image is missing or damaged (e2fsprogs error %2).</source>
        <translation>镜像中的 %1 缺失或已损坏（e2fsprogs 错误 %2）。</translation>
    </message>
    <message>
        <source>On a %1 whose firmware is older than %2, JetPack 6 and later show only a black screen. Many kits were shipped that way, and writing this image does not change the firmware. To see its version, keep pressing Esc as the board starts.</source>
        <translation>在固件版本低于 %2 的 %1 上，JetPack 6 及更高版本只会显示黑屏。许多套件出厂时就是如此，而写入此镜像不会改变固件。要查看固件版本，请在开发板启动时反复按 Esc。</translation>
    </message>
    <message>
        <source>If it is too old, “Set up a new board” in the window leads through the update, or flashes in recovery mode, which replaces the firmware.</source>
        <translation>如果版本过旧，窗口中的“设置新开发板”会引导你更新，或以恢复模式刷机，从而替换固件。</translation>
    </message>
    <message>
        <source>By hand: start the board from the JetPack %1 card (%2), restart it, install the package nvidia-l4t-jetson-orin-nano-qspi-updater, and restart it again.</source>
        <translation>手动操作：用 JetPack %1 的存储卡（%2）启动开发板，重启，安装软件包 nvidia-l4t-jetson-orin-nano-qspi-updater，然后再次重启。</translation>
    </message>
    <message>
        <source>%1 is no longer the drive that you confirmed (%2). Nothing was written.</source>
        <translation>%1 已不是您确认过的驱动器（%2）。未写入任何内容。</translation>
    </message>
    <message>
        <source>Choose the drive again.</source>
        <translation>请重新选择驱动器。</translation>
    </message>
    <message>
        <source>%1 is neither a drive nor a plain file.</source>
        <translation>%1 既不是驱动器，也不是普通文件。</translation>
    </message>
    <message>
        <source>Name a whole drive, such as /dev/sdX, or a file.</source>
        <translation>请指定整个驱动器（如 /dev/sdX）或一个文件。</translation>
    </message>
    <message>
        <source>%1 is the image itself.</source>
        <translation>%1 就是镜像文件本身。</translation>
    </message>
    <message>
        <source>Name another file.</source>
        <translation>请指定其他文件。</translation>
    </message>
    <message>
        <source>Downloading the image</source>
        <translation>正在下载镜像</translation>
    </message>
    <message>
        <source>Checking the download</source>
        <translation>正在校验下载的文件</translation>
    </message>
    <message>
        <source>Opening the drive</source>
        <translation>正在打开驱动器</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>正在写入</translation>
    </message>
    <message>
        <source>Reading back to verify</source>
        <translation>正在回读校验</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1, %2/s</source>
        <translation>%1，%2/s</translation>
    </message>
    <message>
        <source>%1, %2/s, about %3 left</source>
        <translation>%1，%2/s，剩余约 %3</translation>
    </message>
    <message>
        <source>%1 is truncated: it ends before the image does.</source>
        <translation>%1 不完整：镜像尚未结束，文件就已到末尾。</translation>
    </message>
    <message>
        <source>Its download or copy probably did not finish. Get the file again.</source>
        <translation>下载或复制可能没有完成。请重新获取该文件。</translation>
    </message>
    <message>
        <source>%1 is corrupt (%2).</source>
        <translation>%1 已损坏（%2）。</translation>
    </message>
    <message>
        <source>Download the file again.</source>
        <translation>请重新下载该文件。</translation>
    </message>
    <message>
        <source>%1 holds more than %2 files, so it is not a disk image.</source>
        <translation>%1 包含的文件超过 %2 个，因此不是磁盘镜像。</translation>
    </message>
    <message>
        <source>%1 holds several images, such as %2 and %3.</source>
        <translation>%1 包含多个镜像，例如 %2 和 %3。</translation>
    </message>
    <message>
        <source>%1 is not a disk image: it holds no .img file.</source>
        <translation>%1 不是磁盘镜像：其中没有 .img 文件。</translation>
    </message>
    <message>
        <source>Unpack it, and choose the image that you want.</source>
        <translation>请先解压，再选择所需的镜像。</translation>
    </message>
    <message>
        <source>%1 is protected by a password.</source>
        <translation>%1 受密码保护。</translation>
    </message>
    <message>
        <source>%1 is packed in a way that cannot be read here (%2).</source>
        <translation>%1 的压缩方式无法在此读取（%2）。</translation>
    </message>
    <message>
        <source>%1 is not a file.</source>
        <translation>%1 不是文件。</translation>
    </message>
    <message>
        <source>Choose the image file itself.</source>
        <translation>请选择镜像文件本身。</translation>
    </message>
    <message>
        <source>%1 is not a disk image but a tar archive of files.</source>
        <translation>%1 不是磁盘镜像，而是 tar 归档文件。</translation>
    </message>
    <message>
        <source>If it holds an image, unpack it first. NVIDIA&apos;s driver package and root file system are for recovery mode, not for cards.</source>
        <translation>如果其中含有镜像，请先解压。NVIDIA 的驱动包和根文件系统用于恢复模式，不能写入存储卡。</translation>
    </message>
    <message>
        <source>%1 is not a disk image: it has no partition table or file system.</source>
        <translation>%1 不是磁盘镜像：其中没有分区表或文件系统。</translation>
    </message>
    <message>
        <source>Choose a card image: .img or .iso, plain or packed as .zip, .xz, .gz, .bz2 or .zst.</source>
        <translation>请选择存储卡镜像：.img 或 .iso 文件，可以是未压缩的，也可以是 .zip、.xz、.gz、.bz2 或 .zst 格式。</translation>
    </message>
    <message>
        <source>%1 ends before its file system does.</source>
        <translation>%1 在其文件系统结束之前就中断了。</translation>
    </message>
    <message>
        <source>Download it again.</source>
        <translation>请重新下载。</translation>
    </message>
    <message>
        <source>The image is not laid out like NVIDIA&apos;s: it has no Linux partition named APP.</source>
        <translation>该镜像的布局与 NVIDIA 的不同：它没有名为 APP 的 Linux 分区。</translation>
    </message>
    <message>
        <source>The image&apos;s root file system is not laid out like NVIDIA&apos;s: it has no %1.</source>
        <translation>镜像根文件系统的布局与 NVIDIA 的不同：它没有 %1。</translation>
    </message>
    <message>
        <source>The card claims to hold %1 but does not. It is probably a fake.</source>
        <translation>此存储卡标称容量为 %1，但实际不足，很可能是假卡。</translation>
    </message>
    <message>
        <source>Use another card, and return this one to its seller.</source>
        <translation>请换一张存储卡，并将这张退还给卖家。</translation>
    </message>
    <message>
        <source>What was read back differs from what was written.</source>
        <translation>回读的数据与写入的数据不一致。</translation>
    </message>
    <message>
        <source>The card is worn out or fake, or its reader is faulty. Try another card or reader.</source>
        <translation>存储卡已老化或是假卡，也可能是读卡器有故障。请更换存储卡或读卡器。</translation>
    </message>
    <message>
        <source>The card is too small: it holds %1, and the image needs at least %2 more.</source>
        <translation>存储卡太小：其容量为 %1，写入镜像至少还差 %2。</translation>
    </message>
    <message>
        <source>Use a larger card.</source>
        <translation>请使用容量更大的存储卡。</translation>
    </message>
    <message>
        <source>The address must start with https:// or http://.</source>
        <translation>地址必须以 https:// 或 http:// 开头。</translation>
    </message>
    <message>
        <source>A SHA-256 checksum has 64 hexadecimal digits.</source>
        <translation>SHA-256 校验和应为 64 位十六进制数字。</translation>
    </message>
    <message>
        <source>A release must name the kits that it is for.</source>
        <translation>每个版本都必须注明适用的套件。</translation>
    </message>
    <message>
        <source>There is no kit “%1”.</source>
        <translation>没有套件“%1”。</translation>
    </message>
    <message>
        <source>A release needs “card”, “installer”, or both “bsp” and “rootfs”.</source>
        <translation>一个发行版需要“card”、“installer”，或同时具有“bsp”和“rootfs”。</translation>
    </message>
    <message>
        <source>%1 reported a fault: %2.</source>
        <translation>%1 报告故障：%2。</translation>
    </message>
    <message>
        <source>Check that it is still plugged in. If it happens again, try another reader or another card.</source>
        <translation>请确认它仍然插着。如果再次出现此问题，请更换读卡器或存储卡。</translation>
    </message>
    <message>
        <source>%1 was pulled out or lost its connection.</source>
        <translation>%1 已被拔出或连接中断。</translation>
    </message>
    <message>
        <source>Plug it in again, without a hub if you can, and write it from the start.</source>
        <translation>请重新插入（尽量不经过集线器），然后从头写入。</translation>
    </message>
    <message>
        <source>The board&apos;s system uses the name “%1” itself.</source>
        <translation>开发板的系统自己使用了名称“%1”。</translation>
    </message>
    <message>
        <source>Choose another user name.</source>
        <translation>请另选一个用户名。</translation>
    </message>
    <message>
        <source>The password is empty or too long.</source>
        <translation>密码为空或过长。</translation>
    </message>
    <message>
        <source>Choose one of up to 100 characters. You will need it for sudo on the board.</source>
        <translation>请设置不超过 100 个字符的密码。在开发板上使用 sudo 时需要它。</translation>
    </message>
    <message>
        <source>%1 is not a public SSH key.</source>
        <translation>%1 不是 SSH 公钥。</translation>
    </message>
    <message>
        <source>Name the file that ends in .pub, such as ~/.ssh/id_ed25519.pub.</source>
        <translation>请指定以 .pub 结尾的文件，例如 ~/.ssh/id_ed25519.pub。</translation>
    </message>
    <message>
        <source>A Wi-Fi network&apos;s name has 1 to 32 bytes.</source>
        <translation>Wi-Fi 网络名称的长度为 1 到 32 字节。</translation>
    </message>
    <message>
        <source>Type it as this computer&apos;s list of networks shows it.</source>
        <translation>请按这台电脑的网络列表中显示的名称输入。</translation>
    </message>
    <message>
        <source>A Wi-Fi password has 8 to 63 characters.</source>
        <translation>Wi-Fi 密码的长度为 8 到 63 个字符。</translation>
    </message>
    <message>
        <source>Type it again, or leave it empty for an open network.</source>
        <translation>请重新输入；若是开放网络则留空。</translation>
    </message>
</context>
<context>
    <name>jetwright::AccountPage</name>
    <message>
        <source>Your account on the board</source>
        <translation>您在开发板上的账户</translation>
    </message>
    <message>
        <source>Jetwright puts this on the card, so the board starts with no questions and needs no monitor.</source>
        <translation>Jetwright 会把这些写入存储卡，开发板启动时不再提问，也不需要显示器。</translation>
    </message>
    <message>
        <source>Let this computer log in with its SSH key, making one if there is none</source>
        <translation>允许这台电脑用其 SSH 密钥登录，没有则生成一个</translation>
    </message>
    <message>
        <source>Small letters, such as ada</source>
        <translation>小写字母，例如 ada</translation>
    </message>
    <message>
        <source>Leave empty for Ethernet or the USB cable</source>
        <translation>使用以太网或 USB 线时请留空</translation>
    </message>
    <message>
        <source>User name</source>
        <translation>用户名</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>Password again</source>
        <translation>确认密码</translation>
    </message>
    <message>
        <source>Board name</source>
        <translation>开发板名称</translation>
    </message>
    <message>
        <source>Wi-Fi network</source>
        <translation>Wi-Fi 网络</translation>
    </message>
    <message>
        <source>Wi-Fi password</source>
        <translation>Wi-Fi 密码</translation>
    </message>
    <message>
        <source>The passwords themselves are stored nowhere. Whoever has the card can still join your Wi-Fi.</source>
        <translation>密码本身不会保存在任何地方。但持有这张卡的人仍可加入你的 Wi-Fi。</translation>
    </message>
    <message>
        <source>Skip: write the card as it comes</source>
        <translation>跳过：原样写入存储卡</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>The two passwords differ.</source>
        <translation>两次输入的密码不一致。</translation>
    </message>
    <message>
        <source>Type them again.</source>
        <translation>请重新输入。</translation>
    </message>
</context>
<context>
    <name>jetwright::BoardGrid</name>
    <message>
        <source>Looking…</source>
        <translation>正在查找…</translation>
    </message>
    <message>
        <source>On</source>
        <translation>已开机</translation>
    </message>
    <message>
        <source>Off, or out of reach</source>
        <translation>已关机或无法连接</translation>
    </message>
    <message>
        <source>Another machine answers</source>
        <translation>响应的是另一台机器</translation>
    </message>
    <message>
        <source>Open it to connect</source>
        <translation>打开即可连接</translation>
    </message>
    <message>
        <source>Your boards</source>
        <translation>您的开发板</translation>
    </message>
    <message>
        <source>Building: %1</source>
        <translation>正在构建：%1</translation>
    </message>
</context>
<context>
    <name>jetwright::BoardInstallRow</name>
    <message>
        <source>What the check printed on %1</source>
        <translation>%1 上的检查输出</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>正在连接…</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>安装</translation>
    </message>
    <message>
        <source>Installed and checked.</source>
        <translation>已安装并通过检查。</translation>
    </message>
    <message>
        <source>Not installed.</source>
        <translation>未安装。</translation>
    </message>
</context>
<context>
    <name>jetwright::BoardPage</name>
    <message>
        <source>Read the board again</source>
        <translation>重新读取开发板信息</translation>
    </message>
    <message>
        <source>Work folder on the board</source>
        <translation>开发板上的工作文件夹</translation>
    </message>
    <message>
        <source>Use this folder</source>
        <translation>使用此文件夹</translation>
    </message>
    <message>
        <source>Connected to %1. The defaults on the next pages are made for it.</source>
        <translation>已连接到 %1。后续页面的默认值已根据它设好。</translation>
    </message>
    <message>
        <source>Practising without SSH</source>
        <translation>不使用 SSH 进行练习</translation>
    </message>
    <message>
        <source>%1 is free here, for sources, build files and logs.</source>
        <translation>此处有 %1 可用空间，用于存放源码、构建文件和日志。</translation>
    </message>
    <message>
        <source>Sources, build files and logs go here.</source>
        <translation>源码、构建文件和日志存放在此处。</translation>
    </message>
    <message>
        <source>There is more room on %1: %2 of %3 is free.</source>
        <translation>%1 上的空间更大：可用 %2，共 %3。</translation>
    </message>
    <message>
        <source>To use it, type a folder there that you may write to.</source>
        <translation>要使用它，请输入该磁盘上您有写入权限的文件夹。</translation>
    </message>
    <message>
        <source>Work there</source>
        <translation>改用该位置</translation>
    </message>
</context>
<context>
    <name>jetwright::BuildList</name>
    <message>
        <source>No finished build matches.</source>
        <translation>已结束的构建中没有匹配项。</translation>
    </message>
    <message>
        <source>Show older builds</source>
        <translation>显示更早的构建</translation>
    </message>
    <message>
        <source>Running now</source>
        <translation>正在运行</translation>
    </message>
    <message>
        <source>Finished builds</source>
        <translation>已结束的构建</translation>
    </message>
    <message>
        <source>Filter by name or board</source>
        <translation>按名称或开发板筛选</translation>
    </message>
    <message>
        <source>Filter by outcome</source>
        <translation>按结果筛选</translation>
    </message>
    <message>
        <source>Any outcome</source>
        <translation>所有结果</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>成功</translation>
    </message>
    <message>
        <source>Failed or stopped</source>
        <translation>失败或已停止</translation>
    </message>
</context>
<context>
    <name>jetwright::BuildPage</name>
    <message>
        <source>See the result</source>
        <translation>查看结果</translation>
    </message>
    <message>
        <source>Keep the board on and Jetwright open for this step.</source>
        <translation>此步骤需要保持开发板开机、Jetwright 打开。</translation>
    </message>
    <message>
        <source>You can close Jetwright and switch the board off. The build keeps running on %1.</source>
        <translation>你可以关闭 Jetwright 并关闭开发板。构建会在 %1 上继续运行。</translation>
    </message>
    <message>
        <source>The board uses this PC&apos;s internet, so keep Jetwright open while it downloads.</source>
        <translation>开发板正在使用本机网络，下载期间请不要关闭 Jetwright。</translation>
    </message>
    <message>
        <source>If you close Jetwright, the build keeps running, but without its helpers.</source>
        <translation>关闭 Jetwright 后，构建会继续运行，但不再有协助机。</translation>
    </message>
    <message>
        <source>You can close Jetwright. The build keeps running, and you will find it under Home.</source>
        <translation>您可以关闭 Jetwright。构建会继续运行，之后可在“主页”中找到它。</translation>
    </message>
</context>
<context>
    <name>jetwright::BuildRow</name>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Build %1</source>
        <translation>构建 %1</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Build again</source>
        <translation>重新构建</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>d MMM, HH:mm</source>
        <translation>M月d日 HH:mm</translation>
    </message>
    <message>
        <source>%1: %2 (%3 of %4)</source>
        <translation>%1：%2（%3 / %4）</translation>
    </message>
    <message>
        <source>Open the build and cancel it first.</source>
        <translation>请先打开此构建并将其取消。</translation>
    </message>
    <message>
        <source>The board cannot be reached just now. Trying again.</source>
        <translation>暂时无法访问开发板。正在重试。</translation>
    </message>
    <message>
        <source>Not connected. Open the build to connect again.</source>
        <translation>未连接。打开此构建即可重新连接。</translation>
    </message>
    <message>
        <source>Fetching the results…</source>
        <translation>正在取回结果…</translation>
    </message>
    <message>
        <source>Ran for %1</source>
        <translation>用时 %1</translation>
    </message>
    <message>
        <source>%1 so far</source>
        <translation>已用时 %1</translation>
    </message>
    <message>
        <source>Delete this build?</source>
        <translation>要删除此构建吗？</translation>
    </message>
    <message>
        <source>The logs and graphs of %1 on %2 are deleted, and it cannot be resumed. Results stay, and are fetched before the board&apos;s files go.</source>
        <translation>%2 上 %1 的日志和图表将被删除，之后无法继续。结果会保留，并在删除开发板上的文件之前取回。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Also delete its files on the board, to free the space</source>
        <translation>同时删除它在开发板上的文件，以释放空间</translation>
    </message>
    <message>
        <source>It may still be running on the board. Deleting it here does not stop it.</source>
        <translation>它可能仍在开发板上运行。在此删除不会使其停止。</translation>
    </message>
    <message>
        <source>Deleting…</source>
        <translation>正在删除…</translation>
    </message>
    <message>
        <source>Delete on this computer only</source>
        <translation>仅从本机删除</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>保留</translation>
    </message>
</context>
<context>
    <name>jetwright::BuildSession</name>
    <message>
        <source>The folder for the results needs a whole path.</source>
        <translation>结果文件夹必须是完整路径。</translation>
    </message>
    <message>
        <source>Start it with / or ~/, or pick one with Browse.</source>
        <translation>请以 / 或 ~/ 开头，或通过“浏览”选择。</translation>
    </message>
    <message>
        <source>Results cannot be saved in %1.</source>
        <translation>无法将结果保存到 %1。</translation>
    </message>
    <message>
        <source>Connecting to %1…</source>
        <translation>正在连接 %1…</translation>
    </message>
    <message>
        <source>Reading the board…</source>
        <translation>正在读取开发板信息…</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>正在读取 %1…</translation>
    </message>
    <message>
        <source>Starting the build…</source>
        <translation>正在启动构建…</translation>
    </message>
    <message>
        <source>Applying the fixes…</source>
        <translation>正在修复…</translation>
    </message>
</context>
<context>
    <name>jetwright::BuilderCard</name>
    <message>
        <source>Set up this PC…</source>
        <translation>设置本机…</translation>
    </message>
    <message>
        <source>Remove the copy…</source>
        <translation>删除副本…</translation>
    </message>
    <message>
        <source>Where to build</source>
        <translation>在哪里构建</translation>
    </message>
    <message>
        <source>On the board, %1</source>
        <translation>在开发板上，%1</translation>
    </message>
    <message>
        <source>On this PC, %1</source>
        <translation>在本机上，%1</translation>
    </message>
    <message>
        <source>On this PC</source>
        <translation>在本机上</translation>
    </message>
    <message>
        <source>This PC builds in a copy of the board&apos;s system, so the result is the same. It is installed and checked on the board, which may be off in between.</source>
        <translation>本机在开发板系统的副本中构建，因此结果相同。结果会在开发板上安装和检查，其间开发板可以关机。</translation>
    </message>
    <message>
        <source>Checking this PC…</source>
        <translation>正在检查本机…</translation>
    </message>
    <message>
        <source>The copy takes %1 on this PC. Only what has changed is fetched.</source>
        <translation>副本在本机上占用 %1。只会获取有变化的部分。</translation>
    </message>
    <message>
        <source>Making the copy takes several gigabytes, and up to half an hour more the first time.</source>
        <translation>创建副本需要几 GB 空间，第一次最多还要多花半小时。</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Removing the copy…</source>
        <translation>正在删除副本…</translation>
    </message>
    <message>
        <source>Remove the copy of this board&apos;s system?</source>
        <translation>要删除此开发板系统的副本吗？</translation>
    </message>
    <message>
        <source>Its caches go too, and the next build on this PC makes a new copy. The board and your library stay as they are.</source>
        <translation>其缓存也会一并删除，下次在本机上构建时会重新创建副本。开发板和你的库保持不变。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>jetwright::BundleContents</name>
    <message>
        <source>Previous part</source>
        <translation>上一部分</translation>
    </message>
    <message>
        <source>Next part</source>
        <translation>下一部分</translation>
    </message>
    <message>
        <source>Files in the bundle</source>
        <translation>调试包中的文件</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Contents of the file</source>
        <translation>文件内容</translation>
    </message>
    <message>
        <source>Picture of the graphs</source>
        <translation>图表图片</translation>
    </message>
    <message>
        <source>Open in another program</source>
        <translation>用其他程序打开</translation>
    </message>
    <message>
        <source>The summary lists the rest.</source>
        <translation>其余内容见摘要。</translation>
    </message>
    <message>
        <source>Not included:</source>
        <translation>未包含：</translation>
    </message>
    <message>
        <source>Part %1 of %2</source>
        <translation>第 %1 部分，共 %2 部分</translation>
    </message>
</context>
<context>
    <name>jetwright::BundleDialog</name>
    <message>
        <source>Debug bundle</source>
        <translation>调试包</translation>
    </message>
    <message>
        <source>Passwords, tokens and keys are blanked out. Look through the files before you share them; nothing is sent anywhere.</source>
        <translation>密码、令牌和密钥均已隐去。分享前请先查看这些文件；程序不会向任何地方发送内容。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Also &amp;hide user names, host names and addresses</source>
        <translation>同时隐去用户名、主机名和地址(&amp;H)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Asking the board for its kernel log and package versions…</source>
        <translation>正在向开发板查询内核日志和软件包版本…</translation>
    </message>
    <message>
        <source>Go on without the board</source>
        <translation>跳过开发板并继续</translation>
    </message>
    <message>
        <source>Writing the bundle…</source>
        <translation>正在写入调试包…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Saved (%1).</source>
        <translation>已保存（%1）。</translation>
    </message>
    <message>
        <source>Copy summary</source>
        <translation>复制摘要</translation>
    </message>
    <message>
        <source>Open folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Save debug bundle</source>
        <translation>保存调试包</translation>
    </message>
    <message>
        <source>Zip files (*.zip)</source>
        <translation>Zip 文件 (*.zip)</translation>
    </message>
</context>
<context>
    <name>jetwright::BundlePage</name>
    <message>
        <source>This is a debug bundle, so nothing in it can be changed.</source>
        <translation>这是调试包，其中的内容无法更改。</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Show the summary</source>
        <translation>显示摘要</translation>
    </message>
    <message>
        <source>Show logs and graphs</source>
        <translation>显示日志和图表</translation>
    </message>
</context>
<context>
    <name>jetwright::CardLicencePage</name>
    <message>
        <source>The image&apos;s licence</source>
        <translation>镜像的许可协议</translation>
    </message>
    <message>
        <source>The board would ask you at its first start. Only you can accept it.</source>
        <translation>开发板本会在首次启动时询问你。只有你本人可以接受。</translation>
    </message>
    <message>
        <source>I have read the licence and accept it</source>
        <translation>我已阅读并接受该许可协议</translation>
    </message>
    <message>
        <source>Looking for the licence in the image</source>
        <translation>正在镜像中查找许可协议</translation>
    </message>
    <message>
        <source>This image will be written as it is, with no account, key or Wi-Fi.</source>
        <translation>此镜像将被原样写入，没有账户、密钥和 Wi-Fi。</translation>
    </message>
    <message>
        <source>The image holds no licence text. Read the terms where you got it.</source>
        <translation>镜像中没有许可协议文本。请到获取它的地方阅读相关条款。</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Tick the box under the text if you agree.</source>
        <translation>如果同意，请勾选文本下方的复选框。</translation>
    </message>
</context>
<context>
    <name>jetwright::ChangeDialog</name>
    <message>
        <source>This needs administrator rights, so you may be asked for a password.</source>
        <translation>此操作需要管理员权限，可能需要您输入密码。</translation>
    </message>
    <message>
        <source>Connecting</source>
        <translation>正在连接</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在处理…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>正在停止…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>完成。</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>Any part that was done is in the list of changes, and can be undone.</source>
        <translation>已执行的部分记录在更改列表中，可以撤销。</translation>
    </message>
</context>
<context>
    <name>jetwright::ChangeValuesDialog</name>
    <message>
        <source>Change values and resume</source>
        <translation>修改变量值并继续运行</translation>
    </message>
    <message>
        <source>The stages that use a changed value run again, and so do those after them. The rest of the work is kept.</source>
        <translation>用到已修改变量值的阶段及其后的阶段将重新运行。其余已完成的工作会保留。</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续运行</translation>
    </message>
</context>
<context>
    <name>jetwright::ChangesDialog</name>
    <message>
        <source>Everything that Jetwright did as root, for a fix or for a build.</source>
        <translation>Jetwright 为修复或构建而以 root 身份执行的所有操作。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Reading the record…</source>
        <translation>正在读取记录…</translation>
    </message>
    <message>
        <source>Changes to this computer</source>
        <translation>对本机的更改</translation>
    </message>
    <message>
        <source>Changes to this board</source>
        <translation>对此开发板的更改</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Nothing has been changed.</source>
        <translation>尚未做过任何更改。</translation>
    </message>
    <message>
        <source>Its recipe gives no way to undo it</source>
        <translation>其配方未提供撤销方法</translation>
    </message>
    <message>
        <source>Undo…</source>
        <translation>撤销…</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>撤销：%1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
</context>
<context>
    <name>jetwright::ChecklistPage</name>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Tick off each step when it is done.</source>
        <translation>每完成一步，请将其勾选。</translation>
    </message>
</context>
<context>
    <name>jetwright::ChecksPanel</name>
    <message>
        <source>How downloads are checked</source>
        <translation>下载项的校验方式</translation>
    </message>
    <message>
        <source>Passed checks</source>
        <translation>已通过的检查</translation>
    </message>
    <message>
        <source>Use this PC&apos;s internet (the PC must stay on while the board downloads)</source>
        <translation>使用本机网络（开发板下载期间，本机须保持开机）</translation>
    </message>
    <message>
        <source>Start anyway</source>
        <translation>仍要开始</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>重新检查</translation>
    </message>
    <message>
        <source>Starts without fixing anything, for when you know better than the checks</source>
        <translation>不做任何修复直接开始，适用于您确信可以忽略检查结果的情况</translation>
    </message>
    <message>
        <source>The download hosts could not be checked.</source>
        <translation>无法检查下载站点。</translation>
    </message>
    <message>
        <source>Nothing stands in the way</source>
        <translation>没有妨碍构建的问题</translation>
    </message>
    <message>
        <source>No problems found so far</source>
        <translation>目前未发现问题</translation>
    </message>
    <message>
        <source>Checking the download hosts…</source>
        <translation>正在检查下载站点…</translation>
    </message>
    <message>
        <source>One problem must be fixed first</source>
        <translation>有 1 个问题必须先修复</translation>
    </message>
    <message>
        <source>%1 problems must be fixed first</source>
        <translation>有 %1 个问题必须先修复</translation>
    </message>
    <message>
        <source>One problem may stop the build</source>
        <translation>有 1 个问题可能导致构建失败</translation>
    </message>
    <message>
        <source>%1 problems may stop the build</source>
        <translation>有 %1 个问题可能导致构建失败</translation>
    </message>
</context>
<context>
    <name>jetwright::ChoosePage</name>
    <message>
        <source>%1, after a fix</source>
        <translation>%1，需先修复</translation>
    </message>
    <message>
        <source>What do you want to do?</source>
        <translation>您想做什么？</translation>
    </message>
    <message>
        <source>The times are estimates for your board, by the quickest way that fits it.</source>
        <translation>所示时间是按适合您开发板的最快方式估算的。</translation>
    </message>
    <message>
        <source>Goals and software</source>
        <translation>目标和软件</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Add your own from a file…</source>
        <translation>从文件添加自己的内容…</translation>
    </message>
    <message>
        <source>Open a recipe</source>
        <translation>打开配方</translation>
    </message>
    <message>
        <source>Recipes (*.toml);;All files (*)</source>
        <translation>配方 (*.toml);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Some of your recipe files are left out</source>
        <translation>您的部分配方文件未能加载</translation>
    </message>
    <message>
        <source>Complete set-ups</source>
        <translation>完整方案</translation>
    </message>
    <message>
        <source>Single packages</source>
        <translation>单个软件包</translation>
    </message>
</context>
<context>
    <name>jetwright::CommandsFold</name>
    <message>
        <source>The exact commands</source>
        <translation>具体命令</translation>
    </message>
</context>
<context>
    <name>jetwright::ConfigurePage</name>
    <message>
        <source>These values are already set for your board. Change only what you need to.</source>
        <translation>这些值已根据您的开发板设好，只需按需修改。</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>A value needs your attention. Next takes you to it.</source>
        <translation>有一个值需要处理。单击“下一步”可转到该处。</translation>
    </message>
</context>
<context>
    <name>jetwright::ConnectPage</name>
    <message>
        <source>Where do you want to build?</source>
        <translation>您要在哪里构建？</translation>
    </message>
    <message>
        <source>Connecting only reads the board. Any Linux machine with SSH will do.</source>
        <translation>连接时只会读取开发板的信息。任何支持 SSH 的 Linux 机器均可。</translation>
    </message>
    <message>
        <source>My board</source>
        <translation>我的开发板</translation>
    </message>
    <message>
        <source>A Jetson on the network or on USB</source>
        <translation>通过网络或 USB 连接的 Jetson</translation>
    </message>
    <message>
        <source>Practice board</source>
        <translation>练习板</translation>
    </message>
    <message>
        <source>Try a whole build with no hardware</source>
        <translation>无需硬件，体验完整的构建流程</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>Build right here, without SSH</source>
        <translation>直接在本机构建，不使用 SSH</translation>
    </message>
    <message>
        <source>A good place to start</source>
        <translation>推荐从这里开始</translation>
    </message>
    <message>
        <source>The practice board runs on this computer, as you, and no other computer can reach it. Every step works as it does with a Jetson, and the practice build takes about half a minute.</source>
        <translation>练习板以您的身份在本机上运行，其他计算机无法访问它。每一步都与使用 Jetson 时相同，练习构建大约需要半分钟。</translation>
    </message>
    <message>
        <source>The result will suit this computer</source>
        <translation>构建结果将适用于本机</translation>
    </message>
    <message>
        <source>Choose this if Jetwright is running on the Jetson itself. What is built on an ordinary PC does not run on a Jetson.</source>
        <translation>如果 Jetwright 就运行在 Jetson 上，请选择此项。在普通电脑上构建的结果无法在 Jetson 上运行。</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>未连接</translation>
    </message>
    <message>
        <source>If it is your board, connect again and trust it.</source>
        <translation>如果这是您的开发板，请重新连接并选择信任。</translation>
    </message>
    <message>
        <source>Build on this computer</source>
        <translation>在本机上构建</translation>
    </message>
    <message>
        <source>Plug in the one that you meant, or look for its new address.</source>
        <translation>请接上您要用的那块开发板，或查找它的新地址。</translation>
    </message>
    <message>
        <source>Use this board</source>
        <translation>使用此开发板</translation>
    </message>
    <message>
        <source>Find my board</source>
        <translation>查找开发板</translation>
    </message>
    <message>
        <source>Save debug bundle</source>
        <translation>保存调试包</translation>
    </message>
</context>
<context>
    <name>jetwright::ConsolePage</name>
    <message>
        <source>Save debug bundle</source>
        <translation>保存调试包</translation>
    </message>
    <message>
        <source>See serial-console.log for what the board printed.</source>
        <translation>开发板的输出见 serial-console.log。</translation>
    </message>
    <message>
        <source>Serial console</source>
        <translation>串口控制台</translation>
    </message>
</context>
<context>
    <name>jetwright::ConsolePanel</name>
    <message>
        <source>Press Enter if nothing shows. Ctrl+Shift+C copies, Ctrl+Shift+V pastes, and Ctrl+Tab leaves the terminal.</source>
        <translation>如果没有显示内容，请按 Enter。按 Ctrl+Shift+C 复制，Ctrl+Shift+V 粘贴，Ctrl+Tab 离开终端。</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>断开连接</translation>
    </message>
    <message>
        <source>The port is gone, as it is while the board restarts.</source>
        <translation>串口已断开，开发板重启时就会如此。</translation>
    </message>
    <message>
        <source>It will be opened again as soon as it returns.</source>
        <translation>串口恢复后会立即重新打开。</translation>
    </message>
</context>
<context>
    <name>jetwright::DiagnosisPanel</name>
    <message>
        <source>The stage “%1” failed.</source>
        <translation>阶段“%1”失败。</translation>
    </message>
    <message>
        <source>Resume with this PC&apos;s internet</source>
        <translation>用本机网络继续运行</translation>
    </message>
    <message>
        <source>Fix and resume…</source>
        <translation>修复并继续运行…</translation>
    </message>
    <message>
        <source>Fix and resume</source>
        <translation>修复并继续运行</translation>
    </message>
    <message>
        <source>Show in log</source>
        <translation>在日志中显示</translation>
    </message>
    <message>
        <source>Change values and resume</source>
        <translation>修改变量值并继续运行</translation>
    </message>
    <message>
        <source>Retry with verbose output</source>
        <translation>重试并显示详细输出</translation>
    </message>
    <message>
        <source>Open a terminal there</source>
        <translation>在该处打开终端</translation>
    </message>
    <message>
        <source>Why the build failed</source>
        <translation>构建失败的原因</translation>
    </message>
    <message>
        <source>The line of the log that shows the cause</source>
        <translation>日志中表明原因的行</translation>
    </message>
    <message>
        <source>Build folder: %1</source>
        <translation>构建文件夹：%1</translation>
    </message>
    <message>
        <source>Looking for the cause…</source>
        <translation>正在查找原因…</translation>
    </message>
    <message>
        <source>The build failed, and its log cannot be read</source>
        <translation>构建失败，且无法读取其日志</translation>
    </message>
    <message>
        <source>What to do: %1</source>
        <translation>处理方法：%1</translation>
    </message>
    <message>
        <source>Jetwright can do this for you: %1</source>
        <translation>Jetwright 可以替您完成：%1</translation>
    </message>
    <message>
        <source>Your own diagnosis rules were left out: %1</source>
        <translation>未采用您自定义的诊断规则：%1</translation>
    </message>
    <message>
        <source>Resume as it is</source>
        <translation>直接继续运行</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续运行</translation>
    </message>
</context>
<context>
    <name>jetwright::Dialog</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>jetwright::DoctorPage</name>
    <message>
        <source>Each package does a little real work. This changes nothing, and can take some minutes.</source>
        <translation>每个软件包都会实际运行一小段任务。这不会更改任何内容，可能需要几分钟。</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>重新检查</translation>
    </message>
    <message>
        <source>Let fixes download through this PC&apos;s internet</source>
        <translation>允许修复时通过本机网络下载</translation>
    </message>
    <message>
        <source>Check of %1</source>
        <translation>%1 的体检</translation>
    </message>
    <message>
        <source>Undo a fix…</source>
        <translation>撤销修复…</translation>
    </message>
    <message>
        <source>Connecting to %1…</source>
        <translation>正在连接 %1…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>The check was stopped.</source>
        <translation>体检已停止。</translation>
    </message>
    <message>
        <source>Jetwright tries PyTorch, torchvision, TensorFlow, ONNX Runtime, OpenCV, TensorRT and CTranslate2, wherever they are installed.</source>
        <translation>Jetwright 会试运行已安装的 PyTorch、torchvision、TensorFlow、ONNX Runtime、OpenCV、TensorRT 和 CTranslate2。</translation>
    </message>
    <message>
        <source>Each fix first says what it does, is checked afterwards, and can be undone.</source>
        <translation>每项修复都会事先说明内容、事后进行检查，并且可以撤销。</translation>
    </message>
    <message>
        <source>Pythons with no package to try</source>
        <translation>没有可试运行软件包的 Python</translation>
    </message>
    <message>
        <source>The board</source>
        <translation>开发板</translation>
    </message>
</context>
<context>
    <name>jetwright::DrivePage</name>
    <message>
        <source>JetPack %1</source>
        <translation>JetPack %1</translation>
    </message>
    <message>
        <source>Cards and USB drives</source>
        <translation>存储卡和 USB 驱动器</translation>
    </message>
    <message>
        <source>It appears here by itself. Built-in disks are never offered.</source>
        <translation>插入后会自动显示在这里。内置磁盘不会列为可选项。</translation>
    </message>
    <message>
        <source>Plug a USB stick into this computer</source>
        <translation>请将 U 盘插入这台电脑</translation>
    </message>
    <message>
        <source>Put the card in this computer</source>
        <translation>请将存储卡插入本机</translation>
    </message>
    <message>
        <source>Which USB stick should get the installer of %1?</source>
        <translation>要将 %1 的安装程序写入哪个 U 盘？</translation>
    </message>
    <message>
        <source>Which card should get %1?</source>
        <translation>要将 %1 写入哪张存储卡？</translation>
    </message>
    <message>
        <source>All files on it will be lost. You are asked once more before that happens.</source>
        <translation>其中的所有文件都会丢失。在此之前会再次询问您。</translation>
    </message>
    <message>
        <source>This image will be written as it is, with no account, key or Wi-Fi.</source>
        <translation>此镜像将被原样写入，没有账户、密钥和 Wi-Fi。</translation>
    </message>
    <message>
        <source>This card is for the board “%1”, with the account %2.</source>
        <translation>这张卡用于开发板“%1”，账户为 %2。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>%1, which holds: %2</source>
        <translation>%1，其中有：%2</translation>
    </message>
    <message>
        <source>Not offered: %1 %2</source>
        <translation>不可选：%1%2</translation>
    </message>
    <message>
        <source>NVIDIA advises a card of %1 GB or more for this kit.</source>
        <translation>NVIDIA 建议此套件使用 %1 GB 或更大的存储卡。</translation>
    </message>
    <message>
        <source>Write…</source>
        <translation>写入…</translation>
    </message>
    <message>
        <source>Select the drive in the list.</source>
        <translation>请在列表中选择驱动器。</translation>
    </message>
    <message>
        <source>Overwrite %1?</source>
        <translation>要覆盖 %1 吗？</translation>
    </message>
    <message>
        <source>All files on %1 will be lost, and %2 takes their place. This cannot be undone.

It is not wiped: someone could still recover old data from it.</source>
        <translation>%1 上的所有文件都将丢失，并由 %2 取代。此操作无法撤销。

这不是彻底擦除：他人仍可能从中恢复旧数据。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>覆盖</translation>
    </message>
</context>
<context>
    <name>jetwright::DriveWatcher</name>
    <message>
        <source>UDisks2, the service that lists drives, does not answer.</source>
        <translation>用于列出驱动器的 UDisks2 服务没有响应。</translation>
    </message>
    <message>
        <source>Install the package udisks2, or start it with “sudo systemctl start udisks2”.</source>
        <translation>请安装 udisks2 软件包，或用“sudo systemctl start udisks2”启动它。</translation>
    </message>
    <message>
        <source>%1 is in use by another program.</source>
        <translation>%1 正被其他程序使用。</translation>
    </message>
    <message>
        <source>Close what has files open on it, unmount it, then try again.</source>
        <translation>请关闭正在使用其中文件的程序，将其卸载，然后重试。</translation>
    </message>
    <message>
        <source>Permission to write %1 was not given.</source>
        <translation>未获得写入 %1 的权限。</translation>
    </message>
    <message>
        <source>Try again, and enter an administrator&apos;s password when asked. If nothing asks, run “jetwright flash” with sudo in a terminal.</source>
        <translation>请重试，并在提示时输入管理员密码。如果没有提示，请在终端中用 sudo 运行“jetwright flash”。</translation>
    </message>
    <message>
        <source>%1 cannot be opened: %2</source>
        <translation>无法打开 %1：%2</translation>
    </message>
    <message>
        <source>Unplug it, plug it in again, then try again.</source>
        <translation>请重新插拔后重试。</translation>
    </message>
    <message>
        <source>Install the package udisks2, or run this command with sudo.</source>
        <translation>请安装 udisks2 软件包，或用 sudo 运行此命令。</translation>
    </message>
</context>
<context>
    <name>jetwright::ExplainPage</name>
    <message>
        <source>Explain</source>
        <translation>解释</translation>
    </message>
    <message>
        <source>The error</source>
        <translation>错误信息</translation>
    </message>
    <message>
        <source>Explain an error</source>
        <translation>解释错误</translation>
    </message>
    <message>
        <source>This box takes up to %L1 characters.</source>
        <translation>此输入框最多可容纳 %L1 个字符。</translation>
    </message>
    <message>
        <source>Save the text to a file and open that. A file may be of any size.</source>
        <translation>请将文本保存为文件后再打开。文件大小不限。</translation>
    </message>
    <message>
        <source>Open a log file…</source>
        <translation>打开日志文件…</translation>
    </message>
    <message>
        <source>Open a log file</source>
        <translation>打开日志文件</translation>
    </message>
    <message>
        <source>The board that the error is from</source>
        <translation>出现此错误的开发板</translation>
    </message>
    <message>
        <source>For any board</source>
        <translation>不限开发板</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>针对 %1</translation>
    </message>
    <message>
        <source>Paste what a build, a program or a flashing tool printed. It stays on this PC.</source>
        <translation>请粘贴构建、程序或刷机工具输出的内容。这些内容只会留在本机。</translation>
    </message>
    <message>
        <source>Looking for the cause…</source>
        <translation>正在查找原因…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>This advice is less exact than it could be</source>
        <translation>此建议可能不够准确</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>The line of the log that shows the cause</source>
        <translation>日志中表明原因的行</translation>
    </message>
    <message>
        <source>What to do: %1</source>
        <translation>处理方法：%1</translation>
    </message>
</context>
<context>
    <name>jetwright::ExtrasEditor</name>
    <message>
        <source>Add a variable</source>
        <translation>添加变量</translation>
    </message>
    <message>
        <source>Every stage of the build gets these as environment variables.</source>
        <translation>这些变量会作为环境变量传给构建的每个阶段。</translation>
    </message>
    <message>
        <source>Name of the extra variable</source>
        <translation>额外变量的名称</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Value of the extra variable</source>
        <translation>额外变量的值</translation>
    </message>
    <message>
        <source>value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Give this value a name, or remove it.</source>
        <translation>请为此值指定名称，或将其移除。</translation>
    </message>
    <message>
        <source>The recipe has its own variable %1. Set it in its field, or with “Paste values”.</source>
        <translation>配方已有变量 %1。请在对应的字段中设置，或使用“粘贴变量值”。</translation>
    </message>
    <message>
        <source>%1 is in this list twice.</source>
        <translation>%1 在此列表中出现了两次。</translation>
    </message>
</context>
<context>
    <name>jetwright::FactCards</name>
    <message>
        <source>GPU generation</source>
        <translation>GPU 代次</translation>
    </message>
</context>
<context>
    <name>jetwright::FieldRow</name>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>重置“%1”</translation>
    </message>
    <message>
        <source>Back to %1</source>
        <translation>恢复为 %1</translation>
    </message>
    <message>
        <source>Read as %1.</source>
        <translation>已识别为 %1。</translation>
    </message>
</context>
<context>
    <name>jetwright::FinishPage</name>
    <message>
        <source>Files that came back to this computer</source>
        <translation>已取回本机的文件</translation>
    </message>
    <message>
        <source>Fetch the results again…</source>
        <translation>重新取回结果…</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Install on the board</source>
        <translation>安装到开发板</translation>
    </message>
    <message>
        <source>It is not installed yet</source>
        <translation>尚未安装</translation>
    </message>
    <message>
        <source>“%1”, on %2.</source>
        <translation>“%1”，位于 %2。</translation>
    </message>
    <message>
        <source>It is installed, but the result is faulty</source>
        <translation>已安装，但结果有缺陷</translation>
    </message>
    <message>
        <source>“%1” took %2 on %3.</source>
        <translation>“%1”在 %3 上用时 %2。</translation>
    </message>
    <message>
        <source>“%1” took %2 on %3. What came back matches its checksum on the board.</source>
        <translation>“%1”在 %3 上用时 %2。取回的文件与开发板上的校验和一致。</translation>
    </message>
    <message>
        <source>It is ready to use</source>
        <translation>可以使用了</translation>
    </message>
    <message>
        <source>It is installed</source>
        <translation>已安装</translation>
    </message>
    <message>
        <source>Your build is finished</source>
        <translation>构建已完成</translation>
    </message>
    <message>
        <source>The wheel is damaged or mislabelled.</source>
        <translation>wheel 包已损坏或标记有误。</translation>
    </message>
    <message>
        <source>It was like this on the board, so fetching it again does not help. The log shows how it was packed.</source>
        <translation>它在开发板上时就是这样，因此重新取回也没有用。打包过程见日志。</translation>
    </message>
    <message>
        <source>Show the log</source>
        <translation>显示日志</translation>
    </message>
    <message>
        <source>Install anyway…</source>
        <translation>仍要安装…</translation>
    </message>
    <message>
        <source>Choose another folder…</source>
        <translation>选择其他文件夹…</translation>
    </message>
    <message>
        <source>Waiting for the board</source>
        <translation>正在等待开发板</translation>
    </message>
    <message>
        <source>It cannot be reached just now. Nothing is lost, and Jetwright keeps trying.</source>
        <translation>暂时无法访问开发板。内容不会丢失，Jetwright 会持续重试。</translation>
    </message>
    <message>
        <source>Fetching the results from the board…</source>
        <translation>正在从开发板取回结果…</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>It does its work on the board, so no file came back.</source>
        <translation>它在开发板上完成工作，因此没有取回文件。</translation>
    </message>
    <message>
        <source>Save the results in</source>
        <translation>选择结果的保存位置</translation>
    </message>
</context>
<context>
    <name>jetwright::FirmwarePage</name>
    <message>
        <source>Check the board&apos;s firmware first</source>
        <translation>请先检查开发板的固件</translation>
    </message>
    <message>
        <source>The module has boot firmware of its own, which writing a card or stick does not change. If it is older than version %1, JetPack %2 shows only a black screen. Many kits were shipped that way.</source>
        <translation>模组自带启动固件，写入存储卡或 U 盘不会改变它。如果其版本低于 %1，JetPack %2 只会显示黑屏。许多套件出厂时就是如此。</translation>
    </message>
    <message>
        <source>Go on without checking</source>
        <translation>不检查，直接继续</translation>
    </message>
    <message>
        <source>Find the version in one of these ways</source>
        <translation>用以下任一方法查看版本</translation>
    </message>
    <message>
        <source>With a monitor and keyboard: power the board on and keep pressing Esc. The version is near the top of the menu. No card is needed.</source>
        <translation>使用显示器和键盘：给开发板通电并连续按 Esc。版本号显示在菜单顶部附近。无需存储卡。</translation>
    </message>
    <message>
        <source>If the board already runs Linux, this prints it as “Current version”:</source>
        <translation>如果开发板已运行 Linux，此命令会在“Current version”处显示版本：</translation>
    </message>
    <message>
        <source>With a 3.3 V serial adapter on the debug pins: connect here and power the board on. Jetwright reads the version as it starts.</source>
        <translation>将 3.3 V 串口适配器接到调试引脚：在此处连接，然后给开发板通电。Jetwright 会在其启动时读取版本。</translation>
    </message>
    <message>
        <source>Firmware version</source>
        <translation>固件版本</translation>
    </message>
    <message>
        <source>Such as 36.4.3 or 4.1-33958178</source>
        <translation>例如 36.4.3 或 4.1-33958178</translation>
    </message>
    <message>
        <source>This firmware is new enough.</source>
        <translation>此固件版本符合要求。</translation>
    </message>
    <message>
        <source>This firmware is too old. The next steps update it with a JetPack %1 card, which you can reuse afterwards. Flashing in recovery mode would do it all in one go.</source>
        <translation>此固件过旧。接下来将用一张 JetPack %1 存储卡更新固件，该卡之后可以重复使用。在恢复模式下刷机则可一步完成。</translation>
    </message>
    <message>
        <source>This firmware is too old. Go back and flash in recovery mode.</source>
        <translation>此固件过旧。请返回并选择“在恢复模式下刷机”。</translation>
    </message>
    <message>
        <source>Trying does no harm. If the board stays dark, come back here.</source>
        <translation>尝试一下不会造成损坏。如果开发板一直黑屏，请回到这里。</translation>
    </message>
    <message>
        <source>Update the firmware</source>
        <translation>更新固件</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Enter the version, or go on without checking.</source>
        <translation>请输入版本，或选择“不检查，直接继续”。</translation>
    </message>
</context>
<context>
    <name>jetwright::FirstBootHelper</name>
    <message>
        <source>The password is empty or cannot be typed.</source>
        <translation>密码为空，或含有无法输入的字符。</translation>
    </message>
    <message>
        <source>Use up to 128 letters without accents, digits, spaces and signs.</source>
        <translation>请使用英文字母、数字、空格和英文符号，最多 128 个字符。</translation>
    </message>
    <message>
        <source>“%1” is not a time zone.</source>
        <translation>“%1”不是时区。</translation>
    </message>
    <message>
        <source>Choose one from the list, such as Europe/Berlin.</source>
        <translation>请从列表中选择，例如 Asia/Shanghai。</translation>
    </message>
</context>
<context>
    <name>jetwright::FixDialog</name>
    <message>
        <source>The new values</source>
        <translation>新的变量值</translation>
    </message>
</context>
<context>
    <name>jetwright::FormView</name>
    <message>
        <source>There is nothing that you need to set.</source>
        <translation>没有需要您设置的内容。</translation>
    </message>
    <message>
        <source>Expert settings</source>
        <translation>高级设置</translation>
    </message>
    <message>
        <source>Extra variables</source>
        <translation>额外变量</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>jetwright::GraphView</name>
    <message>
        <source>Graphs</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Time shown in the graphs</source>
        <translation>图表的时间范围</translation>
    </message>
    <message>
        <source>Drag across a graph to zoom in. Click one to see that moment in the log.</source>
        <translation>在图表上拖动可放大。单击可在日志中查看该时刻。</translation>
    </message>
    <message>
        <source>Whole time</source>
        <translation>全部时间</translation>
    </message>
    <message>
        <source>Last hour</source>
        <translation>最近 1 小时</translation>
    </message>
    <message>
        <source>Last 10 minutes</source>
        <translation>最近 10 分钟</translation>
    </message>
    <message>
        <source>Left and Right read out a moment, Enter shows it in the log, and + and - zoom.</source>
        <translation>按左右方向键读取某一时刻的数据，按 Enter 在日志中显示该时刻，按 + 和 - 缩放。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Zoomed in</source>
        <translation>已放大</translation>
    </message>
</context>
<context>
    <name>jetwright::GraphsAndLog</name>
    <message>
        <source>Show the log</source>
        <translation>显示日志</translation>
    </message>
    <message>
        <source>Show the graphs</source>
        <translation>显示图表</translation>
    </message>
</context>
<context>
    <name>jetwright::HelpCard</name>
    <message>
        <source>Let this PC help compile</source>
        <translation>让本机协助编译</translation>
    </message>
    <message>
        <source>Use a compiler from a folder</source>
        <translation>使用文件夹中的编译器</translation>
    </message>
    <message>
        <source>Folder of the cross compiler</source>
        <translation>交叉编译器的文件夹</translation>
    </message>
    <message>
        <source>The folder that holds bin/aarch64-linux-gnu-g++</source>
        <translation>包含 bin/aarch64-linux-gnu-g++ 的文件夹</translation>
    </message>
    <message>
        <source>Sharing the work shortens C and C++ builds. Keep Jetwright open for that; if this PC sleeps, the board carries on alone.</source>
        <translation>分担编译可缩短 C 和 C++ 的构建时间。为此请保持 Jetwright 打开；如果本机休眠，开发板会独自继续。</translation>
    </message>
    <message>
        <source>Let the board %1 help compile</source>
        <translation>让开发板 %1 协助编译</translation>
    </message>
    <message>
        <source>Looking for matching compilers…</source>
        <translation>正在查找匹配的编译器…</translation>
    </message>
    <message>
        <source>You can start anyway. The board then builds alone.</source>
        <translation>您仍可开始，届时开发板将独自构建。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Install now…</source>
        <translation>立即安装…</translation>
    </message>
</context>
<context>
    <name>jetwright::HelpDialog</name>
    <message>
        <source>Search the log</source>
        <translation>搜索日志</translation>
    </message>
    <message>
        <source>Show only the lines that match</source>
        <translation>仅显示匹配的行</translation>
    </message>
    <message>
        <source>Go to the next error</source>
        <translation>转到下一个错误</translation>
    </message>
    <message>
        <source>Save the log</source>
        <translation>保存日志</translation>
    </message>
    <message>
        <source>Quit. Builds keep running.</source>
        <translation>退出。构建会继续运行。</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
    <message>
        <source>Choose “Build software” on Home to start. With no Jetson at hand, the practice board takes you through every step. To ask someone about a build, open it and choose “Save debug bundle”.</source>
        <translation>在主页选择“构建软件”即可开始。手边没有 Jetson 时，练习板可带您完成每个步骤。如需就某次构建向他人求助，请打开该构建并选择“保存调试包”。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Looking for the manual…</source>
        <translation>正在查找手册…</translation>
    </message>
    <message>
        <source>Open the manual</source>
        <translation>打开手册</translation>
    </message>
    <message>
        <source>About Jetwright</source>
        <translation>关于 Jetwright</translation>
    </message>
    <message>
        <source>Version %1, with Qt %2. Free software under the MIT licence.</source>
        <translation>版本 %1，使用 Qt %2。本软件是采用 MIT 许可证的自由软件。</translation>
    </message>
    <message>
        <source>The manual is not installed.</source>
        <translation>未安装手册。</translation>
    </message>
</context>
<context>
    <name>jetwright::HomePage</name>
    <message>
        <source>No builds yet</source>
        <translation>还没有构建</translation>
    </message>
    <message>
        <source>Choose “Build software” to start one. With no Jetson at hand, the practice board takes you through every step.</source>
        <translation>选择“构建软件”即可开始。手边没有 Jetson 时，可用练习板体验每一步。</translation>
    </message>
    <message>
        <source>Builds software on your Jetson and brings the result home.</source>
        <translation>在您的 Jetson 上构建软件，并将结果取回本机。</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>设置…</translation>
    </message>
    <message>
        <source>Help and About…</source>
        <translation>帮助和关于…</translation>
    </message>
    <message>
        <source>Build software</source>
        <translation>构建软件</translation>
    </message>
    <message>
        <source>YOLO, PyTorch, TensorFlow and more, made for your board</source>
        <translation>YOLO、PyTorch、TensorFlow 等，为您的开发板量身打造</translation>
    </message>
    <message>
        <source>Set up a new board</source>
        <translation>设置新开发板</translation>
    </message>
    <message>
        <source>From a blank card to a board that you can reach</source>
        <translation>从一张空白存储卡到可连接的开发板</translation>
    </message>
    <message>
        <source>Open a debug bundle</source>
        <translation>打开调试包</translation>
    </message>
    <message>
        <source>Look at the logs and graphs that someone sent you</source>
        <translation>查看别人发来的日志和图表</translation>
    </message>
    <message>
        <source>Serial console</source>
        <translation>串口控制台</translation>
    </message>
    <message>
        <source>Use a board over a cable, with no network or monitor</source>
        <translation>通过线缆操作开发板，无需网络或显示器</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>库</translation>
    </message>
    <message>
        <source>Install or export what you have built before</source>
        <translation>安装或导出以前构建的结果</translation>
    </message>
    <message>
        <source>Explain an error</source>
        <translation>解释错误</translation>
    </message>
    <message>
        <source>Paste a message, and learn its cause and cure</source>
        <translation>粘贴错误信息，了解原因和解决方法</translation>
    </message>
    <message>
        <source>Debug bundles (*.zip);;All files (*)</source>
        <translation>调试包 (*.zip);;所有文件 (*)</translation>
    </message>
    <message>
        <source>What would you like to do?</source>
        <translation>您想做什么？</translation>
    </message>
    <message>
        <source>Your list of boards cannot be read</source>
        <translation>无法读取您的开发板列表</translation>
    </message>
    <message>
        <source>Some builds cannot be read</source>
        <translation>部分构建无法读取</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>正在打开 %1…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>jetwright::InstallCard</name>
    <message>
        <source>Finish without installing</source>
        <translation>完成但不安装</translation>
    </message>
    <message>
        <source>Show the log</source>
        <translation>显示日志</translation>
    </message>
    <message>
        <source>What the check printed</source>
        <translation>检查的输出</translation>
    </message>
    <message>
        <source>It could not be installed</source>
        <translation>无法安装</translation>
    </message>
    <message>
        <source>Installing…</source>
        <translation>正在安装…</translation>
    </message>
    <message>
        <source>One step is left: install it</source>
        <translation>还剩一步：安装</translation>
    </message>
    <message>
        <source>Jetwright installs it on %1, then checks that it works and whether it uses the GPU.</source>
        <translation>Jetwright 会将它安装到 %1 上，然后检查它能否正常工作以及是否使用 GPU。</translation>
    </message>
    <message>
        <source>%1  ·  %2</source>
        <translation>%1  ·  %2</translation>
    </message>
</context>
<context>
    <name>jetwright::InstallDialog</name>
    <message>
        <source>Install “%1”</source>
        <translation>安装“%1”</translation>
    </message>
    <message>
        <source>It was built for: %1. Tick the boards that should get it. One that it does not fit is left untouched.</source>
        <translation>其构建目标为：%1。请勾选要安装的开发板。不适用的开发板不会有任何改动。</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>安装</translation>
    </message>
    <message>
        <source>Also install the recipe&apos;s apt packages where they are missing</source>
        <translation>同时安装配方所需但缺少的 apt 软件包</translation>
    </message>
    <message>
        <source>Where it was built</source>
        <translation>构建时所用的机器</translation>
    </message>
    <message>
        <source>No board is saved yet.</source>
        <translation>尚未保存任何开发板。</translation>
    </message>
    <message>
        <source>Connect to one under “Build software”, and it will be listed here.</source>
        <translation>在“构建软件”中连接一块开发板后，它就会列在这里。</translation>
    </message>
    <message numerus="yes">
        <source>Install on %n boards</source>
        <translation>
            <numerusform>安装到 %n 块开发板</numerusform>
        </translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Close while it is being installed?</source>
        <translation>正在安装，仍要关闭吗？</translation>
    </message>
    <message>
        <source>Boards that have all the files carry on, and are listed on Home. The others are left as they were.</source>
        <translation>已收到全部文件的开发板会继续安装，并列在主页上。其他开发板保持原样。</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>仍要关闭</translation>
    </message>
</context>
<context>
    <name>jetwright::InstallerPage</name>
    <message>
        <source>Install from the stick</source>
        <translation>从 U 盘安装</translation>
    </message>
    <message>
        <source>Do these on the board, and tick each one off. Never cut the power while an update runs.</source>
        <translation>请在开发板上执行以下步骤，每完成一步就勾选。更新期间切勿断电。</translation>
    </message>
    <message>
        <source>Connect everything while the power is off</source>
        <translation>在断电状态下连接好所有设备</translation>
    </message>
    <message>
        <source>The board needs the stick, a monitor, a keyboard, and the NVMe drive or microSD card that is to hold the system. The stick itself only installs it.</source>
        <translation>开发板需要 U 盘、显示器、键盘，以及用于存放系统的 NVMe 硬盘或 microSD 卡。U 盘本身只负责安装。</translation>
    </message>
    <message>
        <source>Start the board from the stick</source>
        <translation>从 U 盘启动开发板</translation>
    </message>
    <message>
        <source>Power it on and keep pressing Esc. Choose Boot Manager, and there the USB stick.</source>
        <translation>通电后反复按 Esc。选择“Boot Manager”，再选择 U 盘。</translation>
    </message>
    <message>
        <source>If it offers to update the firmware, press Y at once</source>
        <translation>如果提示更新固件，请立即按 Y</translation>
    </message>
    <message>
        <source>It waits for only 30 seconds, and the new system does not work well without the update. The board may restart twice. If it then misses the stick, choose it in Boot Manager again.</source>
        <translation>它只等待 30 秒，而不更新的话新系统无法正常工作。开发板可能会重启两次。如果之后没有从 U 盘启动，请在“Boot Manager”中再次选择它。</translation>
    </message>
    <message>
        <source>Choose the entry that installs, and the drive</source>
        <translation>选择安装项和目标驱动器</translation>
    </message>
    <message>
        <source>All files on that drive will be lost. Once the installer has ended, take the stick out and restart.</source>
        <translation>该驱动器上的所有文件都将丢失。安装结束后，拔下 U 盘并重启。</translation>
    </message>
    <message>
        <source>Answer the first-boot questions on the monitor</source>
        <translation>在显示器上回答首次启动的问题</translation>
    </message>
    <message>
        <source>They show NVIDIA&apos;s licence and make your account. Then connect the board&apos;s USB-C port to this computer, so that Jetwright can find it.</source>
        <translation>这些步骤会显示 NVIDIA 的许可协议并创建你的账户。然后将开发板的 USB-C 接口连接到这台电脑，以便 Jetwright 找到它。</translation>
    </message>
</context>
<context>
    <name>jetwright::JobBanners</name>
    <message>
        <source>The next step needs a machine that is out of reach. It carries on when that is back.</source>
        <translation>下一步需要的机器无法连接。它恢复后会继续。</translation>
    </message>
    <message>
        <source>%1 is out of reach. Nothing is lost.</source>
        <translation>无法连接 %1。不会丢失任何内容。</translation>
    </message>
    <message>
        <source>The board is out of reach. Nothing is lost.</source>
        <translation>无法访问开发板。内容不会丢失。</translation>
    </message>
    <message>
        <source>The board is out of reach. The build does not need this connection.</source>
        <translation>无法访问开发板。构建不依赖此连接。</translation>
    </message>
    <message>
        <source>Next (%1 more)</source>
        <translation>下一条（还有 %1 条）</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>知道了</translation>
    </message>
    <message>
        <source>The board has a new address…</source>
        <translation>开发板的地址已变更…</translation>
    </message>
    <message>
        <source>Bringing the results to this computer</source>
        <translation>正在将结果取回本机</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1：%2 / %3</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Stop waiting</source>
        <translation>停止等待</translation>
    </message>
    <message>
        <source>If this is cut off, it carries on later.</source>
        <translation>如果中断，稍后会继续。</translation>
    </message>
    <message>
        <source>Build on the board</source>
        <translation>在开发板上构建</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>%1 Next try in %2.</source>
        <translation>%1将在 %2后重试。</translation>
    </message>
    <message>
        <source>%1 Trying again now.</source>
        <translation>%1正在重试。</translation>
    </message>
    <message>
        <source>Try now</source>
        <translation>立即重试</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续运行</translation>
    </message>
    <message>
        <source>Change values and resume</source>
        <translation>修改变量值并继续运行</translation>
    </message>
    <message>
        <source>Resuming keeps the finished stages and all that was compiled.</source>
        <translation>继续运行时，已完成的阶段和已编译的内容都会保留。</translation>
    </message>
    <message>
        <source>The build was interrupted, most likely by a restart or a power cut.</source>
        <translation>构建已中断，很可能是重启或断电所致。</translation>
    </message>
    <message>
        <source>The build was cancelled.</source>
        <translation>构建已取消。</translation>
    </message>
    <message>
        <source>The build is waiting for your password.</source>
        <translation>构建正在等待您输入密码。</translation>
    </message>
    <message>
        <source>Its next stage changes the board&apos;s system, which takes sudo.</source>
        <translation>下一阶段会更改开发板的系统，需要 sudo 权限。</translation>
    </message>
    <message>
        <source>Enter password</source>
        <translation>输入密码</translation>
    </message>
    <message>
        <source>The wheel is damaged or mislabelled.</source>
        <translation>wheel 包已损坏或标记有误。</translation>
    </message>
    <message>
        <source>The build succeeded, and its results are safe on the board.</source>
        <translation>构建成功，结果已妥善保存在开发板上。</translation>
    </message>
    <message>
        <source>Choose another folder…</source>
        <translation>选择其他文件夹…</translation>
    </message>
    <message>
        <source>Fetch again</source>
        <translation>重新取回</translation>
    </message>
</context>
<context>
    <name>jetwright::JobForm</name>
    <message>
        <source>It is not compiled, so it has no build settings.</source>
        <translation>它无需编译，因此没有构建设置。</translation>
    </message>
    <message>
        <source>Build it from source instead</source>
        <translation>改为从源码构建</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>组成部分</translation>
    </message>
</context>
<context>
    <name>jetwright::JobWatcher</name>
    <message>
        <source>Ending the build</source>
        <translation>正在结束构建</translation>
    </message>
    <message>
        <source>Connecting to the board</source>
        <translation>正在连接开发板</translation>
    </message>
    <message>
        <source>Looking for the board at %1</source>
        <translation>正在 %1 查找开发板</translation>
    </message>
    <message>
        <source>Fetching the results was stopped.</source>
        <translation>已停止取回结果。</translation>
    </message>
    <message>
        <source>They are safe on the board. Fetching again carries on where it stopped.</source>
        <translation>结果仍保存在开发板上。重新取回时会从中断处继续。</translation>
    </message>
</context>
<context>
    <name>jetwright::KitPage</name>
    <message>
        <source>Which board do you have?</source>
        <translation>您使用的是哪款开发板？</translation>
    </message>
    <message>
        <source>JetPack is NVIDIA&apos;s Linux system for it. If in doubt, keep the one that is selected.</source>
        <translation>JetPack 是 NVIDIA 为它提供的 Linux 系统。如果不确定，请保留已选中的版本。</translation>
    </message>
    <message>
        <source>Kit</source>
        <translation>套件</translation>
    </message>
    <message>
        <source>JetPack</source>
        <translation>JetPack</translation>
    </message>
    <message>
        <source>My card is already written</source>
        <translation>我的存储卡已写好</translation>
    </message>
    <message>
        <source>Skips to the first boot. It also suits a board that came with its system.</source>
        <translation>直接跳到首次启动。也适用于已预装系统的开发板。</translation>
    </message>
    <message>
        <source>Read it again</source>
        <translation>重新读取</translation>
    </message>
    <message>
        <source>Jetson Linux %1, by card</source>
        <translation>Jetson Linux %1，通过存储卡安装</translation>
    </message>
    <message>
        <source>Jetson Linux %1, by card or in recovery mode</source>
        <translation>Jetson Linux %1，通过存储卡或恢复模式安装</translation>
    </message>
    <message>
        <source>Jetson Linux %1, by USB stick or in recovery mode</source>
        <translation>Jetson Linux %1，通过 U 盘或恢复模式</translation>
    </message>
    <message>
        <source>Jetson Linux %1, in recovery mode</source>
        <translation>Jetson Linux %1，通过恢复模式安装</translation>
    </message>
    <message>
        <source>JetPack %1</source>
        <translation>JetPack %1</translation>
    </message>
    <message>
        <source>My own file</source>
        <translation>自备文件</translation>
    </message>
    <message>
        <source>An image that is on this computer already</source>
        <translation>本机上已有的镜像</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
</context>
<context>
    <name>jetwright::LibraryPage</name>
    <message>
        <source>Export all for pip…</source>
        <translation>全部导出供 pip 使用…</translation>
    </message>
    <message>
        <source>Show older entries</source>
        <translation>显示更早的条目</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>库</translation>
    </message>
    <message>
        <source>Build once, install anywhere that it fits.</source>
        <translation>构建一次，即可安装到任何适用的开发板。</translation>
    </message>
    <message>
        <source>It takes %1 on this computer. Entries stay when you delete a build or its output folder.</source>
        <translation>库在本机上占用 %1。删除构建或其输出文件夹后，条目仍会保留。</translation>
    </message>
    <message>
        <source>The library is empty</source>
        <translation>库是空的</translation>
    </message>
    <message>
        <source>Build software</source>
        <translation>构建软件</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>移除…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Install…</source>
        <translation>安装…</translation>
    </message>
    <message>
        <source>Removing…</source>
        <translation>正在移除…</translation>
    </message>
    <message>
        <source>Remove “%1” from the library?</source>
        <translation>要从库中移除“%1”吗？</translation>
    </message>
    <message>
        <source>The library&apos;s copy is deleted. What is installed on boards, exported or in your output folder stays.</source>
        <translation>库中的副本将被删除。已安装到开发板、已导出或位于输出文件夹中的内容会保留。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>jetwright::LoadCard</name>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>Disk</source>
        <translation>磁盘</translation>
    </message>
    <message>
        <source>Load at this moment</source>
        <translation>当前负载</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1 °C, slowed down</source>
        <translation>%1 °C，已降频</translation>
    </message>
    <message>
        <source>%1 °C</source>
        <translation>%1 °C</translation>
    </message>
    <message>
        <source>%1 free</source>
        <translation>可用 %1</translation>
    </message>
</context>
<context>
    <name>jetwright::LogPanel</name>
    <message>
        <source>Match case</source>
        <translation>区分大小写</translation>
    </message>
    <message>
        <source>Only matches</source>
        <translation>仅匹配项</translation>
    </message>
    <message>
        <source>Search the log</source>
        <translation>搜索日志</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一个</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一个</translation>
    </message>
    <message>
        <source>Next error</source>
        <translation>下一个错误</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>上一个匹配项</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>下一个匹配项</translation>
    </message>
    <message>
        <source>Previous match (Shift+F3)</source>
        <translation>上一个匹配项（Shift+F3）</translation>
    </message>
    <message>
        <source>Next match (F3)</source>
        <translation>下一个匹配项（F3）</translation>
    </message>
    <message>
        <source>Go to the next line that reports an error (F8)</source>
        <translation>转到下一个报错的行（F8）</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>自动滚动</translation>
    </message>
    <message>
        <source>Keep the newest lines in sight (End)</source>
        <translation>始终显示最新的行（End）</translation>
    </message>
    <message>
        <source>Show only the lines that hold the search text (Ctrl+L)</source>
        <translation>仅显示包含搜索文本的行（Ctrl+L）</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>自动换行</translation>
    </message>
    <message>
        <source>Break long lines to fit the window</source>
        <translation>将长行换行以适应窗口</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Save the log</source>
        <translation>保存日志</translation>
    </message>
    <message>
        <source>Save the log to a file (Ctrl+S)</source>
        <translation>将日志保存到文件（Ctrl+S）</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Save the log…</source>
        <translation>保存日志…</translation>
    </message>
    <message>
        <source>Previous error</source>
        <translation>上一个错误</translation>
    </message>
    <message>
        <source>Stop searching</source>
        <translation>停止搜索</translation>
    </message>
    <message>
        <source>Reading the log (%1%)</source>
        <translation>正在读取日志（%1%）</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>Last %L1 of %L2</source>
        <translation>最后 %L1 / %L2 行</translation>
    </message>
    <message>
        <source>Lines: %L1</source>
        <translation>行数：%L1</translation>
    </message>
    <message>
        <source>Error %L1 of %L2</source>
        <translation>错误 %L1 / %L2</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>No errors found</source>
        <translation>未发现错误</translation>
    </message>
    <message>
        <source>No matches</source>
        <translation>无匹配项</translation>
    </message>
    <message>
        <source>Nothing was copied</source>
        <translation>未复制任何内容</translation>
    </message>
    <message>
        <source>Logs (*.log);;All files (*)</source>
        <translation>日志 (*.log);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>已保存</translation>
    </message>
    <message>
        <source>The log was not saved</source>
        <translation>日志未保存</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
</context>
<context>
    <name>jetwright::LogView</name>
    <message>
        <source>Build log</source>
        <translation>构建日志</translation>
    </message>
    <message>
        <source>Up and Down read line by line. F8 finds the next error, and Ctrl+F searches.</source>
        <translation>按上、下方向键可逐行阅读。按 F8 查找下一个错误，按 Ctrl+F 搜索。</translation>
    </message>
</context>
<context>
    <name>jetwright::MainWindow</name>
    <message>
        <source>On %1, after %2.</source>
        <translation>运行于 %1，用时 %2。</translation>
    </message>
    <message>
        <source>It stopped at: %1</source>
        <translation>停止于：%1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>A build is using this PC&apos;s internet</source>
        <translation>有构建正在使用本机网络</translation>
    </message>
    <message>
        <source>It keeps running if you close Jetwright, but it cannot download anything until you open Jetwright again. If a download fails meanwhile, you can resume the build.</source>
        <translation>关闭 Jetwright 后构建会继续运行，但在您重新打开 Jetwright 之前无法下载任何内容。如果其间下载失败，之后可以继续运行该构建。</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>仍要关闭</translation>
    </message>
</context>
<context>
    <name>jetwright::MendingDialog</name>
    <message>
        <source>Fix these and start?</source>
        <translation>要修复这些问题并开始吗？</translation>
    </message>
    <message>
        <source>Fix and start</source>
        <translation>修复并开始</translation>
    </message>
    <message>
        <source>Check again, and start the build</source>
        <translation>重新检查，然后开始构建</translation>
    </message>
    <message>
        <source>If the fixes change the plan, nothing starts until you have seen it.</source>
        <translation>如果修复改变了构建计划，会先请您过目再开始。</translation>
    </message>
    <message>
        <source>You are asked for a password once at most. Each change to the board is recorded, and you can undo it separately.</source>
        <translation>最多只需输入一次密码。对开发板的每项更改都会被记录，并可单独撤销。</translation>
    </message>
</context>
<context>
    <name>jetwright::MethodPage</name>
    <message>
        <source>Write a card</source>
        <translation>写入存储卡</translation>
    </message>
    <message>
        <source>The easy way. You need a microSD card and a card reader.</source>
        <translation>最简单的方式。需要一张 microSD 卡和一个读卡器。</translation>
    </message>
    <message>
        <source>Write an installer stick</source>
        <translation>制作安装 U 盘</translation>
    </message>
    <message>
        <source>There is no card image. You need a 16 GB USB stick, a monitor and a keyboard.</source>
        <translation>没有存储卡镜像。你需要一个 16 GB 的 U 盘、显示器和键盘。</translation>
    </message>
    <message>
        <source>Flash in recovery mode</source>
        <translation>在恢复模式下刷机</translation>
    </message>
    <message>
        <source>By USB cable from an Ubuntu PC, also to an SSD or eMMC. Updates the firmware too.</source>
        <translation>在 Ubuntu 电脑上通过 USB 线刷机，也可刷到 SSD 或 eMMC，并同时更新固件。</translation>
    </message>
    <message>
        <source>Image file</source>
        <translation>镜像文件</translation>
    </message>
    <message>
        <source>An .img or .iso, plain or packed as .zip, .xz, .gz, .bz2 or .zst. There is no need to unpack it. It can also go on a USB stick or an SSD in a USB case.</source>
        <translation>.img 或 .iso 文件，可以是未压缩的，也可以是 .zip、.xz、.gz、.bz2 或 .zst 格式，无需解压。也可以写入 U 盘或装在 USB 硬盘盒中的 SSD。</translation>
    </message>
    <message>
        <source>What will be downloaded</source>
        <translation>将下载的内容</translation>
    </message>
    <message>
        <source>These are several gigabytes. An interrupted download continues where it stopped, and finished ones are kept in %1.</source>
        <translation>这些文件有数 GB。下载中断后可以续传，下载完成的文件保存在 %1 中。</translation>
    </message>
    <message>
        <source>How should it get onto the board?</source>
        <translation>要用哪种方式安装到开发板？</translation>
    </message>
    <message>
        <source>JetPack %1 for the %2</source>
        <translation>适用于 %2 的 JetPack %1</translation>
    </message>
    <message>
        <source>This JetPack is offered as a card image only</source>
        <translation>此 JetPack 版本仅提供存储卡镜像</translation>
    </message>
    <message>
        <source>Jetwright knows no card image of this JetPack for this kit</source>
        <translation>Jetwright 未收录此 JetPack 版本适用于此套件的存储卡镜像</translation>
    </message>
    <message>
        <source>Use the other method, or go back and choose another JetPack or your own file.</source>
        <translation>请使用另一种方式，或返回并选择其他 JetPack 版本或“自备文件”。</translation>
    </message>
    <message>
        <source>It is checked against a known checksum.</source>
        <translation>将用已知的校验和进行校验。</translation>
    </message>
    <message>
        <source>Unpinned: no checksum is known for it. Its hash is recorded at first use, and checked from then on.</source>
        <translation>未锁定：没有已知的校验和。首次使用时记录其哈希值，此后据此校验。</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Choose the image file first</source>
        <translation>请先选择镜像文件</translation>
    </message>
</context>
<context>
    <name>jetwright::MonitorHeader</name>
    <message>
        <source>Stage %1 of %2: %3</source>
        <translation>阶段 %1 / %2：%3</translation>
    </message>
    <message>
        <source>Ran for %1</source>
        <translation>用时 %1</translation>
    </message>
    <message>
        <source>Cancel build</source>
        <translation>取消构建</translation>
    </message>
    <message>
        <source>Save debug bundle</source>
        <translation>保存调试包</translation>
    </message>
    <message>
        <source>Pack the logs, graphs and facts about the board into one file, to ask for help</source>
        <translation>将日志、图表和开发板的设备属性打包成一个文件，便于向他人求助</translation>
    </message>
    <message>
        <source>%1 for %2, built on %3</source>
        <translation>为 %2 构建的 %1，在 %3 上构建</translation>
    </message>
    <message>
        <source>%1 on the practice board</source>
        <translation>%1（练习板）</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>From a debug bundle  ·  %1</source>
        <translation>来自调试包  ·  %1</translation>
    </message>
    <message>
        <source>%1% of the build</source>
        <translation>构建进度 %1%</translation>
    </message>
</context>
<context>
    <name>jetwright::MonitorView</name>
    <message>
        <source>%1 (attempt %2)</source>
        <translation>%1（第 %2 次尝试）</translation>
    </message>
    <message>
        <source>The log will appear here.</source>
        <translation>日志将显示在这里。</translation>
    </message>
    <message>
        <source>This stage has not run.</source>
        <translation>此阶段尚未运行。</translation>
    </message>
</context>
<context>
    <name>jetwright::PartRow</name>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>%1 (version %2)</source>
        <translation>%1（版本 %2）</translation>
    </message>
    <message>
        <source>Where %1 comes from</source>
        <translation>%1 的来源</translation>
    </message>
</context>
<context>
    <name>jetwright::PartsCard</name>
    <message>
        <source>Change the settings</source>
        <translation>更改设置</translation>
    </message>
    <message>
        <source>What you get</source>
        <translation>您将获得的内容</translation>
    </message>
    <message>
        <source>%1 in all</source>
        <translation>总共%1</translation>
    </message>
</context>
<context>
    <name>jetwright::PathField</name>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
</context>
<context>
    <name>jetwright::PortPicker</name>
    <message>
        <source>Serial port</source>
        <translation>串口</translation>
    </message>
    <message>
        <source>Plug the board in, or type a path such as /dev/ttyACM0</source>
        <translation>请插入开发板，或输入 /dev/ttyACM0 之类的路径</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>jetwright::PythonCard</name>
    <message>
        <source>%1 (GPU)</source>
        <translation>%1（GPU）</translation>
    </message>
    <message>
        <source>%1 (CPU only)</source>
        <translation>%1（仅 CPU）</translation>
    </message>
    <message>
        <source>Pythons</source>
        <translation>Python 环境</translation>
    </message>
    <message>
        <source>Python %1 (%2): %3</source>
        <translation>Python %1（%2）：%3</translation>
    </message>
    <message>
        <source>None was found.</source>
        <translation>未找到。</translation>
    </message>
</context>
<context>
    <name>jetwright::RenameDialog</name>
    <message>
        <source>Rename this board</source>
        <translation>重命名此开发板</translation>
    </message>
    <message>
        <source>The name is for you, here and on the command line. The board&apos;s own host name stays.</source>
        <translation>此名称仅供您在这里和命令行中使用。开发板自己的主机名不变。</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
</context>
<context>
    <name>jetwright::ReviewPage</name>
    <message>
        <source>Start the build</source>
        <translation>开始构建</translation>
    </message>
    <message>
        <source>Build and install</source>
        <translation>构建并安装</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>安装</translation>
    </message>
    <message>
        <source>Each step and its commands</source>
        <translation>各个步骤及其命令</translation>
    </message>
    <message>
        <source>All that runs as administrator</source>
        <translation>以管理员身份运行的全部内容</translation>
    </message>
    <message>
        <source>Folder for the results</source>
        <translation>结果文件夹</translation>
    </message>
    <message>
        <source>Start when the board is free (this PC may be off by then)</source>
        <translation>开发板空闲后开始（届时本机可以关机）</translation>
    </message>
    <message>
        <source>Export as a script…</source>
        <translation>导出为脚本…</translation>
    </message>
    <message>
        <source>What will run</source>
        <translation>将运行的内容</translation>
    </message>
    <message>
        <source>Folder on this computer for the results</source>
        <translation>本机上用于保存结果的文件夹</translation>
    </message>
    <message>
        <source>Review before you start</source>
        <translation>开始前请确认</translation>
    </message>
    <message>
        <source>Go back to correct this.</source>
        <translation>请返回并更正。</translation>
    </message>
    <message>
        <source>The board is busy with: %1</source>
        <translation>开发板正忙于：%1</translation>
    </message>
    <message>
        <source>%1, on %2. Nothing has run yet.</source>
        <translation>%1，将在 %2 上构建。目前尚未运行任何内容。</translation>
    </message>
    <message>
        <source>Some steps need administrator rights. If that takes a password, you are asked once, at the start.</source>
        <translation>有些步骤需要管理员权限。如果需要密码，只会在开始时询问一次。</translation>
    </message>
    <message>
        <source>It cannot start until the problems above are solved.</source>
        <translation>解决上述问题后才能开始。</translation>
    </message>
    <message>
        <source>Checking the board…</source>
        <translation>正在检查开发板…</translation>
    </message>
    <message>
        <source>Fix these and start</source>
        <translation>修复并开始</translation>
    </message>
    <message>
        <source>You see the fixes before anything is changed.</source>
        <translation>做任何更改之前，都会先向您显示修复内容。</translation>
    </message>
    <message>
        <source>Run these commands</source>
        <translation>运行这些命令</translation>
    </message>
    <message>
        <source>Export as a script</source>
        <translation>导出为脚本</translation>
    </message>
    <message>
        <source>Shell scripts (*.sh)</source>
        <translation>Shell 脚本 (*.sh)</translation>
    </message>
    <message>
        <source>Saved the script as %1.</source>
        <translation>脚本已保存为 %1。</translation>
    </message>
    <message>
        <source>Copy it to the board and run it with bash. It holds no secrets.</source>
        <translation>请将其复制到开发板并用 bash 运行。脚本中不含机密信息。</translation>
    </message>
</context>
<context>
    <name>jetwright::SavedBoardPage</name>
    <message>
        <source>Build software</source>
        <translation>构建软件</translation>
    </message>
    <message>
        <source>Check this board</source>
        <translation>给开发板体检</translation>
    </message>
    <message>
        <source>Terminal</source>
        <translation>终端</translation>
    </message>
    <message>
        <source>Serial console</source>
        <translation>串口控制台</translation>
    </message>
    <message>
        <source>Changes…</source>
        <translation>更改记录…</translation>
    </message>
    <message>
        <source>Save debug bundle</source>
        <translation>保存调试包</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Forget…</source>
        <translation>忘记…</translation>
    </message>
    <message>
        <source>Connecting to %1…</source>
        <translation>正在连接 %1…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Below is what was last known of it.</source>
        <translation>以下是上次获知的信息。</translation>
    </message>
    <message>
        <source>Not connected.</source>
        <translation>未连接。</translation>
    </message>
    <message>
        <source>It has a new address…</source>
        <translation>地址已变更…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Forget %1?</source>
        <translation>要忘记 %1 吗？</translation>
    </message>
    <message>
        <source>It leaves your list of boards. Its builds stay, and nothing on the board changes.</source>
        <translation>它将从您的开发板列表中移除。它的构建会保留，开发板上的内容不会改变。</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>忘记</translation>
    </message>
</context>
<context>
    <name>jetwright::ScriptView</name>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
</context>
<context>
    <name>jetwright::SearchDialog</name>
    <message>
        <source>Find my board</source>
        <translation>查找开发板</translation>
    </message>
    <message>
        <source>Use this board</source>
        <translation>使用此开发板</translation>
    </message>
    <message>
        <source>What was found</source>
        <translation>查找结果</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>重新查找</translation>
    </message>
    <message>
        <source>If you do not see your board:</source>
        <translation>如果没有看到您的开发板：</translation>
    </message>
    <message>
        <source>Log in over a serial cable…</source>
        <translation>通过串口线登录…</translation>
    </message>
    <message>
        <source>Looking on USB, serial ports and the network…</source>
        <translation>正在通过 USB、串口和网络查找…</translation>
    </message>
    <message>
        <source>This takes a few seconds. You can choose a board as soon as it shows.</source>
        <translation>这需要几秒钟。开发板一出现，您就可以选择它。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>The search was stopped.</source>
        <translation>查找已停止。</translation>
    </message>
    <message>
        <source>No board was found.</source>
        <translation>未找到开发板。</translation>
    </message>
    <message>
        <source>Choose your board.</source>
        <translation>请选择您的开发板。</translation>
    </message>
    <message>
        <source>None of these looks like a Jetson, but one may be.</source>
        <translation>这些看起来都不像 Jetson，但其中也可能有一台是。</translation>
    </message>
    <message>
        <source>Log in there…</source>
        <translation>从该串口登录…</translation>
    </message>
</context>
<context>
    <name>jetwright::SerialLink</name>
    <message>
        <source>Your account may not use %1.</source>
        <translation>您的账户无权使用 %1。</translation>
    </message>
    <message>
        <source>Join the group %1 with “sudo usermod -aG %1 $USER”. It takes effect once you have logged out and in again.</source>
        <translation>请用“sudo usermod -aG %1 $USER”加入 %1 用户组，注销并重新登录后生效。</translation>
    </message>
    <message>
        <source>%1 is busy: another program has it open.</source>
        <translation>%1 正忙：已被其他程序打开。</translation>
    </message>
    <message>
        <source>Close screen, minicom or the like; “sudo fuser -v %1” names the program. If you have just plugged the board in, wait ten seconds for ModemManager to let go.</source>
        <translation>请关闭 screen、minicom 等程序；运行“sudo fuser -v %1”可查看是哪个程序。如果刚插入开发板，请等待十秒，让 ModemManager 释放串口。</translation>
    </message>
    <message>
        <source>Jetson on a USB cable</source>
        <translation>通过 USB 线连接的 Jetson</translation>
    </message>
    <message>
        <source>Jetson debug port</source>
        <translation>Jetson 调试端口</translation>
    </message>
    <message>
        <source>USB serial adapter %1</source>
        <translation>USB 串口适配器 %1</translation>
    </message>
    <message>
        <source>This computer&apos;s own port</source>
        <translation>本机自带的串口</translation>
    </message>
    <message>
        <source>Other USB device</source>
        <translation>其他 USB 设备</translation>
    </message>
    <message>
        <source>No serial port is chosen.</source>
        <translation>尚未选择串口。</translation>
    </message>
    <message>
        <source>Connect the board with a USB cable that carries data, and give it a minute to start.</source>
        <translation>请用能传输数据的 USB 线连接开发板，并等待一分钟让它启动。</translation>
    </message>
    <message>
        <source>There is no serial port %1.</source>
        <translation>串口 %1 不存在。</translation>
    </message>
    <message>
        <source>Check the cable. A Jetson&apos;s USB port appears only once Linux has started.</source>
        <translation>请检查线缆。Jetson 的 USB 串口要在 Linux 启动后才会出现。</translation>
    </message>
    <message>
        <source>Name a port such as /dev/ttyACM0 or /dev/ttyUSB0.</source>
        <translation>请指定串口，例如 /dev/ttyACM0 或 /dev/ttyUSB0。</translation>
    </message>
    <message>
        <source>%1 is not a serial port.</source>
        <translation>%1 不是串口。</translation>
    </message>
    <message>
        <source>%1 cannot be opened as a serial port: %2.</source>
        <translation>无法将 %1 作为串口打开：%2。</translation>
    </message>
</context>
<context>
    <name>jetwright::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Same as the system: %1</source>
        <translation>跟随系统：%1</translation>
    </message>
    <message>
        <source>%1 (machine-translated)</source>
        <translation>%1（机器翻译）</translation>
    </message>
    <message>
        <source>Every language but English is machine-translated and may have mistakes. The command line follows this choice too. Build logs stay as they are.</source>
        <translation>除英语外，其他语言均为机器翻译，可能有误。命令行也会使用所选语言。构建日志保持原样。</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
</context>
<context>
    <name>jetwright::SetupPage</name>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>jetwright::SetupPath</name>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Kit</source>
        <translation>套件</translation>
    </message>
    <message>
        <source>Flashing is under way</source>
        <translation>正在刷机</translation>
    </message>
    <message>
        <source>If it is interrupted, the board will not start until you have flashed it again.</source>
        <translation>如果中断，开发板在重新刷机之前将无法启动。</translation>
    </message>
    <message>
        <source>Leave anyway</source>
        <translation>仍要离开</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方式</translation>
    </message>
    <message>
        <source>Firmware</source>
        <translation>固件</translation>
    </message>
    <message>
        <source>Update card</source>
        <translation>更新用卡</translation>
    </message>
    <message>
        <source>Write it</source>
        <translation>写入更新卡</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>账户</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>许可协议</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>驱动器</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>写入</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>安装</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>启动</translation>
    </message>
</context>
<context>
    <name>jetwright::SshForm</name>
    <message>
        <source>Install my key on this board, to log in without a password</source>
        <translation>在此开发板上安装我的密钥，以便免密码登录</translation>
    </message>
    <message>
        <source>Remember this board (never its password)</source>
        <translation>记住此开发板（不保存密码）</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>更多选项</translation>
    </message>
    <message>
        <source>Key file</source>
        <translation>密钥文件</translation>
    </message>
    <message>
        <source>Your SSH agent and usual keys</source>
        <translation>您的 SSH agent 和默认密钥</translation>
    </message>
    <message>
        <source>Known-hosts file</source>
        <translation>已知主机文件</translation>
    </message>
    <message>
        <source>Known boards</source>
        <translation>已知的开发板</translation>
    </message>
    <message>
        <source>Forget this board</source>
        <translation>忘记此开发板</translation>
    </message>
    <message>
        <source>Such as jetson.local or 192.168.1.40</source>
        <translation>例如 jetson.local 或 192.168.1.40</translation>
    </message>
    <message>
        <source>The one that you chose when you set up the board</source>
        <translation>设置开发板时所选的用户名</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>I don&apos;t know the address</source>
        <translation>我不知道地址</translation>
    </message>
    <message>
        <source>User name</source>
        <translation>用户名</translation>
    </message>
    <message>
        <source>None yet. A Jetson that is switched on and plugged in by USB appears here, as do boards that you have used and the hosts in your SSH config.</source>
        <translation>暂无。已开机并通过 USB 连接的 Jetson、您用过的开发板以及 SSH 配置中的主机都会显示在这里。</translation>
    </message>
    <message>
        <source>Type the board&apos;s name or IP address.</source>
        <translation>请输入开发板的名称或 IP 地址。</translation>
    </message>
    <message>
        <source>If you have neither, press “I don&apos;t know the address”.</source>
        <translation>如果两者都不知道，请点击“我不知道地址”。</translation>
    </message>
    <message>
        <source>Type your user name on the board below.</source>
        <translation>请在下方输入您在开发板上的用户名。</translation>
    </message>
</context>
<context>
    <name>jetwright::StageList</name>
    <message>
        <source>Time: %1</source>
        <translation>用时：%1</translation>
    </message>
    <message>
        <source>%1 · peak %2</source>
        <translation>%1 · 峰值 %2</translation>
    </message>
    <message>
        <source>Most RAM in use on the board: %1</source>
        <translation>开发板内存占用峰值：%1</translation>
    </message>
    <message>
        <source>Most swap in use: %1</source>
        <translation>交换空间占用峰值：%1</translation>
    </message>
    <message>
        <source>All parts</source>
        <translation>所有部分</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>All stages</source>
        <translation>所有阶段</translation>
    </message>
    <message>
        <source>%1 (attempt %2)</source>
        <translation>%1（第 %2 次尝试）</translation>
    </message>
</context>
<context>
    <name>jetwright::StartPage</name>
    <message>
        <source>Start the board</source>
        <translation>启动开发板</translation>
    </message>
    <message>
        <source>Put the card in while the power is off, then plug the power in.</source>
        <translation>在断电状态下插入存储卡，然后接通电源。</translation>
    </message>
    <message>
        <source>If it has not shown up after ten minutes, connect its USB port to this computer. Guest networks often hide their devices from each other, and a mistyped Wi-Fi password goes unnoticed until now.</source>
        <translation>如果十分钟后仍未出现，请将它的 USB 接口连接到这台电脑。访客网络常会隔离各设备，而输错的 Wi-Fi 密码要到这时才会暴露。</translation>
    </message>
    <message>
        <source>Write another card</source>
        <translation>再写一张卡</translation>
    </message>
    <message>
        <source>Skip: I know the address</source>
        <translation>跳过：我知道地址</translation>
    </message>
    <message>
        <source>The board needs your Wi-Fi, an Ethernet cable, or a USB cable to this computer. It is saved on Home as “%1”, so you can also come back to it later.</source>
        <translation>开发板需要你的 Wi-Fi、网线，或连接到这台电脑的 USB 线。它已以“%1”保存在主页，你也可以稍后再回来。</translation>
    </message>
    <message>
        <source>Waiting for %1</source>
        <translation>正在等待 %1</translation>
    </message>
    <message>
        <source>The first start takes a few minutes.</source>
        <translation>首次启动需要几分钟。</translation>
    </message>
    <message>
        <source>%1 has started.</source>
        <translation>%1 已启动。</translation>
    </message>
    <message>
        <source>It answers at %1, with the key that is on its card.</source>
        <translation>它在 %1 应答，使用的正是其存储卡上的密钥。</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
</context>
<context>
    <name>jetwright::StatusLine</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>jetwright::StepBar</name>
    <message>
        <source>Done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Still to come</source>
        <translation>尚未开始</translation>
    </message>
    <message>
        <source>Current step</source>
        <translation>当前步骤</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
</context>
<context>
    <name>jetwright::TerminalView</name>
    <message>
        <source>Terminal</source>
        <translation>终端</translation>
    </message>
    <message>
        <source>Every key goes to the board. Ctrl+Tab leaves the terminal.</source>
        <translation>所有按键都会发送到开发板。按 Ctrl+Tab 离开终端。</translation>
    </message>
    <message>
        <source>Copy	Ctrl+Shift+C</source>
        <translation>复制	Ctrl+Shift+C</translation>
    </message>
    <message>
        <source>Paste	Ctrl+Shift+V</source>
        <translation>粘贴	Ctrl+Shift+V</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全选</translation>
    </message>
</context>
<context>
    <name>jetwright::TerminalWindow</name>
    <message>
        <source>Ctrl+Shift+C copies, and Ctrl+Shift+V pastes.</source>
        <translation>按 Ctrl+Shift+C 复制，按 Ctrl+Shift+V 粘贴。</translation>
    </message>
    <message>
        <source>Connecting to %1…</source>
        <translation>正在连接 %1…</translation>
    </message>
    <message>
        <source>The shell has ended.</source>
        <translation>shell 已退出。</translation>
    </message>
    <message>
        <source>Connect again</source>
        <translation>重新连接</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>This shell has the stage&apos;s variables. To run the stage again here, type: bash -e &quot;$JW_STAGE&quot;</source>
        <translation>此 shell 已设好该阶段的变量。要在这里重新运行该阶段，请输入：bash -e &quot;$JW_STAGE&quot;</translation>
    </message>
</context>
<context>
    <name>jetwright::UpdatePage</name>
    <message>
        <source>Update the firmware</source>
        <translation>更新固件</translation>
    </message>
    <message>
        <source>Do these on the board, and tick each one off. Never cut the power while an update runs.</source>
        <translation>请在开发板上执行以下步骤，每完成一步就勾选。更新期间切勿断电。</translation>
    </message>
    <message>
        <source>Start the board from the JetPack %1 card</source>
        <translation>用 JetPack %1 存储卡启动开发板</translation>
    </message>
    <message>
        <source>Answer its first-boot questions, connect it to the internet and log in. Then give it five minutes to schedule the first update.</source>
        <translation>回答首次启动的问题，连接互联网并登录。然后等待五分钟，让它安排第一次更新。</translation>
    </message>
    <message>
        <source>Restart it</source>
        <translation>重启开发板</translation>
    </message>
    <message>
        <source>The first update runs while it starts.</source>
        <translation>第一次更新会在启动过程中进行。</translation>
    </message>
    <message>
        <source>Check the version</source>
        <translation>检查版本</translation>
    </message>
    <message>
        <source>“Current version” must now be %1. If it is not, wait five minutes and restart again.</source>
        <translation>此时“Current version”应为 %1。如果不是，请等待五分钟后再次重启。</translation>
    </message>
    <message>
        <source>Install the updater, and restart again</source>
        <translation>安装更新程序，然后再次重启</translation>
    </message>
    <message>
        <source>The second update runs while it starts.</source>
        <translation>第二次更新会在启动过程中进行。</translation>
    </message>
    <message>
        <source>Once the update has ended, power off and take the card out</source>
        <translation>更新结束后，断电并取出存储卡</translation>
    </message>
    <message>
        <source>The board then hangs while starting. That is as it should be: the old card no longer fits the new firmware. Put the card back in this computer.</source>
        <translation>此后开发板会在启动时卡住。这是正常现象：旧卡已不适用于新固件。请将存储卡插回本机。</translation>
    </message>
</context>
<context>
    <name>jetwright::ValueTools</name>
    <message>
        <source>Paste values…</source>
        <translation>粘贴变量值…</translation>
    </message>
    <message>
        <source>Load from a file…</source>
        <translation>从文件加载…</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Reset all</source>
        <translation>全部重置</translation>
    </message>
    <message>
        <source>All values are back at their defaults.</source>
        <translation>所有变量值均已恢复为默认值。</translation>
    </message>
    <message>
        <source>Paste values</source>
        <translation>粘贴变量值</translation>
    </message>
    <message>
        <source>Paste “export” lines, a .env file or part of a Makefile. Only the names and values are read; nothing is run.</source>
        <translation>请粘贴“export”语句、.env 文件或 Makefile 片段。只会读取名称和值，不会运行任何内容。</translation>
    </message>
    <message>
        <source>Use these values</source>
        <translation>使用这些值</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>变量值</translation>
    </message>
    <message>
        <source>The pasted text</source>
        <translation>粘贴的文本</translation>
    </message>
    <message>
        <source>Load values</source>
        <translation>加载变量值</translation>
    </message>
    <message>
        <source>%1 was skipped. Set it in that part&apos;s form, without the part&apos;s name.</source>
        <translation>已跳过 %1。请在该部分的表单中设置，且不要带该部分的名称。</translation>
    </message>
    <message>
        <source>More notes like these: %1.</source>
        <translation>另有 %1 条类似的提示。</translation>
    </message>
    <message>
        <source>Took one value.</source>
        <translation>已采用 1 个值。</translation>
    </message>
    <message>
        <source>Took %1 values.</source>
        <translation>已采用 %1 个值。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Save these values as a preset…</source>
        <translation>将这些值保存为预设…</translation>
    </message>
    <message>
        <source>Delete a preset</source>
        <translation>删除预设</translation>
    </message>
    <message>
        <source>Deleted the preset “%1”.</source>
        <translation>已删除预设“%1”。</translation>
    </message>
    <message>
        <source>Loaded the preset “%1”.</source>
        <translation>已加载预设“%1”。</translation>
    </message>
    <message>
        <source>Save a preset</source>
        <translation>保存预设</translation>
    </message>
    <message>
        <source>A preset keeps the values that you changed, but no secrets.</source>
        <translation>预设会保存您修改过的值，但不含机密信息。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Name of the preset</source>
        <translation>预设名称</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>This replaces the preset of the same name.</source>
        <translation>这将替换同名的预设。</translation>
    </message>
    <message>
        <source>Saved the preset “%1”.</source>
        <translation>已保存预设“%1”。</translation>
    </message>
</context>
<context>
    <name>jetwright::Wizard</name>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>开发板</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Configure</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>确认</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>构建</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
</context>
<context>
    <name>jetwright::WizardPage</name>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
</context>
<context>
    <name>jetwright::WritePage</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Progress of the current step</source>
        <translation>当前步骤的进度</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>正在写入 %1</translation>
    </message>
    <message>
        <source>To %1 (%2). Leave it plugged in, and keep this computer awake.</source>
        <translation>写入目标：%1（%2）。请勿拔出，也不要让本机进入睡眠状态。</translation>
    </message>
    <message>
        <source>Your desktop may ask for your password now.</source>
        <translation>桌面环境现在可能会要求您输入密码。</translation>
    </message>
    <message>
        <source>The stick is ready</source>
        <translation>U 盘已就绪</translation>
    </message>
    <message>
        <source>The card is ready</source>
        <translation>存储卡已就绪</translation>
    </message>
    <message>
        <source>The stick is not ready</source>
        <translation>U 盘尚未就绪</translation>
    </message>
    <message>
        <source>The card is not ready</source>
        <translation>存储卡未就绪</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>The card was written as it came, with no account, key or Wi-Fi.</source>
        <translation>存储卡已原样写入，没有账户、密钥和 Wi-Fi。</translation>
    </message>
    <message>
        <source>The board will ask its questions at the first boot, which is the next step.</source>
        <translation>开发板会在首次启动时提问，也就是下一步。</translation>
    </message>
    <message>
        <source>The board could not be saved, so the first connection will ask about its key.</source>
        <translation>无法保存该开发板，因此首次连接时会询问其密钥。</translation>
    </message>
    <message>
        <source>Written and verified</source>
        <translation>已写入并通过校验</translation>
    </message>
    <message>
        <source>If your desktop has opened the stick, eject it there. The next page says what to do on the board.</source>
        <translation>如果桌面已打开该 U 盘，请在那里将其弹出。下一页会说明在开发板上要做什么。</translation>
    </message>
    <message>
        <source>If your desktop has opened the card, eject it there. Then put it in the board while the power is off.</source>
        <translation>如果桌面环境已打开存储卡，请先在桌面中将其弹出，然后在开发板断电时插入。</translation>
    </message>
    <message>
        <source>After the first boot, restart the board once: it may finish a firmware update.</source>
        <translation>首次启动后，请重启开发板一次：它可能需要完成固件更新。</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>The drive was not changed.</source>
        <translation>驱动器未被更改。</translation>
    </message>
    <message>
        <source>The drive is partly written. It will not boot until it is written again.</source>
        <translation>驱动器只写入了一部分。重新写入之前无法启动。</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>To use another drive, go back.</source>
        <translation>要使用其他驱动器，请返回。</translation>
    </message>
</context>
<context>
    <name>job</name>
    <message>
        <source>The work folder %1 is not on the board just now.</source>
        <translation>工作文件夹 %1 目前不在开发板上。</translation>
    </message>
    <message>
        <source>If it is on an SSD or a USB drive, mount that. If you have removed it, delete the job on this computer alone.</source>
        <translation>如果它在 SSD 或 USB 驱动器上，请先挂载。如果您已将其删除，请只在本机上删除该任务。</translation>
    </message>
    <message>
        <source>The board&apos;s disk is full.</source>
        <translation>开发板的磁盘已满。</translation>
    </message>
    <message>
        <source>Free some space on the board or delete an old build, then try again.</source>
        <translation>请在开发板上释放一些空间或删除旧的构建，然后重试。</translation>
    </message>
    <message>
        <source>The board may be very busy or short of memory. Try again in a moment.</source>
        <translation>开发板可能非常繁忙或内存不足。请稍后重试。</translation>
    </message>
    <message>
        <source>The board said: %1</source>
        <translation>开发板返回：%1</translation>
    </message>
    <message>
        <source>Check that your user on the board may write to the work folder, then try again.</source>
        <translation>请确认您在开发板上的用户对工作文件夹有写入权限，然后重试。</translation>
    </message>
    <message>
        <source>The folder %1 could not be made.</source>
        <translation>无法创建文件夹 %1。</translation>
    </message>
    <message>
        <source>The work folder %1 is on a disk that is mounted with “noexec”, so no program can run from it.</source>
        <translation>工作文件夹 %1 所在的磁盘以“noexec”方式挂载，因此无法从中运行程序。</translation>
    </message>
    <message>
        <source>Choose another work folder, or mount that disk with “exec”.</source>
        <translation>请选择其他工作文件夹，或以“exec”方式挂载该磁盘。</translation>
    </message>
    <message>
        <source>The job&apos;s state could not be read.</source>
        <translation>无法读取任务状态。</translation>
    </message>
    <message>
        <source>Some of the job&apos;s processes have not ended.</source>
        <translation>任务的部分进程尚未结束。</translation>
    </message>
    <message>
        <source>Not all of %1 could be deleted.</source>
        <translation>未能完全删除 %1。</translation>
    </message>
    <message>
        <source>A root step left those files. On the board, run: %1</source>
        <translation>这些文件是以 root 身份运行的步骤留下的。请在开发板上运行：%1</translation>
    </message>
    <message>
        <source>The job %1 is running.</source>
        <translation>任务 %1 正在运行。</translation>
    </message>
    <message>
        <source>Wait for it to end, or cancel it first.</source>
        <translation>请等待它结束，或先将其取消。</translation>
    </message>
    <message>
        <source>The board&apos;s work folder is not known.</source>
        <translation>开发板的工作文件夹未知。</translation>
    </message>
    <message>
        <source>Connect to the board again, or name a work folder.</source>
        <translation>请重新连接开发板，或指定工作文件夹。</translation>
    </message>
    <message>
        <source>Starting the job on %1</source>
        <translation>正在 %1 上启动任务</translation>
    </message>
    <message>
        <source>The job %1 is still running and has no result yet.</source>
        <translation>任务 %1 仍在运行，尚无结果。</translation>
    </message>
    <message>
        <source>Follow it to the end; its results are then fetched.</source>
        <translation>请跟踪任务直至结束，届时会取回结果。</translation>
    </message>
    <message>
        <source>The job %1 was given new values, but has not been built with them.</source>
        <translation>任务 %1 已获得新的值，但尚未用它们构建。</translation>
    </message>
    <message>
        <source>Resume it.</source>
        <translation>请继续该任务。</translation>
    </message>
    <message>
        <source>The job %1 has no result. Its state is: %2.</source>
        <translation>任务 %1 没有结果，状态为：%2。</translation>
    </message>
    <message>
        <source>Look at its log, then resume it.</source>
        <translation>请查看其日志，然后继续运行。</translation>
    </message>
    <message>
        <source>The board cannot be reached just now. Trying again.</source>
        <translation>暂时无法访问开发板。正在重试。</translation>
    </message>
    <message>
        <source>The result was not added to the library. %1</source>
        <translation>结果未添加到库中。%1</translation>
    </message>
    <message>
        <source>Some steps need root, but %1 cannot use sudo on this board. It said: %2</source>
        <translation>部分步骤需要 root 权限，但 %1 无法在此开发板上使用 sudo。返回的消息：%2</translation>
    </message>
    <message>
        <source>Log in as a user who may use sudo, or ask the administrator to do those steps.</source>
        <translation>请以有权使用 sudo 的用户登录，或请管理员执行这些步骤。</translation>
    </message>
    <message>
        <source>The job could not be started.</source>
        <translation>无法启动任务。</translation>
    </message>
    <message>
        <source>%1 on this computer</source>
        <translation>本机用户 %1</translation>
    </message>
    <message>
        <source>sudo did not accept the password, so nothing was started.</source>
        <translation>sudo 未接受该密码，因此未启动任何操作。</translation>
    </message>
    <message>
        <source>Some steps need root, and no sudo password was given.</source>
        <translation>部分步骤需要 root 权限，但未提供 sudo 密码。</translation>
    </message>
    <message>
        <source>Try again and enter the password that %1 logs in with.</source>
        <translation>请重试，并输入 %1 的登录密码。</translation>
    </message>
    <message>
        <source>Getting native tools, and trying the container</source>
        <translation>正在获取原生工具并试运行容器</translation>
    </message>
    <message>
        <source>Trying the container</source>
        <translation>正在试运行容器</translation>
    </message>
    <message>
        <source>The folder %1 could not be packed: %2</source>
        <translation>无法打包文件夹 %1：%2</translation>
    </message>
    <message>
        <source>Check that you can read all of it, and that this computer&apos;s disk has room.</source>
        <translation>请确认您有权读取其中的所有内容，且本机磁盘有足够空间。</translation>
    </message>
    <message>
        <source>Packing %1</source>
        <translation>正在打包 %1</translation>
    </message>
    <message>
        <source>Sending %1 (%2%)</source>
        <translation>正在发送 %1（%2%）</translation>
    </message>
    <message>
        <source>%1 could not be stored on the board.</source>
        <translation>无法将 %1 保存到开发板。</translation>
    </message>
</context>
<context>
    <name>library</name>
    <message>
        <source>Installed and checked on %1, %2.</source>
        <translation>已在 %1 上安装并通过检查（%2）。</translation>
    </message>
    <message>
        <source>Installing or checking it failed on %1, %2.</source>
        <translation>在 %1 上安装或检查失败（%2）。</translation>
    </message>
    <message>
        <source>Installed and checked on %1 boards (latest: %2): %3.</source>
        <translation>已在 %1 块开发板上安装并通过检查，最近一次在 %2：%3。</translation>
    </message>
    <message>
        <source>Installing or checking it failed on %1 boards (latest: %2): %3.</source>
        <translation>在 %1 块开发板上安装或检查失败，最近一次在 %2：%3。</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <extracomment>A pattern for QLocale::toString.</extracomment>
        <translation>yyyy年M月d日 HH:mm</translation>
    </message>
    <message>
        <source>Its checksums matched. Not installed on a board yet.</source>
        <translation>校验和一致。尚未安装到任何开发板。</translation>
    </message>
    <message>
        <source>The secret in %1 is not kept.</source>
        <translation>%1 中的机密信息不会保存。</translation>
    </message>
    <message>
        <source>%1, in a copy of %2</source>
        <translation>%1（%2 的副本中）</translation>
    </message>
    <message>
        <source>GPU code for compute capability %1</source>
        <translation>适用于计算能力 %1 的 GPU 代码</translation>
    </message>
    <message>
        <source>Entry %1, from the recipe %2 and the job %3.</source>
        <translation>条目 %1，来自配方 %2 和任务 %3。</translation>
    </message>
    <message>
        <source>Built on %1, %2, in %3.</source>
        <translation>在 %1 上构建（%2），用时 %3。</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>开发板</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>源码</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>变量值</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Each result of a build is kept here, with a record of how it was made. You can then install it on other boards without building again, or export it for pip.</source>
        <translation>每次构建的结果都会保存在这里，并附有构建记录。之后无需重新构建即可安装到其他开发板，或导出供 pip 使用。</translation>
    </message>
    <message>
        <source>The build wrote one of its secret values into %1.</source>
        <translation>构建将某个机密值写入了 %1。</translation>
    </message>
    <message>
        <source>Change the recipe so that the secret stays out of the result, and build again.</source>
        <translation>请修改配方，避免机密信息写入结果，然后重新构建。</translation>
    </message>
    <message>
        <source>Correct the recipe and build again.</source>
        <translation>请更正配方并重新构建。</translation>
    </message>
    <message>
        <source>A different %1 is in the folder already, so the one from %2 went into %3. Give pip that folder to get this build.</source>
        <translation>文件夹中已有另一个 %1，因此来自 %2 的文件放入了 %3。要获取此构建，请让 pip 使用该文件夹。</translation>
    </message>
    <message>
        <source>%1 was left out. %2 %3</source>
        <translation>已跳过 %1。%2%3</translation>
    </message>
    <message>
        <source>The library has nothing to export.</source>
        <translation>库中没有可导出的内容。</translation>
    </message>
    <message>
        <source>Build something first. Each result is kept in the library.</source>
        <translation>请先进行构建。每个结果都会保存到库中。</translation>
    </message>
    <message>
        <source>%1 is inside the library itself.</source>
        <translation>%1 位于库的内部。</translation>
    </message>
    <message>
        <source>Choose another folder.</source>
        <translation>请选择其他文件夹。</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>It was built for the processor %1, and this board has %2.</source>
        <translation>它是为 %1 处理器构建的，而此开发板是 %2。</translation>
    </message>
    <message>
        <source>It needs glibc %1, and this board has %2.</source>
        <translation>它需要 glibc %1，而这块开发板上是 %2。</translation>
    </message>
    <message>
        <source>It was built on a newer system, with glibc %1, and this board has %2.</source>
        <translation>它是在使用 glibc %1 的较新系统上构建的，而此开发板上是 %2。</translation>
    </message>
    <message>
        <source>It needs CUDA %1, and this board has no CUDA.</source>
        <translation>它需要 CUDA %1，而此开发板上没有 CUDA。</translation>
    </message>
    <message>
        <source>It was built for CUDA %1, and this board has CUDA %2.</source>
        <translation>它是为 CUDA %1 构建的，而此开发板上是 CUDA %2。</translation>
    </message>
    <message>
        <source>Its GPU code is for compute capability %1, and this board&apos;s is %2.</source>
        <translation>其 GPU 代码适用于计算能力 %1，而此开发板的计算能力是 %2。</translation>
    </message>
    <message>
        <source>Its parts were built for different GPUs.</source>
        <translation>它的各部分是为不同的 GPU 构建的。</translation>
    </message>
    <message>
        <source>It needs cuDNN %1, and this board has no cuDNN.</source>
        <translation>它需要 cuDNN %1，而此开发板上没有 cuDNN。</translation>
    </message>
    <message>
        <source>It was built for cuDNN %1, and this board has cuDNN %2.</source>
        <translation>它是为 cuDNN %1 构建的，而此开发板上是 cuDNN %2。</translation>
    </message>
    <message>
        <source>It was built for %1 %2, which this board lacks.</source>
        <translation>它是为 %1 %2 构建的，而这块开发板上没有。</translation>
    </message>
    <message>
        <source>It was built for %1 %2, and this board has %3.</source>
        <translation>它是为 %1 %2 构建的，而这块开发板上是 %3。</translation>
    </message>
    <message>
        <source>It is for Python %1, and this board has no Python.</source>
        <translation>它适用于 Python %1，而此开发板上没有 Python。</translation>
    </message>
    <message>
        <source>It is for Python %1, and this board has Python %2.</source>
        <translation>它适用于 Python %1，而此开发板上是 Python %2。</translation>
    </message>
    <message>
        <source>Build it on this board instead. That result is kept in the library too.</source>
        <translation>请改为在此开发板上构建。其结果也会保存到库中。</translation>
    </message>
    <message>
        <source>Install CUDA on the board with &quot;sudo apt install nvidia-jetpack&quot;, then try again.</source>
        <translation>请在开发板上用“sudo apt install nvidia-jetpack”安装 CUDA，然后重试。</translation>
    </message>
    <message>
        <source>Build it on this board instead, or put JetPack %1 on the board.</source>
        <translation>请改为在此开发板上构建，或为开发板安装 JetPack %1。</translation>
    </message>
    <message>
        <source>The library&apos;s copy of %1 is missing or damaged.</source>
        <translation>库中 %1 的副本已丢失或损坏。</translation>
    </message>
    <message>
        <source>Fetch the build&apos;s results again, which repairs it. If the build is gone, remove this entry and build again.</source>
        <translation>重新取回该构建的结果即可修复。如果该构建已不存在，请移除此条目并重新构建。</translation>
    </message>
    <message>
        <source>There is no entry &quot;%1&quot; in the library.</source>
        <translation>库中没有条目“%1”。</translation>
    </message>
    <message>
        <source>&quot;jetwright library&quot; lists them.</source>
        <translation>运行“jetwright library”可列出所有条目。</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 已损坏。</translation>
    </message>
    <message>
        <source>Restore it from a backup, or remove the entry %1 from the library.</source>
        <translation>请从备份恢复该文件，或从库中移除条目 %1。</translation>
    </message>
    <message>
        <source>Several entries start with &quot;%1&quot;.</source>
        <translation>有多个条目以“%1”开头。</translation>
    </message>
    <message>
        <source>Name one of them: %1</source>
        <translation>请指定其中之一：%1</translation>
    </message>
    <message>
        <source>%1 is not from a Jetwright export, so it is not replaced.</source>
        <translation>%1 并非由 Jetwright 导出，因此不会被替换。</translation>
    </message>
    <message>
        <source>Choose another folder, or move that file away.</source>
        <translation>请选择其他文件夹，或将该文件移走。</translation>
    </message>
</context>
<context>
    <name>log</name>
    <message>
        <source>The selection holds %1, and at most %2 can be copied.</source>
        <translation>所选内容有 %1，最多只能复制 %2。</translation>
    </message>
    <message>
        <source>Select less, or save a debug bundle, which holds the logs.</source>
        <translation>请缩小选择范围，或保存调试包，其中包含日志。</translation>
    </message>
    <message>
        <source>At most %1 can be copied.</source>
        <translation>最多只能复制 %1。</translation>
    </message>
    <message>
        <source>Select less, or save the log.</source>
        <translation>请少选一些内容，或保存日志。</translation>
    </message>
    <message>
        <source>under a minute left</source>
        <translation>剩余不到 1 分钟</translation>
    </message>
    <message>
        <source>about %1 min left</source>
        <translation>剩余约 %1 分钟</translation>
    </message>
    <message>
        <source>about %1 h left</source>
        <translation>剩余约 %1 小时</translation>
    </message>
    <message>
        <source>about %1 h %2 min left</source>
        <translation>剩余约 %1 小时 %2 分钟</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 of %2 steps</source>
        <translation>%1 / %2 步</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
</context>
<context>
    <name>parts</name>
    <message>
        <source>The ready-made download may not work with a part that is built from source.</source>
        <translation>现成的下载内容可能无法与从源代码构建的部分配合使用。</translation>
    </message>
    <message>
        <source>It was made for that part&apos;s ready-made download. Take both from the same origin.</source>
        <translation>它是针对该部分的现成版本制作的。请为两者选择相同的来源。</translation>
    </message>
    <message>
        <source>It cannot come from &quot;%1&quot; on this board with these values.</source>
        <translation>在此开发板上使用这些值时，它不能来自“%1”。</translation>
    </message>
    <message>
        <source>Choose another origin for it.</source>
        <translation>请为它选择其他来源。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>It is not a wheel, and the recipe %1 has no install steps.</source>
        <translation>它不是 wheel 包，且配方 %1 没有安装步骤。</translation>
    </message>
    <message>
        <source>Export it, and copy its files to the board yourself.</source>
        <translation>请将其导出，再自行把文件复制到开发板。</translation>
    </message>
    <message>
        <source>The recipe %1 installs more than the files that were fetched.</source>
        <translation>配方 %1 要安装的内容不止已取回的文件。</translation>
    </message>
    <message>
        <source>Build it on the board that is to have it, and install it from that build.</source>
        <translation>请在需要它的开发板上构建，并从该构建安装。</translation>
    </message>
    <message>
        <source>Check the files that were sent</source>
        <translation>检查已发送的文件</translation>
    </message>
    <message>
        <source>Recipes need each other in a circle: %1.</source>
        <translation>配方之间存在循环依赖：%1。</translation>
    </message>
    <message>
        <source>Take one of them out of the &quot;needs&quot; of another.</source>
        <translation>请将其中一个从另一个的“needs”中移除。</translation>
    </message>
    <message>
        <source>%1 and %2 clash: both provide %3.</source>
        <translation>%1 和 %2 冲突：两者都提供 %3。</translation>
    </message>
    <message>
        <source>One Python can hold only one of them. Use separate jobs.</source>
        <translation>一个 Python 只能安装其中之一。请分成不同的任务。</translation>
    </message>
    <message>
        <source>%1 needs version %2.</source>
        <translation>%1 需要版本 %2。</translation>
    </message>
    <message>
        <source>With this board and these values, its version can be %1. Change a version, or use separate jobs.</source>
        <translation>使用此开发板和这些值时，它的版本可以是 %1。请更改某个版本，或分成不同的任务。</translation>
    </message>
    <message>
        <source>No version suits all the parts that need it.</source>
        <translation>没有一个版本能满足所有需要它的部分。</translation>
    </message>
    <message>
        <source>The values name more than one Python: %1.</source>
        <translation>这些值指定了不止一个 Python：%1。</translation>
    </message>
    <message>
        <source>The parts of a job share one. Name it once, or use separate jobs.</source>
        <translation>一个任务的各部分共用一个 Python。请只指定一次，或分成不同的任务。</translation>
    </message>
    <message>
        <source>The value of %1 is not used.</source>
        <translation>%1 的值未被使用。</translation>
    </message>
    <message>
        <source>With the other values as they are, the job has no part %1.</source>
        <translation>在其他值不变的情况下，任务中没有 %1 这个部分。</translation>
    </message>
    <message>
        <source>already on the board</source>
        <translation>开发板上已有</translation>
    </message>
    <message>
        <source>from your library</source>
        <translation>来自您的库</translation>
    </message>
    <message>
        <source>ready-made download</source>
        <translation>下载现成版本</translation>
    </message>
    <message>
        <source>set up and checked</source>
        <translation>设置并检查</translation>
    </message>
    <message>
        <source>built from source</source>
        <translation>从源代码构建</translation>
    </message>
    <message>
        <source>about %1 hours</source>
        <translation>约 %1 小时</translation>
    </message>
    <message>
        <source>about %1 minutes</source>
        <translation>约 %1 分钟</translation>
    </message>
    <message>
        <source>a minute or so</source>
        <translation>约 1 分钟</translation>
    </message>
    <message>
        <source>Make it available to the next parts</source>
        <translation>提供给后续部分使用</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>安装</translation>
    </message>
    <message>
        <source>Make a Python environment for it</source>
        <translation>为它创建 Python 环境</translation>
    </message>
    <message>
        <source>Keep pip from replacing it</source>
        <translation>防止 pip 替换它</translation>
    </message>
    <message>
        <source>Keep the former files, for undoing</source>
        <translation>保留原有文件以便撤销</translation>
    </message>
    <message>
        <source>Remove what does not work</source>
        <translation>移除无法运行的部分</translation>
    </message>
</context>
<context>
    <name>proxy</name>
    <message>
        <source>Port %1 on the board is already in use.</source>
        <translation>开发板上的端口 %1 已被占用。</translation>
    </message>
    <message>
        <source>If another window shares this PC&apos;s internet with the build, all is well.</source>
        <translation>如果已有另一个窗口在向此构建共享本机网络，则无需处理。</translation>
    </message>
    <message>
        <source>The board would not open port %1 for this PC.</source>
        <translation>开发板拒绝为本机打开端口 %1。</translation>
    </message>
    <message>
        <source>Check that its /etc/ssh/sshd_config has no &quot;AllowTcpForwarding no&quot;.</source>
        <translation>请确认其 /etc/ssh/sshd_config 中没有“AllowTcpForwarding no”。</translation>
    </message>
    <message>
        <source>A build on this computer has its internet already.</source>
        <translation>在本机上构建时，本就可以使用本机网络。</translation>
    </message>
    <message>
        <source>Build it without sharing the internet.</source>
        <translation>请在不共享网络的情况下构建。</translation>
    </message>
</context>
<context>
    <name>recipe</name>
    <message>
        <source>This job has no part &quot;%1&quot;.</source>
        <translation>此任务中没有“%1”这个部分。</translation>
    </message>
    <message>
        <source>The setting &quot;%1&quot; has no value.</source>
        <translation>设置“%1”没有值。</translation>
    </message>
    <message>
        <source>Write it as NAME=VALUE, in quotes if it holds spaces.</source>
        <translation>请写成 NAME=VALUE 的形式；如果含有空格，请加上引号。</translation>
    </message>
    <message>
        <source>This recipe has no variable %1. Did you mean %2?</source>
        <translation>此配方没有变量 %1。您是指 %2 吗？</translation>
    </message>
    <message>
        <source>Correct the name. If you do want an extra variable, write +%1=VALUE.</source>
        <translation>请更正名称。如果确实需要额外变量，请写成 +%1=VALUE。</translation>
    </message>
    <message>
        <source>Correct the name.</source>
        <translation>请更正名称。</translation>
    </message>
    <message>
        <source>Use another name.</source>
        <translation>请使用其他名称。</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2.</source>
        <translation>%1 超过了 %2 的大小上限。</translation>
    </message>
    <message>
        <source>Keep only the lines that set values.</source>
        <translation>请只保留设置变量值的行。</translation>
    </message>
    <message>
        <source>%1: this computer has no file or folder %2.</source>
        <translation>%1：本机上没有文件或文件夹 %2。</translation>
    </message>
    <message>
        <source>Check the name and the folder.</source>
        <translation>请检查文件名和文件夹。</translation>
    </message>
    <message>
        <source>The variable %1 is declared twice.</source>
        <translation>变量 %1 重复声明。</translation>
    </message>
    <message>
        <source>There are more than %1 variables.</source>
        <translation>变量超过 %1 个。</translation>
    </message>
    <message>
        <source>Parallel jobs</source>
        <translation>并行数</translation>
    </message>
    <message>
        <source>More jobs are faster but need more memory. The default is one for each core. It is lowered by itself if memory runs out.</source>
        <translation>并行任务越多越快，但需要更多内存。默认每个核心一个。内存不足时会自动降低。</translation>
    </message>
    <message>
        <source>Build cache (GB)</source>
        <translation>构建缓存（GB）</translation>
    </message>
    <message>
        <source>The board keeps this much of what it has compiled, so that the next build reuses it. 0 switches the cache off.</source>
        <translation>开发板最多保留这么多编译结果，供下次构建复用。设为 0 则关闭缓存。</translation>
    </message>
    <message>
        <source>Install the official wheel instead of building</source>
        <translation>安装官方 wheel 包而不构建</translation>
    </message>
    <message>
        <source>An official wheel fits this board. Installing it takes minutes, but the build settings then have no effect.</source>
        <translation>有适合此开发板的官方 wheel 包。安装只需几分钟，但构建设置将不起作用。</translation>
    </message>
    <message>
        <source>There are more than %1 stages.</source>
        <translation>阶段超过 %1 个。</translation>
    </message>
    <message>
        <source>No included file has a stage &quot;%1&quot;.</source>
        <translation>所包含的文件中都没有阶段“%1”。</translation>
    </message>
    <message>
        <source>The stage uses itself, or has more than %1 steps.</source>
        <translation>该阶段引用了自身，或步骤超过 %1 个。</translation>
    </message>
    <message>
        <source>Two stages have the id &quot;%1&quot;.</source>
        <translation>有两个阶段的 ID 都是“%1”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a variable nor a fact.</source>
        <translation>“%1”既不是变量，也不是设备属性。</translation>
    </message>
    <message>
        <source>Declare it as a [[variable]], or put it in quotes if it is text.</source>
        <translation>请用 [[variable]] 声明它；如果是文本，请加上引号。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a fact.</source>
        <translation>“%1”不是设备属性。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a variable.</source>
        <translation>“%1”不是变量。</translation>
    </message>
    <message>
        <source>To use a fact in a step, make it the default of a hidden variable.</source>
        <translation>要在步骤中使用设备属性，请将其设为某个隐藏变量的默认值。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a variable of the type upload.</source>
        <translation>“%1”不是 upload 类型的变量。</translation>
    </message>
    <message>
        <source>Variables depend on each other in a circle: %1.</source>
        <translation>变量之间存在循环依赖：%1。</translation>
    </message>
    <message>
        <source>No values were found in %1.</source>
        <translation>在 %1 中未找到变量值。</translation>
    </message>
    <message>
        <source>Write a line for each, such as NAME=value or export NAME=&quot;value&quot;.</source>
        <translation>请每行写一个，例如 NAME=value 或 export NAME=&quot;value&quot;。</translation>
    </message>
    <message>
        <source>%1 sets no values.</source>
        <translation>%1 没有设置任何变量值。</translation>
    </message>
    <message>
        <source>Commands and other text were skipped, never run. Lines: %1</source>
        <translation>已跳过命令和其他文本，均未运行。行号：%1</translation>
    </message>
    <message>
        <source>%1 was skipped, because only running the text could tell whether this line applies.</source>
        <translation>已跳过 %1，因为只有运行该文本才能知道这一行是否生效。</translation>
    </message>
    <message>
        <source>The value of %1 ends at the space, since a command follows. If that word belongs to the value, put both in quotes.</source>
        <translation>%1 的值在空格处结束，因为后面是一条命令。如果该词属于这个值，请把两者都放在引号中。</translation>
    </message>
    <message>
        <source>The value of %1 is too long. The limit is 64 KB each, and 8 MB in all.</source>
        <translation>%1 的值过长。单个值上限为 64 KB，总计上限为 8 MB。</translation>
    </message>
    <message>
        <source>%1 was skipped, because it needs %2, which only running the text could tell.</source>
        <translation>已跳过 %1，因为它需要 %2，而这只有运行该文本才能得知。</translation>
    </message>
    <message>
        <source>%1 refers to its earlier value, which is not known here. The system&apos;s default is assumed.</source>
        <translation>%1 引用了自身先前的值，但此处无法得知该值，已按系统默认值处理。</translation>
    </message>
    <message>
        <source>There are more than %1 values.</source>
        <translation>变量值超过 %1 个。</translation>
    </message>
    <message>
        <source>The quote in the value of %1 is never closed.</source>
        <translation>%1 的值中有未闭合的引号。</translation>
    </message>
    <message>
        <source>Add the closing quote.</source>
        <translation>请补上后引号。</translation>
    </message>
    <message>
        <source>The value of %1 is longer than the limit of 64 KB.</source>
        <translation>%1 的值超过了 64 KB 的上限。</translation>
    </message>
    <message>
        <source>The %1 in the value of %2 is never closed.</source>
        <translation>%2 的值中的 %1 没有闭合。</translation>
    </message>
    <message>
        <source>Close it, or put the value in single quotes.</source>
        <translation>请将其闭合，或把该值放在单引号中。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>%1 and %2 both have the id &quot;%3&quot;.</source>
        <translation>%1 和 %2 的 ID 都是“%3”。</translation>
    </message>
    <message>
        <source>The first is used. Give the second another id.</source>
        <translation>将使用前者。请为后者另设一个 ID。</translation>
    </message>
    <message>
        <source>There is no recipe &quot;%1&quot;.</source>
        <translation>没有配方“%1”。</translation>
    </message>
    <message>
        <source>This file was refused: %1</source>
        <translation>此文件未被接受：%1</translation>
    </message>
    <message>
        <source>The condition is longer than %1 characters.</source>
        <translation>条件超过 %1 个字符。</translation>
    </message>
    <message>
        <source>The condition cannot have %1 at that place.</source>
        <translation>条件中的该位置不能出现 %1。</translation>
    </message>
    <message>
        <source>The condition ends too early.</source>
        <translation>条件不完整。</translation>
    </message>
    <message>
        <source>Write it like this: USE_CUDA and (cuda &gt;= 11.4 or not arch == &apos;aarch64&apos;)</source>
        <translation>请参照此写法：USE_CUDA and (cuda &gt;= 11.4 or not arch == &apos;aarch64&apos;)</translation>
    </message>
    <message>
        <source>The condition is nested more than %1 deep.</source>
        <translation>条件嵌套超过 %1 层。</translation>
    </message>
    <message>
        <source>type = &quot;choice&quot; and a list of &quot;choices&quot; go together.</source>
        <translation>type = &quot;choice&quot; 必须与“choices”列表一起使用。</translation>
    </message>
    <message>
        <source>The pattern is not valid: %1.</source>
        <translation>正则表达式无效：%1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a value of a number or version variable.</source>
        <translation>“%1”必须是数字或版本类型变量的值。</translation>
    </message>
    <message>
        <source>The default is not valid. %1</source>
        <translation>默认值无效。%1</translation>
    </message>
    <message>
        <source>A prebuilt wheel has either &quot;url&quot; or &quot;index&quot; and &quot;requirement&quot;.</source>
        <translation>预构建的 wheel 包必须指定“url”，或同时指定“index”和“requirement”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be the name of a function.</source>
        <translation>“%1”不能用作函数名。</translation>
    </message>
    <message>
        <source>An artifact must be below the build folder, such as &quot;dist/*.whl&quot;.</source>
        <translation>产物必须位于构建文件夹之下，例如“dist/*.whl”。</translation>
    </message>
    <message>
        <source>The recipe has no stage.</source>
        <translation>配方中没有阶段。</translation>
    </message>
    <message>
        <source>Add a [[stage]] with an id and a run.</source>
        <translation>请添加一个包含 id 和 run 的 [[stage]]。</translation>
    </message>
    <message>
        <source>Let compilers take turns when memory is short</source>
        <translation>内存紧张时让编译器轮流运行</translation>
    </message>
    <message>
        <source>The memory governor lets the build use all cores, and pauses some compilers while a large one needs the memory.</source>
        <translation>内存调控器让构建使用全部核心，并在某个编译器需要大量内存时暂停其他部分编译器。</translation>
    </message>
    <message>
        <source>Memory kept for the largest compiler (MB)</source>
        <translation>为占用最大的编译器预留的内存（MB）</translation>
    </message>
    <message>
        <source>A smaller value lets more compilers run at once, and a larger one is safer. At most three quarters of the memory is kept, until a compiler needs more.</source>
        <translation>值越小，可同时运行的编译器越多；值越大越稳妥。在有编译器需要更多内存之前，最多预留四分之三的内存。</translation>
    </message>
    <message>
        <source>%1 parallel jobs of up to %2 each may not fit in %3 of RAM.</source>
        <translation>并行数为 %1，每个最多占用 %2，%3 内存可能不够用。</translation>
    </message>
    <message>
        <source>Switch the memory governor (MEMORY_GOVERNOR) on, or lower the parallel jobs (JOBS) to %1.</source>
        <translation>请开启内存调控器（MEMORY_GOVERNOR），或将并行数（JOBS）降至 %1。</translation>
    </message>
    <message>
        <source>%1 or older</source>
        <translation>%1 或更低版本</translation>
    </message>
    <message>
        <source>%1 or newer</source>
        <translation>%1 或更高版本</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>No stage of this recipe applies to this board.</source>
        <translation>此配方没有适用于此开发板的阶段。</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Download the ready-made build</source>
        <translation>下载现成的版本</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>安装</translation>
    </message>
    <message>
        <source>Two active stages have the id &quot;%1&quot;.</source>
        <translation>有两个已启用阶段的 ID 都是“%1”。</translation>
    </message>
    <message>
        <source>The scripts are longer than 16 MB in all.</source>
        <translation>脚本的总大小超过 16 MB。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be the name of a package.</source>
        <translation>“%1”不能用作软件包名。</translation>
    </message>
    <message>
        <source>Install missing packages</source>
        <translation>安装缺少的软件包</translation>
    </message>
    <message>
        <source>No checksum is published for: %1</source>
        <translation>以下内容没有公布校验和：%1</translation>
    </message>
    <message>
        <source>The board records the checksum of each file at first use, and refuses a later download that differs.</source>
        <translation>开发板会在首次使用时记录每个文件的校验和，并拒绝之后与之不符的下载。</translation>
    </message>
    <message>
        <source>The recipe %1 has no preset &quot;%2&quot;.</source>
        <translation>配方 %1 没有预设“%2”。</translation>
    </message>
    <message>
        <source>The preset has no name.</source>
        <translation>预设没有名称。</translation>
    </message>
    <message>
        <source>Give it one.</source>
        <translation>请为它命名。</translation>
    </message>
    <message>
        <source>There is no shared file &quot;%1&quot;.</source>
        <translation>没有共享文件“%1”。</translation>
    </message>
    <message>
        <source>The recipe includes more than %1 shared files.</source>
        <translation>配方包含的共享文件超过 %1 个。</translation>
    </message>
    <message>
        <source>The recipe %1 was stored by a newer Jetwright.</source>
        <translation>配方 %1 由较新版本的 Jetwright 保存。</translation>
    </message>
    <message>
        <source>Install a newer Jetwright.</source>
        <translation>请安装较新版本的 Jetwright。</translation>
    </message>
    <message>
        <source>%1 needs %2. %3</source>
        <translation>%1 需要 %2。%3</translation>
    </message>
    <message>
        <source>%1 needs %2, but %3 has the id &quot;%4&quot;.</source>
        <translation>%1 需要 %2，但 %3 的 ID 是“%4”。</translation>
    </message>
    <message>
        <source>Name the file after its id.</source>
        <translation>请用文件的 ID 为它命名。</translation>
    </message>
    <message>
        <source>Leave one out, or give it another id.</source>
        <translation>请去掉其中一个，或为它指定其他 ID。</translation>
    </message>
    <message>
        <source>A job cannot have more than %1 recipes.</source>
        <translation>一个任务最多只能有 %1 个配方。</translation>
    </message>
    <message>
        <source>Split it into several jobs.</source>
        <translation>请将它拆分为多个任务。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has more than %2 entries.</source>
        <translation>“%1”的条目超过 %2 个。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be an id.</source>
        <translation>“%1”不能用作 ID。</translation>
    </message>
    <message>
        <source>Use up to 64 letters, digits, &quot;-&quot; and &quot;_&quot;, without spaces.</source>
        <translation>请使用英文字母、数字、“-”和“_”，最多 64 个字符，不含空格。</translation>
    </message>
    <message>
        <source>An entry of &quot;%1&quot; has no &quot;value&quot;.</source>
        <translation>“%1”的某个条目缺少“value”。</translation>
    </message>
    <message>
        <source>A step cannot use a filter.</source>
        <translation>步骤中不能使用过滤器。</translation>
    </message>
    <message>
        <source>Put the filter in the default of a hidden variable.</source>
        <translation>请将过滤器放在某个隐藏变量的默认值中。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 cannot be %2 on this board.</source>
        <translation>在此开发板上，%1 不能为 %2。</translation>
    </message>
    <message>
        <source>No choice of %1 fits this board.</source>
        <translation>%1 的可选值都不适用于此开发板。</translation>
    </message>
    <message>
        <source>%1 needs a value.</source>
        <translation>%1 需要一个值。</translation>
    </message>
    <message>
        <source>%1 has no valid default on this board.</source>
        <translation>%1 在此开发板上没有有效的默认值。</translation>
    </message>
    <message>
        <source>The value of %1 is not used.</source>
        <translation>%1 的值未被使用。</translation>
    </message>
    <message>
        <source>It does not apply to this board with the other values as they are.</source>
        <translation>按照其他变量的当前值，它不适用于此开发板。</translation>
    </message>
    <message>
        <source>This recipe knows no official wheel for this board&apos;s Python, CUDA and cuDNN, and these values.</source>
        <translation>此配方没有适合该开发板的 Python、CUDA、cuDNN 及这些值的官方 wheel 包。</translation>
    </message>
    <message>
        <source>Switch off %1 to build from source.</source>
        <translation>关闭 %1 即可从源码构建。</translation>
    </message>
    <message>
        <source>Values are not expanded, so $%1 stays plain text.</source>
        <translation>变量值不会展开，因此 $%1 将保留为纯文本。</translation>
    </message>
    <message>
        <source>Write the whole value, or put the line in an env file.</source>
        <translation>请写出完整的值，或将这一行放入 env 文件。</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>您是指 %1 吗？</translation>
    </message>
    <message>
        <source>It is passed to the build as an extra variable.</source>
        <translation>它将作为额外变量传给构建。</translation>
    </message>
    <message>
        <source>The step does not say what to do.</source>
        <translation>该步骤未指定要执行的操作。</translation>
    </message>
    <message>
        <source>Give it one of the keys run, checkout, download, edit, write and use.</source>
        <translation>请为它指定 run、checkout、download、edit、write 和 use 中的一个键。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is empty.</source>
        <translation>“%1”为空。</translation>
    </message>
    <message>
        <source>The step needs either &quot;%1&quot; or &quot;%2&quot;.</source>
        <translation>该步骤需要“%1”或“%2”二者之一。</translation>
    </message>
    <message>
        <source>A SHA-256 has 64 hexadecimal digits.</source>
        <translation>SHA-256 应为 64 位十六进制数字。</translation>
    </message>
    <message>
        <source>The edit has no &quot;replace&quot;.</source>
        <translation>该项编辑缺少“replace”。</translation>
    </message>
    <message>
        <source>To delete the text, write replace = &quot;&quot;.</source>
        <translation>要删除文本，请写 replace = &quot;&quot;。</translation>
    </message>
    <message>
        <source>The edit is longer than 1 MB over all its files.</source>
        <translation>该项编辑在所有文件上的总长度超过 1 MB。</translation>
    </message>
    <message>
        <source>Only a stage with root = true can have &quot;undo&quot;.</source>
        <translation>只有设置了 root = true 的阶段才能包含“undo”。</translation>
    </message>
    <message>
        <source>A placeholder is not written as ${NAME} or ${NAME|filter}.</source>
        <translation>某个占位符没有写成 ${NAME} 或 ${NAME|filter} 的形式。</translation>
    </message>
    <message>
        <source>Correct it, or write $${ for a literal ${.</source>
        <translation>请更正；如需字面量 ${，请写成 $${。</translation>
    </message>
    <message>
        <source>There is no filter &quot;%1&quot;.</source>
        <translation>没有过滤器“%1”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither on nor off.</source>
        <translation>“%1”不是有效的开关值。</translation>
    </message>
    <message>
        <source>Use 1 or 0, yes or no, on or off, or true or false.</source>
        <translation>请使用 1 或 0、yes 或 no、on 或 off、true 或 false。</translation>
    </message>
    <message>
        <source>Use one of these, or another of their form: %1.</source>
        <translation>请使用以下之一，或格式相同的其他值：%1。</translation>
    </message>
    <message>
        <source>Use one of: %1.</source>
        <translation>请使用以下之一：%1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of the choices.</source>
        <translation>“%1”不在可选值之列。</translation>
    </message>
    <message>
        <source>Use a value from %1 to %2.</source>
        <translation>请使用 %1 至 %2 之间的值。</translation>
    </message>
    <message>
        <source>Use %1 or more.</source>
        <translation>请使用不小于 %1 的值。</translation>
    </message>
    <message>
        <source>Use %1 or less.</source>
        <translation>请使用不大于 %1 的值。</translation>
    </message>
    <message>
        <source>%1 is out of range.</source>
        <translation>%1 超出范围。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number.</source>
        <translation>“%1”不是整数。</translation>
    </message>
    <message>
        <source>Use digits only.</source>
        <translation>请只使用数字。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a version.</source>
        <translation>“%1”不是版本号。</translation>
    </message>
    <message>
        <source>Write it like 2.4.1.</source>
        <translation>请写成 2.4.1 的形式。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has more than one line.</source>
        <translation>“%1”不止一行。</translation>
    </message>
    <message>
        <source>Give one path.</source>
        <translation>请只提供一个路径。</translation>
    </message>
    <message>
        <source>The board&apos;s home folder is not known, so &quot;%1&quot; cannot be found.</source>
        <translation>开发板的主文件夹未知，因此无法找到“%1”。</translation>
    </message>
    <message>
        <source>Write the whole path, starting with /.</source>
        <translation>请写出以 / 开头的完整路径。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a compute capability.</source>
        <translation>“%1”不是有效的计算能力。</translation>
    </message>
    <message>
        <source>Write them like 5.3,6.2 or 53 62 or sm_87.</source>
        <translation>请写成 5.3,6.2 或 53 62 或 sm_87 的形式。</translation>
    </message>
    <message>
        <source>The value is longer than the limit of 64 KB.</source>
        <translation>该值超过了 64 KB 的上限。</translation>
    </message>
    <message>
        <source>Put long text in a file instead.</source>
        <translation>较长的文本请改放在文件中。</translation>
    </message>
    <message>
        <source>The value holds a zero byte, which no variable can carry.</source>
        <translation>该值含有零字节，变量中不能包含这种字符。</translation>
    </message>
    <message>
        <source>Type it again.</source>
        <translation>请重新输入。</translation>
    </message>
    <message>
        <source>The value does not have the expected form.</source>
        <translation>该值的格式不符合要求。</translation>
    </message>
    <message>
        <source>It must match %1</source>
        <translation>它必须匹配 %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a variable&apos;s name, which has only letters, digits and &quot;_&quot;, and starts with no digit.</source>
        <translation>“%1”不能用作变量名。变量名只能包含英文字母、数字和“_”，且不能以数字开头。</translation>
    </message>
    <message>
        <source>The name %1 is reserved for Jetwright or the shell.</source>
        <translation>名称 %1 已由 Jetwright 或 shell 保留。</translation>
    </message>
</context>
<context>
    <name>record</name>
    <message>
        <source>What this recipe builds with Bazel is compiled on the board alone.</source>
        <translation>此配方中用 Bazel 构建的部分只在开发板上编译。</translation>
    </message>
    <message>
        <source>This build uses %1. Helpers take only the files for the board&apos;s usual gcc.</source>
        <translation>此构建使用 %1。协助机只处理由开发板默认 gcc 编译的文件。</translation>
    </message>
    <message>
        <source>This PC</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>The build ran out of memory with %1 parallel jobs, so the stage was started again with %2.</source>
        <translation>使用 %1 个并行任务时构建内存耗尽，因此该阶段已改用 %2 个重新开始。</translation>
    </message>
    <message>
        <source>One compiler grew to %1, more than had been kept for it, so those that were held back had to be ended. The stage was started again, with more kept for the largest compiler.</source>
        <translation>某个编译器的内存占用增至 %1，超过了预留量，因此不得不终止已暂缓的编译器。该阶段已重新开始，并为占用最大的编译器预留了更多内存。</translation>
    </message>
    <message>
        <source>Memory was so short that the machine had stopped working, so the build&apos;s largest program was ended.</source>
        <translation>内存严重不足，机器已停止工作，因此结束了构建中最大的程序。</translation>
    </message>
    <message>
        <source>A download or the package manager failed in a way that often passes. Retry %1 of %2 follows after %3 s.</source>
        <translation>下载或软件包管理器出错，此类错误通常是暂时的。将在 %3 秒后进行第 %1 次重试（共 %2 次）。</translation>
    </message>
    <message>
        <source>The build went back to the stage &quot;%1&quot;, because a later one had changed %2.</source>
        <translation>构建已退回到阶段“%1”，因为之后的阶段更改了 %2。</translation>
    </message>
    <message>
        <source>The install did not finish. Nothing was changed: the Python packages were put back as they were.</source>
        <translation>安装未完成。没有任何更改：Python 包已恢复原状。</translation>
    </message>
    <message>
        <source>The install did not finish, and the Python packages could not be put back. Check that the board&apos;s disk has room, then resume.</source>
        <translation>安装未完成，且 Python 包无法恢复原状。请检查开发板的磁盘是否有空间，然后继续运行。</translation>
    </message>
    <message>
        <source>These tools are emulated, and so about seven times slower, since no x86-64 build of the board&apos;s version could be had: %1.</source>
        <translation>由于没有与开发板版本一致的 x86-64 构建，这些工具以模拟方式运行，速度约慢七倍：%1。</translation>
    </message>
    <message>
        <source>The board could not reach the address that it was to notify.</source>
        <translation>开发板无法访问要通知的地址。</translation>
    </message>
    <message>
        <source>The disk is full. Free some space, then resume: finished work is kept.</source>
        <translation>磁盘已满。请腾出空间后继续：已完成的工作会保留。</translation>
    </message>
    <message>
        <source>The job %1 was already running in this work folder. Each keeps its own files, but they share the board&apos;s memory and disk.</source>
        <translation>此工作文件夹中已有任务 %1 在运行。各任务的文件相互独立，但共用开发板的内存和磁盘。</translation>
    </message>
    <message>
        <source>The stage needed this PC&apos;s internet while Jetwright was not connected. It carries on when Jetwright follows the build.</source>
        <translation>该阶段需要使用本机网络，但当时 Jetwright 未连接。Jetwright 跟踪此构建后，它会继续运行。</translation>
    </message>
    <message>
        <source>It waits on the board for %1 to end, and then starts by itself.</source>
        <translation>它会在开发板上等待 %1 结束，然后自动开始。</translation>
    </message>
    <message>
        <source>The jobs before it have ended, so it has started.</source>
        <translation>排在前面的任务已结束，因此它已开始运行。</translation>
    </message>
    <message>
        <source>Every stage ended well, but no artifact was made: no file matches the recipe&apos;s &quot;artifacts&quot;. Look in the last stage&apos;s log for what it made.</source>
        <translation>所有阶段均已成功结束，但没有生成产物：没有文件与配方的“artifacts”匹配。请在最后一个阶段的日志中查看实际生成的内容。</translation>
    </message>
    <message>
        <source>The board could not read or store the artifact. Check that its disk has room, then resume.</source>
        <translation>开发板无法读取或保存产物。请确认其磁盘有足够空间，然后继续运行。</translation>
    </message>
    <message>
        <source>Nothing was installed, because the board could not keep a copy of the Python packages to go back to. Check that its disk has room, then resume.</source>
        <translation>未安装任何内容，因为开发板无法保存用于恢复的 Python 包副本。请检查其磁盘是否有空间，然后继续运行。</translation>
    </message>
    <message>
        <source>The board could not list or clear the build folder. Check that its disk has room, then resume.</source>
        <translation>开发板无法列出或清理构建文件夹。请确认其磁盘还有空间，然后继续。</translation>
    </message>
    <message>
        <source>Built, but the result is faulty</source>
        <translation>已构建，但结果有缺陷</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 已损坏。</translation>
    </message>
    <message>
        <source>Several jobs start with &quot;%1&quot;.</source>
        <translation>有多个任务以“%1”开头。</translation>
    </message>
    <message>
        <source>Name one of them: %1</source>
        <translation>请指定其中之一：%1</translation>
    </message>
    <message>
        <source>There is no job &quot;%1&quot; on this computer.</source>
        <translation>本机上没有任务“%1”。</translation>
    </message>
    <message>
        <source>&quot;jetwright jobs&quot; lists them.</source>
        <translation>运行“jetwright jobs”可列出所有任务。</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>您是指 %1 吗？</translation>
    </message>
    <message>
        <source>It may have been deleted in another window.</source>
        <translation>它可能已在另一个窗口中被删除。</translation>
    </message>
    <message>
        <source>%1 was damaged or missing, so it was restored from its spare copy.</source>
        <translation>%1 已损坏或丢失，已从备用副本恢复。</translation>
    </message>
    <message>
        <source>The job %1 cannot be opened. %2</source>
        <translation>无法打开任务 %1。%2</translation>
    </message>
    <message>
        <source>Its logs are still in %1, and its files on the board are untouched.</source>
        <translation>其日志仍在 %1 中，开发板上的文件未受影响。</translation>
    </message>
    <message>
        <source>The address to notify is not a web address.</source>
        <translation>要通知的地址不是网址。</translation>
    </message>
    <message>
        <source>Give a whole one, such as https://ntfy.sh/your-topic, of up to %1 characters.</source>
        <translation>请提供完整的网址，例如 https://ntfy.sh/your-topic，最多 %1 个字符。</translation>
    </message>
    <message>
        <source>%1 on %2: %3 (job %4)</source>
        <translation>%1（%2）：%3（任务 %4）</translation>
    </message>
    <message numerus="yes">
        <source>%1 compiled %n file(s).</source>
        <translation>
            <numerusform>%1 编译了 %n 个文件。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 could not help. %2</source>
        <translation>%1 未能协助。%2</translation>
    </message>
    <message>
        <source>%1 is ready to help.</source>
        <translation>%1 已准备好协助。</translation>
    </message>
    <message numerus="yes">
        <source>%1 is helping and has compiled %n file(s).</source>
        <translation>
            <numerusform>%1 正在协助，已编译 %n 个文件。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has not joined in yet.</source>
        <translation>%1 尚未加入。</translation>
    </message>
    <message>
        <source>%1 is not helping at the moment. %2</source>
        <translation>%1 目前未在协助。%2</translation>
    </message>
    <message numerus="yes">
        <source>%1 has compiled %n file(s), but is not helping at the moment. %2</source>
        <translation>
            <numerusform>%1 已编译 %n 个文件，但目前未在协助。%2</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>recovery</name>
    <message>
        <source>This PC has an %1 processor.</source>
        <translation>本机的处理器架构为 %1。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s tools run on x86-64 only. Use another PC, or write a card.</source>
        <translation>NVIDIA 的工具只能在 x86-64 上运行。请换一台电脑，或改为写入存储卡。</translation>
    </message>
    <message>
        <source>This PC runs %1.</source>
        <translation>本机运行的是 %1。</translation>
    </message>
    <message>
        <source>NVIDIA made these tools for %1. Elsewhere they may fail to install their packages or to flash.</source>
        <translation>NVIDIA 的这些工具面向 %1。在其他系统上，安装软件包或刷机可能会失败。</translation>
    </message>
    <message>
        <source>The work folder %1 has a space in its path.</source>
        <translation>工作文件夹 %1 的路径中含有空格。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s scripts break on that. Choose another work folder.</source>
        <translation>这会导致 NVIDIA 的脚本出错。请选择其他工作文件夹。</translation>
    </message>
    <message>
        <source>The free space in %1 is not known.</source>
        <translation>无法得知 %1 的可用空间。</translation>
    </message>
    <message>
        <source>The tools and images need about 40 GB.</source>
        <translation>工具和镜像约需 40 GB。</translation>
    </message>
    <message>
        <source>%1 is free in %2.</source>
        <translation>%2 中有 %1 可用空间。</translation>
    </message>
    <message>
        <source>The tools and images need about 40 GB. Free some space, or choose another work folder.</source>
        <translation>工具和镜像约需 40 GB。请释放一些空间，或选择其他工作文件夹。</translation>
    </message>
    <message>
        <source>The work folder is on a file system of the kind %1.</source>
        <translation>工作文件夹位于 %1 类型的文件系统上。</translation>
    </message>
    <message>
        <source>That cannot hold the board&apos;s files. Choose a work folder on ext4.</source>
        <translation>它无法存放开发板的文件。请选择位于 ext4 上的工作文件夹。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s tools may fail there. A work folder on ext4 is safer.</source>
        <translation>NVIDIA 的工具在那里可能会失败。使用 ext4 上的工作文件夹更稳妥。</translation>
    </message>
    <message>
        <source>This PC has no apt.</source>
        <translation>本机没有 apt。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s tools install what they need with it. Use an Ubuntu PC, or write a card.</source>
        <translation>NVIDIA 的工具要用它安装所需的软件。请使用运行 Ubuntu 的电脑，或改为写入存储卡。</translation>
    </message>
    <message>
        <source>The packages that the tools need are installed.</source>
        <translation>工具所需的软件包均已安装。</translation>
    </message>
    <message>
        <source>These packages will be installed on this PC: %1.</source>
        <translation>将在这台电脑上安装这些软件包：%1。</translation>
    </message>
    <message>
        <source>The NFS server runs only during the flash.</source>
        <translation>NFS 服务器仅在刷机期间运行。</translation>
    </message>
    <message>
        <source>The firewall UFW is on.</source>
        <translation>防火墙 UFW 已开启。</translation>
    </message>
    <message>
        <source>The flash stops unless it lets NFS in. Run “sudo ufw allow nfs” now, and “sudo ufw delete allow nfs” afterwards.</source>
        <translation>如果它不放行 NFS，刷机会中止。请现在运行“sudo ufw allow nfs”，完成后运行“sudo ufw delete allow nfs”。</translation>
    </message>
    <message>
        <source>IPv6 is on.</source>
        <translation>IPv6 已开启。</translation>
    </message>
    <message>
        <source>IPv6 is off.</source>
        <translation>IPv6 已关闭。</translation>
    </message>
    <message>
        <source>The board reaches this PC by it. Run: sudo sysctl net.ipv6.conf.all.disable_ipv6=0</source>
        <translation>开发板要通过它访问本机。请运行：sudo sysctl net.ipv6.conf.all.disable_ipv6=0</translation>
    </message>
    <message>
        <source>The kernel can serve NFS. A firewall or VPN must not block it.</source>
        <translation>内核可以提供 NFS 服务。请确保防火墙或 VPN 不会阻止它。</translation>
    </message>
    <message>
        <source>No NFS server was found in this PC&apos;s kernel.</source>
        <translation>本机内核中未找到 NFS 服务器。</translation>
    </message>
    <message>
        <source>The board reads its images over NFS. Use a PC with Ubuntu&apos;s own kernel.</source>
        <translation>开发板通过 NFS 读取镜像。请使用运行 Ubuntu 官方内核的电脑。</translation>
    </message>
    <message>
        <source>Several boards are in recovery mode. Unplug all but one.</source>
        <translation>有多块开发板处于恢复模式。请只保留一块，拔下其余的。</translation>
    </message>
    <message>
        <source>A Jetson is connected, but it has started up instead of entering recovery mode.</source>
        <translation>已连接一块 Jetson，但它已正常启动，没有进入恢复模式。</translation>
    </message>
    <message>
        <source>Waiting for a board in recovery mode.</source>
        <translation>正在等待开发板进入恢复模式。</translation>
    </message>
    <message>
        <source>The board in recovery mode is a Jetson %1, but you chose the %2.</source>
        <translation>处于恢复模式的开发板是 Jetson %1，但您选择的是 %2。</translation>
    </message>
    <message>
        <source>Found a Jetson %1 in recovery mode, on USB port %2.</source>
        <translation>在 USB 端口 %2 上找到处于恢复模式的 Jetson %1。</translation>
    </message>
    <message>
        <source>This is a virtual machine.</source>
        <translation>本机是虚拟机。</translation>
    </message>
    <message>
        <source>The board leaves and rejoins USB during a flash, which virtual machines often miss.</source>
        <translation>刷机过程中，开发板的 USB 会断开再重连，虚拟机经常无法重新识别。</translation>
    </message>
    <message>
        <source>USB autosuspend is off.</source>
        <translation>USB 自动挂起已关闭。</translation>
    </message>
    <message>
        <source>USB autosuspend will be switched off for the flash, and back on after it.</source>
        <translation>刷机期间将关闭 USB 自动挂起，结束后重新开启。</translation>
    </message>
    <message>
        <source>The name of NVIDIA&apos;s package does not show its release.</source>
        <translation>无法从 NVIDIA 软件包的文件名判断其版本。</translation>
    </message>
    <message>
        <source>Choose the file as NVIDIA names it, such as Jetson_Linux_R36.4.4_aarch64.tbz2.</source>
        <translation>请选择保留 NVIDIA 原始名称的文件，例如 Jetson_Linux_R36.4.4_aarch64.tbz2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a file that can be read.</source>
        <translation>“%1”不是可读取的文件。</translation>
    </message>
    <message>
        <source>Choose both the driver package and the sample root file system.</source>
        <translation>请同时选择驱动包和示例根文件系统。</translation>
    </message>
    <message>
        <source>Prepare to flash the %1</source>
        <translation>准备为 %1 刷机</translation>
    </message>
    <message>
        <source>Install packages on this PC</source>
        <translation>在本机上安装软件包</translation>
    </message>
    <message>
        <source>Unpack NVIDIA&apos;s files</source>
        <translation>解压 NVIDIA 的文件</translation>
    </message>
    <message>
        <source>Add NVIDIA&apos;s drivers</source>
        <translation>添加 NVIDIA 驱动</translation>
    </message>
    <message>
        <source>Flash the %1</source>
        <translation>为 %1 刷机</translation>
    </message>
    <message>
        <source>Make your account</source>
        <translation>创建您的账户</translation>
    </message>
    <message>
        <source>Flash the board</source>
        <translation>刷写开发板</translation>
    </message>
    <message>
        <source>Free the disk space</source>
        <translation>释放磁盘空间</translation>
    </message>
    <message>
        <source>A command needs a tool, a board and a root device.</source>
        <translation>每条命令都必须指定工具、开发板和根设备。</translation>
    </message>
</context>
<context>
    <name>serial</name>
    <message>
        <source>Waiting for the login prompt</source>
        <translation>正在等待登录提示符</translation>
    </message>
    <message>
        <source>Reading the board&apos;s address</source>
        <translation>正在读取开发板的地址</translation>
    </message>
    <message>
        <source>Joining %1</source>
        <translation>正在加入 %1</translation>
    </message>
    <message>
        <source>Part of what was sent to the board got lost.</source>
        <translation>发送给开发板的部分数据丢失了。</translation>
    </message>
    <message>
        <source>Check the cable, and try again.</source>
        <translation>请检查线缆，然后重试。</translation>
    </message>
    <message>
        <source>The board has no SSH host key.</source>
        <translation>开发板没有 SSH 主机密钥。</translation>
    </message>
    <message>
        <source>Run “sudo ssh-keygen -A” in the serial console, and try again.</source>
        <translation>请在串口控制台中运行“sudo ssh-keygen -A”，然后重试。</translation>
    </message>
    <message>
        <source>The board did not answer on %1.</source>
        <translation>开发板在 %1 上没有响应。</translation>
    </message>
    <message>
        <source>Open the serial console to see what it shows. A first boot can take several minutes.</source>
        <translation>请打开串口控制台查看输出。首次启动可能需要几分钟。</translation>
    </message>
    <message>
        <source>The board is still in its first-boot set-up.</source>
        <translation>开发板仍在进行首次启动设置。</translation>
    </message>
    <message>
        <source>Finish that first, in the step “First boot” of “Set up a new board”. “My card is already written” leads there.</source>
        <translation>请先在“设置新开发板”的“首次启动”步骤中完成设置。点击“我的存储卡已写好”即可前往。</translation>
    </message>
    <message>
        <source>Logging in as %1</source>
        <translation>正在以 %1 的身份登录</translation>
    </message>
    <message>
        <source>The board did not accept this user name and password.</source>
        <translation>开发板未接受此用户名和密码。</translation>
    </message>
    <message>
        <source>Check both. If it asks for a new password, set one in the serial console.</source>
        <translation>请检查这两项。如果开发板要求设置新密码，请在串口控制台中设置。</translation>
    </message>
    <message>
        <source>USB cable</source>
        <translation>USB 线</translation>
    </message>
    <message>
        <source>Wi-Fi</source>
        <translation>Wi-Fi</translation>
    </message>
    <message>
        <source>Ethernet</source>
        <translation>以太网</translation>
    </message>
    <message>
        <source>The user name is empty, or a field holds a line break or tab.</source>
        <translation>用户名为空，或某个字段含有换行符或制表符。</translation>
    </message>
    <message>
        <source>Type the name and password of the account on the board.</source>
        <translation>请输入开发板上账户的用户名和密码。</translation>
    </message>
</context>
<context>
    <name>session</name>
    <message>
        <source># Sent from this computer: %1</source>
        <translation># 从本机发送：%1</translation>
    </message>
    <message>
        <source># Stage %1, as root</source>
        <translation># 阶段 %1（以 root 身份运行）</translation>
    </message>
    <message>
        <source># Stage %1</source>
        <translation># 阶段 %1</translation>
    </message>
    <message>
        <source># To undo %1, as root</source>
        <translation># 撤销 %1（以 root 身份运行）</translation>
    </message>
    <message>
        <source>Run these commands as root on %1?</source>
        <translation>要在 %1 上以 root 身份运行这些命令吗？</translation>
    </message>
    <message>
        <source>They change the system, so you may be asked for a password.</source>
        <translation>这些命令会更改系统，因此可能需要输入密码。</translation>
    </message>
    <message>
        <source>Run these commands on %1?</source>
        <translation>要在 %1 上运行这些命令吗？</translation>
    </message>
    <message>
        <source>Run this recipe&apos;s commands on %1?</source>
        <translation>要在 %1 上运行此配方的命令吗？</translation>
    </message>
    <message>
        <source>%1 did not come with Jetwright. It can do anything that you can do on the board, so run it only if you trust where it came from.</source>
        <translation>%1 不是 Jetwright 自带的配方。您在开发板上能做的事，它都能做，因此请仅在信任其来源时运行。</translation>
    </message>
    <message>
        <source>Checking whether “%1” has left its old address…</source>
        <translation>正在检查“%1”是否已不再使用旧地址…</translation>
    </message>
    <message>
        <source>This is your board “%1”. Its new address, %2, is saved.</source>
        <translation>这是您的开发板“%1”。已保存它的新地址 %2。</translation>
    </message>
    <message>
        <source>This is the board that was at %1. Its new address, %2, is saved.</source>
        <translation>这是原先位于 %1 的开发板。已保存它的新地址 %2。</translation>
    </message>
    <message>
        <source>Your key %1 was already on this board.</source>
        <translation>此开发板上已有您的密钥 %1。</translation>
    </message>
    <message>
        <source>A new key, %1, was made and installed. Logging in needs no password now.</source>
        <translation>已生成并安装新密钥 %1。现在登录无需密码。</translation>
    </message>
    <message>
        <source>Your key %1 is installed. Logging in needs no password now.</source>
        <translation>已安装您的密钥 %1。现在登录无需密码。</translation>
    </message>
    <message>
        <source>Jetson on USB</source>
        <translation>通过 USB 连接的 Jetson</translation>
    </message>
    <message>
        <source>The link is still coming up</source>
        <translation>连接仍在建立中</translation>
    </message>
    <message>
        <source>Reading the board…</source>
        <translation>正在读取开发板信息…</translation>
    </message>
    <message>
        <source>Installing your key…</source>
        <translation>正在安装您的密钥…</translation>
    </message>
    <message>
        <source>From your SSH config</source>
        <translation>来自您的 SSH 配置</translation>
    </message>
    <message>
        <source>Another machine answers at %1.</source>
        <translation>在 %1 响应的是另一台机器。</translation>
    </message>
    <message>
        <source>This board may have a new address, or it was flashed again.</source>
        <translation>此开发板可能换了地址，或被重新刷机。</translation>
    </message>
    <message>
        <source>%1 has %2 of memory and swap, and this build wants %3.</source>
        <translation>%1 的内存和交换空间共 %2，而此构建需要 %3。</translation>
    </message>
    <message>
        <source>Add swap there, or build on the board.</source>
        <translation>请在那里添加交换空间，或在开发板上构建。</translation>
    </message>
    <message>
        <source>%1 has %2 free in %3, and this build needs %4.</source>
        <translation>%1 在 %3 中有 %2 可用空间，而此构建需要 %4。</translation>
    </message>
    <message>
        <source>Free some space there, or build on the board.</source>
        <translation>请在那里腾出空间，或在开发板上构建。</translation>
    </message>
    <message>
        <source>The stage &quot;%1&quot; needs root in the middle of the build.</source>
        <translation>阶段“%1”在构建中途需要 root 权限。</translation>
    </message>
    <message>
        <source>Only the board can do that. Build on the board.</source>
        <translation>只有开发板能做到这一点。请在开发板上构建。</translation>
    </message>
    <message>
        <source>No x86-64 build of nvcc %1 is known, so it will be emulated.</source>
        <translation>没有已知的 nvcc %1 的 x86-64 构建，因此将以模拟方式运行。</translation>
    </message>
    <message>
        <source>CUDA files then take about seven times as long as they could. The time shown allows for that.</source>
        <translation>CUDA 文件的用时将约为原来的七倍。显示的时间已计入这一点。</translation>
    </message>
    <message>
        <source>This Bazel would be emulated, and then it often hangs.</source>
        <translation>此 Bazel 将以模拟方式运行，那样它经常会卡住。</translation>
    </message>
    <message>
        <source>Let Jetwright download Bazel, or build on the board.</source>
        <translation>请让 Jetwright 下载 Bazel，或在开发板上构建。</translation>
    </message>
    <message>
        <source>The builder downloads the sources, but the board needs the internet for what it installs.</source>
        <translation>源代码由构建机器下载，但开发板安装内容时仍需要互联网。</translation>
    </message>
    <message>
        <source>The board lacks rsync.</source>
        <translation>开发板缺少 rsync。</translation>
    </message>
    <message>
        <source>Its system is copied with that program.</source>
        <translation>复制其系统需要用到该程序。</translation>
    </message>
    <message>
        <source>Set up %1</source>
        <translation>设置 %1</translation>
    </message>
    <message>
        <source>This installs %1, so that builds for boards can run in a container that needs no root.</source>
        <translation>这将安装 %1，以便在无需 root 的容器中为开发板构建。</translation>
    </message>
    <message>
        <source>The build %1 still needs that copy.</source>
        <translation>构建 %1 仍需要该副本。</translation>
    </message>
    <message>
        <source>Follow it to its end and fetch its result, or cancel and delete it.</source>
        <translation>请跟踪到结束并取回结果，或取消并删除它。</translation>
    </message>
    <message>
        <source>The board did not say how long it has been on.</source>
        <translation>开发板未返回已开机时长。</translation>
    </message>
    <message>
        <source>Set its clock by hand, with &quot;sudo date --set&quot;.</source>
        <translation>请用“sudo date --set”手动设置其时钟。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has been undone already.</source>
        <translation>“%1”已撤销过。</translation>
    </message>
    <message>
        <source>There is nothing more to do.</source>
        <translation>无需其他操作。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no way to be undone.</source>
        <translation>“%1”无法撤销。</translation>
    </message>
    <message>
        <source>Its recipe gives none, so revert it on the board by hand.</source>
        <translation>其配方未提供撤销方法，请在开发板上手动还原。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is still running.</source>
        <translation>“%1”仍在运行。</translation>
    </message>
    <message>
        <source>Wait for it, or stop it with &quot;jetwright cancel %1&quot;.</source>
        <translation>请等待它结束，或用“jetwright cancel %1”将其停止。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; changed nothing.</source>
        <translation>“%1”未做任何更改。</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>没有可撤销的内容。</translation>
    </message>
    <message>
        <source>%1 The change is recorded, and you can undo it later.</source>
        <translation>%1此更改会被记录，以后可以撤销。</translation>
    </message>
    <message>
        <source>This undoes &quot;%1&quot;. Do not undo it while a build relies on it.</source>
        <translation>此操作将撤销“%1”。如有构建正依赖于它，请勿撤销。</translation>
    </message>
    <message>
        <source>Any part that was done is in the list of changes as %1, and can be undone.</source>
        <translation>已执行的部分以 %1 记录在更改列表中，可以撤销。</translation>
    </message>
    <message>
        <source>&quot;jetwright logs %1&quot; prints the whole output.</source>
        <translation>运行“jetwright logs %1”可查看完整输出。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; did not finish.</source>
        <translation>“%1”未完成。</translation>
    </message>
    <message>
        <source>There is no working Python at %1 on %2.</source>
        <translation>在 %2 上，%1 不是可用的 Python。</translation>
    </message>
    <message>
        <source>Give the path of the program, such as ~/env/bin/python.</source>
        <translation>请提供程序的路径，例如 ~/env/bin/python。</translation>
    </message>
    <message numerus="yes">
        <source>Ready to compile %n file(s) at once, with gcc %1.</source>
        <translation>
            <numerusform>已就绪，可用 gcc %1 同时编译 %n 个文件。</numerusform>
        </translation>
    </message>
    <message>
        <source>The board</source>
        <translation>开发板</translation>
    </message>
    <message>
        <source>Builds with gcc %1 for %2.</source>
        <translation>使用 gcc %1 为 %2 构建。</translation>
    </message>
    <message>
        <source>distcc&apos;s own network service stays switched off.</source>
        <translation>distcc 自带的网络服务将保持关闭。</translation>
    </message>
    <message>
        <source>It was built on %1, which this Python does not have.</source>
        <translation>它基于 %1 构建，而此 Python 中没有该软件包。</translation>
    </message>
    <message>
        <source>Install %1 %2 first.</source>
        <translation>请先安装 %1 %2。</translation>
    </message>
    <message>
        <source>Install %1 from the library first.</source>
        <translation>请先从库中安装 %1。</translation>
    </message>
    <message>
        <source>Install: %1</source>
        <translation>安装：%1</translation>
    </message>
    <message>
        <source>Install for Python %1: %2</source>
        <translation>为 Python %1 安装：%2</translation>
    </message>
    <message>
        <source>No install step of the recipe %1 applies to this board.</source>
        <translation>配方 %1 中没有适用于此开发板的安装步骤。</translation>
    </message>
    <message>
        <source>Export it, and copy its files to the board yourself.</source>
        <translation>请将其导出，再自行把文件复制到开发板。</translation>
    </message>
    <message>
        <source>Checking the library&apos;s files…</source>
        <translation>正在检查库中的文件…</translation>
    </message>
    <message>
        <source>%1 (%2 of %3)</source>
        <translation>%1（%2 / %3）</translation>
    </message>
    <message>
        <source>The stage &quot;%1&quot; failed.</source>
        <translation>阶段“%1”失败。</translation>
    </message>
    <message>
        <source>It stopped early. Its state is: %1.</source>
        <translation>安装提前停止。其状态为：%1。</translation>
    </message>
    <message>
        <source>The job %1 has the whole log, and can be resumed.</source>
        <translation>任务 %1 中有完整日志，且可以继续运行。</translation>
    </message>
    <message>
        <source>It would still fail: %1</source>
        <translation>仍会失败：%1</translation>
    </message>
    <message>
        <source>It now has steps that run as administrator and that you have not seen. Look them over below, then start.</source>
        <translation>现在多了一些您还没看过、需要管理员权限的步骤。请在下方确认后再开始。</translation>
    </message>
    <message>
        <source>The plan for the mended board is not the one that you saw. Look it over below, then start.</source>
        <translation>开发板修复后，构建计划与您之前看到的不同。请在下方确认后再开始。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Connecting</source>
        <translation>正在连接</translation>
    </message>
    <message>
        <source>The fixes are done, but the build has not started.</source>
        <translation>修复已完成，但构建尚未开始。</translation>
    </message>
    <message>
        <source>%1 has changed since this build last ran.</source>
        <translation>自此构建上次运行以来，%1 已更改。</translation>
    </message>
    <message>
        <source>The build goes on with the new text, from the first stage that differs.</source>
        <translation>构建将使用新的内容，从第一个不同的阶段继续。</translation>
    </message>
    <message>
        <source>The recipe %1 has no install steps.</source>
        <translation>配方 %1 没有安装步骤。</translation>
    </message>
    <message>
        <source>Install its result by hand. It is on the board in %1/artifacts.</source>
        <translation>请手动安装其结果，文件位于开发板的 %1/artifacts 中。</translation>
    </message>
    <message>
        <source>The wheel is damaged or mislabelled.</source>
        <translation>wheel 包已损坏或标记有误。</translation>
    </message>
    <message>
        <source>Nothing was started: a blocker stands in the way.</source>
        <translation>存在阻断项，未启动任何操作。</translation>
    </message>
    <message>
        <source>Fits; asks you for a value</source>
        <translation>适用，需要您填写一个值</translation>
    </message>
    <message>
        <source>Fits after a fix</source>
        <translation>修复后适用</translation>
    </message>
    <message>
        <source>Does not fit as it is</source>
        <translation>目前不适用</translation>
    </message>
    <message>
        <source>Fits this board</source>
        <translation>适用于此开发板</translation>
    </message>
</context>
<context>
    <name>ssh</name>
    <message>
        <source>The password for %1 is wrong.</source>
        <translation>%1 的密码不正确。</translation>
    </message>
    <message>
        <source>Check the password and the user name. Both were chosen when the board was first set up.</source>
        <translation>请检查密码和用户名。二者都是在首次设置开发板时设定的。</translation>
    </message>
    <message>
        <source>The key %1 needs its passphrase.</source>
        <translation>密钥 %1 需要密码短语。</translation>
    </message>
    <message>
        <source>Connect again and type it, or add the key to your SSH agent with ssh-add.</source>
        <translation>请重新连接并输入密码短语，或用 ssh-add 将密钥添加到 SSH agent。</translation>
    </message>
    <message>
        <source>Your SSH config names the key %1 for %2, but there is no such file.</source>
        <translation>您的 SSH 配置为 %2 指定了密钥 %1，但该文件不存在。</translation>
    </message>
    <message>
        <source>Correct its IdentityFile line, or put the key there.</source>
        <translation>请更正其中的 IdentityFile 行，或把密钥放到那里。</translation>
    </message>
    <message>
        <source>%1 needs a password.</source>
        <translation>%1 需要密码。</translation>
    </message>
    <message>
        <source>Connect again and type it, or install your SSH key on the board.</source>
        <translation>请重新连接并输入密码，或在开发板上安装您的 SSH 密钥。</translation>
    </message>
    <message>
        <source>%1 takes no password, and accepted none of your SSH keys.</source>
        <translation>%1 不允许密码登录，也未接受您的任何 SSH 密钥。</translation>
    </message>
    <message>
        <source>Check the user name, or choose the key file that belongs to this board.</source>
        <translation>请检查用户名，或选择此开发板对应的密钥文件。</translation>
    </message>
    <message>
        <source>%1 allows neither keys nor passwords.</source>
        <translation>%1 既不允许密钥登录，也不允许密码登录。</translation>
    </message>
    <message>
        <source>Allow one of them in the board&apos;s /etc/ssh/sshd_config.</source>
        <translation>请在开发板的 /etc/ssh/sshd_config 中允许其中一种方式。</translation>
    </message>
    <message>
        <source>This build is on a board, not on this computer.</source>
        <translation>此构建位于开发板上，不在本机上。</translation>
    </message>
    <message>
        <source>Give the board&apos;s address instead.</source>
        <translation>请改为提供开发板的地址。</translation>
    </message>
    <message>
        <source>Your SSH config cannot be used: %1</source>
        <translation>无法使用您的 SSH 配置：%1</translation>
    </message>
    <message>
        <source>Correct it, then try again.</source>
        <translation>请更正后重试。</translation>
    </message>
    <message>
        <source>The public key %1.pub is missing.</source>
        <translation>缺少公钥 %1.pub。</translation>
    </message>
    <message>
        <source>Make it with: ssh-keygen -y -f %1 &gt; %1.pub</source>
        <translation>请用此命令生成：ssh-keygen -y -f %1 &gt; %1.pub</translation>
    </message>
    <message>
        <source>The key could not be installed on the board: %1</source>
        <translation>无法在开发板上安装密钥：%1</translation>
    </message>
    <message>
        <source>Check that your home folder there belongs to you and has free space.</source>
        <translation>请确认开发板上的主文件夹归您所有，且有可用空间。</translation>
    </message>
    <message>
        <source>%1 is a key in PuTTY&apos;s format.</source>
        <translation>%1 是 PuTTY 格式的密钥。</translation>
    </message>
    <message>
        <source>In PuTTYgen, choose Conversions, then Export OpenSSH key, and use that file.</source>
        <translation>请在 PuTTYgen 中依次选择 Conversions 和 Export OpenSSH key，然后使用导出的文件。</translation>
    </message>
    <message>
        <source>%1 is not a private SSH key that can be used.</source>
        <translation>%1 不是可用的 SSH 私钥。</translation>
    </message>
    <message>
        <source>Choose a file such as ~/.ssh/id_ed25519. For a key on a security token, add it to your SSH agent instead.</source>
        <translation>请选择 ~/.ssh/id_ed25519 之类的文件。如果密钥保存在硬件安全密钥中，请改为将其添加到 SSH agent。</translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text, so the board&apos;s key cannot be saved in it.</source>
        <translation>%1 不是 UTF-8 文本，因此无法在其中保存开发板的密钥。</translation>
    </message>
    <message>
        <source>Save it as UTF-8 text, then try again.</source>
        <translation>请将其保存为 UTF-8 文本，然后重试。</translation>
    </message>
    <message>
        <source>The jump host %1 cannot reach %2: %3</source>
        <translation>跳板机 %1 无法访问 %2：%3</translation>
    </message>
    <message>
        <source>Check that the board is on, and that the jump host allows TCP forwarding.</source>
        <translation>请确认开发板已开机，且跳板机允许 TCP 转发。</translation>
    </message>
    <message>
        <source>The ProxyJump settings lead through more than %1 hosts.</source>
        <translation>ProxyJump 设置经过的主机超过 %1 台。</translation>
    </message>
    <message>
        <source>Check ~/.ssh/config for a jump host that jumps through itself.</source>
        <translation>请检查 ~/.ssh/config 中是否有跳板机以自身作为跳板。</translation>
    </message>
    <message>
        <source>%1 is not the board that this build is on: its host key is different.</source>
        <translation>%1 不是此构建所在的开发板：主机密钥不同。</translation>
    </message>
    <message>
        <source>Connect the right board, or give the build its new address. If the board was reflashed, the build is gone from it.</source>
        <translation>请连接正确的开发板，或为此构建指定新地址。如果开发板重新刷过机，上面的构建已不存在。</translation>
    </message>
    <message>
        <source>The host key of %1 is marked as revoked in your known-hosts file.</source>
        <translation>%1 的主机密钥在您的已知主机文件中被标记为已吊销。</translation>
    </message>
    <message>
        <source>Give the board new host keys, or ask whoever manages it.</source>
        <translation>请为开发板生成新的主机密钥，或联系其管理员。</translation>
    </message>
    <message>
        <source>The host key of %1 has changed; it is now %2. Reflashing a board causes this, and so does another board at the same address. Otherwise someone may be intercepting the connection.</source>
        <translation>%1 的主机密钥已改变，现为 %2。重新刷机，或同一地址换成了另一块开发板，都会导致这种情况。否则，可能有人正在拦截连接。</translation>
    </message>
    <message>
        <source>If you expected the change, connect again and choose to replace the key, or run: ssh-keygen -R %1 -f %2</source>
        <translation>如果此变化在预料之中，请重新连接并选择替换密钥，或运行：ssh-keygen -R %1 -f %2</translation>
    </message>
    <message>
        <source>%1 is new to this computer. The fingerprint of its host key is %2.</source>
        <translation>本机从未连接过 %1。其主机密钥的指纹为 %2。</translation>
    </message>
    <message>
        <source>If it is your board, connect again and trust the key. On the command line, add --accept-new-host-key.</source>
        <translation>如果这是您的开发板，请重新连接并信任该密钥。在命令行中，请添加 --accept-new-host-key。</translation>
    </message>
    <message>
        <source>libssh could not make a host key for the board.</source>
        <translation>libssh 无法为开发板生成主机密钥。</translation>
    </message>
    <message>
        <source>Write the card without an account.</source>
        <translation>请写入不带账户的存储卡。</translation>
    </message>
    <message>
        <source>This computer has no SSH server, so the practice board runs its commands directly. Everything else works as it does with a Jetson.</source>
        <translation>本机没有 SSH 服务器，因此练习板会直接运行命令。其他一切都与使用 Jetson 时相同。</translation>
    </message>
    <message>
        <source>The board would not start a command.</source>
        <translation>开发板拒绝启动命令。</translation>
    </message>
    <message>
        <source>The login worked, but the board did not start bash.</source>
        <translation>登录成功，但开发板未启动 bash。</translation>
    </message>
    <message>
        <source>The login worked, but the board did not start bash. It said: %1</source>
        <translation>登录成功，但开发板未启动 bash。返回的消息：%1</translation>
    </message>
    <message>
        <source>Log in once with ssh in a terminal. Check that the password has not expired, and that no login script, such as .bashrc, waits for input or starts another shell.</source>
        <translation>请在终端中用 ssh 登录一次。确认密码未过期，且 .bashrc 等登录脚本不会等待输入或启动其他 shell。</translation>
    </message>
    <message>
        <source>The board stopped taking input.</source>
        <translation>开发板不再接收输入。</translation>
    </message>
    <message>
        <source>A command on the board ended without a result.</source>
        <translation>开发板上的某条命令已结束，但未返回结果。</translation>
    </message>
    <message>
        <source>A board&apos;s name has 1 to %1 characters.</source>
        <translation>开发板名称须为 1 至 %1 个字符。</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>请使用其他名称。</translation>
    </message>
    <message>
        <source>“%1” stands for this computer.</source>
        <translation>“%1”代表本机。</translation>
    </message>
    <message>
        <source>Another board is called “%1”.</source>
        <translation>已有另一块开发板名为“%1”。</translation>
    </message>
    <message>
        <source>No saved board is called “%1” any more.</source>
        <translation>已保存的开发板中不再有“%1”。</translation>
    </message>
    <message>
        <source>Connect to it again, and it is saved anew.</source>
        <translation>再次连接它，即可重新保存。</translation>
    </message>
    <message>
        <source>The board at %1 has the host key of “%2”, but another serial number.</source>
        <translation>位于 %1 的开发板与“%2”的主机密钥相同，但序列号不同。</translation>
    </message>
    <message>
        <source>The board at %1 is “%2”, not “%3”.</source>
        <translation>位于 %1 的开发板是“%2”，而不是“%3”。</translation>
    </message>
    <message>
        <source>Plug in “%1”, or give its new address. To use the board that is there, give the address in place of the name.</source>
        <translation>请接上“%1”，或提供它的新地址。要使用当前位于该地址的开发板，请用地址代替名称。</translation>
    </message>
    <message>
        <source>Cannot set up SSH for %1: %2</source>
        <translation>无法为 %1 初始化 SSH：%2</translation>
    </message>
    <message>
        <source>Check the address and your SSH config.</source>
        <translation>请检查地址和您的 SSH 配置。</translation>
    </message>
    <message>
        <source>The connection to %1 timed out: no SSH server answered.</source>
        <translation>连接 %1 超时：没有 SSH 服务器响应。</translation>
    </message>
    <message>
        <source>Check the port. If the board is starting or very busy, wait and try again.</source>
        <translation>请检查端口。如果开发板正在启动或非常繁忙，请稍候再试。</translation>
    </message>
    <message>
        <source>%1 offers no encryption that is still considered safe: %2</source>
        <translation>%1 提供的加密算法都已不再安全：%2</translation>
    </message>
    <message>
        <source>Update the SSH server on the board.</source>
        <translation>请更新开发板上的 SSH 服务器。</translation>
    </message>
    <message>
        <source>%1 closed the connection before SSH was set up.</source>
        <translation>%1 在 SSH 会话建立之前关闭了连接。</translation>
    </message>
    <message>
        <source>Check the port. If the board is still starting, wait and try again.</source>
        <translation>请检查端口。如果开发板仍在启动，请稍候再试。</translation>
    </message>
    <message>
        <source>%1 stopped answering.</source>
        <translation>%1 已停止响应。</translation>
    </message>
    <message>
        <source>The connection to %1 was lost.</source>
        <translation>与 %1 的连接已中断。</translation>
    </message>
    <message>
        <source>Check the board&apos;s power and its cable or Wi-Fi, then connect again.</source>
        <translation>请检查开发板的电源以及线缆或 Wi-Fi，然后重新连接。</translation>
    </message>
    <message>
        <source>Check the SSH server&apos;s settings and its log, then try again.</source>
        <translation>请检查 SSH 服务器的设置和日志，然后重试。</translation>
    </message>
    <message>
        <source>The board has no SFTP server, so files cannot be read.</source>
        <translation>开发板没有 SFTP 服务器，无法读取文件。</translation>
    </message>
    <message>
        <source>On the board, run: sudo apt install openssh-sftp-server</source>
        <translation>请在开发板上运行：sudo apt install openssh-sftp-server</translation>
    </message>
    <message>
        <source>The board&apos;s SFTP server did not start.</source>
        <translation>开发板的 SFTP 服务器未能启动。</translation>
    </message>
    <message>
        <source>The board&apos;s SFTP server stopped.</source>
        <translation>开发板的 SFTP 服务器已停止。</translation>
    </message>
    <message>
        <source>The board may be short of memory or shutting down. Try again.</source>
        <translation>开发板可能内存不足或正在关机。请重试。</translation>
    </message>
    <message>
        <source>The board has no %1.</source>
        <translation>开发板上没有 %1。</translation>
    </message>
    <message>
        <source>It may have been deleted, or be on a disk that is not mounted.</source>
        <translation>它可能已被删除，或位于未挂载的磁盘上。</translation>
    </message>
    <message>
        <source>Cannot read %1 on the board: %2.</source>
        <translation>无法读取开发板上的 %1：%2。</translation>
    </message>
    <message>
        <source>Check the path and its permissions, then try again.</source>
        <translation>请检查路径及其权限，然后重试。</translation>
    </message>
    <message>
        <source>The board&apos;s disk is full, so %1 cannot be written.</source>
        <translation>开发板的磁盘已满，无法写入 %1。</translation>
    </message>
    <message>
        <source>Free some space on the board, or choose a work folder on a larger disk.</source>
        <translation>请在开发板上释放一些空间，或选择更大磁盘上的工作文件夹。</translation>
    </message>
    <message>
        <source>%1 changed while it was being sent.</source>
        <translation>%1 在发送过程中被修改。</translation>
    </message>
    <message>
        <source>Cannot write %1 on the board: %2.</source>
        <translation>无法在开发板上写入 %1：%2。</translation>
    </message>
    <message>
        <source>The board would not open a terminal.</source>
        <translation>开发板拒绝打开终端。</translation>
    </message>
    <message>
        <source>Build on this computer instead, with the target &quot;local&quot;.</source>
        <translation>请改用目标“local”在本机上构建。</translation>
    </message>
    <message>
        <source>The practice board needs OpenSSH&apos;s server, and this computer has none.</source>
        <translation>练习板需要 OpenSSH 服务器，但本机未安装。</translation>
    </message>
    <message>
        <source>The practice board&apos;s SSH server did not start: %1</source>
        <translation>练习板的 SSH 服务器未能启动：%1</translation>
    </message>
    <message>
        <source>Write it as user@address, such as nvidia@jetson.local. A port goes last, as in nvidia@jetson.local:2222.</source>
        <translation>请写成“用户名@地址”的形式，例如 nvidia@jetson.local。端口写在最后，例如 nvidia@jetson.local:2222。</translation>
    </message>
    <message>
        <source>The port must be a number from 1 to 65535.</source>
        <translation>端口必须是 1 至 65535 之间的数字。</translation>
    </message>
    <message>
        <source>Leave the password out of the address. It is asked for later.</source>
        <translation>请不要在地址中包含密码，稍后会提示输入。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a user name.</source>
        <translation>“%1”不是用户名。</translation>
    </message>
    <message>
        <source>The board&apos;s address is missing.</source>
        <translation>缺少开发板的地址。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid IP address.</source>
        <translation>“%1”不是有效的 IP 地址。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a host name or an IP address.</source>
        <translation>“%1”不是主机名或 IP 地址。</translation>
    </message>
    <message>
        <source>The ssh option %1 cannot be part of an address.</source>
        <translation>地址中不能包含 ssh 选项 %1。</translation>
    </message>
    <message>
        <source>Leave it out. A key file is chosen separately, and other options can go in ~/.ssh/config.</source>
        <translation>请将其删除。密钥文件需单独选择，其他选项可写入 ~/.ssh/config。</translation>
    </message>
    <message>
        <source>That is too long to be an address.</source>
        <translation>内容过长，不是有效的地址。</translation>
    </message>
    <message>
        <source>An address cannot contain spaces.</source>
        <translation>地址不能包含空格。</translation>
    </message>
</context>
<context>
    <name>telemetry</name>
    <message>
        <source>The disk has %1 left, and at this rate is full within half an hour.</source>
        <translation>磁盘还剩 %1，照此速度半小时内就会写满。</translation>
    </message>
    <message>
        <source>The disk has only %1 left.</source>
        <translation>磁盘只剩 %1。</translation>
    </message>
    <message>
        <source>Delete old builds or other files there now, and the build will carry on.</source>
        <translation>请立即删除那里的旧构建或其他文件，构建就能继续。</translation>
    </message>
    <message>
        <source>Memory is short, and reading from swap (%1 MB/s) slows the build.</source>
        <translation>内存不足，读取交换空间（%1 MB/s）拖慢了构建。</translation>
    </message>
    <message>
        <source>Close other programs on the machine that builds, or cancel and resume with fewer parallel jobs.</source>
        <translation>请关闭构建机器上的其他程序，或取消后以更少的并行任务继续。</translation>
    </message>
    <message>
        <source>The board is hot (%1 °C) and slows itself down to cool off.</source>
        <translation>开发板温度过高（%1 °C），正在降频散热。</translation>
    </message>
    <message>
        <source>The board is hot and slows itself down to cool off.</source>
        <translation>开发板温度过高，正在降频散热。</translation>
    </message>
    <message>
        <source>The build carries on. Check that the fan turns and that air can reach the heat sink.</source>
        <translation>构建仍在继续。请确认风扇在转动，且散热片通风良好。</translation>
    </message>
    <message>
        <source>This stage has printed nothing for %1 minutes, and the machine is idle.</source>
        <translation>此阶段已有 %1 分钟没有输出，且机器处于空闲状态。</translation>
    </message>
    <message>
        <source>It may be waiting for a download. If nothing changes, cancel and resume.</source>
        <translation>它可能在等待下载。如果一直没有变化，请取消后再继续运行。</translation>
    </message>
    <message>
        <source>This stage has printed nothing for %1 minutes, but the machine is busy.</source>
        <translation>此阶段已有 %1 分钟没有输出，但机器仍在忙碌。</translation>
    </message>
    <message>
        <source>Large files and linking can take this long, so waiting is usually right.</source>
        <translation>编译大文件和链接可能就需要这么久，通常继续等待即可。</translation>
    </message>
</context>
<context>
    <name>toml</name>
    <message>
        <source>Remove the lines that start with ```, which are not part of the file.</source>
        <translation>请删除以 ``` 开头的行，它们不属于文件内容。</translation>
    </message>
    <message>
        <source>Replace the curly quotes on that line with straight ones.</source>
        <translation>请将该行的弯引号（中文引号）替换为英文直引号。</translation>
    </message>
    <message>
        <source>That line has a no-break space. Type its spaces again.</source>
        <translation>该行含有不间断空格。请重新输入其中的空格。</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2.</source>
        <translation>%1 超过了 %2 的大小上限。</translation>
    </message>
    <message>
        <source>Check that it is the right file.</source>
        <translation>请确认文件是否正确。</translation>
    </message>
    <message>
        <source>Values are nested more than %1 deep.</source>
        <translation>值的嵌套超过 %1 层。</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is not known here.</source>
        <translation>此处无法识别键“%1”。</translation>
    </message>
    <message>
        <source>The file does not state its format.</source>
        <translation>文件未声明其格式。</translation>
    </message>
    <message>
        <source>Put &quot;format = %1&quot; on its first line.</source>
        <translation>请在第一行写上“format = %1”。</translation>
    </message>
    <message>
        <source>The file has format %1, but this Jetwright reads up to %2.</source>
        <translation>文件的格式版本为 %1，但此 Jetwright 最高只支持 %2。</translation>
    </message>
    <message>
        <source>Install a newer Jetwright.</source>
        <translation>请安装较新版本的 Jetwright。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be text in quotes.</source>
        <translation>“%1”必须是带引号的文本。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing or empty.</source>
        <translation>“%1”缺失或为空。</translation>
    </message>
    <message>
        <source>Add it to the table that starts there.</source>
        <translation>请将其添加到从该处开始的表中。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be &quot;%2&quot;.</source>
        <translation>“%1”不能为“%2”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list of texts, such as [&quot;a&quot;, &quot;b&quot;].</source>
        <translation>“%1”必须是文本列表，例如 [&quot;a&quot;, &quot;b&quot;]。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number, without quotes.</source>
        <translation>“%1”必须是整数，不带引号。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be true or false, without quotes.</source>
        <translation>“%1”必须是 true 或 false，不带引号。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a table, written [%1].</source>
        <translation>“%1”必须是表，写作 [%1]。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list of tables, each written [[%1]].</source>
        <translation>“%1”必须是表的列表，每个表写作 [[%1]]。</translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation>您是指“%1”吗？</translation>
    </message>
    <message>
        <source>Check the spelling.</source>
        <translation>请检查拼写。</translation>
    </message>
    <message>
        <source>Use one of: %1.</source>
        <translation>请使用以下之一：%1。</translation>
    </message>
</context>
<context>
    <name>ui_checks</name>
    <message>
        <source>Go on in spite of this?</source>
        <translation>仍要继续吗？</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>安装</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续运行</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>及另外 %1 项</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
</context>
<context>
    <name>ui_graphs</name>
    <message>
        <source>max %1</source>
        <translation>最高 %1</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>–</source>
        <translation>–</translation>
    </message>
    <message>
        <source>min %1</source>
        <translation>最低 %1</translation>
    </message>
    <message>
        <source>%1 (failed)</source>
        <translation>%1（失败）</translation>
    </message>
    <message>
        <source>no sensor</source>
        <translation>无传感器</translation>
    </message>
    <message>
        <source>no data</source>
        <translation>无数据</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>RAM</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>交换空间</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Compiling</source>
        <translation>编译中</translation>
    </message>
    <message>
        <source>Held back</source>
        <translation>已暂缓</translation>
    </message>
    <message>
        <source>Free disk</source>
        <translation>可用磁盘</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>功耗</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 MB</source>
        <translation>%1 MB</translation>
    </message>
    <message>
        <source>%1 GB</source>
        <translation>%1 GB</translation>
    </message>
    <message>
        <source>%1 MB/s</source>
        <translation>%1 MB/s</translation>
    </message>
    <message>
        <source>%1 °C</source>
        <translation>%1 °C</translation>
    </message>
    <message>
        <source>%1 W</source>
        <translation>%1 W</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 小时</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>Read from swap</source>
        <translation>交换空间读取</translation>
    </message>
    <message>
        <source>Read from disk</source>
        <translation>磁盘读取</translation>
    </message>
    <message>
        <source>Written to disk</source>
        <translation>磁盘写入</translation>
    </message>
    <message>
        <source>Waiting for disk</source>
        <translation>等待磁盘</translation>
    </message>
    <message>
        <source>Slowed by heat</source>
        <translation>过热降频</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
</context>
<context>
    <name>ui_library</name>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 及另外 %n 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>commit %1</source>
        <translation>提交 %1</translation>
    </message>
    <message>
        <source>How it was made</source>
        <translation>构建详情</translation>
    </message>
    <message>
        <source>Export for pip</source>
        <translation>导出供 pip 使用</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Copying to %1…</source>
        <translation>正在复制到 %1…</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Nothing could be exported.</source>
        <translation>未能导出任何内容。</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>已导出到 %1</translation>
    </message>
    <message>
        <source>Open folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>pip command</source>
        <translation>pip 命令</translation>
    </message>
    <message>
        <source>Copy the folder to a board, and install a wheel like this, with the folder&apos;s place there:</source>
        <translation>把文件夹复制到开发板上，然后像这样安装 wheel，并换成文件夹在那里的位置：</translation>
    </message>
    <message>
        <source>Export to the folder</source>
        <translation>导出到文件夹</translation>
    </message>
    <message>
        <source>Keep it in the library</source>
        <translation>保存到库中</translation>
    </message>
    <message>
        <source>This result is not in the library.</source>
        <translation>此结果不在库中。</translation>
    </message>
    <message>
        <source>Copying it to the library…</source>
        <translation>正在复制到库中…</translation>
    </message>
    <message>
        <source>A copy is kept in the library, from where you can install it on other boards.</source>
        <translation>库中保留了一份副本，您可以从那里将它安装到其他开发板上。</translation>
    </message>
</context>
<context>
    <name>ui_monitor</name>
    <message>
        <source>Cancel this build?</source>
        <translation>要取消此构建吗？</translation>
    </message>
    <message>
        <source>It stops on the board. Finished stages and compiled files are kept, so you can resume later.</source>
        <translation>开发板上的构建将停止。已完成的阶段和已编译的文件会保留，以后可以继续运行。</translation>
    </message>
    <message>
        <source>Cancel build</source>
        <translation>取消构建</translation>
    </message>
    <message>
        <source>Keep building</source>
        <translation>不取消</translation>
    </message>
    <message>
        <source>Where is the board now?</source>
        <translation>开发板现在的地址是什么？</translation>
    </message>
    <message>
        <source>A router can give a board a new address, above all after a restart. Jetwright checks that the same board answers there.</source>
        <translation>路由器可能会给开发板分配新地址，重启后尤其常见。Jetwright 会核实新地址上是否为同一块开发板。</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>New address</source>
        <translation>新地址</translation>
    </message>
    <message>
        <source>user@address</source>
        <translation>用户名@地址</translation>
    </message>
    <message>
        <source>Save the results in</source>
        <translation>选择结果的保存位置</translation>
    </message>
</context>
<context>
    <name>ui_recovery</name>
    <message>
        <source>Sketch of the steps below</source>
        <translation>下列步骤的示意图</translation>
    </message>
    <message>
        <source>%1. Go by the labels on the board.</source>
        <translation>%1。请以开发板上的丝印为准。</translation>
    </message>
    <message>
        <source>A sketch. Go by the labels on the board.</source>
        <translation>仅为示意图，请以开发板上的丝印为准。</translation>
    </message>
    <message>
        <source>Jumper</source>
        <translation>跳线帽</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>按住</translation>
    </message>
    <message>
        <source>The NVMe drive on the board</source>
        <translation>开发板上的 NVMe 驱动器</translation>
    </message>
    <message>
        <source>The SD card in the board</source>
        <translation>开发板中的 SD 卡</translation>
    </message>
    <message>
        <source>A USB drive on the board</source>
        <translation>开发板上的 USB 驱动器</translation>
    </message>
    <message>
        <source>The built-in eMMC storage</source>
        <translation>内置 eMMC 存储</translation>
    </message>
    <message>
        <source>Choose the drive and your account</source>
        <translation>选择驱动器并设置账户</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s tools will run on this PC as root, and write the board over USB.</source>
        <translation>NVIDIA 的工具将在本机上以 root 身份运行，并通过 USB 写入开发板。</translation>
    </message>
    <message>
        <source>This PC</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>Work folder</source>
        <translation>工作文件夹</translation>
    </message>
    <message>
        <source>Another work folder</source>
        <translation>其他工作文件夹</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>重新检查</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s files</source>
        <translation>NVIDIA 的文件</translation>
    </message>
    <message>
        <source>Driver package</source>
        <translation>驱动包</translation>
    </message>
    <message>
        <source>Root file system</source>
        <translation>根文件系统</translation>
    </message>
    <message>
        <source>The board</source>
        <translation>开发板</translation>
    </message>
    <message>
        <source>Install on</source>
        <translation>安装到</translation>
    </message>
    <message>
        <source>User name</source>
        <translation>用户名</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>Password again</source>
        <translation>确认密码</translation>
    </message>
    <message>
        <source>Host name</source>
        <translation>主机名</translation>
    </message>
    <message>
        <source>Put in this PC&apos;s SSH key, making one if there is none</source>
        <translation>写入本机的 SSH 密钥（如果没有则生成一个）</translation>
    </message>
    <message>
        <source>Choose the two files that you downloaded from NVIDIA.</source>
        <translation>请选择您从 NVIDIA 下载的两个文件。</translation>
    </message>
    <message>
        <source>Jetwright knows no way to flash the %1 with Jetson Linux %2.</source>
        <translation>Jetwright 不支持为 %1 刷写 Jetson Linux %2。</translation>
    </message>
    <message>
        <source>Choose another JetPack.</source>
        <translation>请选择其他 JetPack 版本。</translation>
    </message>
    <message>
        <source>It must hold %1 GB or more. This PC cannot see its size.</source>
        <translation>其容量须不小于 %1 GB。这台电脑无法得知它的容量。</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Checking this PC…</source>
        <translation>正在检查本机…</translation>
    </message>
    <message>
        <source>The two passwords differ.</source>
        <translation>两次输入的密码不一致。</translation>
    </message>
    <message>
        <source>Type them again.</source>
        <translation>请重新输入。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s licence</source>
        <translation>NVIDIA 许可协议</translation>
    </message>
    <message>
        <source>The software for the board is NVIDIA&apos;s, under these terms.</source>
        <translation>开发板的软件归 NVIDIA 所有，须遵守以下条款。</translation>
    </message>
    <message>
        <source>I have read NVIDIA&apos;s licence and accept it</source>
        <translation>我已阅读并接受 NVIDIA 许可协议</translation>
    </message>
    <message>
        <source>Put the board into recovery mode</source>
        <translation>让开发板进入恢复模式</translation>
    </message>
    <message>
        <source>In that mode it waits for this PC instead of starting up.</source>
        <translation>在此模式下，开发板不会启动系统，而是等待本机连接。</translation>
    </message>
    <message>
        <source>If nothing shows up, try another cable: some only charge.</source>
        <translation>如果没有检测到，请换一根线缆：有些线缆只能充电。</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>账户</translation>
    </message>
    <message>
        <source>Prepare</source>
        <translation>准备</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>许可协议</translation>
    </message>
    <message>
        <source>Recovery mode</source>
        <translation>恢复模式</translation>
    </message>
    <message>
        <source>Flash</source>
        <translation>刷机</translation>
    </message>
    <message>
        <source>Checking %1: %2 of %3</source>
        <translation>正在校验 %1：%2 / %3</translation>
    </message>
    <message>
        <source>Downloading %1: %2 of %3</source>
        <translation>正在下载 %1：%2 / %3</translation>
    </message>
    <message>
        <source>Prepare NVIDIA&apos;s tools</source>
        <translation>准备 NVIDIA 的工具</translation>
    </message>
    <message>
        <source>Flash the board</source>
        <translation>刷写开发板</translation>
    </message>
    <message>
        <source>What will run as root on this PC</source>
        <translation>将在本机上以 root 身份运行的内容</translation>
    </message>
    <message>
        <source>This erases the board&apos;s %1 drive and installs a fresh system on it. Keep the cable and the power connected until it ends.</source>
        <translation>此操作将擦除开发板的 %1 驱动器，并在上面安装全新系统。结束前请保持线缆和电源连接。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s files are unpacked in %1 and the packages that they need are installed, which asks for your password on this PC. The board is not needed yet.</source>
        <translation>NVIDIA 的文件将解压到 %1，并安装其所需的软件包，届时需要输入您在本机上的密码。此时还不需要开发板。</translation>
    </message>
    <message>
        <source>Download, checked against a known checksum:
%1</source>
        <translation>下载项（用已知的校验和校验）：
%1</translation>
    </message>
    <message>
        <source>Download, unpinned: no checksum is published, so its hash is recorded at first use:
%1</source>
        <translation>下载项（未锁定：没有公布校验和，首次使用时记录其哈希值）：
%1</translation>
    </message>
    <message>
        <source>Erase and flash</source>
        <translation>擦除并刷机</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>正在启动</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>wheel</name>
    <message>
        <source>The wheel&apos;s metadata is larger than the limit of %1.</source>
        <translation>wheel 包的元数据超过了 %1 的上限。</translation>
    </message>
    <message>
        <source>Check that it is the file you meant.</source>
        <translation>请确认这是您要使用的文件。</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 项</translation>
    </message>
    <message>
        <source>The file name says %1 %2, but the package inside is %3.</source>
        <translation>文件名标明的是 %1 %2，但其中的软件包是 %3。</translation>
    </message>
    <message>
        <source>The file name says that it is for %1, but it was built as %2.</source>
        <translation>文件名标明它适用于 %1，但实际构建为 %2。</translation>
    </message>
    <message>
        <source>These files do not match their hashes in RECORD: %1.</source>
        <translation>以下文件与 RECORD 中的哈希值不符：%1。</translation>
    </message>
    <message>
        <source>These files are in RECORD but not in the wheel: %1.</source>
        <translation>以下文件列在 RECORD 中，但 wheel 包中没有：%1。</translation>
    </message>
    <message>
        <source>These files have no hash in RECORD: %1.</source>
        <translation>以下文件在 RECORD 中没有哈希值：%1。</translation>
    </message>
    <message>
        <source>It is labelled %1, which does not fit its compiled code: %2.</source>
        <translation>它标记为 %1，与其中已编译的代码不符：%2。</translation>
    </message>
    <message>
        <source>It is labelled %1, so pip will refuse it on this %2 board.</source>
        <translation>它标记为 %1，因此 pip 会拒绝在这块 %2 开发板上安装。</translation>
    </message>
    <message>
        <source>It is labelled for Python %1, but its modules load only in %2.</source>
        <translation>它标记为适用于 Python %1，但其模块只能在 %2 中加载。</translation>
    </message>
    <message>
        <source>This wheel is mislabelled or damaged, and may not install or load.</source>
        <translation>此 wheel 包的标记有误或已损坏，可能无法安装或加载。</translation>
    </message>
    <message>
        <source>Checked %1 %2 for %3: no compiled code, and all %4 files match their hashes.</source>
        <translation>已检查适用于 %3 的 %1 %2：不含已编译的代码，全部 %4 个文件的哈希值均一致。</translation>
    </message>
    <message>
        <source>Checked %1 %2 for %3: compiled for %4, and all %5 files match their hashes.</source>
        <translation>已检查适用于 %3 的 %1 %2：针对 %4 编译，全部 %5 个文件的哈希值均一致。</translation>
    </message>
    <message>
        <source>pip will refuse its name, which must have the form package-version-python-abi-platform.whl.</source>
        <translation>pip 不会接受此文件名，其格式必须为 package-version-python-abi-platform.whl。</translation>
    </message>
    <message>
        <source>It must have one .dist-info folder, with METADATA, RECORD and WHEEL in it.</source>
        <translation>它必须有且只有一个 .dist-info 文件夹，其中包含 METADATA、RECORD 和 WHEEL。</translation>
    </message>
</context>
</TS>
