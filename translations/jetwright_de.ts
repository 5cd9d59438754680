<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>CapabilityEditor</name>
    <message>
        <source>%1 (%2)  ·  this board</source>
        <translation>%1 (%2)  ·  dieses Board</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>This machine&apos;s GPU (%1)</source>
        <translation>GPU dieses Rechners (%1)</translation>
    </message>
    <message>
        <source>By compute capability, such as a PC&apos;s 8.6</source>
        <translation>Nach Compute Capability, etwa 8.6 bei einem PC</translation>
    </message>
    <message>
        <source>Other GPUs</source>
        <translation>Andere GPUs</translation>
    </message>
</context>
<context>
    <name>CopyRow</name>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
</context>
<context>
    <name>DiagnosisRules</name>
    <message>
        <source>jetwright doctor checks the board&apos;s Python for this.</source>
        <translation>jetwright doctor prüft das Python des Boards darauf.</translation>
    </message>
    <message>
        <source>This board has compute capability ${compute_capability}: set CMAKE_CUDA_ARCHITECTURES=${sm}, or TORCH_CUDA_ARCH_LIST or CUDA_ARCH_BIN to ${compute_capability}.</source>
        <translation>Dieses Board hat Compute Capability ${compute_capability}: Setzen Sie CMAKE_CUDA_ARCHITECTURES=${sm}, oder setzen Sie TORCH_CUDA_ARCH_LIST oder CUDA_ARCH_BIN auf ${compute_capability}.</translation>
    </message>
    <message>
        <source>The compute capability is 5.3 for Nano and TX1, 6.2 for TX2, 7.2 for Xavier, 8.7 for Orin and 11.0 for Thor. Set it in CMAKE_CUDA_ARCHITECTURES (as 87), TORCH_CUDA_ARCH_LIST or CUDA_ARCH_BIN.</source>
        <translation>Das ist 5.3 für Nano und TX1, 6.2 für TX2, 7.2 für Xavier, 8.7 für Orin und 11.0 für Thor. Tragen Sie den Wert in CMAKE_CUDA_ARCHITECTURES (in der Form 87), TORCH_CUDA_ARCH_LIST oder CUDA_ARCH_BIN ein.</translation>
    </message>
    <message>
        <source>PyTorch wheels for a Jetson&apos;s GPU come from jetwright build pytorch-cuda, or from ${torch_index}.</source>
        <translation>PyTorch-Wheels für die GPU eines Jetson erhalten Sie mit jetwright build pytorch-cuda oder von ${torch_index}.</translation>
    </message>
    <message>
        <source>Ready-made Jetson wheels: pip install --index-url ${jetson_index}.</source>
        <translation>Fertige Jetson-Wheels: pip install --index-url ${jetson_index}.</translation>
    </message>
    <message>
        <source>In a container, use an image for this board&apos;s L4T release and start it with --runtime nvidia; docker build needs nvidia as Docker&apos;s default runtime.</source>
        <translation>Nehmen Sie für einen Container ein Image für die L4T-Version dieses Boards und starten Sie es mit --runtime nvidia; für docker build muss nvidia die Standard-Runtime von Docker sein.</translation>
    </message>
    <message>
        <source>JetPack&apos;s CUDA is ${jetpack_cuda}.</source>
        <translation>JetPack enthält CUDA ${jetpack_cuda}.</translation>
    </message>
    <message>
        <source>Install the onnxruntime-gpu wheel made for this JetPack (see the Jetson Zoo), or run jetwright build onnxruntime. The release that fits is ${jetpack_onnxruntime}.</source>
        <translation>Installieren Sie das Wheel onnxruntime-gpu für dieses JetPack (siehe Jetson Zoo), oder führen Sie jetwright build onnxruntime aus. Die passende Version ist ${jetpack_onnxruntime}.</translation>
    </message>
    <message>
        <source>Use JetPack&apos;s own: sudo apt install python3-libnvinfer python3-libnvinfer-dev. Make a venv with --system-site-packages; in conda, link the tensorrt folders from the system&apos;s dist-packages.</source>
        <translation>Nehmen Sie das von JetPack: sudo apt install python3-libnvinfer python3-libnvinfer-dev. Legen Sie ein venv mit --system-site-packages an; verlinken Sie in conda die tensorrt-Ordner aus dist-packages des Systems.</translation>
    </message>
    <message>
        <source>Run it with Python ${jetpack_python}: any other Python needs bindings built for it.</source>
        <translation>Führen Sie es mit Python ${jetpack_python} aus: Jedes andere Python braucht eigens gebaute Bindings.</translation>
    </message>
    <message>
        <source>No failure found</source>
        <translation>Kein Fehler gefunden</translation>
    </message>
    <message>
        <source>Nothing in this log shows a failure. Warnings and failed probes are normal in a build.</source>
        <translation>Nichts in diesem Log deutet auf einen Fehler hin. Warnungen und fehlgeschlagene Tests der Umgebung sind in einem Build normal.</translation>
    </message>
    <message>
        <source>ONNX Runtime tried to use CPU cores that the power mode has switched off, and carries on. To silence it, set intra_op_num_threads or choose a mode with all cores.</source>
        <translation>ONNX Runtime wollte CPU-Kerne nutzen, die der Leistungsmodus abgeschaltet hat, und läuft weiter. Die Meldung verschwindet, wenn Sie intra_op_num_threads setzen oder einen Modus mit allen Kernen wählen.</translation>
    </message>
    <message>
        <source>torchvision could not load its image decoder, which matters only if you use torchvision.io. An undefined symbol means that it was built for another torch: uninstall it, and build the matching torchvision for this torch.</source>
        <translation>torchvision konnte seinen Bilddecoder nicht laden, was nur zählt, wenn Sie torchvision.io nutzen. Ein undefiniertes Symbol heißt, dass es für ein anderes torch gebaut wurde: Deinstallieren Sie es, und bauen Sie das passende torchvision für dieses torch.</translation>
    </message>
    <message>
        <source>TensorRT&apos;s notes on precision, workspace and skipped tactics are harmless. Building an engine can take many minutes.</source>
        <translation>Die Hinweise von TensorRT zu Genauigkeit, Workspace und übersprungenen Taktiken sind harmlos. Eine Engine zu bauen kann viele Minuten dauern.</translation>
    </message>
    <message>
        <source>The program found no screen, and goes on without a window. Over SSH, unset DISPLAY.</source>
        <translation>Das Programm fand keinen Bildschirm und läuft ohne Fenster weiter. Führen Sie über SSH unset DISPLAY aus.</translation>
    </message>
    <message>
        <source>The GPU&apos;s allocator was refused a block of memory, and the program went on. If it fails later, reboot or use a smaller model.</source>
        <translation>Die Speicherverwaltung der GPU bekam einen Speicherblock nicht, und das Programm lief weiter. Schlägt es später fehl, starten Sie das Board neu oder nehmen Sie ein kleineres Modell.</translation>
    </message>
    <message>
        <source>The cause is not one that Jetwright knows</source>
        <translation>Diese Ursache kennt Jetwright nicht</translation>
    </message>
    <message>
        <source>This is the first real error in the log. Later errors usually follow from it.</source>
        <translation>Dies ist der erste echte Fehler im Log. Spätere Fehler sind meist seine Folge.</translation>
    </message>
    <message>
        <source>Read the lines around it, and search the project&apos;s issues for its words.</source>
        <translation>Lesen Sie die Zeilen davor und danach, und suchen Sie in den Issues des Projekts nach dem Wortlaut.</translation>
    </message>
    <message>
        <source>Most often the source is made for other releases of CUDA, the compiler or a library than the board has. Build a tagged release from the time of this JetPack, in a clean folder, and search the project&apos;s issues for the line&apos;s words.</source>
        <translation>Meist ist der Quellcode für andere Versionen von CUDA, des Compilers oder einer Bibliothek gemacht, als das Board hat. Bauen Sie in einem sauberen Ordner eine getaggte Version aus der Zeit dieses JetPack, und suchen Sie in den Issues des Projekts nach dem Wortlaut der Zeile.</translation>
    </message>
    <message>
        <source>Link the library that has this symbol, in the release that the headers are from. A second copy in conda or /usr/local is often in the way. Then build in a clean folder.</source>
        <translation>Linken Sie die Bibliothek, die dieses Symbol enthält, in der Version, aus der die Header stammen. Oft stört eine zweite Kopie in conda oder /usr/local. Bauen Sie dann in einem sauberen Ordner.</translation>
    </message>
    <message>
        <source>A crash with no message often comes from parts made for different JetPacks, or from too little memory. Run Python with -X faulthandler to see which package crashes, and install a build of it for this board.</source>
        <translation>Ein Absturz ohne Meldung liegt oft an Teilen für verschiedene JetPacks oder an zu wenig Arbeitsspeicher. Starten Sie Python mit -X faulthandler, um zu sehen, welches Paket abstürzt, und installieren Sie davon einen Build für dieses Board.</translation>
    </message>
    <message>
        <source>Check the command&apos;s options against its --help. They may have changed since the guide that you follow was written.</source>
        <translation>Vergleichen Sie die Optionen des Befehls mit seiner Ausgabe von --help. Vielleicht haben sie sich geändert, seit Ihre Anleitung geschrieben wurde.</translation>
    </message>
    <message>
        <source>pip found no wheel for this board, and could not build the package from source. The reason is further up, or shows with pip -v.</source>
        <translation>pip fand kein Wheel für dieses Board und konnte das Paket nicht aus dem Quellcode bauen. Der Grund steht weiter oben oder zeigt sich mit pip -v.</translation>
    </message>
    <message>
        <source>Upgrade pip, and try a release of the package that has an aarch64 wheel for this Python, or apt&apos;s python3- package. To build it, install python3-dev and the libraries that it needs.</source>
        <translation>Aktualisieren Sie pip, und versuchen Sie eine Version des Pakets, die ein aarch64-Wheel für dieses Python hat, oder das python3-Paket von apt. Um es zu bauen, installieren Sie python3-dev und die Bibliotheken, die es braucht.</translation>
    </message>
    <message>
        <source>If the traceback ends in an installed package, try another release of it: first the newest, then one from the time of the program or model that uses it.</source>
        <translation>Wenn der Traceback in einem installierten Paket endet, versuchen Sie eine andere Version davon: erst die neueste, dann eine aus der Zeit des Programms oder Modells, das es verwendet.</translation>
    </message>
    <message>
        <source>This Bazel does not suit the source</source>
        <translation>Dieses Bazel passt nicht zum Quellcode</translation>
    </message>
    <message>
        <source>The installed Bazel is too old or too new for this source tree. Each release of a project builds with only a few releases of Bazel.</source>
        <translation>Das installierte Bazel ist für diesen Quellcode zu alt oder zu neu. Jede Version eines Projekts lässt sich nur mit wenigen Bazel-Versionen bauen.</translation>
    </message>
    <message>
        <source>Install the Bazel release named in the tree&apos;s .bazelversion file or its configure script, or use Bazelisk, which fetches it.</source>
        <translation>Installieren Sie die Bazel-Version, die in der Datei .bazelversion oder im configure-Skript steht, oder verwenden Sie Bazelisk, das sie selbst holt.</translation>
    </message>
    <message>
        <source>Bazel has no toolchain for this processor</source>
        <translation>Bazel hat keine Toolchain für diesen Prozessor</translation>
    </message>
    <message>
        <source>The source tree, or this release of Bazel, describes compilers for x86 only, and none for aarch64.</source>
        <translation>Der Quellcode oder diese Bazel-Version beschreibt nur Compiler für x86 und keinen für aarch64.</translation>
    </message>
    <message>
        <source>Remove --crosstool_top and --config options that name an x86 toolchain (such as manylinux) from .bazelrc and the build script, or use a Bazel release that knows aarch64.</source>
        <translation>Entfernen Sie aus .bazelrc und dem Build-Skript die Optionen --crosstool_top und --config, die eine x86-Toolchain nennen (etwa manylinux), oder verwenden Sie eine Bazel-Version, die aarch64 kennt.</translation>
    </message>
    <message>
        <source>No usable Java was found</source>
        <translation>Kein brauchbares Java gefunden</translation>
    </message>
    <message>
        <source>Bazel needs a full Java development kit (JDK) of the right version, not only the runtime.</source>
        <translation>Bazel braucht ein vollständiges Java Development Kit (JDK) in der richtigen Version, nicht nur die Laufzeitumgebung.</translation>
    </message>
    <message>
        <source>Install the JDK that this Bazel asks for (openjdk-8-jdk for old releases, openjdk-11-jdk up to Bazel 6) and set JAVA_HOME to its folder.</source>
        <translation>Installieren Sie das JDK, das dieses Bazel verlangt (openjdk-8-jdk für alte Versionen, openjdk-11-jdk bis Bazel 6), und setzen Sie JAVA_HOME auf seinen Ordner.</translation>
    </message>
    <message>
        <source>The compiler&apos;s version does not suit this build</source>
        <translation>Die Compiler-Version passt nicht zu diesem Build</translation>
    </message>
    <message>
        <source>The C++ compiler is too new for this CUDA or too old for this source.</source>
        <translation>Der C++-Compiler ist zu neu für dieses CUDA oder zu alt für diesen Quellcode.</translation>
    </message>
    <message>
        <source>Most often gcc is too old: install a newer gcc and g++ (8 or newer for ggml and C++17, 10 or newer for recent ONNX Runtime), select them with CC and CXX, and build in a clean folder. Or switch off the processor feature that needs them, or build an older release.</source>
        <translation>Meist ist gcc zu alt: Installieren Sie ein neueres gcc und g++ (ab 8 für ggml und C++17, ab 10 für aktuelles ONNX Runtime), wählen Sie sie mit CC und CXX aus, und bauen Sie in einem sauberen Ordner. Oder schalten Sie die Prozessorfunktion ab, die sie braucht, oder bauen Sie eine ältere Version.</translation>
    </message>
    <message>
        <source>An error inside the compiler&apos;s own headers calls for an older gcc as nvcc&apos;s host compiler.</source>
        <translation>Bei einem Fehler in den Headern des Compilers selbst braucht nvcc einen älteren gcc als Host-Compiler.</translation>
    </message>
    <message>
        <source>CUDA 10.2 takes gcc 8 at most, and C++14 in CUDA source files.</source>
        <translation>CUDA 10.2 verträgt höchstens gcc 8 und in CUDA-Dateien höchstens C++14.</translation>
    </message>
    <message>
        <source>CUDA 11.4 works with gcc 9 and 10.</source>
        <translation>CUDA 11.4 funktioniert mit gcc 9 und 10.</translation>
    </message>
    <message>
        <source>This gcc is too new for this CUDA&apos;s nvcc.</source>
        <translation>Dieses gcc ist zu neu für das nvcc dieses CUDA.</translation>
    </message>
    <message>
        <source>Install an older gcc and g++, and make them nvcc&apos;s host compiler: set CC, CXX and CUDAHOSTCXX, or pass -ccbin. Then build in a clean folder. CUDA 10.2 takes gcc 8 at most, and CUDA 11.4 gcc 10.</source>
        <translation>Installieren Sie ein älteres gcc und g++ als Host-Compiler für nvcc: Setzen Sie CC, CXX und CUDAHOSTCXX, oder übergeben Sie -ccbin. Bauen Sie dann in einem sauberen Ordner. CUDA 10.2 verträgt höchstens gcc 8, CUDA 11.4 gcc 10.</translation>
    </message>
    <message>
        <source>This compiler does not know the processor that the build&apos;s -march or -mcpu names.</source>
        <translation>Dieser Compiler kennt den Prozessor nicht, den -march oder -mcpu im Build nennt.</translation>
    </message>
    <message>
        <source>Take that option (often -march=native) out of the build&apos;s flags, or use -march=armv8-a, or a newer compiler.</source>
        <translation>Entfernen Sie diese Option (oft -march=native) aus den Flags des Builds, oder nehmen Sie -march=armv8-a oder einen neueren Compiler.</translation>
    </message>
    <message>
        <source>The Rust compiler is too old for this source.</source>
        <translation>Der Rust-Compiler ist zu alt für diesen Quelltext.</translation>
    </message>
    <message>
        <source>Install a current Rust with rustup, in place of apt&apos;s, and put it first on PATH.</source>
        <translation>Installieren Sie mit rustup ein aktuelles Rust statt des Rust von apt, und setzen Sie es in PATH an den Anfang.</translation>
    </message>
    <message>
        <source>The source relies on a standard header that older compilers included by themselves.</source>
        <translation>Der Quellcode verlässt sich auf einen Standard-Header, den ältere Compiler von selbst eingebunden haben.</translation>
    </message>
    <message>
        <source>Add the missing #include, such as cstdint or limits, to the file named. Or use a newer release of the source, or an older gcc.</source>
        <translation>Fügen Sie der genannten Datei das fehlende #include hinzu, etwa cstdint oder limits. Oder verwenden Sie eine neuere Version des Quellcodes oder ein älteres gcc.</translation>
    </message>
    <message>
        <source>From release 10, gcc refuses a C variable that is defined in several files.</source>
        <translation>Ab Version 10 lehnt gcc eine C-Variable ab, die in mehreren Dateien definiert ist.</translation>
    </message>
    <message>
        <source>Add -fcommon to the C flags, or declare it extern in all files but one.</source>
        <translation>Fügen Sie -fcommon zu den C-Flags hinzu, oder deklarieren Sie sie in allen Dateien bis auf eine als extern.</translation>
    </message>
    <message>
        <source>The assembler does not know an instruction</source>
        <translation>Der Assembler kennt einen Befehl nicht</translation>
    </message>
    <message>
        <source>The source uses instructions of newer ARM processors, and the assembler (binutils) is too old for them or was not told to allow them.</source>
        <translation>Der Quellcode nutzt Befehle neuerer ARM-Prozessoren. Der Assembler (binutils) ist dafür zu alt oder wurde nicht angewiesen, sie zuzulassen.</translation>
    </message>
    <message>
        <source>Install newer binutils, or switch off the code that needs them (for example XNNPACK&apos;s dot-product, bf16 and i8mm kernels). Also drop any -mcpu or -march flag of your own.</source>
        <translation>Installieren Sie neuere binutils, oder schalten Sie den Code ab, der sie braucht (etwa die Dot-Product-, bf16- und i8mm-Kernel von XNNPACK). Entfernen Sie auch eigene Flags -mcpu und -march.</translation>
    </message>
    <message>
        <source>This CMake does not suit the source</source>
        <translation>Dieses CMake passt nicht zum Quellcode</translation>
    </message>
    <message>
        <source>The source needs a newer CMake than the board has. JetPack&apos;s own is several years old.</source>
        <translation>Der Quellcode braucht ein neueres CMake, als das Board hat. Das von JetPack ist mehrere Jahre alt.</translation>
    </message>
    <message>
        <source>Install a newer one with python3 -m pip install --user cmake, or from Kitware&apos;s apt repository, and put it first on PATH.</source>
        <translation>Installieren Sie ein neueres mit python3 -m pip install --user cmake oder aus der apt-Paketquelle von Kitware, und setzen Sie es an den Anfang von PATH.</translation>
    </message>
    <message>
        <source>The source was written for an old CMake, and this one no longer supports that.</source>
        <translation>Der Quellcode wurde für ein altes CMake geschrieben, was dieses nicht mehr unterstützt.</translation>
    </message>
    <message>
        <source>Set CMAKE_POLICY_VERSION_MINIMUM=3.5, or install a CMake older than 4.</source>
        <translation>Setzen Sie CMAKE_POLICY_VERSION_MINIMUM=3.5, oder installieren Sie ein CMake vor Version 4.</translation>
    </message>
    <message>
        <source>A library was compiled without -fPIC</source>
        <translation>Eine Bibliothek wurde ohne -fPIC kompiliert</translation>
    </message>
    <message>
        <source>A static library or object file is being linked into a shared library, but it was not compiled as position-independent code.</source>
        <translation>Eine statische Bibliothek oder Objektdatei wird in eine dynamische Bibliothek gelinkt, wurde aber nicht als positionsunabhängiger Code kompiliert.</translation>
    </message>
    <message>
        <source>Rebuild the library named in the message with -fPIC (in CMake, CMAKE_POSITION_INDEPENDENT_CODE=ON), or link its shared version instead.</source>
        <translation>Bauen Sie die in der Meldung genannte Bibliothek mit -fPIC neu (in CMake: CMAKE_POSITION_INDEPENDENT_CODE=ON), oder linken Sie ihre dynamische Variante.</translation>
    </message>
    <message>
        <source>Two versions of protobuf are mixed</source>
        <translation>Zwei protobuf-Versionen sind vermischt</translation>
    </message>
    <message>
        <source>The generated code, the headers and the protobuf library must all come from the same version, and here they do not.</source>
        <translation>Der erzeugte Code, die Header und die protobuf-Bibliothek müssen aus derselben Version stammen. Das ist hier nicht der Fall.</translation>
    </message>
    <message>
        <source>Use one version throughout: pin the Python package (often protobuf&lt;3.21), remove a second copy from /usr/local or conda, or regenerate the code with the installed protoc.</source>
        <translation>Verwenden Sie überall dieselbe Version: Legen Sie die des Python-Pakets fest (oft protobuf&lt;3.21), entfernen Sie eine zweite Kopie aus /usr/local oder conda, oder erzeugen Sie den Code mit dem installierten protoc neu.</translation>
    </message>
    <message>
        <source>Start a container with --runtime nvidia. For docker build, set &quot;default-runtime&quot;: &quot;nvidia&quot; in /etc/docker/daemon.json, restart Docker and build with DOCKER_BUILDKIT=0.</source>
        <translation>Starten Sie Container mit --runtime nvidia. Setzen Sie für docker build &quot;default-runtime&quot;: &quot;nvidia&quot; in /etc/docker/daemon.json, starten Sie Docker neu und bauen Sie mit DOCKER_BUILDKIT=0.</translation>
    </message>
    <message>
        <source>On JetPack 4, CUDA comes from the host too: install nvidia-container-csv-cuda, -cudnn and -tensorrt there.</source>
        <translation>Bei JetPack 4 kommt auch CUDA vom Host: Installieren Sie dort nvidia-container-csv-cuda, -cudnn und -tensorrt.</translation>
    </message>
    <message>
        <source>The board&apos;s driver libraries are not in the container</source>
        <translation>Die Treiberbibliotheken des Boards fehlen im Container</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s container runtime mounts them from the host. Without it, as in a plain docker build, they are absent or empty.</source>
        <translation>Die Container-Runtime von NVIDIA bindet sie vom Host ein. Ohne diese Runtime, etwa bei einem einfachen docker build, fehlen sie oder sind leer.</translation>
    </message>
    <message>
        <source>The image must be for this board&apos;s L4T release.</source>
        <translation>Das Image muss zur L4T-Version dieses Boards passen.</translation>
    </message>
    <message>
        <source>Outside a container, add /usr/lib/aarch64-linux-gnu/tegra to the library path, or reinstall the nvidia-l4t packages.</source>
        <translation>Nehmen Sie außerhalb eines Containers /usr/lib/aarch64-linux-gnu/tegra in den Bibliothekspfad auf, oder installieren Sie die nvidia-l4t-Pakete neu.</translation>
    </message>
    <message>
        <source>Docker cannot start NVIDIA&apos;s runtime</source>
        <translation>Docker kann die Runtime von NVIDIA nicht starten</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s container runtime is not installed, not registered with Docker, or does not fit this Docker or image.</source>
        <translation>Die Container-Runtime von NVIDIA ist nicht installiert, nicht bei Docker registriert oder passt nicht zu diesem Docker oder Image.</translation>
    </message>
    <message>
        <source>Run sudo apt install nvidia-container-toolkit, sudo nvidia-ctk runtime configure --runtime=docker and sudo systemctl restart docker. Use --runtime nvidia, not --gpus.</source>
        <translation>Führen Sie sudo apt install nvidia-container-toolkit, sudo nvidia-ctk runtime configure --runtime=docker und sudo systemctl restart docker aus. Verwenden Sie --runtime nvidia, nicht --gpus.</translation>
    </message>
    <message>
        <source>On JetPack 4, install nvidia-docker2 instead.</source>
        <translation>Installieren Sie bei JetPack 4 stattdessen nvidia-docker2.</translation>
    </message>
    <message>
        <source>A Jetson gives a container its GPU through the runtime, not through --gpus.</source>
        <translation>Auf einem Jetson erhält ein Container die GPU über die Runtime, nicht über --gpus.</translation>
    </message>
    <message>
        <source>Use --runtime nvidia in place of --gpus (in Compose, runtime: nvidia).</source>
        <translation>Verwenden Sie --runtime nvidia statt --gpus (in Compose: runtime: nvidia).</translation>
    </message>
    <message>
        <source>Use an image made for this board&apos;s L4T release, and update nvidia-container-toolkit. If Docker was upgraded just before, go back to its earlier version.</source>
        <translation>Nehmen Sie ein Image für die L4T-Version dieses Boards, und aktualisieren Sie nvidia-container-toolkit. Wurde Docker kurz zuvor aktualisiert, kehren Sie zur vorigen Version zurück.</translation>
    </message>
    <message>
        <source>Docker needs a part of the firewall that this kernel lacks</source>
        <translation>Docker braucht einen Teil der Firewall, der diesem Kernel fehlt</translation>
    </message>
    <message>
        <source>Docker 28 uses the iptables table raw, which JetPack&apos;s kernel is built without.</source>
        <translation>Docker 28 nutzt die iptables-Tabelle raw, die der Kernel von JetPack nicht enthält.</translation>
    </message>
    <message>
        <source>Go back to Docker 27.5.1 and hold it with apt-mark, or set DOCKER_INSECURE_NO_IPTABLES_RAW=1 for the service (from 28.0.2), or use --network host.</source>
        <translation>Kehren Sie zu Docker 27.5.1 zurück und halten Sie es mit apt-mark fest. Oder setzen Sie für den Dienst DOCKER_INSECURE_NO_IPTABLES_RAW=1 (ab 28.0.2), oder verwenden Sie --network host.</translation>
    </message>
    <message>
        <source>JetPack&apos;s kernel does not have all that the nftables form of iptables needs.</source>
        <translation>Der Kernel von JetPack hat nicht alles, was die nftables-Variante von iptables braucht.</translation>
    </message>
    <message>
        <source>Run sudo update-alternatives --set iptables /usr/sbin/iptables-legacy, do the same for ip6tables, and restart Docker.</source>
        <translation>Führen Sie sudo update-alternatives --set iptables /usr/sbin/iptables-legacy aus, ebenso für ip6tables, und starten Sie Docker neu.</translation>
    </message>
    <message>
        <source>Docker is not running</source>
        <translation>Docker läuft nicht</translation>
    </message>
    <message>
        <source>Its service has stopped, or failed to start.</source>
        <translation>Sein Dienst wurde beendet oder konnte nicht starten.</translation>
    </message>
    <message>
        <source>Run sudo systemctl restart docker. If that fails, journalctl -u docker says why: check /etc/docker/daemon.json, and try iptables-legacy.</source>
        <translation>Führen Sie sudo systemctl restart docker aus. Schlägt das fehl, nennt journalctl -u docker den Grund: Prüfen Sie /etc/docker/daemon.json, und versuchen Sie iptables-legacy.</translation>
    </message>
    <message>
        <source>This Docker lacks a plugin</source>
        <translation>Diesem Docker fehlt ein Plugin</translation>
    </message>
    <message>
        <source>The command needs Docker&apos;s buildx or compose plugin.</source>
        <translation>Der Befehl braucht das Docker-Plugin buildx oder compose.</translation>
    </message>
    <message>
        <source>Install docker-buildx and docker-compose-v2 (from Docker&apos;s own apt source, docker-buildx-plugin and docker-compose-plugin).</source>
        <translation>Installieren Sie docker-buildx und docker-compose-v2 (aus der apt-Quelle von Docker: docker-buildx-plugin und docker-compose-plugin).</translation>
    </message>
    <message>
        <source>These files are mounted from the board</source>
        <translation>Diese Dateien sind vom Board eingebunden</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s runtime mounts the board&apos;s CUDA and driver into the container read-only, so apt cannot replace them.</source>
        <translation>NVIDIAs Runtime bindet CUDA und Treiber des Boards schreibgeschützt in den Container ein, daher kann apt sie nicht ersetzen.</translation>
    </message>
    <message>
        <source>Do not install these packages in the container: use the mounted ones. To install them anyway, build the image without the nvidia runtime.</source>
        <translation>Installieren Sie diese Pakete nicht im Container: Nehmen Sie die eingebundenen. Um sie dennoch zu installieren, bauen Sie das Image ohne die Runtime nvidia.</translation>
    </message>
    <message>
        <source>There is no such image for this board</source>
        <translation>Für dieses Board gibt es kein solches Image</translation>
    </message>
    <message>
        <source>Images for a Jetson are tagged by L4T release, and not every release has one.</source>
        <translation>Images für einen Jetson sind nach der L4T-Version getaggt, und nicht für jede Version gibt es eines.</translation>
    </message>
    <message>
        <source>Use the nearest tag of the same major L4T release (such as r36.4.0 on 36.4.4), update the project&apos;s scripts, or build the image on the board.</source>
        <translation>Nehmen Sie das nächstliegende Tag derselben L4T-Hauptversion (etwa r36.4.0 bei 36.4.4), aktualisieren Sie die Skripte des Projekts, oder bauen Sie das Image auf dem Board.</translation>
    </message>
    <message>
        <source>This board has L4T ${l4t}.</source>
        <translation>Dieses Board hat L4T ${l4t}.</translation>
    </message>
    <message>
        <source>jetson-containers does not know this package</source>
        <translation>jetson-containers kennt dieses Paket nicht</translation>
    </message>
    <message>
        <source>The name is an image&apos;s tag or is misspelt, or the package is switched off for this JetPack.</source>
        <translation>Der Name ist das Tag eines Images oder falsch geschrieben, oder das Paket ist für dieses JetPack abgeschaltet.</translation>
    </message>
    <message>
        <source>Give the package&apos;s name as jetson-containers list shows it, not an image&apos;s tag. If it is not listed, update the checkout with git pull, and check that the package supports this JetPack and CUDA_VERSION.</source>
        <translation>Geben Sie den Paketnamen so an, wie jetson-containers list ihn zeigt, nicht das Tag eines Images. Fehlt er dort, aktualisieren Sie mit git pull und prüfen Sie, ob das Paket dieses JetPack und CUDA_VERSION unterstützt.</translation>
    </message>
    <message>
        <source>The CUDA toolkit was not found</source>
        <translation>Das CUDA-Toolkit wurde nicht gefunden</translation>
    </message>
    <message>
        <source>CUDA is not installed, or the build cannot see it. JetPack installs it in /usr/local/cuda but does not add it to PATH, and sudo resets PATH.</source>
        <translation>CUDA ist nicht installiert, oder der Build findet es nicht. JetPack installiert es in /usr/local/cuda, trägt es aber nicht in PATH ein, und sudo setzt PATH zurück.</translation>
    </message>
    <message>
        <source>Add /usr/local/cuda/bin to PATH, or set CUDACXX=/usr/local/cuda/bin/nvcc and CUDA_HOME=/usr/local/cuda. If that folder is missing, install JetPack: sudo apt install nvidia-jetpack.</source>
        <translation>Nehmen Sie /usr/local/cuda/bin in PATH auf, oder setzen Sie CUDACXX=/usr/local/cuda/bin/nvcc und CUDA_HOME=/usr/local/cuda. Fehlt dieser Ordner, installieren Sie JetPack: sudo apt install nvidia-jetpack.</translation>
    </message>
    <message>
        <source>For headers and libraries, add /usr/local/cuda/include to CPATH and /usr/local/cuda/lib64 to LIBRARY_PATH.</source>
        <translation>Nehmen Sie für Header und Bibliotheken /usr/local/cuda/include in CPATH und /usr/local/cuda/lib64 in LIBRARY_PATH auf.</translation>
    </message>
    <message>
        <source>In docker build on JetPack 4, make nvidia Docker&apos;s default runtime.</source>
        <translation>Machen Sie für docker build bei JetPack 4 nvidia zur Standard-Runtime von Docker.</translation>
    </message>
    <message>
        <source>The GPU architecture does not fit</source>
        <translation>Die GPU-Architektur passt nicht</translation>
    </message>
    <message>
        <source>The compute capabilities asked for are not known to this CUDA, or the program was not compiled for this board&apos;s GPU.</source>
        <translation>Dieses CUDA kennt die verlangten Compute Capabilities nicht, oder das Programm wurde nicht für die GPU dieses Boards kompiliert.</translation>
    </message>
    <message>
        <source>Build again for the board&apos;s own compute capability: add it to the build&apos;s list (-gencode) and take the others out. If you did not build the program, install a build made for this Jetson.</source>
        <translation>Bauen Sie erneut für die Compute Capability des Boards: Nehmen Sie sie in die Liste des Builds auf (-gencode) und entfernen Sie die anderen. Haben Sie das Programm nicht selbst gebaut, installieren Sie einen Build für diesen Jetson.</translation>
    </message>
    <message>
        <source>cuDNN was not found</source>
        <translation>cuDNN wurde nicht gefunden</translation>
    </message>
    <message>
        <source>cuDNN is not installed, or the build looks in the wrong place. On a Jetson its headers are in /usr/include and its libraries in /usr/lib/aarch64-linux-gnu.</source>
        <translation>cuDNN ist nicht installiert, oder der Build sucht an der falschen Stelle. Auf einem Jetson liegen die Header in /usr/include und die Bibliotheken in /usr/lib/aarch64-linux-gnu.</translation>
    </message>
    <message>
        <source>Point the program at those folders, or use a build of it made for this JetPack&apos;s cuDNN, or one without cuDNN.</source>
        <translation>Geben Sie dem Programm diese Ordner an, oder nehmen Sie einen Build davon für das cuDNN dieses JetPack oder einen ohne cuDNN.</translation>
    </message>
    <message>
        <source>For cuDNN with its headers, run sudo apt install ${cudnn_headers}.</source>
        <translation>cuDNN samt Headern erhalten Sie mit sudo apt install ${cudnn_headers}.</translation>
    </message>
    <message>
        <source>The installed cuDNN is not the expected version</source>
        <translation>Das installierte cuDNN hat nicht die erwartete Version</translation>
    </message>
    <message>
        <source>This source or binary was made for another version of cuDNN than the one on the board. A copy put into /usr/local/cuda by hand can also hide JetPack&apos;s own.</source>
        <translation>Dieser Quellcode oder dieses Programm ist für eine andere cuDNN-Version gemacht als die auf dem Board. Auch eine von Hand nach /usr/local/cuda gelegte Kopie kann die von JetPack verdecken.</translation>
    </message>
    <message>
        <source>Use a release of the source, or a wheel, made for this JetPack&apos;s cuDNN. Move any hand-copied cuDNN files out of /usr/local/cuda, or build without cuDNN.</source>
        <translation>Verwenden Sie eine Quellcode-Version oder ein Wheel für das cuDNN dieses JetPack. Entfernen Sie von Hand kopierte cuDNN-Dateien aus /usr/local/cuda, oder bauen Sie ohne cuDNN.</translation>
    </message>
    <message>
        <source>JetPack&apos;s cuDNN is ${jetpack_cudnn}.</source>
        <translation>JetPack enthält cuDNN ${jetpack_cudnn}.</translation>
    </message>
    <message>
        <source>The loader does not find the cuDNN that the program needs. It is off the loader&apos;s path, or another major version is installed.</source>
        <translation>Der Lader findet das cuDNN nicht, das das Programm braucht. Es liegt außerhalb seines Suchpfads, oder eine andere Hauptversion ist installiert.</translation>
    </message>
    <message>
        <source>If that cuDNN is installed, add its folder to LD_LIBRARY_PATH (pip&apos;s is site-packages/nvidia/cudnn/lib). Otherwise use a build for the cuDNN that you have: ctranslate2==4.4.0 for cuDNN 8, and 4.5 or newer for cuDNN 9.</source>
        <translation>Ist dieses cuDNN installiert, nehmen Sie seinen Ordner in LD_LIBRARY_PATH auf (bei pip ist es site-packages/nvidia/cudnn/lib). Nehmen Sie sonst einen Build für Ihr cuDNN: ctranslate2==4.4.0 für cuDNN 8, 4.5 oder neuer für cuDNN 9.</translation>
    </message>
    <message>
        <source>This binary was built for another JetPack</source>
        <translation>Dieses Programm wurde für ein anderes JetPack gebaut</translation>
    </message>
    <message>
        <source>It asks for a version of CUDA or of a system library that belongs to another JetPack or Ubuntu release.</source>
        <translation>Es verlangt eine Version von CUDA oder einer Systembibliothek, die zu einem anderen JetPack oder Ubuntu gehört.</translation>
    </message>
    <message>
        <source>Use the wheel or program made for this board&apos;s JetPack, or build it on the board. A link to a library of another version does not work.</source>
        <translation>Verwenden Sie das Wheel oder Programm für das JetPack dieses Boards, oder bauen Sie es auf dem Board. Ein Link auf eine Bibliothek anderer Version funktioniert nicht.</translation>
    </message>
    <message>
        <source>It was built on a newer Ubuntu, and needs ${version} from the C or C++ library.</source>
        <translation>Es wurde auf einem neueren Ubuntu gebaut und braucht ${version} aus der C- oder C++-Bibliothek.</translation>
    </message>
    <message>
        <source>Use an older release of it or one made for this JetPack, or build it on the board.</source>
        <translation>Nehmen Sie eine ältere Version davon oder eine für dieses JetPack, oder bauen Sie es auf dem Board.</translation>
    </message>
    <message>
        <source>A newer libstdc++6 helps too: from ppa:ubuntu-toolchain-r/test, or in conda libstdcxx-ng.</source>
        <translation>Auch ein neueres libstdc++6 hilft: aus ppa:ubuntu-toolchain-r/test, oder in conda libstdcxx-ng.</translation>
    </message>
    <message>
        <source>Do not upgrade glibc. In a container, use an image for this board&apos;s L4T release.</source>
        <translation>Aktualisieren Sie glibc nicht. Nehmen Sie für einen Container ein Image für die L4T-Version dieses Boards.</translation>
    </message>
    <message>
        <source>CUDA found no driver that is new enough</source>
        <translation>CUDA fand keinen Treiber, der neu genug ist</translation>
    </message>
    <message>
        <source>The program&apos;s CUDA is newer than this JetPack&apos;s driver, or it runs in a container that was not given the driver.</source>
        <translation>Das CUDA des Programms ist neuer als der Treiber dieses JetPack, oder es läuft in einem Container, der den Treiber nicht erhalten hat.</translation>
    </message>
    <message>
        <source>Use the build or l4t image made for this board&apos;s JetPack, and start a container with --runtime nvidia. If you installed a newer CUDA, go back to JetPack&apos;s own, or add that CUDA&apos;s compat folder to LD_LIBRARY_PATH.</source>
        <translation>Nehmen Sie den Build oder das l4t-Image für das JetPack dieses Boards, und starten Sie einen Container mit --runtime nvidia. Haben Sie ein neueres CUDA installiert, kehren Sie zu dem von JetPack zurück, oder nehmen Sie dessen Ordner compat in LD_LIBRARY_PATH auf.</translation>
    </message>
    <message>
        <source>torch and torchvision do not belong together</source>
        <translation>torch und torchvision gehören nicht zusammen</translation>
    </message>
    <message>
        <source>torchvision works only with the very torch that it was compiled against. The one from PyPI does not fit NVIDIA&apos;s torch.</source>
        <translation>torchvision funktioniert nur mit genau dem torch, gegen das es kompiliert wurde. Das von PyPI passt nicht zum torch von NVIDIA.</translation>
    </message>
    <message>
        <source>Uninstall torchvision and build the matching version on the board: torch 1.N goes with torchvision 0.(N+1), and torch 2.N with 0.(N+15).</source>
        <translation>Deinstallieren Sie torchvision und bauen Sie die passende Version auf dem Board: Zu torch 1.N gehört torchvision 0.(N+1), zu torch 2.N gehört 0.(N+15).</translation>
    </message>
    <message>
        <source>This board&apos;s torch ${torch} needs torchvision ${torchvision}.</source>
        <translation>torch ${torch} auf diesem Board braucht torchvision ${torchvision}.</translation>
    </message>
    <message>
        <source>jetwright build torchvision does that.</source>
        <translation>Das erledigt jetwright build torchvision.</translation>
    </message>
    <message>
        <source>A system package is missing</source>
        <translation>Ein Systempaket fehlt</translation>
    </message>
    <message>
        <source>The command needs a library, header file or program that is not installed.</source>
        <translation>Der Befehl braucht eine Bibliothek, eine Header-Datei oder ein Programm, das nicht installiert ist.</translation>
    </message>
    <message>
        <source>Install it with apt. Header files come in packages whose names end in -dev, and apt-file search finds the package that holds a file.</source>
        <translation>Installieren Sie es mit apt. Header-Dateien stecken in Paketen, deren Name auf -dev endet, und apt-file search findet das Paket zu einer Datei.</translation>
    </message>
    <message>
        <source>pkg-config does not know OpenCV by this name</source>
        <translation>pkg-config kennt OpenCV nicht unter diesem Namen</translation>
    </message>
    <message>
        <source>OpenCV 4 calls itself opencv4 in pkg-config, and this build asks for opencv. If neither is there, OpenCV&apos;s development files are not installed.</source>
        <translation>OpenCV 4 heißt in pkg-config opencv4, dieser Build fragt aber nach opencv. Gibt es keines von beiden, fehlen die Entwicklungsdateien von OpenCV.</translation>
    </message>
    <message>
        <source>If pkg-config --exists opencv4 succeeds, change opencv to opencv4 in the Makefile. Otherwise install libopencv-dev.</source>
        <translation>Wenn pkg-config --exists opencv4 gelingt, ändern Sie im Makefile opencv in opencv4. Installieren Sie andernfalls libopencv-dev.</translation>
    </message>
    <message>
        <source>The script asks for python, and newer Ubuntu has only python3: install python-is-python3.</source>
        <translation>Das Skript verlangt python, ein neueres Ubuntu hat aber nur python3: Installieren Sie python-is-python3.</translation>
    </message>
    <message>
        <source>Install python3-numpy, and add NumPy&apos;s folder core/lib to LIBRARY_PATH.</source>
        <translation>Installieren Sie python3-numpy, und nehmen Sie den Ordner core/lib von NumPy in LIBRARY_PATH auf.</translation>
    </message>
    <message>
        <source>Install libeigen3-dev, and add /usr/include/eigen3 to the include path (for OpenCV, -DEIGEN_INCLUDE_PATH=/usr/include/eigen3).</source>
        <translation>Installieren Sie libeigen3-dev, und nehmen Sie /usr/include/eigen3 in den Include-Pfad auf (für OpenCV: -DEIGEN_INCLUDE_PATH=/usr/include/eigen3).</translation>
    </message>
    <message>
        <source>Install libopencv-dev, and add /usr/include/opencv4 to the include path (pkg-config --cflags opencv4).</source>
        <translation>Installieren Sie libopencv-dev, und nehmen Sie /usr/include/opencv4 in den Include-Pfad auf (pkg-config --cflags opencv4).</translation>
    </message>
    <message>
        <source>apt does not know a package of this name. Its lists are out of date, or this Ubuntu calls the package something else.</source>
        <translation>apt kennt kein Paket dieses Namens. Seine Listen sind veraltet, oder das Paket heißt in diesem Ubuntu anders.</translation>
    </message>
    <message>
        <source>Run sudo apt update, and enable the universe repository. If it is still unknown, look for its successor with apt search, or leave it out.</source>
        <translation>Führen Sie sudo apt update aus, und aktivieren Sie die Paketquelle universe. Bleibt das Paket unbekannt, suchen Sie mit apt search seinen Nachfolger, oder lassen Sie es weg.</translation>
    </message>
    <message>
        <source>A link to this library is missing or broken. NVIDIA&apos;s driver replaces some of Ubuntu&apos;s.</source>
        <translation>Ein Link auf diese Bibliothek fehlt oder ist defekt. Der Treiber von NVIDIA ersetzt einige Bibliotheken von Ubuntu.</translation>
    </message>
    <message>
        <source>Reinstall the library&apos;s -dev package, or point the link in /usr/lib/aarch64-linux-gnu at the real file, often in its folder tegra.</source>
        <translation>Installieren Sie das -dev-Paket der Bibliothek neu, oder lassen Sie den Link in /usr/lib/aarch64-linux-gnu auf die echte Datei zeigen, die oft im Unterordner tegra liegt.</translation>
    </message>
    <message>
        <source>CUDA&apos;s profiling library was not found</source>
        <translation>Die Profiling-Bibliothek von CUDA wurde nicht gefunden</translation>
    </message>
    <message>
        <source>CUPTI is a package of its own, and may lie outside CUDA&apos;s library folder.</source>
        <translation>CUPTI ist ein eigenes Paket und liegt vielleicht außerhalb des Bibliotheksordners von CUDA.</translation>
    </message>
    <message>
        <source>Install the cuda-cupti-dev package for this CUDA. If it is there, add /usr/local/cuda/extras/CUPTI to the folders that the build searches.</source>
        <translation>Installieren Sie das Paket cuda-cupti-dev für dieses CUDA. Ist es schon da, nehmen Sie /usr/local/cuda/extras/CUPTI in die Ordner auf, die der Build durchsucht.</translation>
    </message>
    <message>
        <source>Here that is: sudo apt install cuda-cupti-dev-${cuda_suffix}.</source>
        <translation>Hier heißt das: sudo apt install cuda-cupti-dev-${cuda_suffix}.</translation>
    </message>
    <message>
        <source>Another project must be installed first</source>
        <translation>Ein anderes Projekt muss zuerst installiert werden</translation>
    </message>
    <message>
        <source>This build needs ${project}, which is not installed or is too old. Ubuntu has no package for it.</source>
        <translation>Dieser Build braucht ${project}, das nicht installiert oder zu alt ist. Ubuntu hat kein Paket dafür.</translation>
    </message>
    <message>
        <source>Build and install a current release of it, with sudo make install and sudo ldconfig, or use its maker&apos;s installer. Then configure this build afresh.</source>
        <translation>Bauen und installieren Sie eine aktuelle Version davon, mit sudo make install und sudo ldconfig, oder verwenden Sie das Installationsprogramm des Herstellers. Konfigurieren Sie diesen Build dann neu.</translation>
    </message>
    <message>
        <source>A ROS package was not found</source>
        <translation>Ein ROS-Paket wurde nicht gefunden</translation>
    </message>
    <message>
        <source>ROS is not set up in this shell, the package is not installed, or the source is for another ROS release. Each ROS release has apt packages for one Ubuntu.</source>
        <translation>ROS ist in dieser Shell nicht eingerichtet, das Paket ist nicht installiert, oder der Quellcode ist für eine andere ROS-Version. Jede ROS-Version hat apt-Pakete für ein Ubuntu.</translation>
    </message>
    <message>
        <source>Source ROS&apos;s setup.bash, and check out the branch for your ROS release. Install what is missing with rosdep or apt, or clone it into the workspace.</source>
        <translation>Laden Sie die setup.bash von ROS mit source, und checken Sie den Branch für Ihre ROS-Version aus. Installieren Sie Fehlendes mit rosdep oder apt, oder klonen Sie es in den Workspace.</translation>
    </message>
    <message>
        <source>The build does not find PyTorch&apos;s headers and libraries. On a Jetson they are inside the Python package.</source>
        <translation>Der Build findet die Header und Bibliotheken von PyTorch nicht. Auf einem Jetson liegen sie im Python-Paket.</translation>
    </message>
    <message>
        <source>Install the Jetson&apos;s PyTorch, and set CMAKE_PREFIX_PATH to what torch.utils.cmake_prefix_path gives.</source>
        <translation>Installieren Sie das PyTorch für den Jetson, und setzen Sie CMAKE_PREFIX_PATH auf den Wert von torch.utils.cmake_prefix_path.</translation>
    </message>
    <message>
        <source>Install Docker and NVIDIA&apos;s runtime for it: sudo apt install docker.io nvidia-container.</source>
        <translation>Installieren Sie Docker und NVIDIAs Laufzeitumgebung dafür: sudo apt install docker.io nvidia-container.</translation>
    </message>
    <message>
        <source>Part of the source is missing</source>
        <translation>Ein Teil des Quellcodes fehlt</translation>
    </message>
    <message>
        <source>This project keeps some of its source in git submodules, and they have not been fetched. Archives from GitHub never contain them.</source>
        <translation>Dieses Projekt hält einen Teil seines Quellcodes in git-Submodulen, die nicht geholt wurden. Archive von GitHub enthalten sie nie.</translation>
    </message>
    <message>
        <source>Run git submodule update --init --recursive in the source folder, or clone it again with --recursive.</source>
        <translation>Führen Sie im Quellordner git submodule update --init --recursive aus, oder klonen Sie erneut mit --recursive.</translation>
    </message>
    <message>
        <source>A shared library was not found</source>
        <translation>Eine dynamische Bibliothek wurde nicht gefunden</translation>
    </message>
    <message>
        <source>It is not installed, or lies in a folder where the loader does not look.</source>
        <translation>Sie ist nicht installiert oder liegt in einem Ordner, in dem der Loader nicht sucht.</translation>
    </message>
    <message>
        <source>If you built it, run sudo make install and sudo ldconfig. If it lies elsewhere on the board, add its folder (such as /usr/local/lib or /usr/local/cuda/lib64) to LD_LIBRARY_PATH. If the board has only another version of it, use a build of the program for this JetPack.</source>
        <translation>Haben Sie sie selbst gebaut, führen Sie sudo make install und sudo ldconfig aus. Liegt sie anderswo auf dem Board, nehmen Sie ihren Ordner (etwa /usr/local/lib oder /usr/local/cuda/lib64) in LD_LIBRARY_PATH auf. Hat das Board nur eine andere Version davon, nehmen Sie einen Build des Programms für dieses JetPack.</translation>
    </message>
    <message>
        <source>To see, run find / -name &apos;${file}*&apos;.</source>
        <translation>Nachsehen können Sie mit find / -name &apos;${file}*&apos;.</translation>
    </message>
    <message>
        <source>This version of a CUDA library was not found</source>
        <translation>Diese Version einer CUDA-Bibliothek wurde nicht gefunden</translation>
    </message>
    <message>
        <source>The program was built for another JetPack&apos;s CUDA, or JetPack&apos;s CUDA libraries are not installed, or not mounted into the container.</source>
        <translation>Das Programm wurde für das CUDA eines anderen JetPack gebaut, oder die CUDA-Bibliotheken von JetPack sind nicht installiert oder nicht in den Container eingebunden.</translation>
    </message>
    <message>
        <source>If the board has another CUDA, use the wheel or container made for its JetPack, or build the program on it. If the library is on the board, add /usr/local/cuda/lib64 to LD_LIBRARY_PATH.</source>
        <translation>Hat das Board ein anderes CUDA, nehmen Sie das Wheel oder den Container für sein JetPack, oder bauen Sie das Programm dort. Liegt die Bibliothek auf dem Board, nehmen Sie /usr/local/cuda/lib64 in LD_LIBRARY_PATH auf.</translation>
    </message>
    <message>
        <source>TensorRT needs NVIDIA&apos;s DLA compiler library, which some JetPack 6 installs leave out and a container gets from the host.</source>
        <translation>TensorRT braucht die DLA-Compiler-Bibliothek von NVIDIA. Sie fehlt in manchen Installationen von JetPack 6, und ein Container erhält sie vom Host.</translation>
    </message>
    <message>
        <source>Look for it in /usr/lib/aarch64-linux-gnu/nvidia or tegra on the host.</source>
        <translation>Suchen Sie sie auf dem Host in /usr/lib/aarch64-linux-gnu/nvidia oder tegra.</translation>
    </message>
    <message>
        <source>On JetPack 6, run sudo apt install nvidia-l4t-dla-compiler, or copy the library there from the .deb of L4T 36.4.1. Then run sudo ldconfig.</source>
        <translation>Führen Sie bei JetPack 6 sudo apt install nvidia-l4t-dla-compiler aus, oder kopieren Sie die Bibliothek aus der .deb-Datei von L4T 36.4.1 dorthin. Führen Sie dann sudo ldconfig aus.</translation>
    </message>
    <message>
        <source>JetPack 5.1.2 removed nvbuf_utils.</source>
        <translation>Mit JetPack 5.1.2 wurde nvbuf_utils entfernt.</translation>
    </message>
    <message>
        <source>Use a release of the program that is written for NvBufSurface, and a container for this board&apos;s L4T release.</source>
        <translation>Nehmen Sie eine Version des Programms, die für NvBufSurface geschrieben ist, und einen Container für die L4T-Version dieses Boards.</translation>
    </message>
    <message>
        <source>A library of another version was loaded</source>
        <translation>Eine Bibliothek wurde in einer anderen Version geladen</translation>
    </message>
    <message>
        <source>conda brings its own copy of this library, and the system&apos;s libraries need Ubuntu&apos;s.</source>
        <translation>conda bringt eine eigene Kopie dieser Bibliothek mit, die Systembibliotheken brauchen aber die von Ubuntu.</translation>
    </message>
    <message>
        <source>Leave the conda environment, or load Ubuntu&apos;s copy from /usr/lib/aarch64-linux-gnu first with LD_PRELOAD.</source>
        <translation>Verlassen Sie die conda-Umgebung, oder laden Sie mit LD_PRELOAD zuerst die Kopie von Ubuntu aus /usr/lib/aarch64-linux-gnu.</translation>
    </message>
    <message>
        <source>The program asks for a function that the loaded library lacks. Two copies of it are usually installed.</source>
        <translation>Das Programm verlangt eine Funktion, die der geladenen Bibliothek fehlt. Meist sind zwei Kopien der Bibliothek installiert.</translation>
    </message>
    <message>
        <source>See with ldd which copy is loaded. Remove the stray one (from conda, /usr/local or LD_LIBRARY_PATH), or rebuild the program against that copy.</source>
        <translation>Sehen Sie mit ldd nach, welche Kopie geladen wird. Entfernen Sie die überzählige (aus conda, /usr/local oder LD_LIBRARY_PATH), oder bauen Sie das Programm mit ihr neu.</translation>
    </message>
    <message>
        <source>In jetson-inference&apos;s build folder, run sudo make install and then sudo ldconfig.</source>
        <translation>Führen Sie im Build-Ordner von jetson-inference sudo make install und dann sudo ldconfig aus.</translation>
    </message>
    <message>
        <source>The GPU&apos;s allocator was refused memory</source>
        <translation>Die Speicherverwaltung der GPU bekam keinen Speicher</translation>
    </message>
    <message>
        <source>The GPU shares the board&apos;s RAM and needs large unbroken blocks. It can be refused while memory looks free, and swap does not help.</source>
        <translation>Die GPU nutzt den Arbeitsspeicher des Boards mit und braucht große zusammenhängende Blöcke. Sie kann leer ausgehen, obwohl Speicher frei scheint, und Swap hilft nicht.</translation>
    </message>
    <message>
        <source>Reboot, or drop the page cache: sudo sysctl vm.drop_caches=3. Close the desktop. If it still fails, use a smaller model, context or batch.</source>
        <translation>Starten Sie das Board neu, oder leeren Sie den Page-Cache: sudo sysctl vm.drop_caches=3. Schließen Sie den Desktop. Schlägt es weiter fehl, verkleinern Sie Modell, Kontext oder Batch.</translation>
    </message>
    <message>
        <source>A security fix in L4T 36.4.7 made this much more common, so try another release, such as 36.5.</source>
        <translation>Seit einer Sicherheitskorrektur in L4T 36.4.7 kommt das viel häufiger vor. Versuchen Sie daher eine andere Version, etwa 36.5.</translation>
    </message>
    <message>
        <source>llama.cpp reserves 32 GB of GPU addresses for its memory pool, and this board refuses that however much memory is free.</source>
        <translation>llama.cpp reserviert 32 GB an GPU-Adressen für seinen Speicherpool. Dieses Board lehnt das ab, egal wie viel Speicher frei ist.</translation>
    </message>
    <message>
        <source>Build it again with -DGGML_CUDA_NO_VMM=ON.</source>
        <translation>Bauen Sie es mit -DGGML_CUDA_NO_VMM=ON neu.</translation>
    </message>
    <message>
        <source>TensorFlow takes nearly all memory for the GPU at its start, and on a Jetson that is the board&apos;s RAM.</source>
        <translation>TensorFlow belegt beim Start fast den ganzen Speicher für die GPU, und auf einem Jetson ist das der Arbeitsspeicher des Boards.</translation>
    </message>
    <message>
        <source>Limit it: export TF_FORCE_GPU_ALLOW_GROWTH=true, or set allow_growth or a memory fraction. Close other programs and sessions, and use a smaller batch or model.</source>
        <translation>Begrenzen Sie das mit export TF_FORCE_GPU_ALLOW_GROWTH=true, oder setzen Sie allow_growth oder einen Speicheranteil. Schließen Sie andere Programme und Sessions, und verkleinern Sie Batch oder Modell.</translation>
    </message>
    <message>
        <source>The program cannot reach the GPU</source>
        <translation>Das Programm erreicht die GPU nicht</translation>
    </message>
    <message>
        <source>CUDA found no GPU that this user may open, or the driver is not the board&apos;s own.</source>
        <translation>CUDA fand keine GPU, auf die dieser Benutzer zugreifen darf, oder der Treiber ist nicht der des Boards.</translation>
    </message>
    <message>
        <source>Join the GPU&apos;s groups (sudo usermod -aG video,render $USER) and log in again, or reboot. Remove drivers made for PCs (nvidia-driver-*), and keep CUDA&apos;s stubs folder out of LD_LIBRARY_PATH.</source>
        <translation>Treten Sie den Gruppen der GPU bei (sudo usermod -aG video,render $USER) und melden Sie sich neu an, oder starten Sie das Board neu. Entfernen Sie Treiber für PCs (nvidia-driver-*), und lassen Sie den CUDA-Ordner stubs aus LD_LIBRARY_PATH heraus.</translation>
    </message>
    <message>
        <source>nvidia-smi does not work on this board</source>
        <translation>nvidia-smi funktioniert auf diesem Board nicht</translation>
    </message>
    <message>
        <source>A Jetson&apos;s built-in GPU has little or no support for nvidia-smi and its library, NVML.</source>
        <translation>Die eingebaute GPU eines Jetson unterstützt nvidia-smi und dessen Bibliothek NVML kaum oder gar nicht.</translation>
    </message>
    <message>
        <source>Watch the GPU with tegrastats or jtop, and switch off the part of the program that asks NVML. Do not install a driver made for PCs.</source>
        <translation>Beobachten Sie die GPU mit tegrastats oder jtop, und schalten Sie den Teil des Programms ab, der NVML abfragt. Installieren Sie keinen Treiber für PCs.</translation>
    </message>
    <message>
        <source>A GPU kernel asks for more than this GPU has</source>
        <translation>Ein GPU-Kernel verlangt mehr, als diese GPU hat</translation>
    </message>
    <message>
        <source>It was tuned for a larger GPU, and uses too many threads, registers or shared memory in one block.</source>
        <translation>Er ist auf eine größere GPU abgestimmt und nutzt in einem Block zu viele Threads oder Register oder zu viel Shared Memory.</translation>
    </message>
    <message>
        <source>Lower its threads per block (in PyTorch, CUDA_NUM_THREADS from 1024 to 512) and rebuild, or use NVIDIA&apos;s build for Jetson.</source>
        <translation>Verringern Sie seine Threads pro Block (in PyTorch CUDA_NUM_THREADS von 1024 auf 512) und bauen Sie neu, oder nehmen Sie den Build von NVIDIA für Jetson.</translation>
    </message>
    <message>
        <source>The GPU&apos;s watchdog ended a kernel that ran for too long.</source>
        <translation>Der Watchdog der GPU hat einen Kernel beendet, der zu lange lief.</translation>
    </message>
    <message>
        <source>Use a smaller input, batch or model, and the fastest power mode (nvpmodel, jetson_clocks).</source>
        <translation>Verkleinern Sie Eingabe, Batch oder Modell, und nutzen Sie den schnellsten Leistungsmodus (nvpmodel, jetson_clocks).</translation>
    </message>
    <message>
        <source>This build cannot use the GPU</source>
        <translation>Dieser Build kann die GPU nicht nutzen</translation>
    </message>
    <message>
        <source>The program was asked to use CUDA, but was compiled without it. Most packages on PyPI use only a Jetson&apos;s CPU.</source>
        <translation>Das Programm sollte CUDA nutzen, wurde aber ohne CUDA kompiliert. Die meisten Pakete auf PyPI nutzen auf einem Jetson nur die CPU.</translation>
    </message>
    <message>
        <source>Uninstall it, and install a build made for this JetPack or compile it here with CUDA on.</source>
        <translation>Deinstallieren Sie es. Installieren Sie dann einen Build für dieses JetPack, oder kompilieren Sie es hier mit CUDA.</translation>
    </message>
    <message>
        <source>Build CTranslate2 with -DWITH_CUDA=ON -DWITH_CUDNN=ON: jetwright build ctranslate2.</source>
        <translation>Bauen Sie CTranslate2 mit -DWITH_CUDA=ON -DWITH_CUDNN=ON: jetwright build ctranslate2.</translation>
    </message>
    <message>
        <source>Build llama.cpp with -DGGML_CUDA=ON (for pip, in CMAKE_ARGS), with nvcc on PATH: jetwright build llama-cpp-python.</source>
        <translation>Bauen Sie llama.cpp mit -DGGML_CUDA=ON (für pip in CMAKE_ARGS) und mit nvcc in PATH: jetwright build llama-cpp-python.</translation>
    </message>
    <message>
        <source>Install the current Ollama with its own script, which adds the libraries for JetPack 5 or 6. In a container, set JETSON_JETPACK to that number and use --runtime nvidia.</source>
        <translation>Installieren Sie das aktuelle Ollama mit dessen eigenem Skript, das die Bibliotheken für JetPack 5 oder 6 ergänzt. Setzen Sie in einem Container JETSON_JETPACK auf diese Zahl und verwenden Sie --runtime nvidia.</translation>
    </message>
    <message>
        <source>This ONNX Runtime has no CUDA provider. PyPI&apos;s onnxruntime is for the CPU, and overwrites onnxruntime-gpu if both are installed.</source>
        <translation>Diese ONNX Runtime hat keinen CUDA-Provider. onnxruntime von PyPI ist für die CPU und überschreibt onnxruntime-gpu, wenn beide installiert sind.</translation>
    </message>
    <message>
        <source>Uninstall both onnxruntime and onnxruntime-gpu.</source>
        <translation>Deinstallieren Sie sowohl onnxruntime als auch onnxruntime-gpu.</translation>
    </message>
    <message>
        <source>ONNX Runtime could not start its GPU provider</source>
        <translation>ONNX Runtime konnte den GPU-Provider nicht starten</translation>
    </message>
    <message>
        <source>The wheel was made for another CUDA, cuDNN or TensorRT than the board has.</source>
        <translation>Das Wheel wurde für ein anderes CUDA, cuDNN oder TensorRT gebaut, als das Board hat.</translation>
    </message>
    <message>
        <source>This OpenCV has no CUDA. Neither JetPack&apos;s own nor pip&apos;s opencv-python has it, and pip&apos;s hides one that you built.</source>
        <translation>Dieses OpenCV hat kein CUDA. Weder das von JetPack noch opencv-python von pip hat es, und das von pip verdeckt ein selbst gebautes.</translation>
    </message>
    <message>
        <source>Uninstall pip&apos;s opencv-python packages, and build OpenCV and its extra modules with WITH_CUDA=ON and OPENCV_DNN_CUDA=ON: jetwright build opencv-cuda.</source>
        <translation>Deinstallieren Sie die opencv-python-Pakete von pip, und bauen Sie OpenCV samt Zusatzmodulen mit WITH_CUDA=ON und OPENCV_DNN_CUDA=ON: jetwright build opencv-cuda.</translation>
    </message>
    <message>
        <source>This source does not suit the board&apos;s CUDA</source>
        <translation>Dieser Quellcode passt nicht zum CUDA des Boards</translation>
    </message>
    <message>
        <source>It uses a part of CUDA that this release of CUDA has changed, removed or not yet got.</source>
        <translation>Er nutzt einen Teil von CUDA, der in dieser CUDA-Version geändert, entfernt oder noch nicht enthalten ist.</translation>
    </message>
    <message>
        <source>Build a release of the source that supports this CUDA, or apply the project&apos;s patch for it.</source>
        <translation>Bauen Sie eine Version des Quellcodes, die dieses CUDA unterstützt, oder wenden Sie den Patch des Projekts dafür an.</translation>
    </message>
    <message>
        <source>It is too old: CUDA 11 dropped old cuSPARSE calls, 12 texture references, and 13 some device properties.</source>
        <translation>Er ist zu alt: Mit CUDA 11 entfielen alte cuSPARSE-Aufrufe, mit 12 die Texturreferenzen und mit 13 einige Geräteeigenschaften.</translation>
    </message>
    <message>
        <source>It is too new: take an older release.</source>
        <translation>Er ist zu neu: Nehmen Sie eine ältere Version.</translation>
    </message>
    <message>
        <source>This OpenCV does not suit the board&apos;s CUDA</source>
        <translation>Dieses OpenCV passt nicht zum CUDA des Boards</translation>
    </message>
    <message>
        <source>Build opencv and opencv_contrib of one release that fits this CUDA, from a clean folder, or run jetwright build opencv. To keep this release, patch the line named (for NPP&apos;s libraries, in FindCUDA.cmake).</source>
        <translation>Bauen Sie opencv und opencv_contrib in einer Version, die zu diesem CUDA passt, in einem sauberen Ordner, oder führen Sie jetwright build opencv aus. Um diese Version zu behalten, patchen Sie die genannte Zeile (für die NPP-Bibliotheken in FindCUDA.cmake).</translation>
    </message>
    <message>
        <source>The release that fits is ${jetpack_opencv}.</source>
        <translation>Die passende Version ist ${jetpack_opencv}.</translation>
    </message>
    <message>
        <source>This nvcc does not know ARM&apos;s type __fp16.</source>
        <translation>Dieses nvcc kennt den ARM-Typ __fp16 nicht.</translation>
    </message>
    <message>
        <source>Update the source (ggml has mended this), or guard those lines with !defined(__CUDACC__) so that nvcc gets uint16_t.</source>
        <translation>Aktualisieren Sie den Quelltext (ggml hat das behoben), oder schützen Sie diese Zeilen mit !defined(__CUDACC__), damit nvcc uint16_t erhält.</translation>
    </message>
    <message>
        <source>The model cannot be read</source>
        <translation>Das Modell lässt sich nicht lesen</translation>
    </message>
    <message>
        <source>The file is damaged or cut short, or it is only a Git LFS pointer or a web page.</source>
        <translation>Die Datei ist beschädigt oder unvollständig, oder sie ist nur ein Git-LFS-Verweis oder eine Webseite.</translation>
    </message>
    <message>
        <source>Compare its size with the original&apos;s and download it again (in a clone: git lfs pull).</source>
        <translation>Vergleichen Sie ihre Größe mit dem Original und laden Sie sie erneut herunter (in einem Klon: git lfs pull).</translation>
    </message>
    <message>
        <source>The model is too new for this program</source>
        <translation>Das Modell ist zu neu für dieses Programm</translation>
    </message>
    <message>
        <source>The model uses a format or an operator set that this release does not know.</source>
        <translation>Das Modell nutzt ein Format oder einen Operatorsatz, den diese Version nicht kennt.</translation>
    </message>
    <message>
        <source>Export it again with a lower opset (such as 12) and an older onnx package, or lower its ir_version. Otherwise use a newer ONNX Runtime.</source>
        <translation>Exportieren Sie es erneut mit einem niedrigeren Opset (etwa 12) und einem älteren onnx-Paket, oder senken Sie seine ir_version. Nehmen Sie sonst eine neuere ONNX Runtime.</translation>
    </message>
    <message>
        <source>Update the program or its container to a release that knows this model.</source>
        <translation>Aktualisieren Sie das Programm oder seinen Container auf eine Version, die dieses Modell kennt.</translation>
    </message>
    <message>
        <source>The model needs a login</source>
        <translation>Das Modell erfordert eine Anmeldung</translation>
    </message>
    <message>
        <source>Its publisher gives it only to those who have accepted its licence.</source>
        <translation>Sein Herausgeber gibt es nur an Personen, die seine Lizenz akzeptiert haben.</translation>
    </message>
    <message>
        <source>Accept the licence on the model&apos;s page at Hugging Face, and set HF_TOKEN to your access token.</source>
        <translation>Akzeptieren Sie die Lizenz auf der Seite des Modells bei Hugging Face, und setzen Sie HF_TOKEN auf Ihr Zugriffstoken.</translation>
    </message>
    <message>
        <source>The model&apos;s file is missing</source>
        <translation>Die Datei des Modells fehlt</translation>
    </message>
    <message>
        <source>It was not downloaded or built, or the program looks for it from another folder.</source>
        <translation>Sie wurde nicht heruntergeladen oder gebaut, oder das Programm sucht sie von einem anderen Ordner aus.</translation>
    </message>
    <message>
        <source>Download or build it (jetson-inference: tools/download-models.sh, or its mirror on GitHub), and give its full path.</source>
        <translation>Laden Sie sie herunter oder bauen Sie sie (jetson-inference: tools/download-models.sh oder der Spiegel auf GitHub), und geben Sie ihren vollständigen Pfad an.</translation>
    </message>
    <message>
        <source>The model does not fit the program</source>
        <translation>Das Modell passt nicht zum Programm</translation>
    </message>
    <message>
        <source>Its layers, inputs or classes are not those that the program or its settings expect.</source>
        <translation>Seine Schichten, Eingaben oder Klassen sind nicht die, die das Programm oder dessen Einstellungen erwarten.</translation>
    </message>
    <message>
        <source>Use the settings, labels, input size and names of inputs and outputs that the model was made with, or export it again with this release of the project.</source>
        <translation>Verwenden Sie die Einstellungen, Labels, Eingabegröße und Namen der Ein- und Ausgaben, mit denen das Modell erstellt wurde, oder exportieren Sie es mit dieser Version des Projekts neu.</translation>
    </message>
    <message>
        <source>jetson-inference does not know this model</source>
        <translation>jetson-inference kennt dieses Modell nicht</translation>
    </message>
    <message>
        <source>The name is misspelt or newer than this build, or the path is not that of a model&apos;s file.</source>
        <translation>Der Name ist falsch geschrieben oder neuer als dieser Build, oder der Pfad führt nicht zu einer Modelldatei.</translation>
    </message>
    <message>
        <source>Update jetson-inference and build and install it again. Check the name, or give the full path of the ONNX file with --model.</source>
        <translation>Aktualisieren Sie jetson-inference, und bauen und installieren Sie es erneut. Prüfen Sie den Namen, oder geben Sie mit --model den vollen Pfad der ONNX-Datei an.</translation>
    </message>
    <message>
        <source>The model was saved by other software</source>
        <translation>Das Modell wurde mit anderer Software gespeichert</translation>
    </message>
    <message>
        <source>It was made with another release of the framework or of Python, or for another runtime.</source>
        <translation>Es wurde mit einer anderen Version des Frameworks oder von Python oder für eine andere Laufzeitumgebung erstellt.</translation>
    </message>
    <message>
        <source>Install the release that saved it, or save or export it again with the releases that this board has, without another runtime&apos;s plugins.</source>
        <translation>Installieren Sie die Version, mit der es gespeichert wurde, oder speichern oder exportieren Sie es mit den Versionen dieses Boards neu, ohne Plugins einer anderen Laufzeitumgebung.</translation>
    </message>
    <message>
        <source>The prompt is too long for the model&apos;s context</source>
        <translation>Der Prompt ist zu lang für den Kontext des Modells</translation>
    </message>
    <message>
        <source>The context holds the prompt and the answer, and its size is set when the model is loaded.</source>
        <translation>Der Kontext fasst Prompt und Antwort, und seine Größe wird beim Laden des Modells festgelegt.</translation>
    </message>
    <message>
        <source>Shorten the prompt, or load the model with a larger context, which takes more memory.</source>
        <translation>Kürzen Sie den Prompt, oder laden Sie das Modell mit einem größeren Kontext, der mehr Arbeitsspeicher braucht.</translation>
    </message>
    <message>
        <source>DeepStream could not load the model</source>
        <translation>DeepStream konnte das Modell nicht laden</translation>
    </message>
    <message>
        <source>It found no usable engine, and could not build one from its settings.</source>
        <translation>Es hat keine brauchbare Engine gefunden und konnte aus seinen Einstellungen keine bauen.</translation>
    </message>
    <message>
        <source>Check the paths in the nvinfer settings, delete old engine files, and try the ONNX file with trtexec. Export it with a fixed batch size and a lower opset.</source>
        <translation>Prüfen Sie die Pfade in den Einstellungen von nvinfer, löschen Sie alte Engine-Dateien, und versuchen Sie die ONNX-Datei mit trtexec. Exportieren Sie sie mit fester Batchgröße und einem niedrigeren Opset.</translation>
    </message>
    <message>
        <source>A call to CUDA failed</source>
        <translation>Ein CUDA-Aufruf ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>On a Jetson, cuBLAS and cuDNN fail like this when the program brings CUDA libraries made for PCs, servers or another JetPack, or when memory is short.</source>
        <translation>Auf einem Jetson schlagen cuBLAS und cuDNN so fehl, wenn das Programm CUDA-Bibliotheken für PCs, Server oder ein anderes JetPack mitbringt oder der Arbeitsspeicher knapp ist.</translation>
    </message>
    <message>
        <source>Use a build made for this JetPack, which loads JetPack&apos;s own CUDA, and remove any other CUDA from the board and from LD_LIBRARY_PATH. If that is so already, free memory or use a smaller model.</source>
        <translation>Nehmen Sie einen Build für dieses JetPack, der dessen eigenes CUDA lädt, und entfernen Sie jedes andere CUDA vom Board und aus LD_LIBRARY_PATH. Ist das schon so, geben Sie Arbeitsspeicher frei oder nehmen Sie ein kleineres Modell.</translation>
    </message>
    <message>
        <source>CUDA&apos;s context or buffers were used wrongly: from another thread or process, after they were freed, or with the wrong size.</source>
        <translation>Der Kontext oder die Puffer von CUDA wurden falsch verwendet: aus einem anderen Thread oder Prozess, nach ihrer Freigabe oder mit falscher Größe.</translation>
    </message>
    <message>
        <source>Keep to one CUDA context, and push it in each thread that uses it (do not mix pycuda.autoinit with PyTorch). Start processes with spawn. Check the sizes of input and output buffers.</source>
        <translation>Bleiben Sie bei einem CUDA-Kontext, und aktivieren Sie ihn mit push in jedem Thread, der ihn nutzt (mischen Sie pycuda.autoinit nicht mit PyTorch). Starten Sie Prozesse mit spawn. Prüfen Sie die Größen der Ein- und Ausgabepuffer.</translation>
    </message>
    <message>
        <source>This GPU cannot compute in the type that was asked for.</source>
        <translation>Diese GPU kann nicht mit dem verlangten Datentyp rechnen.</translation>
    </message>
    <message>
        <source>Choose another one, such as float16 or float32.</source>
        <translation>Wählen Sie einen anderen, etwa float16 oder float32.</translation>
    </message>
    <message>
        <source>ONNX Runtime was not told where to run</source>
        <translation>ONNX Runtime fehlt die Angabe, worauf sie laufen soll</translation>
    </message>
    <message>
        <source>From release 1.9, a build for the GPU must be given its providers.</source>
        <translation>Ab Version 1.9 müssen einem Build für die GPU die Provider angegeben werden.</translation>
    </message>
    <message>
        <source>Pass providers=[&apos;CUDAExecutionProvider&apos;, &apos;CPUExecutionProvider&apos;] to InferenceSession.</source>
        <translation>Übergeben Sie providers=[&apos;CUDAExecutionProvider&apos;, &apos;CPUExecutionProvider&apos;] an InferenceSession.</translation>
    </message>
    <message>
        <source>A Jetson cannot pass GPU memory from one process to another in this way (CUDA IPC).</source>
        <translation>Ein Jetson kann GPU-Speicher nicht auf diese Weise (CUDA IPC) von einem Prozess an einen anderen geben.</translation>
    </message>
    <message>
        <source>Run it in one process, with threads or no workers, or move tensors to the CPU before you send them.</source>
        <translation>Führen Sie es in einem einzigen Prozess aus, mit Threads oder ohne Worker, oder verschieben Sie Tensoren vor dem Senden auf die CPU.</translation>
    </message>
    <message>
        <source>A kernel met an index that is out of range, most often a label beyond the number of classes.</source>
        <translation>Ein Kernel ist auf einen Index außerhalb des gültigen Bereichs gestoßen, meist ein Label jenseits der Zahl der Klassen.</translation>
    </message>
    <message>
        <source>Check the labels against the number of classes. Run it once on the CPU, which names the index.</source>
        <translation>Vergleichen Sie die Labels mit der Zahl der Klassen. Führen Sie es einmal auf der CPU aus, die den Index nennt.</translation>
    </message>
    <message>
        <source>The program asks for a second GPU, and a Jetson has one.</source>
        <translation>Das Programm verlangt eine zweite GPU, und ein Jetson hat nur eine.</translation>
    </message>
    <message>
        <source>Choose device 0 in its settings, and load checkpoints with map_location=&apos;cuda:0&apos;.</source>
        <translation>Wählen Sie in seinen Einstellungen das Gerät 0, und laden Sie Checkpoints mit map_location=&apos;cuda:0&apos;.</translation>
    </message>
    <message>
        <source>The model and its input do not match</source>
        <translation>Das Modell und seine Eingabe passen nicht zusammen</translation>
    </message>
    <message>
        <source>One is on the GPU and the other on the CPU, or they are of different precision.</source>
        <translation>Eines liegt auf der GPU und das andere auf der CPU, oder ihre Genauigkeit ist verschieden.</translation>
    </message>
    <message>
        <source>Move both to the same device and type, as with .to(&apos;cuda&apos;) and .half() or .float().</source>
        <translation>Bringen Sie beide auf dasselbe Gerät und denselben Datentyp, etwa mit .to(&apos;cuda&apos;) und .half() oder .float().</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s boot loader package could not be set up</source>
        <translation>Das Bootloader-Paket von NVIDIA ließ sich nicht einrichten</translation>
    </message>
    <message>
        <source>apt tried to update the boot loader or kernel, and NVIDIA&apos;s package does not know this carrier board or its partitions. Another maker&apos;s carrier needs that maker&apos;s own.</source>
        <translation>apt wollte den Bootloader oder Kernel aktualisieren, doch das Paket von NVIDIA kennt diese Trägerplatine oder ihre Partitionen nicht. Die Trägerplatine eines anderen Herstellers braucht dessen eigene Pakete.</translation>
    </message>
    <message>
        <source>Hold those packages: sudo apt-mark hold nvidia-l4t-bootloader &apos;nvidia-l4t-kernel*&apos; nvidia-l4t-display-kernel nvidia-l4t-initrd. To finish the cut-off update, move /var/lib/dpkg/info/nvidia-l4t-bootloader.postinst aside and run sudo dpkg --configure -a. To update or repair the board, flash its maker&apos;s image.</source>
        <translation>Halten Sie die Pakete fest: sudo apt-mark hold nvidia-l4t-bootloader &apos;nvidia-l4t-kernel*&apos; nvidia-l4t-display-kernel nvidia-l4t-initrd. Um das abgebrochene Update abzuschließen, verschieben Sie /var/lib/dpkg/info/nvidia-l4t-bootloader.postinst an einen anderen Ort und führen Sie sudo dpkg --configure -a aus. Um das Board zu aktualisieren oder zu reparieren, flashen Sie das Image seines Herstellers.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s packages do not see a Jetson</source>
        <translation>Die Pakete von NVIDIA erkennen keinen Jetson</translation>
    </message>
    <message>
        <source>They check the board when they are installed, which fails in a container or a chroot.</source>
        <translation>Sie prüfen bei der Installation das Board, und das schlägt in einem Container oder chroot fehl.</translation>
    </message>
    <message>
        <source>In a container, leave the nvidia-l4t packages to the host. To install them anyway, first create the file /opt/nvidia/l4t-packages/.nv-l4t-disable-boot-fw-update-in-preinstall.</source>
        <translation>Überlassen Sie in einem Container die nvidia-l4t-Pakete dem Host. Um sie trotzdem zu installieren, legen Sie zuerst die Datei /opt/nvidia/l4t-packages/.nv-l4t-disable-boot-fw-update-in-preinstall an.</translation>
    </message>
    <message>
        <source>apt does not know NVIDIA&apos;s packages for this board</source>
        <translation>apt kennt die Pakete von NVIDIA für dieses Board nicht</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s apt source is missing, switched off, or names another release.</source>
        <translation>Die apt-Quelle von NVIDIA fehlt, ist abgeschaltet oder nennt eine andere Version.</translation>
    </message>
    <message>
        <source>Check that /etc/apt/sources.list.d/nvidia-l4t-apt-source.list names this board&apos;s chip (such as t234) and release (such as r36.4), with no # before its lines. Then run sudo apt update.</source>
        <translation>Prüfen Sie, ob /etc/apt/sources.list.d/nvidia-l4t-apt-source.list den Chip (etwa t234) und die Version (etwa r36.4) dieses Boards nennt, ohne # vor den Zeilen. Führen Sie dann sudo apt update aus.</translation>
    </message>
    <message>
        <source>One of apt&apos;s sources is gone</source>
        <translation>Eine Quelle von apt gibt es nicht mehr</translation>
    </message>
    <message>
        <source>A source names a folder that was deleted, or a release that its server does not have.</source>
        <translation>Eine Quelle nennt einen gelöschten Ordner oder eine Version, die ihr Server nicht hat.</translation>
    </message>
    <message>
        <source>Remove or correct its file in /etc/apt/sources.list.d, then run sudo apt update.</source>
        <translation>Entfernen oder korrigieren Sie ihre Datei in /etc/apt/sources.list.d, und führen Sie dann sudo apt update aus.</translation>
    </message>
    <message>
        <source>apt does not trust a package source</source>
        <translation>apt vertraut einer Paketquelle nicht</translation>
    </message>
    <message>
        <source>The source&apos;s signing key is missing or has expired.</source>
        <translation>Der Signaturschlüssel der Quelle fehlt oder ist abgelaufen.</translation>
    </message>
    <message>
        <source>Install the current key as its publisher describes, or remove that source from /etc/apt/sources.list.d. Then run sudo apt update.</source>
        <translation>Installieren Sie den aktuellen Schlüssel nach Anleitung des Herausgebers, oder entfernen Sie die Quelle aus /etc/apt/sources.list.d. Führen Sie dann sudo apt update aus.</translation>
    </message>
    <message>
        <source>One of apt&apos;s sources does not work</source>
        <translation>Eine der Quellen von apt funktioniert nicht</translation>
    </message>
    <message>
        <source>It has no packages for this Ubuntu or for arm64, or cannot be reached.</source>
        <translation>Sie hat keine Pakete für dieses Ubuntu oder für arm64 oder ist nicht erreichbar.</translation>
    </message>
    <message>
        <source>Remove or correct that source in /etc/apt/sources.list.d, and run sudo apt update. An Ubuntu mirror must be one of ubuntu-ports. If all sources fail, check the network.</source>
        <translation>Entfernen oder berichtigen Sie diese Quelle in /etc/apt/sources.list.d, und führen Sie sudo apt update aus. Ein Ubuntu-Spiegel muss einer von ubuntu-ports sein. Wenn alle Quellen scheitern, prüfen Sie das Netzwerk.</translation>
    </message>
    <message>
        <source>A kernel module is missing or does not fit</source>
        <translation>Ein Kernelmodul fehlt oder passt nicht</translation>
    </message>
    <message>
        <source>JetPack&apos;s kernel leaves out many drivers, and a module works only with the very kernel that it was built for.</source>
        <translation>Dem Kernel von JetPack fehlen viele Treiber, und ein Modul funktioniert nur mit genau dem Kernel, für den es gebaut wurde.</translation>
    </message>
    <message>
        <source>Build the module against this kernel. Its headers are in nvidia-l4t-kernel-headers, not in Ubuntu&apos;s linux-headers, and its source is in NVIDIA&apos;s driver package for this L4T.</source>
        <translation>Bauen Sie das Modul für diesen Kernel. Dessen Header liegen in nvidia-l4t-kernel-headers, nicht in linux-headers von Ubuntu, und sein Quellcode im Treiberpaket von NVIDIA für dieses L4T.</translation>
    </message>
    <message>
        <source>This kernel was built without that feature.</source>
        <translation>Dieser Kernel wurde ohne diese Funktion gebaut.</translation>
    </message>
    <message>
        <source>Switch it on in the kernel&apos;s configuration and build the kernel, or use a JetPack that has it.</source>
        <translation>Schalten Sie sie in der Kernel-Konfiguration ein und bauen Sie den Kernel, oder nehmen Sie ein JetPack, das sie hat.</translation>
    </message>
    <message>
        <source>Snaps do not start with this kernel</source>
        <translation>Snaps starten mit diesem Kernel nicht</translation>
    </message>
    <message>
        <source>Newer releases of snapd need a feature that JetPack&apos;s kernel lacks. Chromium and Firefox are snaps.</source>
        <translation>Neuere Versionen von snapd brauchen eine Funktion, die dem Kernel von JetPack fehlt. Chromium und Firefox sind Snaps.</translation>
    </message>
    <message>
        <source>Go back to snapd 2.68.5 (revision 24724), and keep it: sudo snap refresh --hold snapd.</source>
        <translation>Kehren Sie zu snapd 2.68.5 (Revision 24724) zurück, und behalten Sie es: sudo snap refresh --hold snapd.</translation>
    </message>
    <message>
        <source>The camera could not be opened</source>
        <translation>Die Kamera ließ sich nicht öffnen</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s camera service found no camera, or another program still holds it.</source>
        <translation>Der Kameradienst von NVIDIA fand keine Kamera, oder ein anderes Programm belegt sie noch.</translation>
    </message>
    <message>
        <source>Close other programs that use it, and run sudo systemctl restart nvargus-daemon. If /dev/video0 is missing, switch off, reseat the ribbon cable and choose the sensor with /opt/nvidia/jetson-io/jetson-io.py. A container needs /tmp/argus_socket mounted.</source>
        <translation>Schließen Sie andere Programme, die sie nutzen, und führen Sie sudo systemctl restart nvargus-daemon aus. Fehlt /dev/video0, schalten Sie das Board aus, stecken Sie das Flachbandkabel neu ein und wählen Sie den Sensor mit /opt/nvidia/jetson-io/jetson-io.py. In einem Container muss /tmp/argus_socket eingebunden sein.</translation>
    </message>
    <message>
        <source>There is no such video device, it is in use, or it does not offer this format.</source>
        <translation>Dieses Videogerät gibt es nicht, es ist belegt, oder es bietet dieses Format nicht an.</translation>
    </message>
    <message>
        <source>List cameras and formats with v4l2-ctl --list-devices and --list-formats-ext. A CSI camera or a pipeline needs an OpenCV with GStreamer, which pip&apos;s lacks. A container needs --device /dev/video0.</source>
        <translation>Listen Sie Kameras und Formate mit v4l2-ctl --list-devices und --list-formats-ext auf. Eine CSI-Kamera oder eine Pipeline braucht ein OpenCV mit GStreamer; dem von pip fehlt es. Ein Container braucht --device /dev/video0.</translation>
    </message>
    <message>
        <source>OpenCV got no picture</source>
        <translation>OpenCV hat kein Bild erhalten</translation>
    </message>
    <message>
        <source>The camera, stream or file could not be read.</source>
        <translation>Die Kamera, der Stream oder die Datei ließ sich nicht lesen.</translation>
    </message>
    <message>
        <source>Check its path or number. A CSI camera or a pipeline needs an OpenCV with GStreamer, which pip&apos;s lacks.</source>
        <translation>Prüfen Sie den Pfad oder die Nummer. Eine CSI-Kamera oder eine Pipeline braucht ein OpenCV mit GStreamer; dem von pip fehlt es.</translation>
    </message>
    <message>
        <source>The USB bus has no room for this camera</source>
        <translation>Der USB-Bus hat keinen Platz für diese Kamera</translation>
    </message>
    <message>
        <source>The cameras on this bus ask for more bandwidth than it has. The disk is not full.</source>
        <translation>Die Kameras an diesem Bus verlangen mehr Bandbreite, als er hat. Der Datenträger ist nicht voll.</translation>
    </message>
    <message>
        <source>Use MJPEG or a smaller picture, or move a camera to another USB controller.</source>
        <translation>Nehmen Sie MJPEG oder ein kleineres Bild, oder stecken Sie eine Kamera an einen anderen USB-Controller.</translation>
    </message>
    <message>
        <source>The RealSense camera sends no pictures</source>
        <translation>Die RealSense-Kamera liefert keine Bilder</translation>
    </message>
    <message>
        <source>Its USB link is too slow or short of power, or its firmware or the kernel&apos;s driver does not suit librealsense.</source>
        <translation>Ihre USB-Verbindung ist zu langsam oder liefert zu wenig Strom, oder ihre Firmware oder der Kerneltreiber passt nicht zu librealsense.</translation>
    </message>
    <message>
        <source>Replug it into a USB 3 port, or lower the resolution. Then install the firmware that this librealsense recommends, or build librealsense with -DFORCE_RSUSB_BACKEND=ON.</source>
        <translation>Stecken Sie sie neu an einen USB-3-Anschluss, oder senken Sie die Auflösung. Installieren Sie dann die Firmware, die dieses librealsense empfiehlt, oder bauen Sie librealsense mit -DFORCE_RSUSB_BACKEND=ON.</translation>
    </message>
    <message>
        <source>GStreamer lacks a part of this pipeline</source>
        <translation>GStreamer fehlt ein Teil dieser Pipeline</translation>
    </message>
    <message>
        <source>The plugin is not installed, failed to load, or no longer exists on this JetPack.</source>
        <translation>Das Plugin ist nicht installiert, ließ sich nicht laden oder ist in diesem JetPack nicht mehr enthalten.</translation>
    </message>
    <message>
        <source>Install nvidia-l4t-gstreamer for NVIDIA&apos;s elements, or Ubuntu&apos;s gstreamer1.0-plugins packages for others. Then delete ~/.cache/gstreamer-1.0 and check with gst-inspect-1.0.</source>
        <translation>Installieren Sie nvidia-l4t-gstreamer für die Elemente von NVIDIA oder die gstreamer1.0-plugins-Pakete von Ubuntu für andere. Löschen Sie dann ~/.cache/gstreamer-1.0 und prüfen Sie mit gst-inspect-1.0.</translation>
    </message>
    <message>
        <source>Use its successor: nv3dsink for nvoverlaysink, nvv4l2h264enc and nvv4l2decoder for the omx elements, and nvarguscamerasrc for nvcamerasrc.</source>
        <translation>Nehmen Sie den Nachfolger: nv3dsink statt nvoverlaysink, nvv4l2h264enc und nvv4l2decoder statt der omx-Elemente und nvarguscamerasrc statt nvcamerasrc.</translation>
    </message>
    <message>
        <source>The hardware video encoder cannot be opened. An Orin Nano has none.</source>
        <translation>Der Hardware-Videoencoder lässt sich nicht öffnen. Ein Orin Nano hat keinen.</translation>
    </message>
    <message>
        <source>On an Orin Nano, encode in software with x264enc. On other boards, install nvidia-l4t-gstreamer.</source>
        <translation>Kodieren Sie auf einem Orin Nano per Software mit x264enc. Installieren Sie auf anderen Boards nvidia-l4t-gstreamer.</translation>
    </message>
    <message>
        <source>The parts of this GStreamer pipeline do not agree</source>
        <translation>Die Teile dieser GStreamer-Pipeline passen nicht zusammen</translation>
    </message>
    <message>
        <source>One element does not offer the format, size or rate that the next asks for.</source>
        <translation>Ein Element bietet nicht das Format, die Größe oder die Rate, die das nächste verlangt.</translation>
    </message>
    <message>
        <source>Open a CSI camera with nvarguscamerasrc (jetson-inference: csi://0), not as /dev/video0. For other sources, ask for a format and size that they have (v4l2-ctl --list-formats-ext), and put nvvidconv between NVMM and ordinary memory. Try the pipeline with gst-launch-1.0.</source>
        <translation>Öffnen Sie eine CSI-Kamera mit nvarguscamerasrc (jetson-inference: csi://0), nicht als /dev/video0. Verlangen Sie von anderen Quellen ein Format und eine Größe, die sie haben (v4l2-ctl --list-formats-ext), und setzen Sie nvvidconv zwischen NVMM und gewöhnlichen Speicher. Testen Sie die Pipeline mit gst-launch-1.0.</translation>
    </message>
    <message>
        <source>FFmpeg cannot use this board&apos;s video engine</source>
        <translation>FFmpeg kann die Video-Einheit dieses Boards nicht nutzen</translation>
    </message>
    <message>
        <source>Up to Orin, a Jetson lacks the NVENC and CUVID interfaces of a PC&apos;s GPU.</source>
        <translation>Bis zum Orin fehlen einem Jetson die Schnittstellen NVENC und CUVID einer PC-GPU.</translation>
    </message>
    <message>
        <source>Use GStreamer&apos;s nvv4l2 elements, an FFmpeg that is patched for Jetson, or a software codec such as libx264.</source>
        <translation>Verwenden Sie die nvv4l2-Elemente von GStreamer, ein für Jetson gepatchtes FFmpeg oder einen Software-Codec wie libx264.</translation>
    </message>
    <message>
        <source>A device does not answer</source>
        <translation>Ein Gerät antwortet nicht</translation>
    </message>
    <message>
        <source>It is not connected or powered, is on another bus or port, or has no driver in this kernel.</source>
        <translation>Es ist nicht angeschlossen, hat keinen Strom, hängt an einem anderen Bus oder Anschluss oder hat in diesem Kernel keinen Treiber.</translation>
    </message>
    <message>
        <source>Check the wiring, and look for it with lsusb, dmesg or i2cdetect -y -r BUS. Header pins are set up with /opt/nvidia/jetson-io/jetson-io.py. A container needs --device.</source>
        <translation>Prüfen Sie die Verkabelung, und suchen Sie es mit lsusb, dmesg oder i2cdetect -y -r BUS. Die Pins der Stiftleiste richten Sie mit /opt/nvidia/jetson-io/jetson-io.py ein. Ein Container braucht --device.</translation>
    </message>
    <message>
        <source>The program has no screen to draw on</source>
        <translation>Das Programm hat keinen Bildschirm für seine Ausgabe</translation>
    </message>
    <message>
        <source>It was started over SSH, as a service or in a container, where DISPLAY is unset or names a screen that it may not use.</source>
        <translation>Es wurde über SSH, als Dienst oder in einem Container gestartet. Dort ist DISPLAY nicht gesetzt oder nennt einen Bildschirm, den es nicht nutzen darf.</translation>
    </message>
    <message>
        <source>Run it headless, with DISPLAY unset, or on the board&apos;s own screen with export DISPLAY=:0. A container also needs /tmp/.X11-unix mounted, and xhost +local: on the host.</source>
        <translation>Führen Sie es ohne Bildschirm (headless) und ohne DISPLAY aus, oder mit export DISPLAY=:0 auf dem Bildschirm des Boards. In einem Container muss außerdem /tmp/.X11-unix eingebunden sein, und auf dem Host ist xhost +local: nötig.</translation>
    </message>
    <message>
        <source>The screen is not driven by NVIDIA&apos;s OpenGL</source>
        <translation>Der Bildschirm läuft nicht mit NVIDIAs OpenGL</translation>
    </message>
    <message>
        <source>CUDA can draw only on the board&apos;s own screen, not through SSH&apos;s X forwarding or a virtual desktop.</source>
        <translation>CUDA kann nur auf dem eigenen Bildschirm des Boards zeichnen, nicht über die X-Weiterleitung von SSH oder einen virtuellen Desktop.</translation>
    </message>
    <message>
        <source>Use a screen plugged into the board (export DISPLAY=:0), or run headless (jetson-inference: --headless) and send the video to a file or a stream.</source>
        <translation>Nehmen Sie einen Bildschirm direkt am Board (export DISPLAY=:0), oder arbeiten Sie ohne Bildschirm (jetson-inference: --headless) und leiten Sie das Video in eine Datei oder einen Stream.</translation>
    </message>
    <message>
        <source>This library does not know the board</source>
        <translation>Diese Bibliothek kennt das Board nicht</translation>
    </message>
    <message>
        <source>It is older than this module or JetPack, or runs in a container that cannot see the device tree.</source>
        <translation>Sie ist älter als dieses Modul oder JetPack oder läuft in einem Container, der den Device Tree nicht sieht.</translation>
    </message>
    <message>
        <source>Update it: python3 -m pip install --upgrade Jetson.GPIO. If that is not enough, name the board, as in export JETSON_MODEL_NAME=JETSON_ORIN_NANO.</source>
        <translation>Aktualisieren Sie sie: python3 -m pip install --upgrade Jetson.GPIO. Reicht das nicht, geben Sie das Board an, etwa mit export JETSON_MODEL_NAME=JETSON_ORIN_NANO.</translation>
    </message>
    <message>
        <source>jetson-io does not know this board</source>
        <translation>jetson-io kennt dieses Board nicht</translation>
    </message>
    <message>
        <source>The device tree in /boot is not the one that the board started with, as after an upgrade on another maker&apos;s carrier.</source>
        <translation>Der Device Tree in /boot ist nicht der, mit dem das Board gestartet ist, etwa nach einem Upgrade auf der Trägerplatine eines anderen Herstellers.</translation>
    </message>
    <message>
        <source>Put the carrier&apos;s own device tree into /boot/dtb, or flash its maker&apos;s image again.</source>
        <translation>Legen Sie den Device Tree der Trägerplatine in /boot/dtb ab, oder flashen Sie erneut das Image ihres Herstellers.</translation>
    </message>
    <message>
        <source>jtop cannot reach its service</source>
        <translation>jtop erreicht seinen Dienst nicht</translation>
    </message>
    <message>
        <source>The service is not running, is of another version, or this user is not yet in its group.</source>
        <translation>Der Dienst läuft nicht oder hat eine andere Version, oder dieser Benutzer ist noch nicht in dessen Gruppe.</translation>
    </message>
    <message>
        <source>Run sudo pip3 install -U jetson-stats and sudo systemctl restart jtop.service, then log in again.</source>
        <translation>Führen Sie sudo pip3 install -U jetson-stats und sudo systemctl restart jtop.service aus, und melden Sie sich dann neu an.</translation>
    </message>
    <message>
        <source>This program does not know this JetPack</source>
        <translation>Dieses Programm kennt dieses JetPack nicht</translation>
    </message>
    <message>
        <source>It keeps a list of the releases and boards that it supports, and yours is not on it.</source>
        <translation>Es führt eine Liste der unterstützten Versionen und Boards, und Ihres steht nicht darauf.</translation>
    </message>
    <message>
        <source>Update the program, or take its release or branch for this JetPack. For a minor update of JetPack, adding it to the list often works.</source>
        <translation>Aktualisieren Sie das Programm, oder nehmen Sie seine Version oder seinen Branch für dieses JetPack. Bei einem kleinen Update von JetPack genügt es oft, es in die Liste einzutragen.</translation>
    </message>
    <message>
        <source>This OpenCV lacks a part that the program needs</source>
        <translation>Diesem OpenCV fehlt ein Teil, den das Programm braucht</translation>
    </message>
    <message>
        <source>It was built without windows or GStreamer. pip&apos;s opencv-python packages have no GStreamer, the headless ones no windows, and all hide JetPack&apos;s OpenCV.</source>
        <translation>Es wurde ohne Fenster oder ohne GStreamer gebaut. Die opencv-python-Pakete von pip haben kein GStreamer, die headless-Pakete keine Fenster, und alle verdecken das OpenCV von JetPack.</translation>
    </message>
    <message>
        <source>Uninstall every opencv-python package, and use JetPack&apos;s OpenCV (in a venv, with --system-site-packages) or jetwright build opencv.</source>
        <translation>Deinstallieren Sie alle opencv-python-Pakete, und nutzen Sie das OpenCV von JetPack (in einem venv mit --system-site-packages) oder jetwright build opencv.</translation>
    </message>
    <message>
        <source>This OpenCV is too old for it, or was built without the extra modules.</source>
        <translation>Dieses OpenCV ist dafür zu alt oder wurde ohne die Zusatzmodule gebaut.</translation>
    </message>
    <message>
        <source>Use a newer OpenCV with the extra modules: jetwright build opencv. For a model, also try a lower ONNX opset.</source>
        <translation>Nehmen Sie ein neueres OpenCV mit den Zusatzmodulen: jetwright build opencv. Versuchen Sie bei einem Modell auch ein niedrigeres ONNX-Opset.</translation>
    </message>
    <message>
        <source>Two installs of OpenCV are mixed</source>
        <translation>Zwei Installationen von OpenCV sind vermischt</translation>
    </message>
    <message>
        <source>Files of several OpenCV packages share the module cv2.</source>
        <translation>Dateien mehrerer OpenCV-Pakete teilen sich das Modul cv2.</translation>
    </message>
    <message>
        <source>This code is for another release of OpenCV</source>
        <translation>Dieser Code ist für eine andere Version von OpenCV</translation>
    </message>
    <message>
        <source>OpenCV 4 dropped the old C interface and its CV_ constants. JetPack has had OpenCV 4 since JetPack 4.3.</source>
        <translation>Mit OpenCV 4 entfielen die alte C-Schnittstelle und ihre CV_-Konstanten. JetPack enthält OpenCV 4 seit JetPack 4.3.</translation>
    </message>
    <message>
        <source>Use a release or fork of the code for OpenCV 4, or rename the constants (CV_BGR2GRAY is cv::COLOR_BGR2GRAY). The headers are in /usr/include/opencv4.</source>
        <translation>Nehmen Sie eine Version oder einen Fork des Codes für OpenCV 4, oder benennen Sie die Konstanten um (aus CV_BGR2GRAY wird cv::COLOR_BGR2GRAY). Die Header liegen in /usr/include/opencv4.</translation>
    </message>
    <message>
        <source>ROS was built with OpenCV 3, and JetPack has put OpenCV 4 in its place.</source>
        <translation>ROS wurde mit OpenCV 3 gebaut, und JetPack hat OpenCV 4 an dessen Stelle gesetzt.</translation>
    </message>
    <message>
        <source>Change /usr/include/opencv to /usr/include/opencv4 in the file that the message names, or build cv_bridge from source in your workspace.</source>
        <translation>Ändern Sie in der genannten Datei /usr/include/opencv in /usr/include/opencv4, oder bauen Sie cv_bridge in Ihrem Workspace aus dem Quellcode.</translation>
    </message>
    <message>
        <source>A download failed</source>
        <translation>Ein Download ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>Something that the build needs could not be fetched: the board has no internet, the server is down, or the address no longer exists.</source>
        <translation>Etwas, das der Build braucht, konnte nicht geholt werden: Das Board hat kein Internet, der Server ist ausgefallen, oder die Adresse gibt es nicht mehr.</translation>
    </message>
    <message>
        <source>Check that the board can reach the internet, and its DNS and proxy settings, then try again. If the address is dead (error 404), use a mirror or a newer version of the source.</source>
        <translation>Prüfen Sie, ob das Board ins Internet kommt und seine DNS- und Proxy-Einstellungen stimmen, und versuchen Sie es erneut. Gibt es die Adresse nicht mehr (Fehler 404), nehmen Sie einen Spiegelserver oder eine neuere Quellcode-Version.</translation>
    </message>
    <message>
        <source>The address is ${url}</source>
        <translation>Die Adresse lautet ${url}</translation>
    </message>
    <message>
        <source>The container registry wants a login, or limits downloads without one.</source>
        <translation>Die Container-Registry verlangt eine Anmeldung oder begrenzt Downloads ohne Anmeldung.</translation>
    </message>
    <message>
        <source>Sign in with docker login (for nvcr.io, with an NGC API key), and check the image&apos;s name and the board&apos;s clock.</source>
        <translation>Melden Sie sich mit docker login an (bei nvcr.io mit einem NGC-API-Schlüssel), und prüfen Sie den Namen des Images und die Uhr des Boards.</translation>
    </message>
    <message>
        <source>A download does not match its checksum</source>
        <translation>Ein Download passt nicht zu seiner Prüfsumme</translation>
    </message>
    <message>
        <source>The file that arrived is not the one that the build expects. It was damaged on the way, or its publisher has replaced it.</source>
        <translation>Die empfangene Datei ist nicht die, die der Build erwartet. Sie wurde unterwegs beschädigt oder vom Herausgeber ersetzt.</translation>
    </message>
    <message>
        <source>Delete the cached file and download it again. If it still differs, make sure that the new file is genuine before you update the checksum, or move to a version of the source that has.</source>
        <translation>Löschen Sie die Datei aus dem Cache und laden Sie sie erneut herunter. Weicht sie weiter ab, vergewissern Sie sich ihrer Echtheit, bevor Sie die Prüfsumme anpassen, oder wechseln Sie zu einer Quellcode-Version mit angepasster Prüfsumme.</translation>
    </message>
    <message>
        <source>A secure connection was not trusted</source>
        <translation>Einer sicheren Verbindung wurde nicht vertraut</translation>
    </message>
    <message>
        <source>A certificate or signature check failed. On a board with no clock battery the date is usually wrong; otherwise its list of trusted certificates is out of date, or a proxy is in the way.</source>
        <translation>Die Prüfung eines Zertifikats oder einer Signatur ist fehlgeschlagen. Auf einem Board ohne Uhrenbatterie ist meist das Datum falsch; sonst ist die Liste vertrauenswürdiger Zertifikate veraltet, oder ein Proxy stört.</translation>
    </message>
    <message>
        <source>Check the date on the board and switch on time synchronisation. If it is right, update the ca-certificates package (for Bazel, ca-certificates-java too).</source>
        <translation>Prüfen Sie das Datum auf dem Board und schalten Sie den Zeitabgleich ein. Stimmt es, aktualisieren Sie das Paket ca-certificates (für Bazel auch ca-certificates-java).</translation>
    </message>
    <message>
        <source>The board&apos;s clock is wrong</source>
        <translation>Die Uhr des Boards geht falsch</translation>
    </message>
    <message>
        <source>The board believes it is an earlier date, so certificates and package lists look as if they came from the future.</source>
        <translation>Das Board hat ein zu frühes Datum, daher scheinen Zertifikate und Paketlisten aus der Zukunft zu stammen.</translation>
    </message>
    <message>
        <source>Set the board&apos;s clock and switch on time synchronisation: sudo timedatectl set-ntp true.</source>
        <translation>Stellen Sie die Uhr des Boards und schalten Sie den Zeitabgleich ein: sudo timedatectl set-ntp true.</translation>
    </message>
    <message>
        <source>The package manager is busy</source>
        <translation>Die Paketverwaltung ist beschäftigt</translation>
    </message>
    <message>
        <source>Another program holds apt&apos;s lock. Soon after a boot this is usually the automatic update.</source>
        <translation>Ein anderes Programm hält die Sperre von apt. Kurz nach dem Start ist das meist die automatische Aktualisierung.</translation>
    </message>
    <message>
        <source>Wait a few minutes for it to finish, then try again. Do not delete the lock file.</source>
        <translation>Warten Sie einige Minuten, bis es fertig ist, und versuchen Sie es erneut. Löschen Sie die Sperrdatei nicht.</translation>
    </message>
    <message>
        <source>apt cannot satisfy a package&apos;s dependencies</source>
        <translation>apt kann die Abhängigkeiten eines Pakets nicht erfüllen</translation>
    </message>
    <message>
        <source>Packages on the board conflict with those asked for. Often a source for another Ubuntu or JetPack release has been added, or an earlier installation was cut short.</source>
        <translation>Pakete auf dem Board stehen im Konflikt mit den verlangten. Oft wurde eine Paketquelle für ein anderes Ubuntu oder JetPack hinzugefügt oder eine frühere Installation abgebrochen.</translation>
    </message>
    <message>
        <source>Run sudo apt update, sudo dpkg --configure -a and sudo apt --fix-broken install. Check that /etc/apt/sources.list.d names only this board&apos;s release. If a package is held back, install it by name, in the version that the message asks for; where two hold the same file, with sudo dpkg -i --force-overwrite.</source>
        <translation>Führen Sie sudo apt update, sudo dpkg --configure -a und sudo apt --fix-broken install aus. Prüfen Sie, ob /etc/apt/sources.list.d nur die Version dieses Boards nennt. Installieren Sie ein zurückgehaltenes Paket mit seinem Namen, in der Version, die die Meldung verlangt; enthalten zwei dieselbe Datei, dann mit sudo dpkg -i --force-overwrite.</translation>
    </message>
    <message>
        <source>JetPack&apos;s packages must all be of one release, and apt sees a mix. The system may be older than NVIDIA&apos;s apt source, or Ubuntu&apos;s own CUDA or OpenCV is in the way.</source>
        <translation>Die Pakete von JetPack müssen alle zur selben Version gehören, doch apt findet eine Mischung vor. Vielleicht ist das System älter als die apt-Quelle von NVIDIA, oder das CUDA oder OpenCV von Ubuntu stört.</translation>
    </message>
    <message>
        <source>Make /etc/apt/sources.list.d/nvidia-l4t-apt-source.list name this board&apos;s release, and remove other CUDA sources. Run sudo apt update and, on NVIDIA&apos;s own kits, sudo apt dist-upgrade. JetPack&apos;s packages fit only the Ubuntu that it came with.</source>
        <translation>Tragen Sie in /etc/apt/sources.list.d/nvidia-l4t-apt-source.list die Version dieses Boards ein, und entfernen Sie andere CUDA-Quellen. Führen Sie sudo apt update aus und, nur auf den Kits von NVIDIA, sudo apt dist-upgrade. Die Pakete von JetPack passen nur zu dem Ubuntu, mit dem es geliefert wurde.</translation>
    </message>
    <message>
        <source>Two packages hold the same file.</source>
        <translation>Zwei Pakete enthalten dieselbe Datei.</translation>
    </message>
    <message>
        <source>Remove ${package}, or install the new one with sudo dpkg -i --force-overwrite. Then run sudo apt --fix-broken install.</source>
        <translation>Entfernen Sie ${package}, oder installieren Sie das neue Paket mit sudo dpkg -i --force-overwrite. Führen Sie dann sudo apt --fix-broken install aus.</translation>
    </message>
    <message>
        <source>A package could not be set up</source>
        <translation>Ein Paket ließ sich nicht einrichten</translation>
    </message>
    <message>
        <source>Its own script failed, or dpkg&apos;s records are damaged. The reason is just above.</source>
        <translation>Sein eigenes Skript ist fehlgeschlagen, oder die Daten von dpkg sind beschädigt. Der Grund steht direkt darüber.</translation>
    </message>
    <message>
        <source>Run sudo dpkg --configure -a and sudo apt --fix-broken install. If it fails again, purge the package and install it anew.</source>
        <translation>Führen Sie sudo dpkg --configure -a und sudo apt --fix-broken install aus. Schlägt es wieder fehl, entfernen Sie das Paket vollständig (purge) und installieren Sie es neu.</translation>
    </message>
    <message>
        <source>dpkg installs only the file that it is given, not the packages that it needs.</source>
        <translation>dpkg installiert nur die angegebene Datei, nicht die Pakete, die sie braucht.</translation>
    </message>
    <message>
        <source>Install ${package} and the others that dpkg names: sudo apt update, then sudo apt --fix-broken install. If apt does not have them, the file is for another Ubuntu: use the package or image made for this JetPack.</source>
        <translation>Installieren Sie ${package} und die anderen, die dpkg nennt: sudo apt update, dann sudo apt --fix-broken install. Hat apt sie nicht, ist die Datei für ein anderes Ubuntu: Nehmen Sie das Paket oder Image für dieses JetPack.</translation>
    </message>
    <message>
        <source>The build uses options or code for x86</source>
        <translation>Der Build nutzt Optionen oder Code für x86</translation>
    </message>
    <message>
        <source>SSE, AVX and their headers exist only on Intel and AMD processors. This board has an ARM processor.</source>
        <translation>SSE, AVX und ihre Header gibt es nur auf Prozessoren von Intel und AMD. Dieses Board hat einen ARM-Prozessor.</translation>
    </message>
    <message>
        <source>Remove the option from the build&apos;s flags, or switch off the x86-only part (such as AVX=0 or USE_SSE=OFF).</source>
        <translation>Entfernen Sie die Option aus den Flags des Builds, oder schalten Sie den x86-Teil ab (etwa mit AVX=0 oder USE_SSE=OFF).</translation>
    </message>
    <message>
        <source>The source takes char to be signed, as on x86. On ARM it is unsigned.</source>
        <translation>Der Quellcode hält char für vorzeichenbehaftet, wie auf x86. Auf ARM ist es vorzeichenlos.</translation>
    </message>
    <message>
        <source>Add -fsigned-char to the compiler&apos;s flags.</source>
        <translation>Fügen Sie -fsigned-char zu den Flags des Compilers hinzu.</translation>
    </message>
    <message>
        <source>nvcc was given an option of gcc&apos;s</source>
        <translation>nvcc hat eine Option von gcc erhalten</translation>
    </message>
    <message>
        <source>nvcc takes an option such as -march=native for its own option -m.</source>
        <translation>nvcc hält eine Option wie -march=native für seine eigene Option -m.</translation>
    </message>
    <message>
        <source>Switch off the setting that adds it, or pass it on with -Xcompiler.</source>
        <translation>Schalten Sie die Einstellung ab, die sie hinzufügt, oder reichen Sie sie mit -Xcompiler weiter.</translation>
    </message>
    <message>
        <source>The build uses options for 32-bit ARM</source>
        <translation>Der Build nutzt Optionen für 32-Bit-ARM</translation>
    </message>
    <message>
        <source>Options such as -mfpu=neon and -mfloat-abi belong to 32-bit ARM. On aarch64, NEON is always on and the compiler refuses them.</source>
        <translation>Optionen wie -mfpu=neon und -mfloat-abi gehören zu 32-Bit-ARM. Auf aarch64 ist NEON immer an, und der Compiler lehnt sie ab.</translation>
    </message>
    <message>
        <source>Remove the option from the build&apos;s flags.</source>
        <translation>Entfernen Sie die Option aus den Flags des Builds.</translation>
    </message>
    <message>
        <source>nvcc was told to make 32-bit code, and this board runs 64-bit code.</source>
        <translation>nvcc soll 32-Bit-Code erzeugen, und dieses Board führt 64-Bit-Code aus.</translation>
    </message>
    <message>
        <source>Take -m32 out of the flags, or set CUDA_64_BIT_DEVICE_CODE=ON. Then build on the board, in a clean folder.</source>
        <translation>Entfernen Sie -m32 aus den Flags, oder setzen Sie CUDA_64_BIT_DEVICE_CODE=ON. Bauen Sie dann auf dem Board, in einem leeren Ordner.</translation>
    </message>
    <message>
        <source>A program or library was built for another processor</source>
        <translation>Ein Programm oder eine Bibliothek wurde für einen anderen Prozessor gebaut</translation>
    </message>
    <message>
        <source>The file named in the message is for x86 or 32-bit ARM, or is otherwise not one that this machine can run or link.</source>
        <translation>Die in der Meldung genannte Datei ist für x86 oder 32-Bit-ARM, oder dieser Rechner kann sie aus anderem Grund nicht ausführen oder linken.</translation>
    </message>
    <message>
        <source>Replace it with the aarch64 build, or compile it on the board. Take NVIDIA&apos;s libraries from JetPack, not from the downloads for PCs. To run a Jetson&apos;s container on a PC, install qemu-user-static there.</source>
        <translation>Ersetzen Sie die Datei durch die aarch64-Variante, oder kompilieren Sie sie auf dem Board. Nehmen Sie die Bibliotheken von NVIDIA aus JetPack, nicht aus den Downloads für PCs. Um einen Jetson-Container auf einem PC auszuführen, installieren Sie dort qemu-user-static.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s flashing tools are programs for x86.</source>
        <translation>Die Flash-Werkzeuge von NVIDIA sind Programme für x86.</translation>
    </message>
    <message>
        <source>Run them on an x86-64 PC with Ubuntu, not on a Jetson or another ARM machine.</source>
        <translation>Führen Sie sie auf einem x86-64-PC mit Ubuntu aus, nicht auf einem Jetson oder einem anderen ARM-Rechner.</translation>
    </message>
    <message>
        <source>A program uses an instruction that this processor lacks</source>
        <translation>Ein Programm nutzt einen Befehl, den dieser Prozessor nicht hat</translation>
    </message>
    <message>
        <source>It was compiled for a newer processor, or guessed this one wrongly. NumPy 1.19.5 does this on a Jetson.</source>
        <translation>Es wurde für einen neueren Prozessor kompiliert oder hat diesen falsch erkannt. Bei NumPy 1.19.5 passiert das auf einem Jetson.</translation>
    </message>
    <message>
        <source>Run export OPENBLAS_CORETYPE=ARMV8, or replace NumPy: python3 -m pip install numpy==1.19.4. Importing torch, cv2 or tensorflow loads NumPy too. If it still crashes, use a build made for this JetPack, not PyPI&apos;s, or compile it here.</source>
        <translation>Führen Sie export OPENBLAS_CORETYPE=ARMV8 aus, oder ersetzen Sie NumPy: python3 -m pip install numpy==1.19.4. Auch der Import von torch, cv2 oder tensorflow lädt NumPy. Stürzt es weiter ab, nehmen Sie einen Build für dieses JetPack, nicht den von PyPI, oder kompilieren Sie hier.</translation>
    </message>
    <message>
        <source>This ONNX Runtime does not know the processor</source>
        <translation>Diese ONNX Runtime kennt den Prozessor nicht</translation>
    </message>
    <message>
        <source>Some releases crash at start on a Jetson&apos;s processor, above all when cores are switched off.</source>
        <translation>Manche Versionen stürzen auf dem Prozessor eines Jetson beim Start ab, vor allem wenn Kerne abgeschaltet sind.</translation>
    </message>
    <message>
        <source>Switch all cores on with the fastest power mode (nvpmodel), or use another release.</source>
        <translation>Schalten Sie mit dem schnellsten Leistungsmodus (nvpmodel) alle Kerne ein, oder nehmen Sie eine andere Version.</translation>
    </message>
    <message>
        <source>A library was loaded too late</source>
        <translation>Eine Bibliothek wurde zu spät geladen</translation>
    </message>
    <message>
        <source>The library named in the message needs thread-local storage that is set aside only when a program starts. This is common with libgomp on aarch64.</source>
        <translation>Die in der Meldung genannte Bibliothek braucht threadlokalen Speicher, der nur beim Programmstart reserviert wird. Bei libgomp auf aarch64 ist das häufig.</translation>
    </message>
    <message>
        <source>Load it first: export LD_PRELOAD with the library&apos;s full path, or import the module that uses it before any other.</source>
        <translation>Laden Sie sie zuerst: Exportieren Sie LD_PRELOAD mit ihrem vollen Pfad, oder importieren Sie das Modul, das sie nutzt, vor allen anderen.</translation>
    </message>
    <message>
        <source>Here that is: export LD_PRELOAD=${library}</source>
        <translation>Hier heißt das: export LD_PRELOAD=${library}</translation>
    </message>
    <message>
        <source>Intel&apos;s MKL and OpenMP exist only for x86.</source>
        <translation>MKL und OpenMP von Intel gibt es nur für x86.</translation>
    </message>
    <message>
        <source>Switch them off and use OpenBLAS. For CTranslate2: -DWITH_MKL=OFF -DOPENMP_RUNTIME=COMP.</source>
        <translation>Schalten Sie beide ab und nutzen Sie OpenBLAS. Für CTranslate2: -DWITH_MKL=OFF -DOPENMP_RUNTIME=COMP.</translation>
    </message>
    <message>
        <source>A Python module is missing</source>
        <translation>Ein Python-Modul fehlt</translation>
    </message>
    <message>
        <source>The Python that ran does not have a module that the build or the import needs. It may be installed for another Python or another user.</source>
        <translation>Dem verwendeten Python fehlt ein Modul, das der Build oder der Import braucht. Vielleicht ist es für ein anderes Python oder einen anderen Benutzer installiert.</translation>
    </message>
    <message>
        <source>Install its package with the same interpreter: python3 -m pip install NAME. Upgrade an old pip first: python3 -m pip install --upgrade pip. If the module is part of the project, build that first, as its instructions say, and run from its folder.</source>
        <translation>Installieren Sie sein Paket mit demselben Interpreter: python3 -m pip install NAME. Aktualisieren Sie zuvor ein altes pip: python3 -m pip install --upgrade pip. Gehört das Modul zum Projekt, bauen Sie dieses zuerst nach seiner Anleitung, und starten Sie aus seinem Ordner.</translation>
    </message>
    <message>
        <source>The module is ${module}.</source>
        <translation>Das Modul heißt ${module}.</translation>
    </message>
    <message>
        <source>If its package is installed, that is of another release, or you are in its source folder: install the built wheel and run from elsewhere.</source>
        <translation>Ist sein Paket installiert, hat es eine andere Version, oder Sie befinden sich in dessen Quellcode-Ordner: Installieren Sie das gebaute Wheel und starten Sie aus einem anderen Ordner.</translation>
    </message>
    <message>
        <source>Its package is ${pip_name}.</source>
        <translation>Sein Paket heißt ${pip_name}.</translation>
    </message>
    <message>
        <source>Install Cython first: python3 -m pip install --upgrade pip cython. Then try again. An old package may need &apos;cython&lt;3&apos;.</source>
        <translation>Installieren Sie zuerst Cython: python3 -m pip install --upgrade pip cython. Versuchen Sie es dann erneut. Ein altes Paket braucht eventuell &apos;cython&lt;3&apos;.</translation>
    </message>
    <message>
        <source>The package needs another version of Python</source>
        <translation>Das Paket braucht eine andere Python-Version</translation>
    </message>
    <message>
        <source>This release was written for a newer or an older Python than the one that ran it.</source>
        <translation>Diese Version wurde für ein neueres oder älteres Python geschrieben als das verwendete.</translation>
    </message>
    <message>
        <source>Install a release of the package that supports this Python (most often an older one), or use the Python that it asks for, in a virtual environment. A compiled module must be built for the very Python that runs it. Check that the command does not start Python 2.</source>
        <translation>Installieren Sie eine Version des Pakets, die dieses Python unterstützt (meist eine ältere), oder nehmen Sie das verlangte Python in einer virtuellen Umgebung. Ein kompiliertes Modul muss für genau das Python gebaut sein, das es ausführt. Prüfen Sie, dass der Befehl nicht Python 2 startet.</translation>
    </message>
    <message>
        <source>JetPack&apos;s TensorRT and NVIDIA&apos;s wheels are for Python ${jetpack_python}.</source>
        <translation>Das TensorRT von JetPack und die Wheels von NVIDIA sind für Python ${jetpack_python}.</translation>
    </message>
    <message>
        <source>pip offers older releases of this package but not the one asked for. Most often the newer ones need a newer Python; otherwise they have no build for this processor.</source>
        <translation>pip bietet ältere Versionen dieses Pakets an, aber nicht die verlangte. Meist brauchen die neueren ein neueres Python; sonst gibt es sie nicht für diesen Prozessor.</translation>
    </message>
    <message>
        <source>Current releases need Python 3.8 or newer.</source>
        <translation>Aktuelle Versionen brauchen Python 3.8 oder neuer.</translation>
    </message>
    <message>
        <source>This code is written for Python 2, and Python 3 ran it.</source>
        <translation>Dieser Code ist für Python 2 geschrieben und wurde mit Python 3 ausgeführt.</translation>
    </message>
    <message>
        <source>Run it with python2, or port it (2to3 does most of that), or use a newer release of it.</source>
        <translation>Führen Sie ihn mit python2 aus, portieren Sie ihn (2to3 erledigt das meiste), oder nehmen Sie eine neuere Version.</translation>
    </message>
    <message>
        <source>This code is written for Python 3, and Python 2 ran it.</source>
        <translation>Dieser Code ist für Python 3 geschrieben und wurde mit Python 2 ausgeführt.</translation>
    </message>
    <message>
        <source>Use python3 and python3 -m pip in place of python and pip. If it has to be Python 2, pin the package&apos;s last release for it.</source>
        <translation>Verwenden Sie python3 und python3 -m pip statt python und pip. Muss es Python 2 sein, legen Sie die letzte Version des Pakets dafür fest.</translation>
    </message>
    <message>
        <source>No wheel fits this Python and processor</source>
        <translation>Kein Wheel passt zu diesem Python und Prozessor</translation>
    </message>
    <message>
        <source>A wheel&apos;s name says which Python (such as cp38) and which processor (such as aarch64) it is for. This one does not fit, or none that fits is published.</source>
        <translation>Der Name eines Wheels nennt das Python (etwa cp38) und den Prozessor (etwa aarch64), für die es gedacht ist. Dieses passt nicht, oder es ist kein passendes veröffentlicht.</translation>
    </message>
    <message>
        <source>Use the aarch64 wheel for this Python, and install it with that Python: python3 -m pip install FILE. Upgrade an old pip. If there is no such wheel, try another release or a newer Python, or build one from source.</source>
        <translation>Nehmen Sie das aarch64-Wheel für dieses Python und installieren Sie es damit: python3 -m pip install DATEI. Aktualisieren Sie ein altes pip. Gibt es kein solches Wheel, versuchen Sie eine andere Version oder ein neueres Python, oder bauen Sie es aus dem Quellcode.</translation>
    </message>
    <message>
        <source>A module was built for another NumPy</source>
        <translation>Ein Modul wurde für ein anderes NumPy gebaut</translation>
    </message>
    <message>
        <source>A compiled module works only with the NumPy that it was built for, and NumPy 2 broke with NumPy 1.</source>
        <translation>Ein kompiliertes Modul funktioniert nur mit dem NumPy, für das es gebaut wurde, und NumPy 2 ist mit NumPy 1 nicht kompatibel.</translation>
    </message>
    <message>
        <source>Go back to NumPy 1: python3 -m pip install &apos;numpy&lt;2&apos;. If yours is older than the module&apos;s, upgrade it instead, or rebuild the module with the installed one.</source>
        <translation>Kehren Sie zu NumPy 1 zurück: python3 -m pip install &apos;numpy&lt;2&apos;. Ist Ihres älter als das des Moduls, aktualisieren Sie es stattdessen, oder bauen Sie das Modul mit dem installierten neu.</translation>
    </message>
    <message>
        <source>JetPack&apos;s own packages work with NumPy ${jetpack_numpy}.</source>
        <translation>Die Pakete von JetPack funktionieren mit NumPy ${jetpack_numpy}.</translation>
    </message>
    <message>
        <source>It needs a package that must be made for this GPU</source>
        <translation>Es braucht ein Paket, das für diese GPU gemacht sein muss</translation>
    </message>
    <message>
        <source>pip would have taken that package from PyPI, whose builds cannot use a Jetson&apos;s GPU. Nothing was installed.</source>
        <translation>pip hätte dieses Paket von PyPI geholt, dessen Builds die GPU eines Jetson nicht nutzen können. Es wurde nichts installiert.</translation>
    </message>
    <message>
        <source>Make that package a part of the job, so that Jetwright installs a build for this board.</source>
        <translation>Nehmen Sie dieses Paket in den Job auf, damit Jetwright einen Build für dieses Board installiert.</translation>
    </message>
    <message>
        <source>A warning was treated as an error</source>
        <translation>Eine Warnung wurde als Fehler behandelt</translation>
    </message>
    <message>
        <source>The project builds with -Werror, and this compiler or library warns where its authors&apos; did not.</source>
        <translation>Das Projekt baut mit -Werror, und dieser Compiler oder diese Bibliothek warnt an einer Stelle, an der es bei den Autoren keine Warnung gab.</translation>
    </message>
    <message>
        <source>Take -Werror out, or add -Wno-error. For ONNX Runtime, pass --compile_no_warning_as_error, or in old releases set onnxruntime_DEV_MODE=OFF.</source>
        <translation>Entfernen Sie -Werror, oder ergänzen Sie -Wno-error. Übergeben Sie bei ONNX Runtime --compile_no_warning_as_error, oder setzen Sie in alten Versionen onnxruntime_DEV_MODE=OFF.</translation>
    </message>
    <message>
        <source>The build folder holds damaged or outdated files</source>
        <translation>Der Build-Ordner enthält beschädigte oder veraltete Dateien</translation>
    </message>
    <message>
        <source>An earlier build was cut short, or was made with other settings or in another place.</source>
        <translation>Ein früherer Build wurde unterbrochen oder lief mit anderen Einstellungen oder an einem anderen Ort.</translation>
    </message>
    <message>
        <source>Delete the file that the message names, or the whole build folder, and build again.</source>
        <translation>Löschen Sie die Datei, die die Meldung nennt, oder den ganzen Build-Ordner, und bauen Sie erneut.</translation>
    </message>
    <message>
        <source>This source is for another release of a library</source>
        <translation>Dieser Quellcode ist für eine andere Version einer Bibliothek</translation>
    </message>
    <message>
        <source>It uses a part of the library that the installed release has changed or not yet got.</source>
        <translation>Er nutzt einen Teil der Bibliothek, der in der installierten Version geändert oder noch nicht enthalten ist.</translation>
    </message>
    <message>
        <source>Build the release or branch of the source that is made for the installed library, or install the release of the library that it names.</source>
        <translation>Bauen Sie die Version oder den Branch des Quellcodes für die installierte Bibliothek, oder installieren Sie die Version der Bibliothek, die er nennt.</translation>
    </message>
    <message>
        <source>The library is PyTorch.</source>
        <translation>Die Bibliothek ist PyTorch.</translation>
    </message>
    <message>
        <source>The library is FFmpeg. You can also build without it: WITH_FFMPEG=OFF for OpenCV, has_ffmpeg = False in torchvision&apos;s setup.py.</source>
        <translation>Die Bibliothek ist FFmpeg. Sie können auch ohne sie bauen: WITH_FFMPEG=OFF für OpenCV, has_ffmpeg = False in setup.py von torchvision.</translation>
    </message>
    <message>
        <source>The library is ${library}.</source>
        <translation>Die Bibliothek ist ${library}.</translation>
    </message>
    <message>
        <source>On ARM, CUDA&apos;s header cuda_gl_interop.h does not include OpenGL&apos;s by itself.</source>
        <translation>Auf ARM bindet der CUDA-Header cuda_gl_interop.h den von OpenGL nicht selbst ein.</translation>
    </message>
    <message>
        <source>Edit /usr/local/cuda/include/cuda_gl_interop.h so that it always includes GL/gl.h, or build with WITH_OPENGL=OFF.</source>
        <translation>Ändern Sie /usr/local/cuda/include/cuda_gl_interop.h so, dass GL/gl.h immer eingebunden wird, oder bauen Sie mit WITH_OPENGL=OFF.</translation>
    </message>
    <message>
        <source>This old release uses xlocale.h, which newer C libraries have dropped.</source>
        <translation>Diese alte Version nutzt xlocale.h, das es in neueren C-Bibliotheken nicht mehr gibt.</translation>
    </message>
    <message>
        <source>Use a newer release, or run sudo ln -s /usr/include/locale.h /usr/include/xlocale.h.</source>
        <translation>Nehmen Sie eine neuere Version, oder führen Sie sudo ln -s /usr/include/locale.h /usr/include/xlocale.h aus.</translation>
    </message>
    <message>
        <source>opencv and opencv_contrib are of different releases, or the path to the extra modules is wrong.</source>
        <translation>opencv und opencv_contrib haben verschiedene Versionen, oder der Pfad zu den Zusatzmodulen ist falsch.</translation>
    </message>
    <message>
        <source>Check out the same tag of both, set OPENCV_EXTRA_MODULES_PATH to opencv_contrib/modules, and start from a clean build folder.</source>
        <translation>Checken Sie bei beiden dasselbe Tag aus, setzen Sie OPENCV_EXTRA_MODULES_PATH auf opencv_contrib/modules, und beginnen Sie mit einem sauberen Build-Ordner.</translation>
    </message>
    <message>
        <source>A library is not linked, or is of another release than its headers</source>
        <translation>Eine Bibliothek ist nicht gelinkt oder hat eine andere Version als ihre Header</translation>
    </message>
    <message>
        <source>The linker misses functions of the library ${library}.</source>
        <translation>Dem Linker fehlen Funktionen der Bibliothek ${library}.</translation>
    </message>
    <message>
        <source>The source is not what the recipe expects</source>
        <translation>Der Quellcode ist anders, als das Rezept erwartet</translation>
    </message>
    <message>
        <source>An edit or a patch found nothing to change. This version of the source differs from those that the recipe was written for.</source>
        <translation>Eine Ersetzung oder ein Patch fand nichts zu ändern. Diese Quellcode-Version weicht von denen ab, für die das Rezept geschrieben wurde.</translation>
    </message>
    <message>
        <source>Choose a version that the recipe lists, or adapt the edit in a copy of the recipe.</source>
        <translation>Wählen Sie eine Version, die das Rezept aufführt, oder passen Sie die Ersetzung in einer Kopie des Rezepts an.</translation>
    </message>
    <message>
        <source>A patch was written for another version of the source, or has been applied already.</source>
        <translation>Ein Patch wurde für eine andere Version des Quellcodes geschrieben oder ist schon angewendet.</translation>
    </message>
    <message>
        <source>Start from a clean copy of the version that the patch is for, or adapt the patch.</source>
        <translation>Beginnen Sie mit einer sauberen Kopie der Version, für die der Patch gedacht ist, oder passen Sie den Patch an.</translation>
    </message>
    <message>
        <source>The source has no such version</source>
        <translation>Diese Version des Quellcodes gibt es nicht</translation>
    </message>
    <message>
        <source>The branch or tag was renamed, or has not been released.</source>
        <translation>Der Branch oder das Tag wurde umbenannt oder ist noch nicht veröffentlicht.</translation>
    </message>
    <message>
        <source>List those that exist with git ls-remote, and name one of them.</source>
        <translation>Listen Sie die vorhandenen mit git ls-remote auf, und wählen Sie daraus.</translation>
    </message>
    <message>
        <source>This project is now built with CMake</source>
        <translation>Dieses Projekt wird jetzt mit CMake gebaut</translation>
    </message>
    <message>
        <source>The guide that you follow is older than the source.</source>
        <translation>Die Anleitung, der Sie folgen, ist älter als der Quellcode.</translation>
    </message>
    <message>
        <source>Follow the project&apos;s present instructions. For llama.cpp, configure with cmake -B build -DGGML_CUDA=ON.</source>
        <translation>Folgen Sie der aktuellen Anleitung des Projekts. Konfigurieren Sie llama.cpp mit cmake -B build -DGGML_CUDA=ON.</translation>
    </message>
    <message>
        <source>A script has Windows line ends</source>
        <translation>Ein Skript hat Windows-Zeilenenden</translation>
    </message>
    <message>
        <source>It was saved or checked out on Windows.</source>
        <translation>Es wurde unter Windows gespeichert oder ausgecheckt.</translation>
    </message>
    <message>
        <source>Convert it with dos2unix, or clone the project on the board.</source>
        <translation>Wandeln Sie es mit dos2unix um, oder klonen Sie das Projekt auf dem Board.</translation>
    </message>
    <message>
        <source>Python reads text as ASCII</source>
        <translation>Python liest Text als ASCII</translation>
    </message>
    <message>
        <source>No UTF-8 locale is set, as is usual in a container.</source>
        <translation>Es ist keine UTF-8-Locale gesetzt, wie in Containern üblich.</translation>
    </message>
    <message>
        <source>Run export LC_ALL=C.UTF-8.</source>
        <translation>Führen Sie export LC_ALL=C.UTF-8 aus.</translation>
    </message>
    <message>
        <source>The code or model is for another release of TensorFlow. TensorFlow 2 dropped sessions and tensorflow.contrib.</source>
        <translation>Der Code oder das Modell ist für eine andere Version von TensorFlow. Mit TensorFlow 2 entfielen Sessions und tensorflow.contrib.</translation>
    </message>
    <message>
        <source>Install the TensorFlow that it was made with (NVIDIA has 1.15 up to JetPack 5), or use tf.compat.v1.</source>
        <translation>Installieren Sie das damals verwendete TensorFlow (NVIDIA bietet 1.15 bis JetPack 5 an), oder nutzen Sie tf.compat.v1.</translation>
    </message>
    <message>
        <source>Yocto&apos;s layers are of different releases, or one is missing.</source>
        <translation>Die Layer von Yocto haben verschiedene Versionen, oder einer fehlt.</translation>
    </message>
    <message>
        <source>Check out the same release branch of every layer, and check MACHINE and bblayers.conf.</source>
        <translation>Checken Sie bei jedem Layer denselben Release-Branch aus, und prüfen Sie MACHINE und bblayers.conf.</translation>
    </message>
    <message>
        <source>The build wants NCCL, which joins several GPUs and is not part of JetPack.</source>
        <translation>Der Build verlangt NCCL, das mehrere GPUs verbindet und nicht zu JetPack gehört.</translation>
    </message>
    <message>
        <source>Switch it off (USE_NCCL=0; for Bazel, --config=nonccl), or use a build made for Jetson.</source>
        <translation>Schalten Sie es ab (USE_NCCL=0; für Bazel --config=nonccl), oder nehmen Sie einen Build für Jetson.</translation>
    </message>
    <message>
        <source>A file or folder is not where it is expected</source>
        <translation>Eine Datei oder ein Ordner ist nicht am erwarteten Ort</translation>
    </message>
    <message>
        <source>The path is wrong or meant for another folder, or an earlier step did not make the file.</source>
        <translation>Der Pfad ist falsch oder für einen anderen Ordner gedacht, oder ein früherer Schritt hat die Datei nicht erzeugt.</translation>
    </message>
    <message>
        <source>Check that the file is there, that the step which makes it has succeeded, and that you run the command from the folder that it expects.</source>
        <translation>Prüfen Sie, ob die Datei vorhanden ist, ob der Schritt gelungen ist, der sie erzeugt, und ob Sie den Befehl in dem Ordner ausführen, den er erwartet.</translation>
    </message>
    <message>
        <source>Let the build finish before you install. If the file belongs to the source, clone it again on the board, on ext4: Windows and its file systems lose links, and names that differ only in case.</source>
        <translation>Lassen Sie den Build vor der Installation fertig werden. Gehört die Datei zum Quellcode, klonen Sie ihn auf dem Board neu, auf ext4: Windows und seine Dateisysteme verlieren Links und Namen, die sich nur in der Großschreibung unterscheiden.</translation>
    </message>
    <message>
        <source>Darknet ran without an error and found nothing. On a Jetson this happens when a cuDNN that was copied into /usr/local/cuda by hand hides JetPack&apos;s own.</source>
        <translation>Darknet lief fehlerfrei und hat nichts erkannt. Auf einem Jetson passiert das, wenn ein von Hand nach /usr/local/cuda kopiertes cuDNN das von JetPack verdeckt.</translation>
    </message>
    <message>
        <source>The configure step went on without CUDA, so the result would not have used the GPU. Its reason is further up in the log.</source>
        <translation>Der configure-Schritt lief ohne CUDA weiter, das Ergebnis hätte die GPU also nicht genutzt. Der Grund steht weiter oben im Log.</translation>
    </message>
    <message>
        <source>The board ran out of memory</source>
        <translation>Dem Board ging der Arbeitsspeicher aus</translation>
    </message>
    <message>
        <source>A compiler or another program needed more memory than was free, so it failed or the kernel ended it.</source>
        <translation>Ein Compiler oder ein anderes Programm brauchte mehr Arbeitsspeicher, als frei war, und brach ab oder wurde vom Kernel beendet.</translation>
    </message>
    <message>
        <source>Run fewer jobs at once, add swap on disk (about 8 GB for large builds; zram is not enough) and close the desktop. Finished work is kept.</source>
        <translation>Führen Sie weniger Jobs gleichzeitig aus, legen Sie Swap auf dem Datenträger an (etwa 8 GB für große Builds; zram reicht nicht) und schließen Sie den Desktop. Fertige Arbeit bleibt erhalten.</translation>
    </message>
    <message>
        <source>If a model was running or being converted, use a smaller model, batch or TensorRT workspace, and fewer workers.</source>
        <translation>Lief ein Modell oder wurde es umgewandelt, nehmen Sie ein kleineres Modell, einen kleineren Batch oder TensorRT-Workspace und weniger Worker.</translation>
    </message>
    <message>
        <source>The model does not fit. The GPU shares the board&apos;s RAM, and cannot use swap.</source>
        <translation>Das Modell passt nicht in den Speicher. Die GPU nutzt den Arbeitsspeicher des Boards mit und kann keinen Swap verwenden.</translation>
    </message>
    <message>
        <source>Use a smaller or quantised model, and a smaller batch, image or context. Close the desktop and other programs, and drop the page cache: sudo sysctl vm.drop_caches=3.</source>
        <translation>Nehmen Sie ein kleineres oder quantisiertes Modell, und verkleinern Sie Batch, Bild oder Kontext. Schließen Sie den Desktop und andere Programme, und leeren Sie den Page-Cache: sudo sysctl vm.drop_caches=3.</translation>
    </message>
    <message>
        <source>Shared memory ran out</source>
        <translation>Das Shared Memory ist voll</translation>
    </message>
    <message>
        <source>PyTorch&apos;s data loader passes batches through /dev/shm, which is small in a container.</source>
        <translation>Der Data Loader von PyTorch reicht Batches über /dev/shm weiter, das in einem Container klein ist.</translation>
    </message>
    <message>
        <source>Start the container with --ipc=host or a larger --shm-size, or use fewer workers.</source>
        <translation>Starten Sie den Container mit --ipc=host oder einem größeren Wert für --shm-size, oder nutzen Sie weniger Worker.</translation>
    </message>
    <message>
        <source>The disk is full</source>
        <translation>Der Datenträger ist voll</translation>
    </message>
    <message>
        <source>There was no room left where the build, its temporary files or the packages are written.</source>
        <translation>Dort, wohin der Build, seine temporären Dateien oder die Pakete geschrieben werden, war kein Platz mehr.</translation>
    </message>
    <message>
        <source>Free some space (apt clean, old builds, downloaded .deb files) or build on a larger disk such as an SSD. Check /tmp too, with df -h. For Docker, run docker system prune, or move its data-root to the larger disk. Pruning deletes stopped containers.</source>
        <translation>Schaffen Sie Platz (apt clean, alte Builds, heruntergeladene .deb-Dateien), oder bauen Sie auf einem größeren Datenträger wie einer SSD. Prüfen Sie mit df -h auch /tmp. Führen Sie für Docker docker system prune aus, oder verlegen Sie dessen data-root auf den größeren Datenträger. Dabei löscht prune gestoppte Container.</translation>
    </message>
    <message>
        <source>Permission was denied</source>
        <translation>Der Zugriff wurde verweigert</translation>
    </message>
    <message>
        <source>This user may not write to, open or run the file, folder or socket named in the message.</source>
        <translation>Dieser Benutzer darf die Datei, den Ordner oder den Socket aus der Meldung nicht beschreiben, öffnen oder ausführen.</translation>
    </message>
    <message>
        <source>Install into a virtual environment or with --user, or use sudo for a system folder. If an earlier sudo left files that belong to root, give them back with chown. For a socket or device, join its group and log in again.</source>
        <translation>Installieren Sie in eine virtuelle Umgebung oder mit --user, oder nutzen Sie sudo für einen Systemordner. Hat ein früheres sudo Dateien hinterlassen, die root gehören, holen Sie sie mit chown zurück. Treten Sie bei einem Socket oder Gerät dessen Gruppe bei und melden Sie sich neu an.</translation>
    </message>
    <message>
        <source>Make the script executable with chmod +x, or start it with bash.</source>
        <translation>Machen Sie das Skript mit chmod +x ausführbar, oder starten Sie es mit bash.</translation>
    </message>
    <message>
        <source>Join the group docker (sudo usermod -aG docker $USER) and log in again, or use sudo.</source>
        <translation>Treten Sie der Gruppe docker bei (sudo usermod -aG docker $USER) und melden Sie sich neu an, oder nutzen Sie sudo.</translation>
    </message>
    <message>
        <source>Join the device&apos;s group (gpio, i2c or dialout) with sudo usermod -aG, and log in again. Jetson.GPIO also needs its 99-gpio.rules in /etc/udev/rules.d, and /dev/ttyTHS needs the service nvgetty stopped.</source>
        <translation>Treten Sie mit sudo usermod -aG der Gruppe des Geräts bei (gpio, i2c oder dialout), und melden Sie sich neu an. Jetson.GPIO braucht außerdem seine Datei 99-gpio.rules in /etc/udev/rules.d, und für /dev/ttyTHS muss der Dienst nvgetty beendet sein.</translation>
    </message>
    <message>
        <source>This user may not open the USB device</source>
        <translation>Dieser Benutzer darf das USB-Gerät nicht öffnen</translation>
    </message>
    <message>
        <source>The device is reserved for root until a udev rule opens it to a group. An unplugged device can give the same message.</source>
        <translation>Das Gerät ist root vorbehalten, bis eine udev-Regel es für eine Gruppe freigibt. Ein abgezogenes Gerät kann dieselbe Meldung auslösen.</translation>
    </message>
    <message>
        <source>Install the device&apos;s udev rules, join the group that they name (often plugdev or dialout), reload the rules, log in again and replug the device.</source>
        <translation>Installieren Sie die udev-Regeln des Geräts, treten Sie der dort genannten Gruppe bei (oft plugdev oder dialout), laden Sie die Regeln neu, melden Sie sich neu an und stecken Sie das Gerät neu ein.</translation>
    </message>
    <message>
        <source>The card or drive reports errors</source>
        <translation>Die Karte oder das Laufwerk meldet Fehler</translation>
    </message>
    <message>
        <source>It is worn, badly seated or short of power, or its file system was damaged by a power cut.</source>
        <translation>Der Datenträger ist abgenutzt, sitzt schlecht oder bekommt zu wenig Strom, oder ein Stromausfall hat sein Dateisystem beschädigt.</translation>
    </message>
    <message>
        <source>Save your files. Check it with fsck from another system, and if the errors come back, flash a new one.</source>
        <translation>Sichern Sie Ihre Dateien. Prüfen Sie den Datenträger von einem anderen System aus mit fsck, und flashen Sie einen neuen, wenn die Fehler wiederkommen.</translation>
    </message>
    <message>
        <source>The board is short of power</source>
        <translation>Das Board bekommt zu wenig Strom</translation>
    </message>
    <message>
        <source>It drew more current than its supply or its power mode allows, and slowed down.</source>
        <translation>Es zog mehr Strom, als sein Netzteil oder sein Leistungsmodus erlaubt, und wurde gedrosselt.</translation>
    </message>
    <message>
        <source>Use a stronger supply (on a Nano, 5 V and 4 A at the barrel jack), or a lower power mode with nvpmodel.</source>
        <translation>Nehmen Sie ein stärkeres Netzteil (beim Nano 5 V und 4 A an der Hohlbuchse), oder wählen Sie mit nvpmodel einen sparsameren Leistungsmodus.</translation>
    </message>
    <message>
        <source>Another program is using it</source>
        <translation>Ein anderes Programm verwendet es</translation>
    </message>
    <message>
        <source>The port, device or name is held by another program, often an earlier run of this one.</source>
        <translation>Der Port, das Gerät oder der Name wird von einem anderen Programm belegt, oft von einem früheren Lauf dieses Programms.</translation>
    </message>
    <message>
        <source>End that program or container, or choose another port or name. sudo lsof shows who holds it. A serial port may be held by the service nvgetty.</source>
        <translation>Beenden Sie dieses Programm oder diesen Container, oder wählen Sie einen anderen Port oder Namen. sudo lsof zeigt, wer es belegt. Einen seriellen Port kann der Dienst nvgetty belegen.</translation>
    </message>
    <message>
        <source>TensorRT lacks an operator of this model</source>
        <translation>TensorRT fehlt ein Operator dieses Modells</translation>
    </message>
    <message>
        <source>The model uses an operator, a data type or an option that this release of TensorRT cannot import.</source>
        <translation>Das Modell nutzt einen Operator, einen Datentyp oder eine Option, die diese Version von TensorRT nicht importieren kann.</translation>
    </message>
    <message>
        <source>Move to a newer TensorRT, which comes with a newer JetPack, or export the model without the operator (try another opset, or simplify it with onnxsim). For a project&apos;s own operator, build and load its plugin.</source>
        <translation>Wechseln Sie zu einem neueren TensorRT, das mit einem neueren JetPack kommt, oder exportieren Sie das Modell ohne den Operator (versuchen Sie ein anderes Opset, oder vereinfachen Sie es mit onnxsim). Bauen und laden Sie für einen projekteigenen Operator dessen Plugin.</translation>
    </message>
    <message>
        <source>The operator is ${operator}.</source>
        <translation>Der Operator heißt ${operator}.</translation>
    </message>
    <message>
        <source>This board has TensorRT ${tensorrt}.</source>
        <translation>Dieses Board hat TensorRT ${tensorrt}.</translation>
    </message>
    <message>
        <source>Export the model with float32 or int32 in place of that type (such as double or uint8), or change it with onnx-graphsurgeon. A newer TensorRT knows more types.</source>
        <translation>Exportieren Sie das Modell mit float32 oder int32 statt dieses Typs (etwa double oder uint8), oder ändern Sie ihn mit onnx-graphsurgeon. Ein neueres TensorRT kennt mehr Typen.</translation>
    </message>
    <message>
        <source>A TensorRT plugin is not loaded</source>
        <translation>Ein TensorRT-Plugin ist nicht geladen</translation>
    </message>
    <message>
        <source>The engine needs a plugin that the program has not registered.</source>
        <translation>Die Engine braucht ein Plugin, das das Programm nicht registriert hat.</translation>
    </message>
    <message>
        <source>Call trt.init_libnvinfer_plugins(logger, &apos;&apos;) (in C++, initLibNvInferPlugins) before loading the engine, and load the library of any plugin of your own.</source>
        <translation>Rufen Sie vor dem Laden der Engine trt.init_libnvinfer_plugins(logger, &apos;&apos;) auf (in C++ initLibNvInferPlugins), und laden Sie die Bibliotheken Ihrer eigenen Plugins.</translation>
    </message>
    <message>
        <source>This TensorRT engine was made elsewhere</source>
        <translation>Diese TensorRT-Engine wurde anderswo gebaut</translation>
    </message>
    <message>
        <source>An engine works only with the TensorRT release and the GPU that built it. A damaged file gives the same message.</source>
        <translation>Eine Engine funktioniert nur mit der TensorRT-Version und der GPU, mit denen sie gebaut wurde. Eine beschädigte Datei führt zur selben Meldung.</translation>
    </message>
    <message>
        <source>Delete it and build it again from the ONNX model, on this board and in the environment that runs it: /usr/src/tensorrt/bin/trtexec --onnx=MODEL --saveEngine=FILE. An engine from Ultralytics starts with a header that only Ultralytics reads.</source>
        <translation>Löschen Sie sie und bauen Sie sie aus dem ONNX-Modell neu, auf diesem Board und in der Umgebung, in der sie läuft: /usr/src/tensorrt/bin/trtexec --onnx=MODELL --saveEngine=DATEI. Eine Engine von Ultralytics beginnt mit einem Header, den nur Ultralytics liest.</translation>
    </message>
    <message>
        <source>This code is for another release of TensorRT</source>
        <translation>Dieser Code ist für eine andere Version von TensorRT</translation>
    </message>
    <message>
        <source>TensorRT 8 and 10 each removed calls, and TensorRT cannot be changed apart from JetPack.</source>
        <translation>Mit TensorRT 8 und 10 entfielen jeweils Aufrufe, und TensorRT lässt sich nur zusammen mit JetPack wechseln.</translation>
    </message>
    <message>
        <source>Use a release or branch of the code that is made for this TensorRT, or the JetPack that the code is made for.</source>
        <translation>Nehmen Sie eine Version oder einen Branch des Codes für dieses TensorRT, oder das JetPack, für das der Code gemacht ist.</translation>
    </message>
    <message>
        <source>JetPack&apos;s TensorRT is ${jetpack_tensorrt}.</source>
        <translation>JetPack enthält TensorRT ${jetpack_tensorrt}.</translation>
    </message>
    <message>
        <source>Or port it: set_memory_pool_limit replaces max_workspace_size, build_serialized_network replaces build_engine, and named tensors with execute_async_v3 (enqueueV3) replace bindings.</source>
        <translation>Oder portieren Sie den Code: set_memory_pool_limit ersetzt max_workspace_size, build_serialized_network ersetzt build_engine, und benannte Tensoren mit execute_async_v3 (enqueueV3) ersetzen die Bindings.</translation>
    </message>
    <message>
        <source>TensorRT could not build the engine</source>
        <translation>TensorRT konnte die Engine nicht bauen</translation>
    </message>
    <message>
        <source>It found no way to run a layer. Most often it has too little memory for its workspace; otherwise the layer does not work at this precision.</source>
        <translation>Es fand keinen Weg, eine Schicht auszuführen. Meist hat es zu wenig Speicher für seinen Workspace; sonst funktioniert die Schicht mit dieser Genauigkeit nicht.</translation>
    </message>
    <message>
        <source>Close other programs, change the workspace (trtexec: --memPoolSize=workspace:2048, before TensorRT 8.4 --workspace=2048), and lower the batch or image size. Then try without INT8 or FP16, a simplified model or a newer JetPack.</source>
        <translation>Schließen Sie andere Programme, ändern Sie den Workspace (trtexec: --memPoolSize=workspace:2048, vor TensorRT 8.4 --workspace=2048), und verringern Sie die Batch- oder Bildgröße. Versuchen Sie es danach ohne INT8 oder FP16, mit einem vereinfachten Modell oder mit einem neueren JetPack.</translation>
    </message>
    <message>
        <source>The builder gave no engine back. Its reason is in its own log, further up.</source>
        <translation>Der Builder hat keine Engine geliefert. Der Grund steht weiter oben in seinem eigenen Log.</translation>
    </message>
    <message>
        <source>Try the ONNX model with trtexec --verbose. Most often an operator is not supported, or memory is short.</source>
        <translation>Testen Sie das ONNX-Modell mit trtexec --verbose. Meist wird ein Operator nicht unterstützt, oder der Arbeitsspeicher ist knapp.</translation>
    </message>
    <message>
        <source>The model has inputs of variable size, and the engine was not told which sizes to expect.</source>
        <translation>Das Modell hat Eingaben variabler Größe, und der Engine wurde nicht angegeben, welche Größen zu erwarten sind.</translation>
    </message>
    <message>
        <source>Export it with fixed sizes, or give an optimization profile that covers your input (trtexec: --minShapes, --optShapes and --maxShapes).</source>
        <translation>Exportieren Sie es mit festen Größen, oder geben Sie ein Optimierungsprofil an, das Ihre Eingabe abdeckt (trtexec: --minShapes, --optShapes und --maxShapes).</translation>
    </message>
    <message>
        <source>The ONNX parser needs a network with an explicit batch size.</source>
        <translation>Der ONNX-Parser braucht ein Netz mit expliziter Batch-Größe.</translation>
    </message>
    <message>
        <source>Make the network with the flag EXPLICIT_BATCH (trtexec: --explicitBatch).</source>
        <translation>Erstellen Sie das Netz mit dem Flag EXPLICIT_BATCH (trtexec: --explicitBatch).</translation>
    </message>
    <message>
        <source>This board has no DLA, or the DLA cannot run a layer. Orin Nano, Nano, TX1, TX2 and Thor have none.</source>
        <translation>Dieses Board hat keinen DLA, oder der DLA kann eine Schicht nicht ausführen. Orin Nano, Nano, TX1, TX2 und Thor haben keinen.</translation>
    </message>
    <message>
        <source>Build for the GPU, or allow the fallback (trtexec: --allowGPUFallback).</source>
        <translation>Bauen Sie für die GPU, oder erlauben Sie das Ausweichen auf sie (trtexec: --allowGPUFallback).</translation>
    </message>
    <message>
        <source>INT8 needs calibration data, and a GPU that has INT8. Nano, TX1 and TX2 have not.</source>
        <translation>INT8 braucht Kalibrierdaten und eine GPU, die INT8 beherrscht. Nano, TX1 und TX2 können das nicht.</translation>
    </message>
    <message>
        <source>Give it calibration images or a calibration cache, or use FP16.</source>
        <translation>Geben Sie Kalibrierbilder oder einen Kalibrier-Cache an, oder nutzen Sie FP16.</translation>
    </message>
    <message>
        <source>This TensorRT cannot run one of the layers in INT8.</source>
        <translation>Dieses TensorRT kann eine der Schichten nicht in INT8 ausführen.</translation>
    </message>
    <message>
        <source>Export without INT8 (use FP16), or use another release of TensorRT. A larger workspace sometimes helps.</source>
        <translation>Exportieren Sie ohne INT8 (mit FP16), oder nehmen Sie eine andere Version von TensorRT. Manchmal hilft ein größerer Workspace.</translation>
    </message>
    <message>
        <source>TensorRT stumbled over this model</source>
        <translation>TensorRT ist an diesem Modell gescheitert</translation>
    </message>
    <message>
        <source>An internal error is a fault in this release of TensorRT, or in a plugin, that the model brings out.</source>
        <translation>Ein interner Fehler ist ein Fehler dieser TensorRT-Version oder eines Plugins, den das Modell zutage bringt.</translation>
    </message>
    <message>
        <source>Try FP16 or FP32 in place of INT8, fixed input sizes, another opset or a simplified model, and free memory. Otherwise move to a newer JetPack, which has a newer TensorRT.</source>
        <translation>Versuchen Sie FP16 oder FP32 statt INT8, feste Eingabegrößen, ein anderes Opset oder ein vereinfachtes Modell, und geben Sie Arbeitsspeicher frei. Wechseln Sie sonst zu einem neueren JetPack, das ein neueres TensorRT hat.</translation>
    </message>
    <message>
        <source>TensorRT cannot work out the size of a tensor, or the sizes do not agree.</source>
        <translation>TensorRT kann die Größe eines Tensors nicht bestimmen, oder die Größen passen nicht zusammen.</translation>
    </message>
    <message>
        <source>Export the model with the fixed input and batch size that you will use, and run shape inference and constant folding on it, as onnxsim does.</source>
        <translation>Exportieren Sie das Modell mit der festen Eingabe- und Batchgröße, die Sie verwenden werden, und lassen Sie Größen ableiten und Konstanten falten, wie onnxsim es tut.</translation>
    </message>
    <message>
        <source>TensorRT was not found</source>
        <translation>TensorRT wurde nicht gefunden</translation>
    </message>
    <message>
        <source>TensorRT&apos;s development files are not installed, or the build looks in the wrong place.</source>
        <translation>Die Entwicklungsdateien von TensorRT sind nicht installiert, oder der Build sucht an der falschen Stelle.</translation>
    </message>
    <message>
        <source>Install them: sudo apt install tensorrt. The headers are in /usr/include/aarch64-linux-gnu, and the libraries in /usr/lib/aarch64-linux-gnu.</source>
        <translation>Installieren Sie sie: sudo apt install tensorrt. Die Header liegen in /usr/include/aarch64-linux-gnu, die Bibliotheken in /usr/lib/aarch64-linux-gnu.</translation>
    </message>
    <message>
        <source>These headers come with DeepStream or with the Jetson Multimedia API.</source>
        <translation>Diese Header gehören zu DeepStream oder zur Jetson Multimedia API.</translation>
    </message>
    <message>
        <source>Install DeepStream for this JetPack, or nvidia-l4t-jetson-multimedia-api. Add the include folder under /opt/nvidia/deepstream or /usr/src/jetson_multimedia_api to the build.</source>
        <translation>Installieren Sie DeepStream für dieses JetPack oder nvidia-l4t-jetson-multimedia-api. Nehmen Sie den Ordner include unter /opt/nvidia/deepstream oder /usr/src/jetson_multimedia_api in den Build auf.</translation>
    </message>
    <message>
        <source>trtexec is not on the PATH</source>
        <translation>trtexec ist nicht in PATH</translation>
    </message>
    <message>
        <source>JetPack puts it in /usr/src/tensorrt/bin.</source>
        <translation>JetPack legt es in /usr/src/tensorrt/bin ab.</translation>
    </message>
    <message>
        <source>Add that folder to PATH. If it is missing: sudo apt install libnvinfer-bin.</source>
        <translation>Nehmen Sie diesen Ordner in PATH auf. Falls er fehlt: sudo apt install libnvinfer-bin.</translation>
    </message>
    <message>
        <source>TensorRT&apos;s Python module comes from apt, for the system&apos;s Python alone. A virtual environment hides it, and pip has none for a Jetson.</source>
        <translation>Das Python-Modul von TensorRT kommt von apt, nur für das Python des Systems. Eine virtuelle Umgebung verbirgt es, und pip hat keines für einen Jetson.</translation>
    </message>
    <message>
        <source>Do not install it with pip.</source>
        <translation>Installieren Sie es nicht mit pip.</translation>
    </message>
    <message>
        <source>Up to JetPack 5, install uff-converter-tf and graphsurgeon-tf with apt, and run the system&apos;s python3. Later ones have no UFF: use ONNX.</source>
        <translation>Installieren Sie bis JetPack 5 uff-converter-tf und graphsurgeon-tf mit apt, und nutzen Sie das python3 des Systems. Spätere Versionen haben kein UFF: Nehmen Sie dort ONNX.</translation>
    </message>
    <message>
        <source>Something hides TensorRT&apos;s module</source>
        <translation>Etwas verdeckt das Modul von TensorRT</translation>
    </message>
    <message>
        <source>Python imported a file, folder or empty package named tensorrt in place of the real one.</source>
        <translation>Python hat statt des echten Moduls eine Datei, einen Ordner oder ein leeres Paket namens tensorrt importiert.</translation>
    </message>
    <message>
        <source>Rename or delete your own tensorrt.py or tensorrt folder, and uninstall pip&apos;s tensorrt.</source>
        <translation>Benennen Sie Ihre eigene tensorrt.py oder Ihren Ordner tensorrt um oder löschen Sie sie, und deinstallieren Sie das tensorrt von pip.</translation>
    </message>
    <message>
        <source>The project&apos;s own plugin library has not been built, or is for another release of TensorRT or DeepStream.</source>
        <translation>Die Plugin-Bibliothek des Projekts wurde nicht gebaut oder ist für eine andere Version von TensorRT oder DeepStream.</translation>
    </message>
    <message>
        <source>Build it on this board with make in its folder (for DeepStream, with CUDA_VER set), and check its path in the program&apos;s settings.</source>
        <translation>Bauen Sie sie auf diesem Board mit make in ihrem Ordner (für DeepStream mit gesetztem CUDA_VER), und prüfen Sie ihren Pfad in den Einstellungen des Programms.</translation>
    </message>
    <message>
        <source>DeepStream&apos;s custom library lacks a function</source>
        <translation>Der eigenen DeepStream-Bibliothek fehlt eine Funktion</translation>
    </message>
    <message>
        <source>The settings name the function ${function}, and the library that they name does not have it.</source>
        <translation>Die Einstellungen nennen die Funktion ${function}, und die dort genannte Bibliothek hat sie nicht.</translation>
    </message>
    <message>
        <source>Make parse-bbox-func-name and custom-lib-path agree, and build the library again on this board.</source>
        <translation>Stimmen Sie parse-bbox-func-name und custom-lib-path aufeinander ab, und bauen Sie die Bibliothek auf diesem Board neu.</translation>
    </message>
    <message>
        <source>This PyTorch has no torch.distributed</source>
        <translation>Dieses PyTorch hat kein torch.distributed</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s wheels are built without it, and this package uses it even on one GPU.</source>
        <translation>Die Wheels von NVIDIA sind ohne es gebaut, und dieses Paket nutzt es auch bei nur einer GPU.</translation>
    </message>
    <message>
        <source>Build PyTorch with USE_DISTRIBUTED=1 (jetwright build pytorch), or guard the call with torch.distributed.is_available(), or use an older release of the package.</source>
        <translation>Bauen Sie PyTorch mit USE_DISTRIBUTED=1 (jetwright build pytorch), sichern Sie den Aufruf mit torch.distributed.is_available() ab, oder nehmen Sie eine ältere Version des Pakets.</translation>
    </message>
    <message>
        <source>PyTorch for a Jetson is built without NCCL, which joins several GPUs.</source>
        <translation>PyTorch für einen Jetson wird ohne NCCL gebaut, das mehrere GPUs verbindet.</translation>
    </message>
    <message>
        <source>Use the backend gloo, or run without distributed training.</source>
        <translation>Nutzen Sie das Backend gloo, oder verzichten Sie auf verteiltes Training.</translation>
    </message>
    <message>
        <source>This package needs a newer PyTorch</source>
        <translation>Dieses Paket braucht ein neueres PyTorch</translation>
    </message>
    <message>
        <source>It uses a part of PyTorch that the installed release does not have.</source>
        <translation>Es nutzt einen Teil von PyTorch, den die installierte Version nicht hat.</translation>
    </message>
    <message>
        <source>Install an older release of the package, one made for this PyTorch, or move to a newer JetPack. Do not let pip upgrade torch from PyPI.</source>
        <translation>Installieren Sie eine ältere Version des Pakets, die zu diesem PyTorch passt, oder wechseln Sie zu einem neueren JetPack. Lassen Sie pip torch nicht von PyPI aktualisieren.</translation>
    </message>
    <message>
        <source>The newest ready-made PyTorch is ${jetpack_torch}.</source>
        <translation>Das neueste fertige PyTorch ist ${jetpack_torch}.</translation>
    </message>
    <message>
        <source>This PyTorch cannot export an operator of the model at this ONNX opset.</source>
        <translation>Dieses PyTorch kann einen Operator des Modells mit diesem ONNX-Opset nicht exportieren.</translation>
    </message>
    <message>
        <source>Export with another opset, or with a newer PyTorch on a PC and copy the ONNX file over. Or replace the operator.</source>
        <translation>Exportieren Sie mit einem anderen Opset, oder exportieren Sie mit einem neueren PyTorch auf einem PC und kopieren Sie die ONNX-Datei herüber. Oder ersetzen Sie den Operator.</translation>
    </message>
    <message>
        <source>This package was made for another PyTorch</source>
        <translation>Dieses Paket wurde für ein anderes PyTorch gebaut</translation>
    </message>
    <message>
        <source>A compiled extension works only with the very PyTorch that it was built against.</source>
        <translation>Eine kompilierte Erweiterung funktioniert nur mit genau dem PyTorch, für das sie gebaut wurde.</translation>
    </message>
    <message>
        <source>Uninstall it and build it against the installed PyTorch (pip install --no-build-isolation --no-cache-dir --no-binary NAME NAME), or take both from the same source.</source>
        <translation>Deinstallieren Sie es und bauen Sie es für das installierte PyTorch (pip install --no-build-isolation --no-cache-dir --no-binary NAME NAME), oder nehmen Sie beide aus derselben Quelle.</translation>
    </message>
    <message>
        <source>It uses a part of PyTorch that newer releases have removed.</source>
        <translation>Es nutzt einen Teil von PyTorch, den neuere Versionen nicht mehr haben.</translation>
    </message>
    <message>
        <source>Use a newer release of the package, or patch it for this PyTorch.</source>
        <translation>Nehmen Sie eine neuere Version des Pakets, oder passen Sie es an dieses PyTorch an.</translation>
    </message>
    <message>
        <source>From PyTorch 2.6, torch.load reads only plain weights unless told otherwise.</source>
        <translation>Ab PyTorch 2.6 liest torch.load nur reine Gewichte, wenn nichts anderes angegeben ist.</translation>
    </message>
    <message>
        <source>Update the package, or pass weights_only=False for a file that you trust.</source>
        <translation>Aktualisieren Sie das Paket, oder übergeben Sie weights_only=False, wenn Sie der Datei vertrauen.</translation>
    </message>
    <message>
        <source>This package&apos;s compiled part is missing</source>
        <translation>Der kompilierte Teil dieses Pakets fehlt</translation>
    </message>
    <message>
        <source>It was installed without its extension, the extension did not load, or Python took the package from its source folder. Run from another folder first.</source>
        <translation>Es wurde ohne seine Erweiterung installiert, die Erweiterung wurde nicht geladen, oder Python hat das Paket aus seinem Quellordner genommen. Starten Sie zuerst aus einem anderen Ordner.</translation>
    </message>
    <message>
        <source>torch and torchaudio do not belong together</source>
        <translation>torch und torchaudio gehören nicht zusammen</translation>
    </message>
    <message>
        <source>Uninstall torchaudio and build the release with torch&apos;s own number: jetwright build torchaudio.</source>
        <translation>Deinstallieren Sie torchaudio und bauen Sie die Version mit derselben Nummer wie torch: jetwright build torchaudio.</translation>
    </message>
    <message>
        <source>Triton brings its own ptxas, which is older than this GPU or made for a PC.</source>
        <translation>Triton bringt ein eigenes ptxas mit, das älter als diese GPU oder für einen PC gemacht ist.</translation>
    </message>
    <message>
        <source>Use CUDA&apos;s own: export TRITON_PTXAS_PATH=/usr/local/cuda/bin/ptxas.</source>
        <translation>Nehmen Sie das von CUDA: export TRITON_PTXAS_PATH=/usr/local/cuda/bin/ptxas.</translation>
    </message>
    <message>
        <source>This PyTorch was built for other GPUs, such as those of ARM servers.</source>
        <translation>Dieses PyTorch wurde für andere GPUs gebaut, etwa die von ARM-Servern.</translation>
    </message>
    <message>
        <source>Uninstall torch and torchvision, and install those made for this JetPack.</source>
        <translation>Deinstallieren Sie torch und torchvision, und installieren Sie die Builds für dieses JetPack.</translation>
    </message>
    <message>
        <source>In a source build, set TORCH_CUDA_ARCH_LIST=${compute_capability}.</source>
        <translation>Setzen Sie beim Bauen aus dem Quellcode TORCH_CUDA_ARCH_LIST=${compute_capability}.</translation>
    </message>
    <message>
        <source>This PyTorch cannot use the GPU</source>
        <translation>Dieses PyTorch kann die GPU nicht nutzen</translation>
    </message>
    <message>
        <source>It was built without CUDA, or not for a Jetson. pip takes such a build from PyPI, often in place of a good one when another package asks for torch.</source>
        <translation>Es wurde ohne CUDA oder nicht für einen Jetson gebaut. pip holt einen solchen Build von PyPI und ersetzt damit oft einen guten, wenn ein anderes Paket torch verlangt.</translation>
    </message>
    <message>
        <source>The program or its container is for another L4T release than the board&apos;s driver.</source>
        <translation>Das Programm oder sein Container ist für eine andere L4T-Version als der Treiber des Boards.</translation>
    </message>
    <message>
        <source>Use the image or build for this board&apos;s L4T release (the tags r32, r35, r36), or flash the JetPack that it needs.</source>
        <translation>Nehmen Sie das Image oder den Build für die L4T-Version dieses Boards (die Tags r32, r35, r36), oder flashen Sie das JetPack, das das Programm braucht.</translation>
    </message>
    <message>
        <source>This PyTorch was built for another CUDA or cuDNN than the board has.</source>
        <translation>Dieses PyTorch wurde für ein anderes CUDA oder cuDNN gebaut, als das Board hat.</translation>
    </message>
    <message>
        <source>This image is not for this JetPack</source>
        <translation>Dieses Image ist nicht für dieses JetPack</translation>
    </message>
    <message>
        <source>It brings its own copies of files that NVIDIA&apos;s runtime mounts from the board. It was made for a server or for another JetPack.</source>
        <translation>Es bringt eigene Kopien von Dateien mit, die NVIDIAs Runtime vom Board einbindet. Es wurde für einen Server oder ein anderes JetPack gemacht.</translation>
    </message>
    <message>
        <source>Use an l4t image with the tag of this board&apos;s L4T release. In an image of your own, do not install CUDA, cuDNN or TensorRT where the runtime mounts them.</source>
        <translation>Nehmen Sie ein l4t-Image mit dem Tag der L4T-Version dieses Boards. Installieren Sie in einem eigenen Image CUDA, cuDNN und TensorRT nicht dort, wo die Runtime sie einbindet.</translation>
    </message>
    <message>
        <source>Do not take it from PyPI, whose build cannot use the GPU.</source>
        <translation>Nehmen Sie es nicht von PyPI, denn dieser Build kann die GPU nicht nutzen.</translation>
    </message>
    <message>
        <source>If it is installed, run the Python that has it, and give pip --no-build-isolation.</source>
        <translation>Ist es installiert, starten Sie das Python, das es enthält, und übergeben Sie pip --no-build-isolation.</translation>
    </message>
    <message>
        <source>torch.compile needs Triton, which does not come with PyTorch for a Jetson.</source>
        <translation>torch.compile braucht Triton, das bei PyTorch für einen Jetson nicht dabei ist.</translation>
    </message>
    <message>
        <source>Install triton, or run without compiling: export TORCHDYNAMO_DISABLE=1.</source>
        <translation>Installieren Sie triton, oder verzichten Sie auf das Kompilieren: export TORCHDYNAMO_DISABLE=1.</translation>
    </message>
    <message>
        <source>The program needs BLAS and LAPACK, which are missing or incomplete.</source>
        <translation>Das Programm braucht BLAS und LAPACK, die fehlen oder unvollständig sind.</translation>
    </message>
    <message>
        <source>Run sudo apt install libopenblas-dev liblapack-dev. A PyTorch that was built without LAPACK must be replaced or built again.</source>
        <translation>Führen Sie sudo apt install libopenblas-dev liblapack-dev aus. Ein ohne LAPACK gebautes PyTorch muss ersetzt oder neu gebaut werden.</translation>
    </message>
    <message>
        <source>The USB link to the board failed</source>
        <translation>Die USB-Verbindung zum Board ist ausgefallen</translation>
    </message>
    <message>
        <source>The transfer timed out or the board left the bus. A hub, a weak cable, a virtual machine or USB power saving does this.</source>
        <translation>Die Übertragung dauerte zu lange, oder das Board hat sich vom Bus getrennt. Schuld kann ein Hub, ein schlechtes Kabel, eine virtuelle Maschine oder der USB-Energiesparmodus sein.</translation>
    </message>
    <message>
        <source>Connect the board straight to a real PC, not a virtual machine, with another cable or port. Turn USB power saving off: echo -1 | sudo tee /sys/module/usbcore/parameters/autosuspend. Switch the board off and put it into recovery mode again, then resume.</source>
        <translation>Verbinden Sie das Board über ein anderes Kabel oder einen anderen Anschluss direkt mit einem echten PC, nicht mit einer virtuellen Maschine. Schalten Sie das USB-Energiesparen ab: echo -1 | sudo tee /sys/module/usbcore/parameters/autosuspend. Schalten Sie das Board aus, versetzen Sie es erneut in den Recovery-Modus und setzen Sie dann fort.</translation>
    </message>
    <message>
        <source>If it fails again, flash from another PC, with an Ubuntu that this JetPack supports.</source>
        <translation>Schlägt es wieder fehl, flashen Sie von einem anderen PC mit einem Ubuntu, das dieses JetPack unterstützt.</translation>
    </message>
    <message>
        <source>That is Ubuntu ${flash_host}.</source>
        <translation>Das ist Ubuntu ${flash_host}.</translation>
    </message>
    <message>
        <source>The board did not come back on USB</source>
        <translation>Das Board hat sich am USB nicht zurückgemeldet</translation>
    </message>
    <message>
        <source>The board restarts into a small Linux for flashing, and this PC did not see it. The PC&apos;s automounter, firewall or virtual machine may be in the way, or the settings are for another carrier board.</source>
        <translation>Das Board startet zum Flashen ein kleines Linux, und dieser PC hat es nicht erkannt. Vielleicht stört das automatische Einhängen, die Firewall oder eine virtuelle Maschine auf dem PC, oder die Einstellungen gelten für eine andere Trägerplatine.</translation>
    </message>
    <message>
        <source>Use a real PC and a direct cable. Stop automounting (sudo systemctl stop udisks2) and the firewall, and turn USB power saving off. For another maker&apos;s carrier, use that maker&apos;s package. The board&apos;s debug port shows more.</source>
        <translation>Nehmen Sie einen echten PC und eine direkte Kabelverbindung. Beenden Sie das automatische Einhängen (sudo systemctl stop udisks2) und die Firewall, und schalten Sie das USB-Energiesparen ab. Nehmen Sie für die Trägerplatine eines anderen Herstellers dessen Paket. Der Debug-Anschluss des Boards zeigt mehr.</translation>
    </message>
    <message>
        <source>The flash stopped while it waited for the board</source>
        <translation>Das Flashen brach beim Warten auf das Board ab</translation>
    </message>
    <message>
        <source>The board&apos;s loader did not start</source>
        <translation>Der Loader des Boards ist nicht gestartet</translation>
    </message>
    <message>
        <source>The board left the bus after it was sent its loader. The module may be a newer revision than this JetPack knows, or a virtual machine lost the device.</source>
        <translation>Das Board verschwand vom Bus, nachdem es seinen Loader erhalten hatte. Vielleicht ist die Revision des Moduls zu neu für dieses JetPack, oder eine virtuelle Maschine hat das Gerät verloren.</translation>
    </message>
    <message>
        <source>Flash the newest JetPack for this module, from a real PC with a direct cable. The board&apos;s debug port shows more.</source>
        <translation>Flashen Sie das neueste JetPack für dieses Modul, von einem echten PC mit direkter Kabelverbindung. Der Debug-Anschluss des Boards zeigt mehr.</translation>
    </message>
    <message>
        <source>No board is in recovery mode</source>
        <translation>Kein Board ist im Recovery-Modus</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s tool found no board on the USB port. A board leaves recovery mode when it restarts, and some cables only charge.</source>
        <translation>Das Werkzeug von NVIDIA fand kein Board am USB-Anschluss. Ein Board verlässt den Recovery-Modus beim Neustart, und manche Kabel können nur laden.</translation>
    </message>
    <message>
        <source>Put the board into recovery mode on the same USB port, and check that lsusb shows an NVIDIA device. Use a data cable and a real PC. Then resume.</source>
        <translation>Versetzen Sie das Board am selben USB-Anschluss in den Recovery-Modus, und prüfen Sie, ob lsusb ein NVIDIA-Gerät zeigt. Nehmen Sie ein Datenkabel und einen echten PC. Setzen Sie dann fort.</translation>
    </message>
    <message>
        <source>Several boards are in recovery mode</source>
        <translation>Mehrere Boards sind im Recovery-Modus</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s tool flashes one board at a time.</source>
        <translation>Das Werkzeug von NVIDIA flasht immer nur ein Board.</translation>
    </message>
    <message>
        <source>Unplug the others, then resume.</source>
        <translation>Ziehen Sie die anderen ab und setzen Sie dann fort.</translation>
    </message>
    <message>
        <source>The settings are for another board</source>
        <translation>Die Einstellungen sind für ein anderes Board</translation>
    </message>
    <message>
        <source>The kit, JetPack or drive that was chosen does not fit the module that is connected.</source>
        <translation>Das gewählte Kit, JetPack oder Laufwerk passt nicht zum angeschlossenen Modul.</translation>
    </message>
    <message>
        <source>Start again with the configuration for the module that is connected, and a JetPack new enough to know it and its revision. Delete files left from another board&apos;s flash.</source>
        <translation>Beginnen Sie neu mit der Konfiguration für das angeschlossene Modul und einem JetPack, das neu genug ist, um das Modul und seine Revision zu kennen. Löschen Sie Dateien, die vom Flashen eines anderen Boards übrig sind.</translation>
    </message>
    <message>
        <source>The board&apos;s EEPROM could not be read</source>
        <translation>Das EEPROM des Boards ließ sich nicht lesen</translation>
    </message>
    <message>
        <source>The flash reads the module&apos;s identity from it. Many carrier boards of other makers have no EEPROM of their own.</source>
        <translation>Beim Flashen wird daraus die Kennung des Moduls gelesen. Viele Trägerplatinen anderer Hersteller haben kein eigenes EEPROM.</translation>
    </message>
    <message>
        <source>Use the carrier maker&apos;s package, or set cvb_eeprom_read_size to 0 in the MB2 configuration. For a damaged EEPROM, give BOARDID, FAB and BOARDSKU by hand, or write its checksum back with i2cset.</source>
        <translation>Nehmen Sie das Paket vom Hersteller der Trägerplatine, oder setzen Sie cvb_eeprom_read_size in der MB2-Konfiguration auf 0. Geben Sie bei einem beschädigten EEPROM BOARDID, FAB und BOARDSKU von Hand an, oder schreiben Sie seine Prüfsumme mit i2cset zurück.</translation>
    </message>
    <message>
        <source>The board cannot find its root file system</source>
        <translation>Das Board findet sein Root-Dateisystem nicht</translation>
    </message>
    <message>
        <source>It starts from another drive than the one that its boot settings name, as when a card&apos;s image is written to an SSD.</source>
        <translation>Es startet von einem anderen Laufwerk, als seine Boot-Einstellungen nennen, etwa wenn das Image für eine Karte auf eine SSD geschrieben wurde.</translation>
    </message>
    <message>
        <source>Set root= in /boot/extlinux/extlinux.conf to the real partition (such as /dev/nvme0n1p1), or flash for that drive.</source>
        <translation>Setzen Sie root= in /boot/extlinux/extlinux.conf auf die tatsächliche Partition (etwa /dev/nvme0n1p1), oder flashen Sie für dieses Laufwerk.</translation>
    </message>
    <message>
        <source>The board is locked to its owner&apos;s keys</source>
        <translation>Das Board ist an die Schlüssel seines Besitzers gebunden</translation>
    </message>
    <message>
        <source>Secure boot has been fused, and the flash was not given the matching keys.</source>
        <translation>Secure Boot ist fest eingebrannt, und beim Flashen wurden die passenden Schlüssel nicht angegeben.</translation>
    </message>
    <message>
        <source>Flash with the keys that it was fused with (-u for the PKC key, -v for the SBK key).</source>
        <translation>Flashen Sie mit den Schlüsseln, die beim Einbrennen verwendet wurden (-u für den PKC-Schlüssel, -v für den SBK-Schlüssel).</translation>
    </message>
    <message>
        <source>The boot loader stops because the carrier board has no EEPROM, as is usual with other makers&apos; carriers.</source>
        <translation>Der Bootloader hält an, weil das Trägerboard kein EEPROM hat, wie bei Trägerboards anderer Hersteller üblich.</translation>
    </message>
    <message>
        <source>Flash with the carrier maker&apos;s package (BSP), or set cvb_eeprom_read_size to 0 in the MB2 configuration and flash again.</source>
        <translation>Flashen Sie mit dem Paket (BSP) des Trägerboard-Herstellers, oder setzen Sie cvb_eeprom_read_size in der MB2-Konfiguration auf 0 und flashen Sie erneut.</translation>
    </message>
    <message>
        <source>The board could not reach this PC over USB</source>
        <translation>Das Board konnte diesen PC nicht über USB erreichen</translation>
    </message>
    <message>
        <source>While it is flashed, the board logs in over IPv6 and reads its images from an NFS server on this PC. A firewall or VPN often blocks that.</source>
        <translation>Beim Flashen meldet sich das Board über IPv6 an und liest seine Images von einem NFS-Server auf diesem PC. Eine Firewall oder ein VPN verhindert das oft.</translation>
    </message>
    <message>
        <source>Turn the firewall (sudo ufw disable) and any VPN off for the flash. Put the board into recovery mode again, then resume. Afterwards, run sudo ufw enable.</source>
        <translation>Schalten Sie Firewall (sudo ufw disable) und VPN zum Flashen aus. Versetzen Sie das Board erneut in den Recovery-Modus und setzen Sie dann fort. Führen Sie danach sudo ufw enable aus.</translation>
    </message>
    <message>
        <source>The flashed board does not answer over USB</source>
        <translation>Das geflashte Board antwortet nicht über USB</translation>
    </message>
    <message>
        <source>It has not finished its first-boot set-up, or is still in recovery mode.</source>
        <translation>Es hat die Einrichtung beim ersten Start nicht abgeschlossen oder ist noch im Recovery-Modus.</translation>
    </message>
    <message>
        <source>Take the jumper off, restart it and finish the set-up on a screen or the serial console. Or install the rest on the board: sudo apt install nvidia-jetpack.</source>
        <translation>Ziehen Sie den Jumper ab, starten Sie das Board neu und schließen Sie die Einrichtung an einem Bildschirm oder in der seriellen Konsole ab. Oder installieren Sie den Rest auf dem Board: sudo apt install nvidia-jetpack.</translation>
    </message>
    <message>
        <source>IPv6 is off on this PC</source>
        <translation>IPv6 ist auf diesem PC ausgeschaltet</translation>
    </message>
    <message>
        <source>Run sudo sysctl net.ipv6.conf.all.disable_ipv6=0. Put the board into recovery mode again, then resume.</source>
        <translation>Führen Sie sudo sysctl net.ipv6.conf.all.disable_ipv6=0 aus. Versetzen Sie das Board erneut in den Recovery-Modus und setzen Sie dann fort.</translation>
    </message>
    <message>
        <source>This PC&apos;s NFS server does not serve the images</source>
        <translation>Der NFS-Server dieses PCs liefert die Images nicht aus</translation>
    </message>
    <message>
        <source>Install nfs-kernel-server, unmask and restart it with systemctl, run sudo modprobe nfsd, and take lines for folders that are gone out of /etc/exports. Then resume.</source>
        <translation>Installieren Sie nfs-kernel-server, geben Sie den Dienst mit systemctl frei (unmask) und starten Sie ihn neu. Führen Sie sudo modprobe nfsd aus, und entfernen Sie aus /etc/exports die Zeilen für Ordner, die es nicht mehr gibt. Setzen Sie dann fort.</translation>
    </message>
    <message>
        <source>This PC&apos;s work folder cannot hold the board&apos;s files</source>
        <translation>Der Arbeitsordner dieses PCs eignet sich nicht für die Dateien des Boards</translation>
    </message>
    <message>
        <source>The flash needs a folder that keeps owners and links, and that NFS can export. NTFS, exFAT, eCryptfs and ZFS have failed.</source>
        <translation>Das Flashen braucht einen Ordner, der Besitzer und Links bewahrt und den NFS exportieren kann. Mit NTFS, exFAT, eCryptfs und ZFS ist es schon fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Unpack NVIDIA&apos;s package again in a folder on ext4, and flash from there. df -T shows a folder&apos;s file system.</source>
        <translation>Entpacken Sie das Paket von NVIDIA erneut in einem Ordner auf ext4, und flashen Sie von dort. df -T zeigt das Dateisystem eines Ordners.</translation>
    </message>
    <message>
        <source>The board&apos;s files on this PC are incomplete</source>
        <translation>Die Dateien für das Board auf diesem PC sind unvollständig</translation>
    </message>
    <message>
        <source>The root file system was not unpacked whole, or NVIDIA&apos;s drivers were not added to it.</source>
        <translation>Das Root-Dateisystem wurde nicht vollständig entpackt, oder die Treiber von NVIDIA wurden nicht hinzugefügt.</translation>
    </message>
    <message>
        <source>Delete Linux_for_Tegra and unpack both archives again, the root file system with sudo tar xpf. Run sudo ./apply_binaries.sh to its end, then flash.</source>
        <translation>Löschen Sie Linux_for_Tegra und entpacken Sie beide Archive erneut, das Root-Dateisystem mit sudo tar xpf. Lassen Sie sudo ./apply_binaries.sh bis zum Ende laufen, und flashen Sie dann.</translation>
    </message>
    <message>
        <source>In a root file system of your own, first install the packages that NVIDIA&apos;s depend on.</source>
        <translation>Installieren Sie in einem eigenen Root-Dateisystem zuerst die Pakete, von denen NVIDIAs Pakete abhängen.</translation>
    </message>
    <message>
        <source>The root file system lacks packages that NVIDIA&apos;s need.</source>
        <translation>Dem Root-Dateisystem fehlen Pakete, die NVIDIAs Pakete brauchen.</translation>
    </message>
    <message>
        <source>Install ${package}, and the others that dpkg names, in the root file system (with chroot or debootstrap). Then run sudo ./apply_binaries.sh again.</source>
        <translation>Installieren Sie ${package} und die anderen, die dpkg nennt, im Root-Dateisystem (mit chroot oder debootstrap). Führen Sie dann sudo ./apply_binaries.sh erneut aus.</translation>
    </message>
    <message>
        <source>This PC&apos;s programs do not suit NVIDIA&apos;s tools</source>
        <translation>Die Programme dieses PCs passen nicht zu den Werkzeugen von NVIDIA</translation>
    </message>
    <message>
        <source>Each JetPack&apos;s tools are made for certain Ubuntu releases on an x86 PC.</source>
        <translation>Die Werkzeuge jedes JetPack sind für bestimmte Ubuntu-Versionen auf einem x86-PC gemacht.</translation>
    </message>
    <message>
        <source>Run NVIDIA&apos;s tools/l4t_flash_prerequisites.sh, and install python-is-python3 and gdisk. If that is not enough, flash from an Ubuntu that this JetPack supports.</source>
        <translation>Führen Sie tools/l4t_flash_prerequisites.sh von NVIDIA aus, und installieren Sie python-is-python3 und gdisk. Reicht das nicht, flashen Sie von einem Ubuntu, das von diesem JetPack unterstützt wird.</translation>
    </message>
    <message>
        <source>The tool could not attach its disk image to a loop device, as happens in a container or on WSL.</source>
        <translation>Das Werkzeug konnte sein Datenträger-Image nicht mit einem Loop-Gerät verbinden. Das passiert etwa in einem Container oder unter WSL.</translation>
    </message>
    <message>
        <source>Run it as root on a real PC, or in a container with --privileged and /dev mounted. Free unused devices with sudo losetup -D.</source>
        <translation>Führen Sie es als root auf einem echten PC aus, oder in einem Container mit --privileged und eingebundenem /dev. Geben Sie ungenutzte Geräte mit sudo losetup -D frei.</translation>
    </message>
    <message>
        <source>Take the line that makes a DSA key out of tools/ota_tools/version_upgrade/ota_make_recovery_img_dtb.sh, or flash from an Ubuntu that this JetPack supports.</source>
        <translation>Entfernen Sie aus tools/ota_tools/version_upgrade/ota_make_recovery_img_dtb.sh die Zeile, die einen DSA-Schlüssel erzeugt, oder flashen Sie von einem Ubuntu, das von diesem JetPack unterstützt wird.</translation>
    </message>
    <message>
        <source>On a new Ubuntu, the usual reason is that ssh-keygen no longer makes DSA keys.</source>
        <translation>Auf einem neuen Ubuntu liegt es meist daran, dass ssh-keygen keine DSA-Schlüssel mehr erzeugt.</translation>
    </message>
    <message>
        <source>This PC cannot run the board&apos;s programs</source>
        <translation>Dieser PC kann die Programme des Boards nicht ausführen</translation>
    </message>
    <message>
        <source>That takes QEMU, which is not installed or not registered with the kernel.</source>
        <translation>Dazu ist QEMU nötig, das nicht installiert oder nicht beim Kernel registriert ist.</translation>
    </message>
    <message>
        <source>Install qemu-user-static and binfmt-support on this PC, and run sudo systemctl restart systemd-binfmt.</source>
        <translation>Installieren Sie qemu-user-static und binfmt-support auf diesem PC, und führen Sie sudo systemctl restart systemd-binfmt aus.</translation>
    </message>
    <message>
        <source>Writing to the board failed</source>
        <translation>Das Schreiben auf das Board ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s tool reports a failed write. The drive may be missing, faulty, or smaller than the 64 GB that its layout assumes.</source>
        <translation>Das Werkzeug von NVIDIA meldet einen Schreibfehler. Das Laufwerk fehlt vielleicht, ist defekt oder kleiner als die 64 GB, von denen das Layout ausgeht.</translation>
    </message>
    <message>
        <source>Check the drive and the layout. Flash an Orin Nano or NX, or any external drive, with l4t_initrd_flash.sh, not flash.sh. Put the board into recovery mode again, then resume. The board&apos;s debug port shows more.</source>
        <translation>Prüfen Sie das Laufwerk und das Layout. Flashen Sie einen Orin Nano oder NX und jedes externe Laufwerk mit l4t_initrd_flash.sh, nicht mit flash.sh. Versetzen Sie das Board erneut in den Recovery-Modus und setzen Sie dann fort. Der Debug-Anschluss des Boards zeigt mehr.</translation>
    </message>
    <message>
        <source>The tool could not make the board&apos;s images. A file that the layout names is missing, or the layout does not fit this board.</source>
        <translation>Das Werkzeug konnte die Images für das Board nicht erstellen. Eine im Layout genannte Datei fehlt, oder das Layout passt nicht zu diesem Board.</translation>
    </message>
    <message>
        <source>Check the configuration&apos;s name and its XML layout, and unpack NVIDIA&apos;s package afresh. Run NVIDIA&apos;s tools/l4t_flash_prerequisites.sh.</source>
        <translation>Prüfen Sie den Namen der Konfiguration und ihr XML-Layout, und entpacken Sie das Paket von NVIDIA neu. Führen Sie tools/l4t_flash_prerequisites.sh von NVIDIA aus.</translation>
    </message>
    <message>
        <source>One of NVIDIA&apos;s tools failed. The next line names it.</source>
        <translation>Ein Werkzeug von NVIDIA ist fehlgeschlagen. Die nächste Zeile nennt es.</translation>
    </message>
    <message>
        <source>The board does not see the drive that it is to be flashed to.</source>
        <translation>Das Board erkennt das Laufwerk nicht, auf das geflasht werden soll.</translation>
    </message>
    <message>
        <source>Reseat the drive and check its name and its partition&apos;s with lsblk (nvme0n1p1, sda1, mmcblk0p1). An M.2 drive must be NVMe, not SATA. If it is still not seen, try another model.</source>
        <translation>Stecken Sie das Laufwerk neu ein und prüfen Sie mit lsblk seinen Namen und den seiner Partition (nvme0n1p1, sda1, mmcblk0p1). Ein M.2-Laufwerk muss NVMe sein, nicht SATA. Wird es weiter nicht erkannt, versuchen Sie ein anderes Modell.</translation>
    </message>
    <message>
        <source>The partitions do not fit the drive, or the system does not fit its partition.</source>
        <translation>Die Partitionen passen nicht auf das Laufwerk, oder das System passt nicht in seine Partition.</translation>
    </message>
    <message>
        <source>Make the image smaller, or its partition larger (-S, or ROOTFSPART_SIZE), within the drive&apos;s size. For a small drive, set num_sectors in the layout&apos;s XML file.</source>
        <translation>Verkleinern Sie das Image, oder vergrößern Sie seine Partition (-S oder ROOTFSPART_SIZE), soweit das Laufwerk reicht. Setzen Sie bei einem kleinen Laufwerk num_sectors in der XML-Datei des Layouts.</translation>
    </message>
    <message>
        <source>The module cannot open its own boot flash. The chip is faulty, or of a newer kind than this JetPack knows.</source>
        <translation>Das Modul kann nicht auf seinen eigenen Boot-Flash zugreifen. Der Chip ist defekt oder zu neu für dieses JetPack.</translation>
    </message>
    <message>
        <source>Flash the newest release of this JetPack. If that fails too, have the module replaced (RMA).</source>
        <translation>Flashen Sie die neueste Version dieses JetPack. Schlägt auch das fehl, lassen Sie das Modul austauschen (RMA).</translation>
    </message>
    <message>
        <source>The system does not fit its image</source>
        <translation>Das System passt nicht in sein Image</translation>
    </message>
    <message>
        <source>The image is smaller than the root file system. A file system that compresses, such as ZFS, makes the files look smaller than they are.</source>
        <translation>Das Image ist kleiner als das Root-Dateisystem. Ein komprimierendes Dateisystem wie ZFS lässt die Dateien kleiner erscheinen, als sie sind.</translation>
    </message>
    <message>
        <source>Give the image a larger size (-S for flash.sh), and build it on ext4, without compression. Check with df -h that this PC has room.</source>
        <translation>Geben Sie dem Image mehr Platz (-S bei flash.sh), und bauen Sie es auf ext4, ohne Kompression. Prüfen Sie mit df -h, ob dieser PC genug Platz hat.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s tools must run as root, on a root file system that was unpacked as root.</source>
        <translation>Die Werkzeuge von NVIDIA müssen als root laufen, mit einem Root-Dateisystem, das als root entpackt wurde.</translation>
    </message>
    <message>
        <source>Run NVIDIA&apos;s tools/l4t_flash_prerequisites.sh, or install the package with apt.</source>
        <translation>Führen Sie tools/l4t_flash_prerequisites.sh von NVIDIA aus, oder installieren Sie das Paket mit apt.</translation>
    </message>
    <message>
        <source>The flash script partitions the drive with sgdisk, which this PC probably lacks.</source>
        <translation>Das Flash-Skript partitioniert das Laufwerk mit sgdisk, das diesem PC wahrscheinlich fehlt.</translation>
    </message>
    <message>
        <source>Run sudo apt install gdisk, and flash again.</source>
        <translation>Führen Sie sudo apt install gdisk aus, und flashen Sie erneut.</translation>
    </message>
    <message>
        <source>pip&apos;s package index is gone</source>
        <translation>Den Paketindex von pip gibt es nicht mehr</translation>
    </message>
    <message>
        <source>The Jetson package index has moved: jetson.webredirect.org and pypi.jetson-ai-lab.dev are now pypi.jetson-ai-lab.io.</source>
        <translation>Der Jetson-Paketindex ist umgezogen: Aus jetson.webredirect.org und pypi.jetson-ai-lab.dev wurde pypi.jetson-ai-lab.io.</translation>
    </message>
    <message>
        <source>Use a working index: pip install --index-url https://pypi.org/simple for ordinary packages, and pypi.jetson-ai-lab.io for Jetson wheels. Replace the old address in PIP_INDEX_URL, pip.conf or the Dockerfile; pip config list shows it.</source>
        <translation>Nehmen Sie einen funktionierenden Index: pip install --index-url https://pypi.org/simple für gewöhnliche Pakete und pypi.jetson-ai-lab.io für Jetson-Wheels. Ersetzen Sie die alte Adresse in PIP_INDEX_URL, pip.conf oder im Dockerfile; pip config list zeigt sie.</translation>
    </message>
    <message>
        <source>pip&apos;s package index lacks this package</source>
        <translation>Dieses Paket fehlt im Paketindex von pip</translation>
    </message>
    <message>
        <source>pip was sent to a Jetson index, which is down, is for another JetPack, or has no such release.</source>
        <translation>pip wurde an einen Jetson-Index verwiesen, der nicht erreichbar ist, zu einem anderen JetPack gehört oder diese Version nicht hat.</translation>
    </message>
    <message>
        <source>Add --extra-index-url https://pypi.org/simple for ordinary packages, or ask for a release that the index has, or build it from source.</source>
        <translation>Ergänzen Sie für gewöhnliche Pakete --extra-index-url https://pypi.org/simple, verlangen Sie eine Version, die der Index hat, oder bauen Sie das Paket aus dem Quellcode.</translation>
    </message>
    <message>
        <source>uv takes a package only from the first index that has its name, and a Jetson index has few releases.</source>
        <translation>uv nimmt ein Paket nur aus dem ersten Index, der seinen Namen kennt, und ein Jetson-Index bietet wenig Auswahl.</translation>
    </message>
    <message>
        <source>Add PyPI as an extra index (UV_EXTRA_INDEX_URL=https://pypi.org/simple), with --index-strategy unsafe-best-match.</source>
        <translation>Ergänzen Sie PyPI als zusätzlichen Index (UV_EXTRA_INDEX_URL=https://pypi.org/simple), mit --index-strategy unsafe-best-match.</translation>
    </message>
    <message>
        <source>Python packages do not go together</source>
        <translation>Python-Pakete passen nicht zusammen</translation>
    </message>
    <message>
        <source>One package needs another release of a second one than is installed, or than a third allows.</source>
        <translation>Ein Paket braucht von einem zweiten eine andere Version, als installiert ist oder als ein drittes erlaubt.</translation>
    </message>
    <message>
        <source>Run python3 -m pip check, and pin the releases that the project names, best in a fresh virtual environment. Keep the Jetson&apos;s own torch, and install with --no-deps what would replace it.</source>
        <translation>Führen Sie python3 -m pip check aus, und legen Sie die Versionen fest, die das Projekt nennt, am besten in einer neuen virtuellen Umgebung. Behalten Sie das torch für den Jetson, und installieren Sie Pakete, die es ersetzen würden, mit --no-deps.</translation>
    </message>
    <message>
        <source>Upgrade or downgrade ${package} to the release that its caller expects.</source>
        <translation>Bringen Sie ${package} auf die neuere oder ältere Version, die der aufrufende Code erwartet.</translation>
    </message>
    <message>
        <source>Here that is often an older onnx, the one that the project names.</source>
        <translation>Hier ist das oft ein älteres onnx, nämlich das, welches das Projekt nennt.</translation>
    </message>
    <message>
        <source>pip may not replace a package that apt installed.</source>
        <translation>pip darf kein Paket ersetzen, das apt installiert hat.</translation>
    </message>
    <message>
        <source>Use a virtual environment, or add --ignore-installed.</source>
        <translation>Nutzen Sie eine virtuelle Umgebung, oder ergänzen Sie --ignore-installed.</translation>
    </message>
    <message>
        <source>pip gave up its search for releases that fit together.</source>
        <translation>pip hat die Suche nach zueinander passenden Versionen aufgegeben.</translation>
    </message>
    <message>
        <source>Install fewer packages or extras at once, and pin their releases. Or use uv pip install.</source>
        <translation>Installieren Sie weniger Pakete oder Extras auf einmal, und legen Sie ihre Versionen fest. Oder nehmen Sie uv pip install.</translation>
    </message>
    <message>
        <source>This TensorFlow is older than the installed NumPy.</source>
        <translation>Dieses TensorFlow ist älter als das installierte NumPy.</translation>
    </message>
    <message>
        <source>Run python3 -m pip install numpy==1.19.4, or use a newer TensorFlow.</source>
        <translation>Führen Sie python3 -m pip install numpy==1.19.4 aus, oder nehmen Sie ein neueres TensorFlow.</translation>
    </message>
    <message>
        <source>The code uses a name that the installed release of a package does not have. Unless it is a slip in your own code, one of the two is too new for the other.</source>
        <translation>Der Code verwendet einen Namen, den die installierte Version eines Pakets nicht kennt. Wenn es kein Versehen in Ihrem eigenen Code ist, ist eines der beiden für das andere zu neu.</translation>
    </message>
    <message>
        <source>Upgrade the last two packages in the traceback together. If this Python or PyTorch cannot have the newest, take releases of both from the same time. Check that no file of yours has a package&apos;s name.</source>
        <translation>Aktualisieren Sie die letzten beiden Pakete im Traceback gemeinsam. Wenn dieses Python oder PyTorch die neuesten nicht zulässt, nehmen Sie von beiden Versionen aus derselben Zeit. Prüfen Sie, dass keine Ihrer Dateien wie ein Paket heißt.</translation>
    </message>
    <message>
        <source>pip or setuptools does not suit this package</source>
        <translation>pip oder setuptools passt nicht zu diesem Paket</translation>
    </message>
    <message>
        <source>Python&apos;s packaging tools are too old for this package, or do not match each other.</source>
        <translation>Die Paketwerkzeuge von Python sind zu alt für dieses Paket, oder eines ist zu neu für die anderen.</translation>
    </message>
    <message>
        <source>Upgrade them together: python3 -m pip install --upgrade pip setuptools wheel packaging.</source>
        <translation>Aktualisieren Sie sie gemeinsam: python3 -m pip install --upgrade pip setuptools wheel packaging.</translation>
    </message>
    <message>
        <source>This package was written for an older setuptools.</source>
        <translation>Dieses Paket wurde für ein älteres setuptools geschrieben.</translation>
    </message>
    <message>
        <source>Use a newer release of it, or install an older setuptools (below 66; for use_2to3, below 58) and give pip --no-build-isolation.</source>
        <translation>Nehmen Sie eine neuere Version des Pakets, oder installieren Sie ein älteres setuptools (vor 66; für use_2to3 vor 58) und übergeben Sie pip --no-build-isolation.</translation>
    </message>
    <message>
        <source>This release does not build with the Cython that pip fetched for it.</source>
        <translation>Diese Version lässt sich mit dem Cython, das pip dafür geholt hat, nicht bauen.</translation>
    </message>
    <message>
        <source>Use a newer release of it, or install &apos;cython&lt;3&apos; and give pip --no-build-isolation.</source>
        <translation>Nehmen Sie eine neuere Version des Pakets, oder installieren Sie &apos;cython&lt;3&apos; und übergeben Sie pip --no-build-isolation.</translation>
    </message>
    <message>
        <source>pip may not change the system&apos;s Python</source>
        <translation>pip darf das Python des Systems nicht ändern</translation>
    </message>
    <message>
        <source>Ubuntu 24.04 keeps its Python for apt.</source>
        <translation>Unter Ubuntu 24.04 darf nur apt dieses Python ändern.</translation>
    </message>
    <message>
        <source>Use a virtual environment: python3 -m venv --system-site-packages FOLDER. The last resort is --break-system-packages. It can break the system&apos;s own programs.</source>
        <translation>Nutzen Sie eine virtuelle Umgebung: python3 -m venv --system-site-packages ORDNER. Der letzte Ausweg ist --break-system-packages. Das kann Programme des Systems beschädigen.</translation>
    </message>
    <message>
        <source>This one is for ${tag}.</source>
        <translation>Dieses Wheel ist für ${tag}.</translation>
    </message>
    <message>
        <source>From Python 3.8 the tag has no m: rename the file without it.</source>
        <translation>Ab Python 3.8 hat das Tag kein m mehr: Entfernen Sie es aus dem Dateinamen.</translation>
    </message>
    <message>
        <source>PyPI has no onnxruntime-gpu for a Jetson, and no source package.</source>
        <translation>PyPI hat kein onnxruntime-gpu für einen Jetson und auch kein Quellpaket.</translation>
    </message>
    <message>
        <source>Take it out of the project&apos;s requirements.</source>
        <translation>Entfernen Sie es aus den Abhängigkeiten (requirements) des Projekts.</translation>
    </message>
    <message>
        <source>The index has no such PyTorch for this Python and processor.</source>
        <translation>Der Index hat kein solches PyTorch für dieses Python und diesen Prozessor.</translation>
    </message>
    <message>
        <source>Install the Jetson&apos;s own build first, and take that requirement out of the project&apos;s list.</source>
        <translation>Installieren Sie zuerst den Build für den Jetson, und entfernen Sie diese Abhängigkeit aus der Liste des Projekts.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s wheels are for Python ${jetpack_python}.</source>
        <translation>Die Wheels sind für Python ${jetpack_python}.</translation>
    </message>
    <message>
        <source>PyPI has no TensorFlow for a Jetson&apos;s GPU.</source>
        <translation>PyPI hat kein TensorFlow für die GPU eines Jetson.</translation>
    </message>
    <message>
        <source>Install NVIDIA&apos;s wheel from the folder for this JetPack under https://developer.download.nvidia.com/compute/redist/jp/, or run jetwright build tensorflow-cuda.</source>
        <translation>Installieren Sie das Wheel von NVIDIA aus dem Ordner für dieses JetPack unter https://developer.download.nvidia.com/compute/redist/jp/, oder führen Sie jetwright build tensorflow-cuda aus.</translation>
    </message>
    <message>
        <source>Use JetPack&apos;s OpenCV (sudo apt install libopencv-python; in a venv, with --system-site-packages), or jetwright build opencv. pip&apos;s opencv-python has no CUDA or GStreamer.</source>
        <translation>Nutzen Sie das OpenCV von JetPack (sudo apt install libopencv-python; in einem venv mit --system-site-packages) oder jetwright build opencv. opencv-python von pip hat weder CUDA noch GStreamer.</translation>
    </message>
    <message>
        <source>Build and install jetson-inference with python3-dev present (cmake, make, sudo make install, sudo ldconfig), and run the system&apos;s Python. Or use its container.</source>
        <translation>Bauen und installieren Sie jetson-inference bei installiertem python3-dev (cmake, make, sudo make install, sudo ldconfig), und nutzen Sie das Python des Systems. Oder nehmen Sie den Container des Projekts.</translation>
    </message>
    <message>
        <source>Put /usr/local/cuda/bin on PATH, then run python3 -m pip install pycuda.</source>
        <translation>Nehmen Sie /usr/local/cuda/bin in PATH auf, und führen Sie dann python3 -m pip install pycuda aus.</translation>
    </message>
    <message>
        <source>This module comes from apt, for the system&apos;s own Python alone.</source>
        <translation>Dieses Modul kommt von apt, nur für das Python des Systems.</translation>
    </message>
    <message>
        <source>Run the system&apos;s Python, and keep /usr/bin/python3 pointing at it. For gi, install python3-gi; a venv needs --system-site-packages.</source>
        <translation>Nutzen Sie das Python des Systems, und lassen Sie /usr/bin/python3 darauf zeigen. Installieren Sie für gi python3-gi; ein venv braucht --system-site-packages.</translation>
    </message>
    <message>
        <source>Build librealsense with -DBUILD_PYTHON_BINDINGS=ON for this Python, and add the folder that holds the pyrealsense2 .so files to PYTHONPATH. If the module is empty, import pyrealsense2.pyrealsense2.</source>
        <translation>Bauen Sie librealsense mit -DBUILD_PYTHON_BINDINGS=ON für dieses Python, und nehmen Sie den Ordner mit den .so-Dateien von pyrealsense2 in PYTHONPATH auf. Ist das Modul leer, importieren Sie pyrealsense2.pyrealsense2.</translation>
    </message>
    <message>
        <source>Install the pyds wheel for this DeepStream and Python from the releases of NVIDIA&apos;s deepstream_python_apps, or build it there. Do not take it from PyPI.</source>
        <translation>Installieren Sie das pyds-Wheel für dieses DeepStream und Python aus den Releases von NVIDIAs deepstream_python_apps, oder bauen Sie es dort. Nehmen Sie es nicht von PyPI.</translation>
    </message>
    <message>
        <source>This code uses a name that NumPy has removed</source>
        <translation>Dieser Code nutzt einen Namen, den NumPy entfernt hat</translation>
    </message>
    <message>
        <source>NumPy 1.24 removed np.bool, np.float and their like, which older code such as JetPack 5&apos;s TensorRT still uses.</source>
        <translation>Mit NumPy 1.24 entfielen np.bool, np.float und ähnliche Namen, die älterer Code wie das TensorRT von JetPack 5 noch nutzt.</translation>
    </message>
    <message>
        <source>Run python3 -m pip install numpy==1.23.5, or replace np.${name} in the code with Python&apos;s own type.</source>
        <translation>Führen Sie python3 -m pip install numpy==1.23.5 aus, oder ersetzen Sie np.${name} im Code durch den eingebauten Typ von Python.</translation>
    </message>
    <message>
        <source>The module was built for a newer NumPy than the one installed.</source>
        <translation>Das Modul wurde für ein neueres NumPy als das installierte gebaut.</translation>
    </message>
    <message>
        <source>Upgrade NumPy with python3 -m pip install --upgrade &apos;numpy&lt;2&apos;, or rebuild the module with the installed one.</source>
        <translation>Aktualisieren Sie NumPy mit python3 -m pip install --upgrade &apos;numpy&lt;2&apos;, oder bauen Sie das Modul mit dem installierten neu.</translation>
    </message>
    <message>
        <source>The pip command belongs to another release of pip, or another Python, than the one that it started.</source>
        <translation>Der Befehl pip gehört zu einer anderen pip-Version oder einem anderen Python, als er gestartet hat.</translation>
    </message>
    <message>
        <source>Call it as python3 -m pip. If that fails too, reinstall pip for this Python.</source>
        <translation>Rufen Sie es als python3 -m pip auf. Schlägt auch das fehl, installieren Sie pip für dieses Python neu.</translation>
    </message>
    <message>
        <source>The wheel is damaged or misnamed</source>
        <translation>Das Wheel ist beschädigt oder falsch benannt</translation>
    </message>
    <message>
        <source>The download was cut short or is a web page, or the file&apos;s name does not match its contents.</source>
        <translation>Der Download ist unvollständig oder eine Webseite, oder der Name der Datei passt nicht zu ihrem Inhalt.</translation>
    </message>
    <message>
        <source>Download it again and compare its size. Keep its original name, and install it from the file.</source>
        <translation>Laden Sie es erneut herunter und vergleichen Sie die Größe. Behalten Sie den ursprünglichen Namen bei, und installieren Sie es aus der Datei.</translation>
    </message>
</context>
<context>
    <name>DialogPrompter</name>
    <message>
        <source>Unlock your key</source>
        <translation>Schlüssel entsperren</translation>
    </message>
    <message>
        <source>Type the passphrase of %1.</source>
        <translation>Geben Sie die Passphrase von %1 ein.</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Entsperren</translation>
    </message>
    <message>
        <source>Log in to the board</source>
        <translation>Am Board anmelden</translation>
    </message>
    <message>
        <source>%1 asks:
%2</source>
        <translation>%1 fragt:
%2</translation>
    </message>
    <message>
        <source>Log in</source>
        <translation>Anmelden</translation>
    </message>
    <message>
        <source>Allow the administrator steps</source>
        <translation>Administrator-Schritte erlauben</translation>
    </message>
    <message>
        <source>Some steps need administrator rights (sudo). Type the password of %1 now, so that nothing has to wait for it later.</source>
        <translation>Einige Schritte brauchen Administratorrechte (sudo). Geben Sie das Passwort von %1 jetzt ein, damit später nichts darauf warten muss.</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Erlauben</translation>
    </message>
    <message>
        <source>Type the password of %1.</source>
        <translation>Geben Sie das Passwort von %1 ein.</translation>
    </message>
    <message>
        <source>That was not accepted. Check Caps Lock and try again.</source>
        <translation>Das wurde nicht akzeptiert. Prüfen Sie die Feststelltaste und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>It is kept in memory until you close Jetwright, and never saved.</source>
        <translation>Es bleibt im Arbeitsspeicher, bis Sie Jetwright schließen, und wird nie gespeichert.</translation>
    </message>
    <message>
        <source>Is this your board?</source>
        <translation>Ist das Ihr Board?</translation>
    </message>
    <message>
        <source>This computer has not connected to %1 before. The board identifies itself with the fingerprint below. If you trust it, it is remembered, and you are warned if it ever changes.</source>
        <translation>Dieser Computer war noch nie mit %1 verbunden. Das Board weist sich mit dem folgenden Fingerabdruck aus. Wenn Sie ihm vertrauen, wird er gespeichert, und Sie werden gewarnt, falls er sich ändert.</translation>
    </message>
    <message>
        <source>Trust and connect</source>
        <translation>Vertrauen und verbinden</translation>
    </message>
    <message>
        <source>This board&apos;s identity has changed</source>
        <translation>Die Identität dieses Boards hat sich geändert</translation>
    </message>
    <message>
        <source>%1 shows another key than last time. Reflashing a board causes this, and so does plugging in a different board at the same address.

If you did neither, another machine may be posing as your board. Then cancel, and do not type your password.</source>
        <translation>%1 zeigt einen anderen Schlüssel als beim letzten Mal. Das passiert, wenn ein Board neu geflasht oder ein anderes Board unter derselben Adresse angeschlossen wird.

Trifft beides nicht zu, gibt sich vielleicht ein anderer Rechner als Ihr Board aus. Brechen Sie dann ab, und geben Sie Ihr Passwort nicht ein.</translation>
    </message>
    <message>
        <source>Replace the old key</source>
        <translation>Alten Schlüssel ersetzen</translation>
    </message>
    <message>
        <source>Fingerprint</source>
        <translation>Fingerabdruck</translation>
    </message>
    <message>
        <source>To compare this %1 key, run on the board:</source>
        <translation>Um diesen %1-Schlüssel zu vergleichen, führen Sie auf dem Board aus:</translation>
    </message>
    <message>
        <source>I reflashed this board, or it is a different one</source>
        <translation>Ich habe dieses Board neu geflasht, oder es ist ein anderes</translation>
    </message>
</context>
<context>
    <name>DoctorRules</name>
    <message>
        <source>The user ${user} may not open the GPU.</source>
        <translation>Der Benutzer ${user} darf nicht auf die GPU zugreifen.</translation>
    </message>
    <message>
        <source>It takes membership of the group ${gpu_group}, which only the first account gets by itself.</source>
        <translation>Dazu muss er in der Gruppe ${gpu_group} sein, in die nur das erste Konto von selbst kommt.</translation>
    </message>
    <message>
        <source>“apt upgrade” would replace the kernel and boot loader that came with this carrier board.</source>
        <translation>„apt upgrade“ würde den Kernel und den Bootloader ersetzen, die mit dieser Trägerplatine geliefert wurden.</translation>
    </message>
    <message>
        <source>It was flashed as ${flashed_as}, and NVIDIA&apos;s packages are for NVIDIA&apos;s own kits. The board may then lose its ports, or not start.</source>
        <translation>Das Board wurde als ${flashed_as} geflasht, und die Pakete von NVIDIA sind für die Kits von NVIDIA gedacht. Danach fallen vielleicht Anschlüsse aus, oder das Board startet nicht mehr.</translation>
    </message>
    <message>
        <source>${distribution} hides another OpenCV, which has ${lost}.</source>
        <translation>${distribution} verdeckt ein anderes OpenCV, das ${lost} hat.</translation>
    </message>
    <message>
        <source>Other packages bring it along from PyPI. Cameras need GStreamer, and the GPU needs CUDA. The hidden one is ${hidden}.</source>
        <translation>Andere Pakete bringen es von PyPI mit. Kameras brauchen GStreamer, und die GPU braucht CUDA. Verdeckt wird ${hidden}.</translation>
    </message>
    <message>
        <source>${distribution} has overwritten ${losers}, so the build for this board is gone.</source>
        <translation>${distribution} hat ${losers} überschrieben, daher ist der Build für dieses Board verloren.</translation>
    </message>
    <message>
        <source>They install the same files, and the last one wins.</source>
        <translation>Die Pakete installieren dieselben Dateien, und das letzte setzt sich durch.</translation>
    </message>
    <message>
        <source>${distribution} has overwritten the files of ${losers}.</source>
        <translation>${distribution} hat die Dateien von ${losers} überschrieben.</translation>
    </message>
    <message>
        <source>Upgrading or removing either would break the other.</source>
        <translation>Wird eines davon aktualisiert oder entfernt, geht das andere kaputt.</translation>
    </message>
    <message>
        <source>${title} was not tried.</source>
        <translation>${title} wurde nicht getestet.</translation>
    </message>
    <message>
        <source>PyTorch ${version} was made for the CPU only, so it cannot use the GPU.</source>
        <translation>PyTorch ${version} wurde nur für die CPU gebaut und kann die GPU daher nicht nutzen.</translation>
    </message>
    <message>
        <source>It was installed with ${source}.</source>
        <translation>Es wurde mit ${source} installiert.</translation>
    </message>
    <message>
        <source>pip takes such a build from PyPI whenever another package asks for a version that is not installed.</source>
        <translation>pip holt einen solchen Build von PyPI, sobald ein anderes Paket eine Version verlangt, die nicht installiert ist.</translation>
    </message>
    <message>
        <source>${title} uses np.bool, which NumPy ${numpy} no longer has.</source>
        <translation>${title} nutzt np.bool, das es in NumPy ${numpy} nicht mehr gibt.</translation>
    </message>
    <message>
        <source>NumPy 1.23 is the last that has it.</source>
        <translation>NumPy 1.23 ist die letzte Version, die es hat.</translation>
    </message>
    <message>
        <source>${title} crashes, because NumPy 1.19.5 does on ARM boards.</source>
        <translation>${title} stürzt ab, weil NumPy 1.19.5 auf ARM-Boards abstürzt.</translation>
    </message>
    <message>
        <source>${title} does not work with NumPy ${numpy}.</source>
        <translation>${title} funktioniert nicht mit NumPy ${numpy}.</translation>
    </message>
    <message>
        <source>It was compiled for another NumPy. Most builds for Jetsons need a late NumPy 1, and pip brings NumPy 2 unasked.</source>
        <translation>Es wurde für ein anderes NumPy kompiliert. Die meisten Builds für Jetsons brauchen eine späte Version von NumPy 1, und pip bringt ungefragt NumPy 2 mit.</translation>
    </message>
    <message>
        <source>It was compiled for NumPy 1, which does not exist for this Python.</source>
        <translation>Es wurde für NumPy 1 kompiliert, das es für dieses Python nicht gibt.</translation>
    </message>
    <message>
        <source>${title} needs the library ${library}, which is installed where the system does not look.</source>
        <translation>${title} braucht die Bibliothek ${library}, die an einem Ort liegt, an dem das System nicht sucht.</translation>
    </message>
    <message>
        <source>It is in ${found_in}.</source>
        <translation>Sie liegt in ${found_in}.</translation>
    </message>
    <message>
        <source>${title} needs the library ${library}, which is not installed.</source>
        <translation>${title} braucht die Bibliothek ${library}, die nicht installiert ist.</translation>
    </message>
    <message>
        <source>It is one of NVIDIA&apos;s add-ons, which JetPack lacks. Jetwright&apos;s build brings it along or does without.</source>
        <translation>Sie ist ein Zusatz von NVIDIA, der in JetPack fehlt. Jetwrights Build bringt sie mit oder kommt ohne sie aus.</translation>
    </message>
    <message>
        <source>It is in the package ${holders}.</source>
        <translation>Sie ist im Paket ${holders} enthalten.</translation>
    </message>
    <message>
        <source>torchvision ${version} was made for another PyTorch than this one.</source>
        <translation>torchvision ${version} wurde für ein anderes PyTorch als dieses gebaut.</translation>
    </message>
    <message>
        <source>Its operators work only with the very build that they were compiled against.</source>
        <translation>Seine Operatoren funktionieren nur mit genau dem Build, für den sie kompiliert wurden.</translation>
    </message>
    <message>
        <source>${title} needs the library ${library}, which this board does not have.</source>
        <translation>${title} braucht die Bibliothek ${library}, die dieses Board nicht hat.</translation>
    </message>
    <message>
        <source>Most likely it was built for another JetPack.</source>
        <translation>Wahrscheinlich wurde es für ein anderes JetPack gebaut.</translation>
    </message>
    <message>
        <source>${title} could not be tried on the GPU, which is closed to this user or has no memory free.</source>
        <translation>${title} ließ sich nicht auf der GPU testen: Sie ist für diesen Benutzer gesperrt oder hat keinen freien Speicher.</translation>
    </message>
    <message>
        <source>Check again once that is solved.</source>
        <translation>Prüfen Sie erneut, sobald das gelöst ist.</translation>
    </message>
    <message>
        <source>${title} has no code for this GPU, whose compute capability is ${capability}.</source>
        <translation>${title} enthält keinen Code für diese GPU mit Compute Capability ${capability}.</translation>
    </message>
    <message>
        <source>It was built for other GPUs, such as those of ARM servers. It still says that CUDA is available.</source>
        <translation>Es wurde für andere GPUs gebaut, etwa die von ARM-Servern. Trotzdem meldet es, CUDA sei verfügbar.</translation>
    </message>
    <message>
        <source>${title} loads, but its work on the GPU fails.</source>
        <translation>${title} lässt sich laden, doch seine Arbeit auf der GPU schlägt fehl.</translation>
    </message>
    <message>
        <source>It may have been built for another CUDA than this board&apos;s.</source>
        <translation>Vielleicht wurde es für ein anderes CUDA gebaut als das dieses Boards.</translation>
    </message>
    <message>
        <source>${title} needs NumPy, which is not installed.</source>
        <translation>${title} braucht NumPy, das nicht installiert ist.</translation>
    </message>
    <message>
        <source>${title} needs the module ${missing}, which is not installed.</source>
        <translation>${title} braucht das Modul ${missing}, das nicht installiert ist.</translation>
    </message>
    <message>
        <source>${title} hangs, and was stopped.</source>
        <translation>${title} blieb hängen und wurde beendet.</translation>
    </message>
    <message>
        <source>If the board is very busy, check again later.</source>
        <translation>Ist das Board stark ausgelastet, prüfen Sie später erneut.</translation>
    </message>
    <message>
        <source>${title} crashes Python (${signal}).</source>
        <translation>${title} bringt Python zum Absturz (${signal}).</translation>
    </message>
    <message>
        <source>Its files are damaged, or were made for another processor or system.</source>
        <translation>Seine Dateien sind beschädigt oder für einen anderen Prozessor oder ein anderes System gebaut.</translation>
    </message>
    <message>
        <source>${title} is installed, but does not work.</source>
        <translation>${title} ist installiert, funktioniert aber nicht.</translation>
    </message>
    <message>
        <source>PyTorch ${version} works, but lacks torch.distributed.</source>
        <translation>PyTorch ${version} funktioniert, hat aber kein torch.distributed.</translation>
    </message>
    <message>
        <source>Some libraries import it even on one GPU. If yours do not, there is nothing to do.</source>
        <translation>Manche Bibliotheken importieren es auch bei nur einer GPU. Tun Ihre das nicht, ist nichts zu tun.</translation>
    </message>
    <message>
        <source>${title} ${version} works, but only on the CPU.</source>
        <translation>${title} ${version} funktioniert, aber nur auf der CPU.</translation>
    </message>
    <message>
        <source>The builds on PyPI have no code for a Jetson&apos;s GPU.</source>
        <translation>Die Builds auf PyPI enthalten keinen Code für die GPU eines Jetson.</translation>
    </message>
    <message>
        <source>${title} ${version} loads.</source>
        <translation>${title} ${version} lässt sich laden.</translation>
    </message>
    <message>
        <source>${title} ${version} works on the GPU.</source>
        <translation>${title} ${version} funktioniert auf der GPU.</translation>
    </message>
    <message>
        <source>${title} ${version} works on the CPU.</source>
        <translation>${title} ${version} funktioniert auf der CPU.</translation>
    </message>
    <message>
        <source>This Python does not see JetPack&apos;s TensorRT, which a package here can use.</source>
        <translation>Dieses Python findet das TensorRT von JetPack nicht, das ein Paket hier nutzen könnte.</translation>
    </message>
    <message>
        <source>pip has none for a Jetson.</source>
        <translation>pip hat keines für einen Jetson.</translation>
    </message>
    <message>
        <source>This Python does not see JetPack&apos;s TensorRT.</source>
        <translation>Dieses Python findet das TensorRT von JetPack nicht.</translation>
    </message>
    <message>
        <source>${file} names the package index ${host}, which has moved.</source>
        <translation>${file} nennt den Paketindex ${host}, der umgezogen ist.</translation>
    </message>
    <message>
        <source>pip then waits, and takes CPU builds from PyPI instead.</source>
        <translation>pip wartet dann und holt stattdessen CPU-Builds von PyPI.</translation>
    </message>
    <message>
        <source>The guard holds on to other versions of ${stale} than are installed.</source>
        <translation>Der Schutz hält andere Versionen von ${stale} fest, als installiert sind.</translation>
    </message>
    <message>
        <source>pip will refuse whatever needs them.</source>
        <translation>pip wird alles ablehnen, was diese Pakete braucht.</translation>
    </message>
    <message>
        <source>The guard keeps pip and uv from replacing the GPU builds here.</source>
        <translation>Der Schutz hindert pip und uv daran, die GPU-Builds hier zu ersetzen.</translation>
    </message>
    <message>
        <source>To lift it: ${python_path} -m pip uninstall jetwright-guard</source>
        <translation>So heben Sie ihn auf: ${python_path} -m pip uninstall jetwright-guard</translation>
    </message>
    <message>
        <source>pip may replace these packages when it installs others.</source>
        <translation>pip ersetzt diese Pakete womöglich, wenn es andere installiert.</translation>
    </message>
</context>
<context>
    <name>FindBoardPage</name>
    <message>
        <source>Find my board</source>
        <translation>Mein Board finden</translation>
    </message>
    <message>
        <source>Jetwright logs in over the cable, reads the board&apos;s address, and installs your SSH key.</source>
        <translation>Jetwright meldet sich über das Kabel an, liest die Adresse des Boards und installiert Ihren SSH-Schlüssel.</translation>
    </message>
    <message>
        <source>Leave empty for Ethernet or the USB cable</source>
        <translation>Für Ethernet oder das USB-Kabel leer lassen</translation>
    </message>
    <message>
        <source>Serial port</source>
        <translation>Serieller Anschluss</translation>
    </message>
    <message>
        <source>User name</source>
        <translation>Benutzername</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>Wi-Fi network</source>
        <translation>WLAN-Name</translation>
    </message>
    <message>
        <source>Wi-Fi password</source>
        <translation>WLAN-Passwort</translation>
    </message>
    <message>
        <source>Skip: I know the address</source>
        <translation>Überspringen: Adresse bekannt</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Opening the port</source>
        <translation>Anschluss wird geöffnet</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>The board could not join the Wi-Fi network.</source>
        <translation>Das Board konnte sich nicht mit dem WLAN verbinden.</translation>
    </message>
    <message>
        <source>The board is on no network.</source>
        <translation>Das Board ist in keinem Netzwerk.</translation>
    </message>
    <message>
        <source>Plug in an Ethernet cable or name a Wi-Fi network, and try again.</source>
        <translation>Schließen Sie ein Ethernet-Kabel an oder nennen Sie ein WLAN, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Its host key will be trusted for this address: %1</source>
        <translation>Seinem Host-Schlüssel wird für diese Adresse vertraut: %1</translation>
    </message>
    <message>
        <source>Your key %1 logs in with no password.</source>
        <translation>Mit Ihrem Schlüssel %1 gelingt die Anmeldung ohne Passwort.</translation>
    </message>
    <message>
        <source>Your key could not be installed, so SSH will ask for the password.</source>
        <translation>Ihr Schlüssel konnte nicht installiert werden, daher fragt SSH nach dem Passwort.</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>Erneut suchen</translation>
    </message>
    <message>
        <source>CUDA is missing. Builds for the GPU need the JetPack components.</source>
        <translation>CUDA fehlt. Builds für die GPU brauchen die JetPack-Komponenten.</translation>
    </message>
    <message>
        <source>Install JetPack…</source>
        <translation>JetPack installieren…</translation>
    </message>
    <message>
        <source>On this release, apt cannot install JetPack.</source>
        <translation>In dieser Version kann apt JetPack nicht installieren.</translation>
    </message>
    <message>
        <source>Use NVIDIA&apos;s SDK Manager.</source>
        <translation>Verwenden Sie den SDK Manager von NVIDIA.</translation>
    </message>
    <message>
        <source>Reading the board over SSH</source>
        <translation>Board wird über SSH ausgelesen</translation>
    </message>
    <message>
        <source>Log in</source>
        <translation>Anmelden</translation>
    </message>
    <message>
        <source>Found it</source>
        <translation>Gefunden</translation>
    </message>
</context>
<context>
    <name>FirstBootPage</name>
    <message>
        <source>First boot</source>
        <translation>Erster Start</translation>
    </message>
    <message>
        <source>Start the board with no monitor attached, and connect its USB port to this computer.</source>
        <translation>Starten Sie das Board ohne Monitor und verbinden Sie seinen USB-Anschluss mit diesem Computer.</translation>
    </message>
    <message>
        <source>Serial port</source>
        <translation>Serieller Anschluss</translation>
    </message>
    <message>
        <source>User name</source>
        <translation>Benutzername</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>Password again</source>
        <translation>Passwort wiederholen</translation>
    </message>
    <message>
        <source>Host name</source>
        <translation>Hostname</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>Zeitzone</translation>
    </message>
    <message>
        <source>The port appears about a minute after power-on. Jetwright types these answers for you, and shows you NVIDIA&apos;s licence.</source>
        <translation>Der Anschluss erscheint etwa eine Minute nach dem Einschalten. Jetwright tippt diese Antworten für Sie ein und zeigt Ihnen die Lizenz von NVIDIA.</translation>
    </message>
    <message>
        <source>Skip: the board is set up already</source>
        <translation>Überspringen: schon eingerichtet</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>The two passwords differ.</source>
        <translation>Die beiden Passwörter stimmen nicht überein.</translation>
    </message>
    <message>
        <source>Type them again.</source>
        <translation>Geben Sie sie erneut ein.</translation>
    </message>
    <message>
        <source>There is nothing to answer.</source>
        <translation>Es gibt nichts zu beantworten.</translation>
    </message>
    <message>
        <source>Flashing has made the account %1.</source>
        <translation>Beim Flashen wurde das Konto %1 angelegt.</translation>
    </message>
    <message>
        <source>Waiting for the board</source>
        <translation>Warten auf das Board</translation>
    </message>
    <message>
        <source>If the terminal stays empty for minutes, click in it and press Enter.</source>
        <translation>Bleibt das Terminal minutenlang leer, klicken Sie hinein und drücken Sie Enter.</translation>
    </message>
    <message>
        <source>Answering for you</source>
        <translation>Jetwright antwortet für Sie</translation>
    </message>
    <message>
        <source>Only you can accept NVIDIA&apos;s licence.</source>
        <translation>Nur Sie können die Lizenz von NVIDIA annehmen.</translation>
    </message>
    <message>
        <source>Scroll through it below with the arrow keys.</source>
        <translation>Blättern Sie unten mit den Pfeiltasten durch den Text.</translation>
    </message>
    <message>
        <source>I accept</source>
        <translation>Ich stimme zu</translation>
    </message>
    <message>
        <source>Please answer this screen yourself.</source>
        <translation>Bitte beantworten Sie diese Seite selbst.</translation>
    </message>
    <message>
        <source>Use the arrow keys, Tab and Enter. Jetwright carries on afterwards.</source>
        <translation>Verwenden Sie die Pfeiltasten, Tab und Enter. Danach macht Jetwright weiter.</translation>
    </message>
    <message>
        <source>The set-up has moved to the board&apos;s monitor.</source>
        <translation>Die Einrichtung läuft jetzt auf dem Monitor des Boards.</translation>
    </message>
    <message>
        <source>Finish it there, or unplug the monitor and restart the board.</source>
        <translation>Schließen Sie sie dort ab, oder ziehen Sie den Monitor ab und starten Sie das Board neu.</translation>
    </message>
    <message>
        <source>The board&apos;s set-up did not finish.</source>
        <translation>Die Einrichtung des Boards wurde nicht abgeschlossen.</translation>
    </message>
    <message>
        <source>Restart the board, and start over.</source>
        <translation>Starten Sie das Board neu und beginnen Sie von vorn.</translation>
    </message>
    <message>
        <source>The board is set up.</source>
        <translation>Das Board ist eingerichtet.</translation>
    </message>
    <message>
        <source>Next, Jetwright finds its address.</source>
        <translation>Als Nächstes ermittelt Jetwright seine Adresse.</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Von vorn beginnen</translation>
    </message>
    <message>
        <source>Your account on the board</source>
        <translation>Ihr Konto auf dem Board</translation>
    </message>
    <message>
        <source>If no port appears, check that the card is in the board. An Orin Nano may also need newer firmware for its card: go back and choose the kit.</source>
        <translation>Erscheint keiner, prüfen Sie, ob die Karte im Board steckt. Ein Orin Nano braucht für seine Karte vielleicht auch neuere Firmware: Gehen Sie zurück und wählen Sie das Kit.</translation>
    </message>
    <message>
        <source>Find my board</source>
        <translation>Mein Board finden</translation>
    </message>
</context>
<context>
    <name>JobHistory</name>
    <message>
        <source>Starting</source>
        <translation>Startet</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Needs password</source>
        <translation>Passwort nötig</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>Erfolgreich</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>Unterbrochen</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Waiting for its turn</source>
        <translation>In der Warteschlange</translation>
    </message>
</context>
<context>
    <name>KitTexts</name>
    <message>
        <source>Also the Super kit. The card slot is under the module</source>
        <translation>Auch das Super-Kit. Der Kartenschacht liegt unter dem Modul</translation>
    </message>
    <message>
        <source>On the Orin Nano kit&apos;s carrier board, with an NVMe or USB drive</source>
        <translation>Auf der Trägerplatine des Orin-Nano-Kits, mit NVMe- oder USB-Laufwerk</translation>
    </message>
    <message>
        <source>Has built-in eMMC storage</source>
        <translation>Hat eingebauten eMMC-Speicher</translation>
    </message>
    <message>
        <source>Starts from its NVMe drive</source>
        <translation>Startet von seinem NVMe-Laufwerk</translation>
    </message>
    <message>
        <source>The card slot is under the module</source>
        <translation>Der Kartenschacht liegt unter dem Modul</translation>
    </message>
    <message>
        <source>The first Nano, with 4 GB (A02 or B01)</source>
        <translation>Der erste Nano, mit 4 GB (A02 oder B01)</translation>
    </message>
    <message>
        <source>Needs a card image of its own</source>
        <translation>Braucht ein eigenes Karten-Image</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Jetwright cannot open its window, because there is no display that it can use.
The command line does the same work. For a first build, with no board:
    jetwright build hello-wheel --on practice --out wheels
&quot;jetwright --help&quot; lists the commands.</source>
        <translation>Jetwright kann sein Fenster nicht öffnen, weil keine nutzbare Anzeige vorhanden ist.
Die Befehlszeile leistet dasselbe. Für einen ersten Build, ohne Board:
    jetwright build hello-wheel --on practice --out wheels
„jetwright --help“ listet die Befehle auf.</translation>
    </message>
    <message>
        <source>In this checkout, write packaging/run for jetwright.</source>
        <translation>Schreiben Sie in diesem Checkout packaging/run statt jetwright.</translation>
    </message>
</context>
<context>
    <name>NotifyCard</name>
    <message>
        <source>Send me a message when it ends</source>
        <translation>Am Ende eine Nachricht an mich senden</translation>
    </message>
    <message>
        <source>Address to notify</source>
        <translation>Adresse für die Nachricht</translation>
    </message>
    <message>
        <source>Such as https://ntfy.sh/your-topic</source>
        <translation>Etwa https://ntfy.sh/your-topic</translation>
    </message>
    <message>
        <source>The board itself posts a line to this ntfy topic or chat webhook, so this PC may be off. The address is kept like a password, for this build only.</source>
        <translation>Das Board sendet selbst eine Zeile an dieses ntfy-Thema oder diesen Chat-Webhook, der PC darf also aus sein. Die Adresse wird wie ein Passwort verwahrt, nur für diesen Build.</translation>
    </message>
    <message>
        <source>on</source>
        <translation>an</translation>
    </message>
</context>
<context>
    <name>OfferDetails</name>
    <message>
        <source>Nothing matches your search</source>
        <translation>Nichts passt zu Ihrer Suche</translation>
    </message>
    <message>
        <source>“Any Python package” builds what is not in the list.</source>
        <translation>„Beliebiges Python-Paket“ baut, was nicht in der Liste steht.</translation>
    </message>
    <message>
        <source>It did not come with Jetwright. You will see its commands before they run.</source>
        <translation>Es gehört nicht zu Jetwright. Sie sehen seine Befehle, bevor sie ausgeführt werden.</translation>
    </message>
    <message>
        <source>Tried on</source>
        <translation>Erprobt</translation>
    </message>
    <message>
        <source>Its author does not say.</source>
        <translation>Der Autor macht dazu keine Angabe.</translation>
    </message>
    <message>
        <source>Other values on the next page may get around this.</source>
        <translation>Andere Werte auf der nächsten Seite können das vielleicht umgehen.</translation>
    </message>
    <message>
        <source>You can go on: the Review page offers fixes.</source>
        <translation>Sie können fortfahren: Die Seite „Prüfen“ bietet Korrekturen an.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>It comes with</source>
        <translation>Das ist dabei</translation>
    </message>
    <message>
        <source>You get</source>
        <translation>Sie erhalten</translation>
    </message>
    <message>
        <source>%1 of memory, counting swap</source>
        <translation>%1 Arbeitsspeicher, Swap eingerechnet</translation>
    </message>
    <message>
        <source>%1 of disk space</source>
        <translation>%1 Speicherplatz</translation>
    </message>
    <message>
        <source>It takes</source>
        <translation>Es braucht</translation>
    </message>
    <message>
        <source>More about it</source>
        <translation>Mehr dazu</translation>
    </message>
    <message>
        <source>Project page</source>
        <translation>Projektseite</translation>
    </message>
    <message>
        <source>Recipe file</source>
        <translation>Rezeptdatei</translation>
    </message>
</context>
<context>
    <name>OutcomeCard</name>
    <message>
        <source>What works now</source>
        <translation>Was jetzt funktioniert</translation>
    </message>
    <message>
        <source>It is installed.</source>
        <translation>Es ist installiert.</translation>
    </message>
    <message>
        <source>What the check printed</source>
        <translation>Ausgabe der Prüfung</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Ausprobieren</translation>
    </message>
    <message>
        <source>Type these lines in a terminal on %1.</source>
        <translation>Geben Sie diese Zeilen in einem Terminal auf %1 ein.</translation>
    </message>
    <message>
        <source>Lines to type</source>
        <translation>Einzugebende Zeilen</translation>
    </message>
</context>
<context>
    <name>PlanView</name>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Sent from this computer</source>
        <translation>Von diesem Computer gesendet</translation>
    </message>
    <message>
        <source>Afterwards, only if you choose “Install on the board”:</source>
        <translation>Danach, nur wenn Sie „Auf dem Board installieren“ wählen:</translation>
    </message>
    <message>
        <source>Unpinned: its hash is recorded at first use.</source>
        <translation>Ohne Prüfsumme: Der Hash wird bei der ersten Verwendung gespeichert.</translation>
    </message>
    <message>
        <source>SHA-256 %1</source>
        <translation>SHA-256 %1</translation>
    </message>
    <message>
        <source>%1, with %2 unpinned</source>
        <translation>%1, davon %2 ohne Prüfsumme</translation>
    </message>
    <message>
        <source>%1, checked by SHA-256</source>
        <translation>%1, per SHA-256 geprüft</translation>
    </message>
    <message>
        <source>Downloads</source>
        <translation>Downloads</translation>
    </message>
    <message>
        <source>%1.  %2</source>
        <translation>%1.  %2</translation>
    </message>
    <message>
        <source>runs as administrator (root)</source>
        <translation>läuft als Administrator (root)</translation>
    </message>
</context>
<context>
    <name>PlanWords</name>
    <message>
        <source>It will be installed in a Python environment of its own: %1</source>
        <translation>Es wird in einer eigenen Python-Umgebung installiert: %1</translation>
    </message>
    <message>
        <source>It will be installed on the board and checked.</source>
        <translation>Es wird auf dem Board installiert und geprüft.</translation>
    </message>
    <message>
        <source>It will be installed for this Python: %1</source>
        <translation>Es wird für dieses Python installiert: %1</translation>
    </message>
    <message>
        <source>Once it is built, you can install it on the board.</source>
        <translation>Sobald es gebaut ist, können Sie es auf dem Board installieren.</translation>
    </message>
    <message>
        <source>Once it is built, you can install it for this Python: %1</source>
        <translation>Sobald es gebaut ist, können Sie es für dieses Python installieren: %1</translation>
    </message>
</context>
<context>
    <name>PythonEditor</name>
    <message>
        <source>Python %1 (%2): %3</source>
        <translation>Python %1 (%2): %3</translation>
    </message>
    <message>
        <source>Path of the Python on the board</source>
        <translation>Pfad des Python auf dem Board</translation>
    </message>
    <message>
        <source>Its path on the board, such as ~/venv/bin/python</source>
        <translation>Sein Pfad auf dem Board, etwa ~/venv/bin/python</translation>
    </message>
    <message>
        <source>A new environment (recommended)</source>
        <translation>Eine neue Umgebung (empfohlen)</translation>
    </message>
    <message>
        <source>Another Python…</source>
        <translation>Anderes Python…</translation>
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
        <translation>Die experimentellen TensorFlow-Backends von Haskells Accelerate: auf der CPU und, an einem x86-PC, auf einer Coral Edge TPU.</translation>
    </message>
    <message>
        <source>Stand-in sources and tools on a PC. Not on a Jetson or with a Coral, and no real GHC or TensorFlow was run.</source>
        <translation>Mit Ersatzquellen und -werkzeugen auf einem PC. Nicht auf einem Jetson oder mit einer Coral; kein echtes GHC oder TensorFlow wurde ausgeführt.</translation>
    </message>
    <message>
        <source>Build the Coral back end too</source>
        <translation>Auch das Coral-Backend bauen</translation>
    </message>
    <message>
        <source>It calls edgetpu_compiler whenever it runs, and that exists for x86-64 only.</source>
        <translation>Es ruft bei jedem Lauf edgetpu_compiler auf, den es nur für x86-64 gibt.</translation>
    </message>
    <message>
        <source>Python 3.10</source>
        <translation>Python 3.10</translation>
    </message>
    <message>
        <source>TensorFlow 2.10.1 does not build with 3.11.</source>
        <translation>TensorFlow 2.10.1 lässt sich mit 3.11 nicht bauen.</translation>
    </message>
    <message>
        <source>Bazel version</source>
        <translation>Bazel-Version</translation>
    </message>
    <message>
        <source>This builds TensorFlow 2.10.1 with Python 3.10, and the system has ${python|short}.</source>
        <translation>Dies baut TensorFlow 2.10.1 mit Python 3.10, das System hat aber ${python|short}.</translation>
    </message>
    <message>
        <source>Ubuntu 22.04 and JetPack 6 have Python 3.10.</source>
        <translation>Ubuntu 22.04 und JetPack 6 haben Python 3.10.</translation>
    </message>
    <message>
        <source>edgetpu_compiler exists for x86-64 only, so the Coral back end cannot work here. Only the CPU back end will be built.</source>
        <translation>edgetpu_compiler gibt es nur für x86-64, daher kann das Coral-Backend hier nicht funktionieren. Nur das CPU-Backend wird gebaut.</translation>
    </message>
    <message>
        <source>To run models that were compiled on a PC, use the recipe libedgetpu.</source>
        <translation>Um auf einem PC kompilierte Modelle auszuführen, verwenden Sie das Rezept libedgetpu.</translation>
    </message>
    <message>
        <source>edgetpu_compiler exists for x86-64 only, so the Coral back end cannot work here.</source>
        <translation>edgetpu_compiler gibt es nur für x86-64, daher kann das Coral-Backend hier nicht funktionieren.</translation>
    </message>
    <message>
        <source>Switch the Coral back end off.</source>
        <translation>Schalten Sie das Coral-Backend aus.</translation>
    </message>
    <message>
        <source>The Coral back end and its tests need edgetpu_compiler, which is not open source and is not installed for you.</source>
        <translation>Das Coral-Backend und seine Tests brauchen edgetpu_compiler, der nicht quelloffen ist und nicht für Sie installiert wird.</translation>
    </message>
    <message>
        <source>Get it from Coral&apos;s apt repository before you install.</source>
        <translation>Holen Sie ihn vor der Installation aus der apt-Paketquelle von Coral.</translation>
    </message>
    <message>
        <source>Fetch the sources</source>
        <translation>Quellen holen</translation>
    </message>
    <message>
        <source>Set up Python</source>
        <translation>Python einrichten</translation>
    </message>
    <message>
        <source>Get GHC 8.10.7 and Cabal</source>
        <translation>GHC 8.10.7 und Cabal holen</translation>
    </message>
    <message>
        <source>Try the tools</source>
        <translation>Werkzeuge ausprobieren</translation>
    </message>
    <message>
        <source>Compile TensorFlow Lite</source>
        <translation>TensorFlow Lite kompilieren</translation>
    </message>
    <message>
        <source>Compile TensorFlow</source>
        <translation>TensorFlow kompilieren</translation>
    </message>
    <message>
        <source>Compile libedgetpu</source>
        <translation>libedgetpu kompilieren</translation>
    </message>
    <message>
        <source>Compile the Haskell packages</source>
        <translation>Haskell-Pakete kompilieren</translation>
    </message>
    <message>
        <source>Collect the libraries</source>
        <translation>Bibliotheken sammeln</translation>
    </message>
    <message>
        <source>Install the command accelerate-tensorflow-env</source>
        <translation>Befehl accelerate-tensorflow-env installieren</translation>
    </message>
    <message>
        <source>Check the CPU back end</source>
        <translation>CPU-Backend prüfen</translation>
    </message>
    <message>
        <source>Run the tests on the Coral</source>
        <translation>Tests auf der Coral ausführen</translation>
    </message>
    <message>
        <source>CTranslate2</source>
        <translation>CTranslate2</translation>
    </message>
    <message>
        <source>The engine of faster-whisper, with CUDA and cuDNN, as a wheel. The one on PyPI uses only a Jetson&apos;s CPU.</source>
        <translation>Die Engine von faster-whisper, mit CUDA und cuDNN, als Wheel. Das von PyPI nutzt auf einem Jetson nur die CPU.</translation>
    </message>
    <message>
        <source>A stand-in source with real CMake, nvcc and pip on a PC. No real CTranslate2 was compiled, and its check has not run. Not on a Jetson.</source>
        <translation>Eine Ersatzquelle mit echtem CMake, nvcc und pip auf einem PC. Kein echtes CTranslate2 wurde kompiliert, und seine Prüfung lief nicht. Nicht auf einem Jetson.</translation>
    </message>
    <message>
        <source>CTranslate2 version</source>
        <translation>CTranslate2-Version</translation>
    </message>
    <message>
        <source>Only versions that fit this board&apos;s Python and CUDA are listed. You may type another release.</source>
        <translation>Aufgeführt sind nur Versionen, die zu Python und CUDA dieses Boards passen. Sie können auch eine andere eingeben.</translation>
    </message>
    <message>
        <source>It needs Python 3.9 or newer and CUDA 11 or 12.</source>
        <translation>Es braucht Python 3.9 oder neuer und CUDA 11 oder 12.</translation>
    </message>
    <message>
        <source>It needs Python 3.9 and CUDA 12, or newer.</source>
        <translation>Es braucht Python 3.9 und CUDA 12 oder neuer.</translation>
    </message>
    <message>
        <source>4.4.0, for JetPack 5</source>
        <translation>4.4.0, für JetPack 5</translation>
    </message>
    <message>
        <source>It needs Python 3.8 to 3.12 and CUDA 11 or 12, so JetPack 5 or newer.</source>
        <translation>Es braucht Python 3.8 bis 3.12 und CUDA 11 oder 12, also JetPack 5 oder neuer.</translation>
    </message>
    <message>
        <source>Use cuDNN</source>
        <translation>cuDNN nutzen</translation>
    </message>
    <message>
        <source>Older releases need it to run Whisper on the GPU.</source>
        <translation>Ältere Versionen brauchen es, um Whisper auf der GPU auszuführen.</translation>
    </message>
    <message>
        <source>Fetch CTranslate2</source>
        <translation>CTranslate2 holen</translation>
    </message>
    <message>
        <source>Configure, and try the tools</source>
        <translation>Konfigurieren und Werkzeuge ausprobieren</translation>
    </message>
    <message>
        <source>Compile</source>
        <translation>Kompilieren</translation>
    </message>
    <message>
        <source>Package it</source>
        <translation>Paket erstellen</translation>
    </message>
    <message>
        <source>Check that it works</source>
        <translation>Funktion prüfen</translation>
    </message>
    <message>
        <source>Darknet (YOLO)</source>
        <translation>Darknet (YOLO)</translation>
    </message>
    <message>
        <source>The Darknet object detector with CUDA and cuDNN. The build counts as good only once it has found a dog in a photo.</source>
        <translation>Die Objekterkennung Darknet mit CUDA und cuDNN. Der Build gilt erst als gelungen, wenn er einen Hund auf einem Foto gefunden hat.</translation>
    </message>
    <message>
        <source>The original Darknet of 2018 compiled with CUDA 12.6 on a PC. This fork and the detection ran only as stand-ins. Not on a Jetson.</source>
        <translation>Das ursprüngliche Darknet von 2018 wurde auf einem PC mit CUDA 12.6 kompiliert. Dieser Fork und die Erkennung liefen nur als Ersatz. Nicht auf einem Jetson.</translation>
    </message>
    <message>
        <source>Use the GPU (CUDA)</source>
        <translation>GPU nutzen (CUDA)</translation>
    </message>
    <message>
        <source>Without it, a picture takes seconds.</source>
        <translation>Ohne sie dauert ein Bild Sekunden.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s library for neural networks, which makes detection several times faster.</source>
        <translation>Die Bibliothek von NVIDIA für neuronale Netze, die die Erkennung um ein Mehrfaches beschleunigt.</translation>
    </message>
    <message>
        <source>Use half precision</source>
        <translation>Halbe Genauigkeit nutzen</translation>
    </message>
    <message>
        <source>Faster on Xavier and later, which have Tensor Cores.</source>
        <translation>Schneller ab Xavier, dank Tensor Cores.</translation>
    </message>
    <message>
        <source>Use OpenCV</source>
        <translation>OpenCV nutzen</translation>
    </message>
    <message>
        <source>Needed for video and cameras. Pictures work without it.</source>
        <translation>Nötig für Videos und Kameras. Bilder gehen auch ohne.</translation>
    </message>
    <message>
        <source>GPUs to build for</source>
        <translation>Ziel-GPUs</translation>
    </message>
    <message>
        <source>Tick others only if the result must run on them too. Each one adds build time.</source>
        <translation>Kreuzen Sie andere nur an, wenn das Ergebnis auch auf ihnen laufen muss. Jede verlängert den Build.</translation>
    </message>
    <message>
        <source>Flags for nvcc</source>
        <translation>Flags für nvcc</translation>
    </message>
    <message>
        <source>The Makefile&apos;s ARCH, such as -gencode arch=compute_87,code=[sm_87,compute_87]. It follows the compute capabilities.</source>
        <translation>ARCH im Makefile, etwa -gencode arch=compute_87,code=[sm_87,compute_87]. Es folgt den Compute Capabilities.</translation>
    </message>
    <message>
        <source>Also build libdarknet.so</source>
        <translation>Auch libdarknet.so bauen</translation>
    </message>
    <message>
        <source>Needed to call Darknet from Python or C++.</source>
        <translation>Nötig, um Darknet aus Python oder C++ aufzurufen.</translation>
    </message>
    <message>
        <source>Use all CPU cores (OpenMP)</source>
        <translation>Alle CPU-Kerne nutzen (OpenMP)</translation>
    </message>
    <message>
        <source>Use AVX</source>
        <translation>AVX nutzen</translation>
    </message>
    <message>
        <source>For x86 processors only.</source>
        <translation>Nur für x86-Prozessoren.</translation>
    </message>
    <message>
        <source>CUDA folder</source>
        <translation>CUDA-Ordner</translation>
    </message>
    <message>
        <source>Your copy of yolov4-tiny.weights</source>
        <translation>Ihre Kopie von yolov4-tiny.weights</translation>
    </message>
    <message>
        <source>Only needed if the board cannot download it.</source>
        <translation>Nur nötig, wenn das Board sie nicht herunterladen kann.</translation>
    </message>
    <message>
        <source>AVX exists on x86 processors only, and this board is ${arch}.</source>
        <translation>AVX gibt es nur auf x86-Prozessoren, dieses Board ist aber ${arch}.</translation>
    </message>
    <message>
        <source>Switch AVX off.</source>
        <translation>Schalten Sie AVX aus.</translation>
    </message>
    <message>
        <source>ARCH does not name this board&apos;s GPU, which has compute capability ${compute_capability}.</source>
        <translation>ARCH nennt nicht die GPU dieses Boards, die Compute Capability ${compute_capability} hat.</translation>
    </message>
    <message>
        <source>Reset ARCH, unless the build is for another board.</source>
        <translation>Setzen Sie ARCH zurück, sofern der Build nicht für ein anderes Board ist.</translation>
    </message>
    <message>
        <source>Darknet is not known to compile with CUDA ${cuda|short}, so the build may fail.</source>
        <translation>Es ist nicht bekannt, dass Darknet mit CUDA ${cuda|short} kompiliert; der Build kann fehlschlagen.</translation>
    </message>
    <message>
        <source>Flash JetPack 3.3 or newer.</source>
        <translation>Flashen Sie JetPack 3.3 oder neuer.</translation>
    </message>
    <message>
        <source>Fetch Darknet</source>
        <translation>Darknet holen</translation>
    </message>
    <message>
        <source>Fetch a small model</source>
        <translation>Ein kleines Modell holen</translation>
    </message>
    <message>
        <source>Try the GPU compiler</source>
        <translation>GPU-Compiler ausprobieren</translation>
    </message>
    <message>
        <source>Find the dog in a photo</source>
        <translation>Den Hund auf einem Foto finden</translation>
    </message>
    <message>
        <source>Install in ~/.local</source>
        <translation>In ~/.local installieren</translation>
    </message>
    <message>
        <source>Practice: a small wheel</source>
        <translation>Übung: ein kleines Wheel</translation>
    </message>
    <message>
        <source>Builds a Python wheel with a C extension in about 20 seconds, to try out the whole path. It needs no internet.</source>
        <translation>Baut in etwa 20 Sekunden ein Python-Wheel mit C-Erweiterung, um den ganzen Ablauf auszuprobieren. Es braucht kein Internet.</translation>
    </message>
    <message>
        <source>Built and imported on a PC, with Python 3.5 and 3.11. Its kernel ran on an H100 GPU. Not on a Jetson.</source>
        <translation>Auf einem PC mit Python 3.5 und 3.11 gebaut und importiert. Der Kernel lief auf einer H100-GPU. Nicht auf einem Jetson.</translation>
    </message>
    <message>
        <source>Greeting</source>
        <translation>Begrüßung</translation>
    </message>
    <message>
        <source>Compiled into the wheel. Python shows it as hello_wheel.GREETING.</source>
        <translation>Wird in das Wheel kompiliert. Python zeigt sie als hello_wheel.GREETING.</translation>
    </message>
    <message>
        <source>Add a GPU kernel (CUDA)</source>
        <translation>GPU-Kernel hinzufügen (CUDA)</translation>
    </message>
    <message>
        <source>Needs the CUDA compiler, nvcc. Building needs no GPU.</source>
        <translation>Braucht den CUDA-Compiler nvcc. Zum Bauen ist keine GPU nötig.</translation>
    </message>
    <message>
        <source>Seconds of testing</source>
        <translation>Testdauer in Sekunden</translation>
    </message>
    <message>
        <source>How long the extension is kept busy, which gives the graphs something to show.</source>
        <translation>So lange wird die Erweiterung beschäftigt, damit die Diagramme etwas zu zeigen haben.</translation>
    </message>
    <message>
        <source>Python</source>
        <translation>Python</translation>
    </message>
    <message>
        <source>The wheel works only with this version of Python.</source>
        <translation>Das Wheel funktioniert nur mit dieser Python-Version.</translation>
    </message>
    <message>
        <source>Install for</source>
        <translation>Installieren für</translation>
    </message>
    <message>
        <source>Where &quot;Install on the board&quot; puts the wheel.</source>
        <translation>Wohin „Auf dem Board installieren“ das Wheel legt.</translation>
    </message>
    <message>
        <source>The board&apos;s user</source>
        <translation>Den Benutzer des Boards</translation>
    </message>
    <message>
        <source>This build alone</source>
        <translation>Nur diesen Build</translation>
    </message>
    <message>
        <source>The extension is written for Python 3.5 and newer.</source>
        <translation>Die Erweiterung ist für Python 3.5 und neuer geschrieben.</translation>
    </message>
    <message>
        <source>Write the sources</source>
        <translation>Quellen schreiben</translation>
    </message>
    <message>
        <source>Compile the GPU kernel</source>
        <translation>GPU-Kernel kompilieren</translation>
    </message>
    <message>
        <source>Compile the extension</source>
        <translation>Erweiterung kompilieren</translation>
    </message>
    <message>
        <source>Test it on all cores</source>
        <translation>Auf allen Kernen testen</translation>
    </message>
    <message>
        <source>Test it with large tables</source>
        <translation>Mit großen Tabellen testen</translation>
    </message>
    <message>
        <source>Pack the wheel</source>
        <translation>Wheel packen</translation>
    </message>
    <message>
        <source>Install the wheel</source>
        <translation>Wheel installieren</translation>
    </message>
    <message>
        <source>Import it and check it</source>
        <translation>Importieren und prüfen</translation>
    </message>
    <message>
        <source>libedgetpu</source>
        <translation>libedgetpu</translation>
    </message>
    <message>
        <source>The library that runs models on a Coral Edge TPU, for TensorFlow Lite 2.16, with its udev rules.</source>
        <translation>Die Bibliothek, die Modelle auf einer Coral Edge TPU ausführt, für TensorFlow Lite 2.16, samt udev-Regeln.</translation>
    </message>
    <message>
        <source>Stand-in sources and tools on a PC. Not on a Jetson or with a Coral, and no real libedgetpu was compiled.</source>
        <translation>Mit Ersatzquellen und -werkzeugen auf einem PC. Nicht auf einem Jetson oder mit einer Coral; kein echtes libedgetpu wurde kompiliert.</translation>
    </message>
    <message>
        <source>Clock speed</source>
        <translation>Takt</translation>
    </message>
    <message>
        <source>At full speed the USB Accelerator gets hot enough to burn you.</source>
        <translation>Bei vollem Takt wird der USB Accelerator so heiß, dass Sie sich verbrennen können.</translation>
    </message>
    <message>
        <source>Reduced</source>
        <translation>Reduziert</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Voll</translation>
    </message>
    <message>
        <source>libedgetpu is C++17, which gcc ${gcc} cannot compile.</source>
        <translation>libedgetpu ist C++17, was gcc ${gcc} nicht kompilieren kann.</translation>
    </message>
    <message>
        <source>Flash JetPack 4 or newer.</source>
        <translation>Flashen Sie JetPack 4 oder neuer.</translation>
    </message>
    <message>
        <source>edgetpu_compiler, which prepares models for the Coral, exists for x86-64 only.</source>
        <translation>edgetpu_compiler, der Modelle für die Coral aufbereitet, gibt es nur für x86-64.</translation>
    </message>
    <message>
        <source>Compile your models on a PC. This library then runs them on the board.</source>
        <translation>Kompilieren Sie Ihre Modelle auf einem PC. Diese Bibliothek führt sie dann auf dem Board aus.</translation>
    </message>
    <message>
        <source>The board has TensorFlow ${tensorflow}, and this library crashes under any TensorFlow Lite but 2.16.</source>
        <translation>Das Board hat TensorFlow ${tensorflow}, und diese Bibliothek stürzt mit jedem TensorFlow Lite außer 2.16 ab.</translation>
    </message>
    <message>
        <source>Use it with a 2.16 runtime, or choose a commit of libedgetpu that was made for yours.</source>
        <translation>Verwenden Sie sie mit der Laufzeitumgebung 2.16, oder wählen Sie einen Commit von libedgetpu, der zu Ihrer passt.</translation>
    </message>
    <message>
        <source>Fetch and adapt libedgetpu</source>
        <translation>libedgetpu holen und anpassen</translation>
    </message>
    <message>
        <source>Collect the library and headers</source>
        <translation>Bibliothek und Header sammeln</translation>
    </message>
    <message>
        <source>Install in /usr/local</source>
        <translation>In /usr/local installieren</translation>
    </message>
    <message>
        <source>Check that the Coral answers</source>
        <translation>Prüfen, ob die Coral antwortet</translation>
    </message>
    <message>
        <source>llama-cpp-python</source>
        <translation>llama-cpp-python</translation>
    </message>
    <message>
        <source>llama.cpp with CUDA and its Python bindings, as a wheel, to run language models on the board.</source>
        <translation>llama.cpp mit CUDA und Python-Anbindung als Wheel, um Sprachmodelle auf dem Board auszuführen.</translation>
    </message>
    <message>
        <source>Built from a stand-in source on a PC. With ready-made builds, the install ran on a PC, and the check on an H100 GPU. Not on a Jetson.</source>
        <translation>Auf einem PC aus einer Ersatzquelle gebaut. Mit fertigen Builds lief die Installation auf einem PC und die Prüfung auf einer H100-GPU. Nicht auf einem Jetson.</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>A release of llama-cpp-python. A new model often needs a new one.</source>
        <translation>Eine Version von llama-cpp-python. Ein neues Modell braucht oft eine neue.</translation>
    </message>
    <message>
        <source>Model for the check</source>
        <translation>Modell für die Prüfung</translation>
    </message>
    <message>
        <source>A .gguf file on the board. If you name one, the check after installing generates text with it.</source>
        <translation>Eine .gguf-Datei auf dem Board. Wenn Sie eine nennen, erzeugt die Prüfung nach der Installation damit Text.</translation>
    </message>
    <message>
        <source>llama.cpp needs the C++17 library of gcc 9, which comes with JetPack 5.</source>
        <translation>llama.cpp braucht die C++17-Bibliothek von gcc 9, der mit JetPack 5 kommt.</translation>
    </message>
    <message>
        <source>llama-cpp-python needs Python 3.8, and the board has ${python}.</source>
        <translation>llama-cpp-python braucht Python 3.8, das Board hat aber ${python}.</translation>
    </message>
    <message>
        <source>Flash JetPack 5 or newer, or name a newer Python among the expert settings.</source>
        <translation>Flashen Sie JetPack 5 oder neuer, oder nennen Sie in den Experteneinstellungen ein neueres Python.</translation>
    </message>
    <message>
        <source>llama.cpp needs CUDA 11, and the board has ${cuda}.</source>
        <translation>llama.cpp braucht CUDA 11, das Board hat aber ${cuda}.</translation>
    </message>
    <message>
        <source>Flash JetPack 5 or newer if the board can run it. Otherwise only a build without CUDA can work.</source>
        <translation>Flashen Sie JetPack 5 oder neuer, falls das Board es unterstützt. Sonst kann nur ein Build ohne CUDA gelingen.</translation>
    </message>
    <message>
        <source>Fetch llama-cpp-python</source>
        <translation>llama-cpp-python holen</translation>
    </message>
    <message>
        <source>Compile and package</source>
        <translation>Kompilieren und packen</translation>
    </message>
    <message>
        <source>Run a language model</source>
        <translation>Ein Sprachmodell ausführen</translation>
    </message>
    <message>
        <source>llama.cpp answers questions on the board&apos;s own GPU, with no cloud. A small model comes with it.</source>
        <translation>llama.cpp beantwortet Fragen auf der GPU des Boards, ohne Cloud. Ein kleines Modell ist dabei.</translation>
    </message>
    <message>
        <source>With a ready-made llama.cpp and a tiny made-up model, it answered on an H100 GPU. The real model was not fetched. Not on a Jetson.</source>
        <translation>Mit einem fertigen llama.cpp und einem winzigen künstlichen Modell antwortete es auf einer H100-GPU. Das echte Modell wurde nicht geholt. Nicht auf einem Jetson.</translation>
    </message>
    <message>
        <source>Your own model</source>
        <translation>Ihr eigenes Modell</translation>
    </message>
    <message>
        <source>A .gguf file on the board. If this is empty, Qwen2.5 0.5B (490 MB) is downloaded into ~/models.</source>
        <translation>Eine Datei mit der Endung .gguf auf dem Board. Bleibt dies leer, wird Qwen2.5 0.5B (490 MB) nach ~/models heruntergeladen.</translation>
    </message>
    <message>
        <source>Download a small model</source>
        <translation>Ein kleines Modell herunterladen</translation>
    </message>
    <message>
        <source>Ask the model a question</source>
        <translation>Dem Modell eine Frage stellen</translation>
    </message>
    <message>
        <source>ONNX Runtime</source>
        <translation>ONNX Runtime</translation>
    </message>
    <message>
        <source>ONNX Runtime with CUDA and TensorRT, as a wheel. PyPI has none for a Jetson&apos;s GPU.</source>
        <translation>ONNX Runtime mit CUDA und TensorRT als Wheel. PyPI hat keines für die GPU eines Jetson.</translation>
    </message>
    <message>
        <source>The real 1.21 took its options on a PC, but was not compiled. The install and check ran on the CPU with ready-made builds. Not on a Jetson.</source>
        <translation>Das echte 1.21 nahm auf einem PC die Optionen an, wurde aber nicht kompiliert. Installation und Prüfung liefen auf der CPU mit fertigen Builds. Nicht auf einem Jetson.</translation>
    </message>
    <message>
        <source>ONNX Runtime version</source>
        <translation>Version von ONNX Runtime</translation>
    </message>
    <message>
        <source>It needs Python 3.11 and CUDA 12.6, or newer.</source>
        <translation>Braucht Python 3.11 und CUDA 12.6 oder neuer.</translation>
    </message>
    <message>
        <source>It needs Python 3.10 or newer and CUDA 12.6 to 13.0.</source>
        <translation>Braucht Python 3.10 oder neuer und CUDA 12.6 bis 13.0.</translation>
    </message>
    <message>
        <source>It needs Python 3.10 or newer and CUDA 12.4 to 12.6.</source>
        <translation>Braucht Python 3.10 oder neuer und CUDA 12.4 bis 12.6.</translation>
    </message>
    <message>
        <source>It needs Python 3.8 to 3.12 and CUDA 11.8 to 12.2.</source>
        <translation>Braucht Python 3.8 bis 3.12 und CUDA 11.8 bis 12.2.</translation>
    </message>
    <message>
        <source>It needs Python 3.8 to 3.11 and CUDA 11.</source>
        <translation>Braucht Python 3.8 bis 3.11 und CUDA 11.</translation>
    </message>
    <message>
        <source>1.11.1, the last for JetPack 4</source>
        <translation>1.11.1, die letzte für JetPack 4</translation>
    </message>
    <message>
        <source>It needs Python 3.6 to 3.9 and CUDA 10.2 to 11.4.</source>
        <translation>Braucht Python 3.6 bis 3.9 und CUDA 10.2 bis 11.4.</translation>
    </message>
    <message>
        <source>Include TensorRT</source>
        <translation>Mit TensorRT</translation>
    </message>
    <message>
        <source>Usually the fastest way to run a model. On if the board has a TensorRT that this version knows.</source>
        <translation>Meist der schnellste Weg, ein Modell auszuführen. An, wenn das Board ein TensorRT hat, das diese Version kennt.</translation>
    </message>
    <message>
        <source>cuDNN folder</source>
        <translation>cuDNN-Ordner</translation>
    </message>
    <message>
        <source>TensorRT folder</source>
        <translation>TensorRT-Ordner</translation>
    </message>
    <message>
        <source>ONNX Runtime 1.11 and newer need Python 3.6 and CUDA 10.2, or newer ones.</source>
        <translation>ONNX Runtime ab 1.11 braucht mindestens Python 3.6 und CUDA 10.2.</translation>
    </message>
    <message>
        <source>Flash JetPack 4.4 or newer.</source>
        <translation>Flashen Sie JetPack 4.4 oder neuer.</translation>
    </message>
    <message>
        <source>The board has no TensorRT that ONNX Runtime ${ORT_VERSION} can be built with.</source>
        <translation>Das Board hat kein TensorRT, mit dem sich ONNX Runtime ${ORT_VERSION} bauen lässt.</translation>
    </message>
    <message>
        <source>Switch TensorRT off.</source>
        <translation>Schalten Sie TensorRT aus.</translation>
    </message>
    <message>
        <source>ONNX Runtime for JetPack 6 from NVIDIA&apos;s Jetson AI Lab</source>
        <translation>ONNX Runtime für JetPack 6 aus dem Jetson AI Lab von NVIDIA</translation>
    </message>
    <message>
        <source>Fetch ONNX Runtime</source>
        <translation>ONNX Runtime holen</translation>
    </message>
    <message>
        <source>Look for packages that would clash</source>
        <translation>Nach Paketen suchen, die Konflikte auslösen würden</translation>
    </message>
    <message>
        <source>Use OpenCV on the GPU</source>
        <translation>OpenCV auf der GPU nutzen</translation>
    </message>
    <message>
        <source>OpenCV for pictures, video and cameras, with its GPU functions. JetPack&apos;s own OpenCV has none of those.</source>
        <translation>OpenCV für Bilder, Video und Kameras, mit seinen GPU-Funktionen. Dem OpenCV von JetPack fehlen diese.</translation>
    </message>
    <message>
        <source>With a few modules of OpenCV 4.10 built from source, it worked on a picture on an H100 GPU. Not on a Jetson.</source>
        <translation>Mit einigen aus dem Quellcode gebauten Modulen von OpenCV 4.10 verarbeitete es ein Bild auf einer H100-GPU. Nicht auf einem Jetson.</translation>
    </message>
    <message>
        <source>OpenCV needs Python 3.6 and CUDA 10, or newer ones.</source>
        <translation>OpenCV braucht Python 3.6 und CUDA 10 oder neuere Versionen.</translation>
    </message>
    <message>
        <source>Flash JetPack 4.2 or newer.</source>
        <translation>Flashen Sie JetPack 4.2 oder neuer.</translation>
    </message>
    <message>
        <source>Work on a picture</source>
        <translation>Ein Bild bearbeiten</translation>
    </message>
    <message>
        <source>OpenCV</source>
        <translation>OpenCV</translation>
    </message>
    <message>
        <source>OpenCV and its extra modules with CUDA, cuDNN and GStreamer, as a wheel. JetPack&apos;s own OpenCV has no CUDA.</source>
        <translation>OpenCV samt Zusatzmodulen mit CUDA, cuDNN und GStreamer als Wheel. Das OpenCV von JetPack hat kein CUDA.</translation>
    </message>
    <message>
        <source>A few modules of 4.10 built with CUDA 12.6 and ran on an H100 GPU, and on a PC&apos;s CPU with NumPy 1 and 2. Not on a Jetson.</source>
        <translation>Einige Module von 4.10 wurden mit CUDA 12.6 gebaut und liefen auf einer H100-GPU sowie mit NumPy 1 und 2 auf der CPU eines PCs. Nicht auf einem Jetson.</translation>
    </message>
    <message>
        <source>OpenCV version</source>
        <translation>OpenCV-Version</translation>
    </message>
    <message>
        <source>Only versions that fit this board&apos;s Python and CUDA are listed.</source>
        <translation>Aufgeführt sind nur Versionen, die zu Python und CUDA dieses Boards passen.</translation>
    </message>
    <message>
        <source>This recipe builds it with Python 3.8 and CUDA 12.6, or newer.</source>
        <translation>Dieses Rezept baut sie mit Python 3.8 und CUDA 12.6 oder neuer.</translation>
    </message>
    <message>
        <source>This recipe builds it with Python 3.8 or newer and CUDA 11 to 12.6.</source>
        <translation>Dieses Rezept baut sie mit Python 3.8 oder neuer und CUDA 11 bis 12.6.</translation>
    </message>
    <message>
        <source>It needs Python 3.8 to 3.11, CUDA 11 to 12.2 and cuDNN 8.</source>
        <translation>Braucht Python 3.8 bis 3.11, CUDA 11 bis 12.2 und cuDNN 8.</translation>
    </message>
    <message>
        <source>4.6.0, for JetPack 4</source>
        <translation>4.6.0, für JetPack 4</translation>
    </message>
    <message>
        <source>The oldest, 4.6.0, needs Python 3.6 to 3.10 and CUDA 10 or 11, so JetPack 4.2 or newer.</source>
        <translation>Die älteste, 4.6.0, braucht Python 3.6 bis 3.10 und CUDA 10 oder 11, also JetPack 4.2 oder neuer.</translation>
    </message>
    <message>
        <source>Run neural networks on the GPU (cuDNN)</source>
        <translation>Neuronale Netze auf der GPU ausführen (cuDNN)</translation>
    </message>
    <message>
        <source>Include GStreamer</source>
        <translation>Mit GStreamer</translation>
    </message>
    <message>
        <source>Needed for the Jetson&apos;s CSI cameras and its hardware video decoder.</source>
        <translation>Nötig für die CSI-Kameras und den Hardware-Videodecoder des Jetson.</translation>
    </message>
    <message>
        <source>Headless build</source>
        <translation>Build ohne Fenster (headless)</translation>
    </message>
    <message>
        <source>For a board with no screen: a smaller wheel that lacks cv2.imshow.</source>
        <translation>Für ein Board ohne Bildschirm: ein kleineres Wheel ohne cv2.imshow.</translation>
    </message>
    <message>
        <source>Include patented algorithms</source>
        <translation>Mit patentierten Algorithmen</translation>
    </message>
    <message>
        <source>Such as SURF. Using them may need a licence.</source>
        <translation>Etwa SURF. Ihre Nutzung kann eine Lizenz erfordern.</translation>
    </message>
    <message>
        <source>Only these modules</source>
        <translation>Nur diese Module</translation>
    </message>
    <message>
        <source>Such as imgproc,videoio,dnn. Fewer take less time, and those that they need are added. If this is empty, all are built.</source>
        <translation>Zum Beispiel imgproc,videoio,dnn. Weniger Module gehen schneller; was sie brauchen, kommt hinzu. Bleibt dies leer, werden alle gebaut.</translation>
    </message>
    <message>
        <source>Source of the extra modules</source>
        <translation>Quelle der Zusatzmodule</translation>
    </message>
    <message>
        <source>A git address or a folder on the board. It is not used if the source itself has a folder contrib or opencv_contrib.</source>
        <translation>Eine Git-Adresse oder ein Ordner auf dem Board. Wird nicht verwendet, wenn der Quelltext selbst einen Ordner contrib oder opencv_contrib hat.</translation>
    </message>
    <message>
        <source>OpenCV&apos;s neural networks need cuDNN 7.5.</source>
        <translation>Die neuronalen Netze von OpenCV brauchen cuDNN 7.5.</translation>
    </message>
    <message>
        <source>The nvcc of CUDA 10 refuses a newer gcc.</source>
        <translation>Der nvcc von CUDA 10 lehnt einen neueren gcc ab.</translation>
    </message>
    <message>
        <source>Fetch OpenCV</source>
        <translation>OpenCV holen</translation>
    </message>
    <message>
        <source>Any Python package</source>
        <translation>Beliebiges Python-Paket</translation>
    </message>
    <message>
        <source>Makes a wheel for this board from a name on PyPI, a git address, or a folder on this computer.</source>
        <translation>Erstellt ein Wheel für dieses Board aus einem Namen auf PyPI, einer git-Adresse oder einem Ordner auf diesem Computer.</translation>
    </message>
    <message>
        <source>pycuda and a PyTorch extension built with real pip, and ran on an H100 GPU. Not on a Jetson.</source>
        <translation>pycuda und eine PyTorch-Erweiterung wurden mit echtem pip gebaut und liefen auf einer H100-GPU. Nicht auf einem Jetson.</translation>
    </message>
    <message>
        <source>Package</source>
        <translation>Paket</translation>
    </message>
    <message>
        <source>A name on PyPI, such as pycuda or pycuda==2024.1, or a git address. For a folder on this computer, set FOLDER instead.</source>
        <translation>Ein Name auf PyPI, etwa pycuda oder pycuda==2024.1, oder eine git-Adresse. Für einen Ordner auf diesem Computer setzen Sie stattdessen FOLDER.</translation>
    </message>
    <message>
        <source>Or a folder on this computer</source>
        <translation>Oder ein Ordner auf diesem Computer</translation>
    </message>
    <message>
        <source>The one that holds pyproject.toml or setup.py, or an archive of it. It is copied to the board.</source>
        <translation>Der Ordner mit pyproject.toml oder setup.py, oder ein Archiv davon. Er wird auf das Board kopiert.</translation>
    </message>
    <message>
        <source>Tag, branch or commit</source>
        <translation>Tag, Branch oder Commit</translation>
    </message>
    <message>
        <source>HEAD is the default branch.</source>
        <translation>HEAD ist der Standard-Branch.</translation>
    </message>
    <message>
        <source>Offer CUDA to the build</source>
        <translation>Dem Build CUDA anbieten</translation>
    </message>
    <message>
        <source>Puts nvcc on the PATH and names the board&apos;s GPU. Whether it is used is up to the package.</source>
        <translation>Nimmt nvcc in PATH auf und nennt die GPU des Boards. Ob sie genutzt wird, entscheidet das Paket.</translation>
    </message>
    <message>
        <source>System packages that it needs</source>
        <translation>Benötigte Systempakete</translation>
    </message>
    <message>
        <source>Names for apt with spaces between them, such as libjpeg-dev zlib1g-dev.</source>
        <translation>Namen für apt, durch Leerzeichen getrennt, etwa libjpeg-dev zlib1g-dev.</translation>
    </message>
    <message>
        <source>GPU packages that it needs</source>
        <translation>Benötigte GPU-Pakete</translation>
    </message>
    <message>
        <source>Any of torch, torchvision, torchaudio, tensorflow, opencv and onnxruntime, with spaces between them. Those that the board lacks come along in this job, since PyPI&apos;s cannot use a Jetson&apos;s GPU.</source>
        <translation>Beliebige aus torch, torchvision, torchaudio, tensorflow, opencv und onnxruntime, durch Leerzeichen getrennt. Was dem Board fehlt, bringt dieser Job mit, denn die Pakete von PyPI können die GPU eines Jetson nicht nutzen.</translation>
    </message>
    <message>
        <source>Build in a clean environment</source>
        <translation>In sauberer Umgebung bauen</translation>
    </message>
    <message>
        <source>Switch this off for a package that must be built against the board&apos;s own PyTorch or NumPy.</source>
        <translation>Schalten Sie dies aus, wenn das Paket gegen das PyTorch oder NumPy des Boards gebaut werden muss.</translation>
    </message>
    <message>
        <source>Python packages that it needs</source>
        <translation>Benötigte Python-Pakete</translation>
    </message>
    <message>
        <source>Installed for the build alone, with spaces between them.</source>
        <translation>Nur für den Build installiert, durch Leerzeichen getrennt.</translation>
    </message>
    <message>
        <source>Python code for the check</source>
        <translation>Python-Code für die Prüfung</translation>
    </message>
    <message>
        <source>Run after installing, to show that the GPU is used. Without it, the package is only imported.</source>
        <translation>Läuft nach der Installation und zeigt, dass die GPU genutzt wird. Ohne ihn wird das Paket nur importiert.</translation>
    </message>
    <message>
        <source>Fetch the source</source>
        <translation>Quellcode holen</translation>
    </message>
    <message>
        <source>Copy the source</source>
        <translation>Quellcode kopieren</translation>
    </message>
    <message>
        <source>Make the wheel</source>
        <translation>Wheel erstellen</translation>
    </message>
    <message>
        <source>Inspect the wheel</source>
        <translation>Das Wheel untersuchen</translation>
    </message>
    <message>
        <source>Use PyTorch on the GPU</source>
        <translation>PyTorch auf der GPU nutzen</translation>
    </message>
    <message>
        <source>PyTorch and torchvision, to train and run neural networks. Those that pip installs cannot use most Jetsons&apos; GPU.</source>
        <translation>PyTorch und torchvision, um neuronale Netze zu trainieren und auszuführen. Die Versionen, die pip installiert, können die GPU der meisten Jetsons nicht nutzen.</translation>
    </message>
    <message>
        <source>With PyTorch 2.11 installed and torchvision from the library, it trained on an H200 GPU. Not on a Jetson.</source>
        <translation>Mit installiertem PyTorch 2.11 und torchvision aus der Bibliothek lief das Training auf einer H200-GPU. Nicht auf einem Jetson.</translation>
    </message>
    <message>
        <source>Train a small network</source>
        <translation>Ein kleines Netz trainieren</translation>
    </message>
    <message>
        <source>PyTorch</source>
        <translation>PyTorch</translation>
    </message>
    <message>
        <source>PyTorch with CUDA and cuDNN, as a wheel. Takes from 3 hours on an AGX Orin to a day on a Nano.</source>
        <translation>PyTorch mit CUDA und cuDNN als Wheel. Dauert zwischen 3 Stunden auf einem AGX Orin und einem Tag auf einem Nano.</translation>
    </message>
    <message>
        <source>The real 2.6 was configured with CUDA 12.6 on a PC, but not compiled. The install and check ran on the CPU with ready-made builds. Not on a Jetson.</source>
        <translation>Das echte 2.6 wurde auf einem PC mit CUDA 12.6 konfiguriert, aber nicht kompiliert. Installation und Prüfung liefen auf der CPU mit fertigen Builds. Nicht auf einem Jetson.</translation>
    </message>
    <message>
        <source>PyTorch version</source>
        <translation>PyTorch-Version</translation>
    </message>
    <message>
        <source>It is offered for Python 3.10 or newer and CUDA 13.</source>
        <translation>Wird für Python 3.10 oder neuer und CUDA 13 angeboten.</translation>
    </message>
    <message>
        <source>It needs Python 3.9 to 3.13 and CUDA 12.6 to 12.9.</source>
        <translation>Braucht Python 3.9 bis 3.13 und CUDA 12.6 bis 12.9.</translation>
    </message>
    <message>
        <source>It needs Python 3.10 and CUDA 12.6, or newer.</source>
        <translation>Braucht Python 3.10 und CUDA 12.6 oder neuer.</translation>
    </message>
    <message>
        <source>It needs Python 3.9 to 3.12 and CUDA 11.8 to 12.6.</source>
        <translation>Braucht Python 3.9 bis 3.12 und CUDA 11.8 bis 12.6.</translation>
    </message>
    <message>
        <source>It needs Python 3.8 to 3.12 and CUDA 11.8 to 12.6.</source>
        <translation>Braucht Python 3.8 bis 3.12 und CUDA 11.8 bis 12.6.</translation>
    </message>
    <message>
        <source>It needs Python 3.8 to 3.11 and CUDA 11.4 to 12.2.</source>
        <translation>Braucht Python 3.8 bis 3.11 und CUDA 11.4 bis 12.2.</translation>
    </message>
    <message>
        <source>It needs Python 3.7 to 3.10 and CUDA 10.2 or 11.</source>
        <translation>Braucht Python 3.7 bis 3.10 und CUDA 10.2 oder 11.</translation>
    </message>
    <message>
        <source>1.10.2, the last for Python 3.6</source>
        <translation>1.10.2, die letzte für Python 3.6</translation>
    </message>
    <message>
        <source>Include torch.distributed</source>
        <translation>Mit torch.distributed</translation>
    </message>
    <message>
        <source>Many libraries import it, even on one GPU. Most of NVIDIA&apos;s wheels lack it.</source>
        <translation>Viele Bibliotheken importieren es, auch bei nur einer GPU. Den meisten Wheels von NVIDIA fehlt es.</translation>
    </message>
    <message>
        <source>Include FlashAttention</source>
        <translation>Mit FlashAttention</translation>
    </message>
    <message>
        <source>Speeds up transformers on Orin and newer. Its kernels need the most memory to compile.</source>
        <translation>Beschleunigt Transformer ab Orin. Seine Kernel brauchen beim Kompilieren am meisten Arbeitsspeicher.</translation>
    </message>
    <message>
        <source>Include NCCL</source>
        <translation>Mit NCCL</translation>
    </message>
    <message>
        <source>It links several GPUs, and a Jetson has one.</source>
        <translation>Es verbindet mehrere GPUs, und ein Jetson hat nur eine.</translation>
    </message>
    <message>
        <source>C compiler</source>
        <translation>C-Compiler</translation>
    </message>
    <message>
        <source>gcc before 8.4 miscompiles PyTorch&apos;s NEON code, which gives wrong results without an error.</source>
        <translation>gcc vor 8.4 übersetzt den NEON-Code von PyTorch fehlerhaft, was ohne Fehlermeldung falsche Ergebnisse liefert.</translation>
    </message>
    <message>
        <source>C++ compiler</source>
        <translation>C++-Compiler</translation>
    </message>
    <message>
        <source>Parts to leave out</source>
        <translation>Wegzulassende Teile</translation>
    </message>
    <message>
        <source>Each of these names is set to 0 for the build, unless you set it yourself.</source>
        <translation>Jeder dieser Namen wird für den Build auf 0 gesetzt, sofern Sie ihn nicht selbst setzen.</translation>
    </message>
    <message>
        <source>PyTorch 1.10 and newer need Python 3.6 and CUDA 10.2, or newer ones.</source>
        <translation>PyTorch ab 1.10 braucht mindestens Python 3.6 und CUDA 10.2.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s PyTorch 1.11 for JetPack 4.6, without LAPACK</source>
        <translation>PyTorch 1.11 von NVIDIA für JetPack 4.6, ohne LAPACK</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s PyTorch 1.13 for JetPack 5.0</source>
        <translation>PyTorch 1.13 von NVIDIA für JetPack 5.0</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s PyTorch 2.1 for JetPack 5.1</source>
        <translation>PyTorch 2.1 von NVIDIA für JetPack 5.1</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s PyTorch 2.4 for JetPack 6.0</source>
        <translation>PyTorch 2.4 von NVIDIA für JetPack 6.0</translation>
    </message>
    <message>
        <source>PyTorch 2.8 from NVIDIA&apos;s Jetson AI Lab, which has torchvision and torchaudio to match</source>
        <translation>PyTorch 2.8 aus NVIDIAs Jetson AI Lab, das passendes torchvision und torchaudio hat</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s PyTorch 2.5 for JetPack 6.1 and 6.2</source>
        <translation>PyTorch 2.5 von NVIDIA für JetPack 6.1 und 6.2</translation>
    </message>
    <message>
        <source>The PyTorch project&apos;s own build for CUDA 13</source>
        <translation>Der eigene Build des PyTorch-Projekts für CUDA 13</translation>
    </message>
    <message>
        <source>Link cuBLAS into the CUDA folder</source>
        <translation>cuBLAS im CUDA-Ordner verlinken</translation>
    </message>
    <message>
        <source>Fetch PyTorch</source>
        <translation>PyTorch holen</translation>
    </message>
    <message>
        <source>Add the libraries that this PyTorch needs and JetPack lacks</source>
        <translation>Bibliotheken ergänzen, die dieses PyTorch braucht und die JetPack fehlen</translation>
    </message>
    <message>
        <source>Reverb</source>
        <translation>Reverb</translation>
    </message>
    <message>
        <source>DeepMind&apos;s replay buffer for reinforcement learning, built against the board&apos;s TensorFlow, which comes along if there is none.</source>
        <translation>DeepMinds Replay-Puffer für Reinforcement Learning, gebaut für das TensorFlow des Boards. Fehlt TensorFlow, kommt es mit.</translation>
    </message>
    <message>
        <source>Stand-in sources and tools on a PC. Not on a Jetson, and no real Reverb was compiled.</source>
        <translation>Mit Ersatzquellen und -werkzeugen auf einem PC. Nicht auf einem Jetson; kein echtes Reverb wurde kompiliert.</translation>
    </message>
    <message>
        <source>Installed TensorFlow</source>
        <translation>Installiertes TensorFlow</translation>
    </message>
    <message>
        <source>The one on the board, or the one that this job brings. Change it only if you choose a Python that has another.</source>
        <translation>Die Version auf dem Board oder die, die dieser Job mitbringt. Ändern Sie sie nur, wenn Sie ein Python wählen, das eine andere hat.</translation>
    </message>
    <message>
        <source>Reverb version</source>
        <translation>Reverb-Version</translation>
    </message>
    <message>
        <source>Each works with one TensorFlow only.</source>
        <translation>Jede funktioniert nur mit einem TensorFlow.</translation>
    </message>
    <message>
        <source>It needs TensorFlow 2.9.</source>
        <translation>Braucht TensorFlow 2.9.</translation>
    </message>
    <message>
        <source>It needs TensorFlow 2.10.</source>
        <translation>Braucht TensorFlow 2.10.</translation>
    </message>
    <message>
        <source>It needs TensorFlow 2.11.</source>
        <translation>Braucht TensorFlow 2.11.</translation>
    </message>
    <message>
        <source>It needs TensorFlow 2.12.</source>
        <translation>Braucht TensorFlow 2.12.</translation>
    </message>
    <message>
        <source>It needs TensorFlow 2.13.</source>
        <translation>Braucht TensorFlow 2.13.</translation>
    </message>
    <message>
        <source>It needs TensorFlow 2.14.</source>
        <translation>Braucht TensorFlow 2.14.</translation>
    </message>
    <message>
        <source>It needs TensorFlow 2.8.</source>
        <translation>Braucht TensorFlow 2.8.</translation>
    </message>
    <message>
        <source>Run Reverb&apos;s C++ tests</source>
        <translation>C++-Tests von Reverb ausführen</translation>
    </message>
    <message>
        <source>They about double the time.</source>
        <translation>Sie verdoppeln die Dauer ungefähr.</translation>
    </message>
    <message>
        <source>Compiler flag for the CPU</source>
        <translation>Compiler-Flag für die CPU</translation>
    </message>
    <message>
        <source>Reverb works with no other TensorFlow, and only JetPack 5 runs those versions.</source>
        <translation>Reverb funktioniert mit keinem anderen TensorFlow, und diese Versionen laufen nur unter JetPack 5.</translation>
    </message>
    <message>
        <source>Each Reverb works with one TensorFlow only.</source>
        <translation>Jede Version von Reverb funktioniert nur mit einer Version von TensorFlow.</translation>
    </message>
    <message>
        <source>This recipe builds Reverb for TensorFlow 2.8 to 2.14, and the board has ${TENSORFLOW_VERSION}.</source>
        <translation>Dieses Rezept baut Reverb für TensorFlow 2.8 bis 2.14, das Board hat aber ${TENSORFLOW_VERSION}.</translation>
    </message>
    <message>
        <source>JetPack 5 is the one whose TensorFlow fits.</source>
        <translation>Das passende TensorFlow gibt es für JetPack 5.</translation>
    </message>
    <message>
        <source>Reverb and the TensorFlow that it needs run on Python 3.7 to 3.11, and the board has ${python|short}.</source>
        <translation>Reverb und das nötige TensorFlow laufen mit Python 3.7 bis 3.11, das Board hat aber ${python|short}.</translation>
    </message>
    <message>
        <source>JetPack 5 has Python 3.8.</source>
        <translation>JetPack 5 hat Python 3.8.</translation>
    </message>
    <message>
        <source>Check TensorFlow</source>
        <translation>TensorFlow prüfen</translation>
    </message>
    <message>
        <source>Fetch and adapt Reverb</source>
        <translation>Reverb holen und anpassen</translation>
    </message>
    <message>
        <source>Configure</source>
        <translation>Konfigurieren</translation>
    </message>
    <message>
        <source>Fetch its dependencies, and try the tools</source>
        <translation>Abhängigkeiten holen und Werkzeuge ausprobieren</translation>
    </message>
    <message>
        <source>Run the C++ tests</source>
        <translation>C++-Tests ausführen</translation>
    </message>
    <message>
        <source>Check that a server stores and returns data</source>
        <translation>Prüfen, ob ein Server Daten speichert und liefert</translation>
    </message>
    <message>
        <source>Java 8 folder</source>
        <translation>Ordner von Java 8</translation>
    </message>
    <message>
        <source>Build protobuf 3.1.0 for grpc-java</source>
        <translation>protobuf 3.1.0 für grpc-java bauen</translation>
    </message>
    <message>
        <source>Build protobuf 3.0.0-beta-2 for Bazel</source>
        <translation>protobuf 3.0.0-beta-2 für Bazel bauen</translation>
    </message>
    <message>
        <source>Build grpc-java&apos;s plug-in</source>
        <translation>Plug-in von grpc-java bauen</translation>
    </message>
    <message>
        <source>Build Bazel 0.3.2</source>
        <translation>Bazel 0.3.2 bauen</translation>
    </message>
    <message>
        <source>Get Bazel</source>
        <translation>Bazel holen</translation>
    </message>
    <message>
        <source>Bazel&apos;s SHA-256</source>
        <translation>SHA-256 von Bazel</translation>
    </message>
    <message>
        <source>If empty, the download is checked against the checksum file of its release.</source>
        <translation>Wenn leer, wird der Download mit der Prüfsummendatei seiner Version verglichen.</translation>
    </message>
    <message>
        <source>Java folder</source>
        <translation>Java-Ordner</translation>
    </message>
    <message>
        <source>For a Bazel that has no Java of its own. One that is built from source needs Java 8.</source>
        <translation>Für ein Bazel ohne eigenes Java. Eines, das aus dem Quelltext gebaut wird, braucht Java 8.</translation>
    </message>
    <message>
        <source>Bazel is published for 64-bit ARM and x86 only, and this system is ${arch}.</source>
        <translation>Bazel gibt es nur für 64-Bit-ARM und x86, dieses System ist aber ${arch}.</translation>
    </message>
    <message>
        <source>More Bazel options</source>
        <translation>Weitere Bazel-Optionen</translation>
    </message>
    <message>
        <source>Added to `bazel build`. Put quotes around an option that holds a space.</source>
        <translation>Wird an `bazel build` angehängt. Setzen Sie Optionen mit Leerzeichen in Anführungszeichen.</translation>
    </message>
    <message>
        <source>Bazel program</source>
        <translation>Bazel-Programm</translation>
    </message>
    <message>
        <source>One that is on the board already. If this is empty, the build gets the version that the source needs.</source>
        <translation>Eines, das schon auf dem Board ist. Bleibt dies leer, holt der Build die Version, die der Quelltext braucht.</translation>
    </message>
    <message>
        <source>Bazel&apos;s own memory (MB)</source>
        <translation>Speicher für Bazel selbst (MB)</translation>
    </message>
    <message>
        <source>Java would take a quarter of the RAM, which on a small board is too little to plan a large build.</source>
        <translation>Java nähme ein Viertel des RAM, was auf einem kleinen Board nicht reicht, um einen großen Build zu planen.</translation>
    </message>
    <message>
        <source>Bazel remote cache</source>
        <translation>Remote-Cache für Bazel</translation>
    </message>
    <message>
        <source>A server that keeps results for several boards, such as grpc://nas:9092 or http://nas:8080. It replaces the cache on the board. The address may hold no password.</source>
        <translation>Ein Server, der Ergebnisse für mehrere Boards aufbewahrt, etwa grpc://nas:9092 oder http://nas:8080. Er ersetzt den Cache auf dem Board. Die Adresse darf kein Passwort enthalten.</translation>
    </message>
    <message>
        <source>Bazel remote executor</source>
        <translation>Remote-Executor für Bazel</translation>
    </message>
    <message>
        <source>A build farm with the same system and compilers as this board, such as grpc://farm:8980. Raise the number of parallel jobs to use it fully.</source>
        <translation>Eine Build-Farm mit demselben System und denselben Compilern wie dieses Board, etwa grpc://farm:8980. Erhöhen Sie die Zahl paralleler Jobs, um sie auszulasten.</translation>
    </message>
    <message>
        <source>Bazel cannot work in ${work_folder}, because that path holds a space.</source>
        <translation>Bazel kann nicht in ${work_folder} arbeiten, weil dieser Pfad ein Leerzeichen enthält.</translation>
    </message>
    <message>
        <source>Choose another work folder.</source>
        <translation>Wählen Sie einen anderen Arbeitsordner.</translation>
    </message>
    <message>
        <source>Extra CMake options</source>
        <translation>Weitere CMake-Optionen</translation>
    </message>
    <message>
        <source>Such as -DNAME=VALUE, with spaces between them. They come after the recipe&apos;s own.</source>
        <translation>Zum Beispiel -DNAME=VALUE, durch Leerzeichen getrennt. Sie folgen auf die des Rezepts.</translation>
    </message>
    <message>
        <source>CMake program</source>
        <translation>CMake-Programm</translation>
    </message>
    <message>
        <source>One that is on the board already. If this is empty, the build finds a CMake that is new enough, or fetches one.</source>
        <translation>Eines, das schon auf dem Board ist. Bleibt dies leer, sucht der Build ein ausreichend neues CMake oder holt eines.</translation>
    </message>
    <message>
        <source>Without it, the result runs on the CPU alone.</source>
        <translation>Ohne sie läuft das Ergebnis nur auf der CPU.</translation>
    </message>
    <message>
        <source>The folder that holds bin/nvcc.</source>
        <translation>Der Ordner, der bin/nvcc enthält.</translation>
    </message>
    <message>
        <source>Group that may use the Coral</source>
        <translation>Gruppe, die die Coral nutzen darf</translation>
    </message>
    <message>
        <source>You are added to it. That takes effect at your next login.</source>
        <translation>Sie werden ihr hinzugefügt. Das wirkt ab der nächsten Anmeldung.</translation>
    </message>
    <message>
        <source>Allow access to the Coral</source>
        <translation>Zugriff auf die Coral erlauben</translation>
    </message>
    <message>
        <source>A new environment leaves your other packages alone, and sees JetPack&apos;s TensorRT and OpenCV.</source>
        <translation>Eine neue Umgebung lässt Ihre anderen Pakete unberührt und kann TensorRT und OpenCV von JetPack nutzen.</translation>
    </message>
    <message>
        <source>This takes hours on this board, because a part of it has to be compiled.</source>
        <translation>Das dauert auf diesem Board Stunden, weil ein Teil davon kompiliert werden muss.</translation>
    </message>
    <message>
        <source>If Docker suits you, the container ${CONTAINER} is ready-made for this JetPack, and only needs downloading.</source>
        <translation>Falls Docker für Sie infrage kommt: Der Container ${CONTAINER} ist für dieses JetPack fertig gebaut und muss nur heruntergeladen werden.</translation>
    </message>
    <message>
        <source>The wheel works only with this version of Python. The one in a virtual environment is fine too.</source>
        <translation>Das Wheel funktioniert nur mit dieser Python-Version. Das Python einer virtuellen Umgebung geht auch.</translation>
    </message>
    <message>
        <source>NumPy to install</source>
        <translation>Zu installierendes NumPy</translation>
    </message>
    <message>
        <source>Such as &gt;=1.26,&lt;2. If this is empty, NumPy stays in the series that your other packages use.</source>
        <translation>Zum Beispiel &gt;=1.26,&lt;2. Bleibt dies leer, bleibt NumPy in der Reihe, die Ihre anderen Pakete nutzen.</translation>
    </message>
    <message>
        <source>Inspect the result</source>
        <translation>Das Ergebnis untersuchen</translation>
    </message>
    <message>
        <source>Install it</source>
        <translation>Installieren</translation>
    </message>
    <message>
        <source>Git address of the source</source>
        <translation>Git-Adresse des Quelltexts</translation>
    </message>
    <message>
        <source>Change it to build a fork, or to use a mirror.</source>
        <translation>Ändern Sie sie, um einen Fork zu bauen oder einen Spiegel zu nutzen.</translation>
    </message>
    <message>
        <source>For another branch or a fork, also set the version above to the release that it is closest to.</source>
        <translation>Stellen Sie für einen anderen Branch oder einen Fork auch oben die Version ein, der er am nächsten ist.</translation>
    </message>
    <message>
        <source>Or a source folder on the board</source>
        <translation>Oder ein Quelltextordner auf dem Board</translation>
    </message>
    <message>
        <source>With its submodules, or an archive of it. The build works in a copy.</source>
        <translation>Mit seinen Submodulen, oder ein Archiv davon. Der Build arbeitet in einer Kopie.</translation>
    </message>
    <message>
        <source>Or a source folder on this computer</source>
        <translation>Oder ein Quelltextordner auf diesem Computer</translation>
    </message>
    <message>
        <source>With its submodules, or an archive of it. It is copied to the board.</source>
        <translation>Mit seinen Submodulen, oder ein Archiv davon. Er wird auf das Board kopiert.</translation>
    </message>
    <message>
        <source>Get the source</source>
        <translation>Quelltext holen</translation>
    </message>
    <message>
        <source>CUDA version</source>
        <translation>CUDA-Version</translation>
    </message>
    <message>
        <source>cuDNN version</source>
        <translation>cuDNN-Version</translation>
    </message>
    <message>
        <source>JetPack keeps cuDNN with the system&apos;s libraries, not in the CUDA folder.</source>
        <translation>JetPack legt cuDNN zu den Systembibliotheken, nicht in den CUDA-Ordner.</translation>
    </message>
    <message>
        <source>Folders to search for CUDA&apos;s parts</source>
        <translation>Suchordner für die Teile von CUDA</translation>
    </message>
    <message>
        <source>Separated by commas.</source>
        <translation>Durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>TensorRT version</source>
        <translation>TensorRT-Version</translation>
    </message>
    <message>
        <source>CUDA version to build against</source>
        <translation>CUDA-Version, gegen die gebaut wird</translation>
    </message>
    <message>
        <source>Bazel downloads it. It must be one that this TensorFlow knows, and no newer than the board&apos;s.</source>
        <translation>Bazel lädt sie herunter. Dieses TensorFlow muss sie kennen, und sie darf nicht neuer sein als die des Boards.</translation>
    </message>
    <message>
        <source>cuDNN version to build against</source>
        <translation>cuDNN-Version, gegen die gebaut wird</translation>
    </message>
    <message>
        <source>Use this CUDA instead</source>
        <translation>Stattdessen dieses CUDA nutzen</translation>
    </message>
    <message>
        <source>A folder with include, bin, lib and nvvm. Leave it empty to download.</source>
        <translation>Ein Ordner mit include, bin, lib und nvvm. Zum Herunterladen leer lassen.</translation>
    </message>
    <message>
        <source>Use this cuDNN instead</source>
        <translation>Stattdessen dieses cuDNN nutzen</translation>
    </message>
    <message>
        <source>A folder with include and lib. Leave it empty to download.</source>
        <translation>Ein Ordner mit include und lib. Zum Herunterladen leer lassen.</translation>
    </message>
    <message>
        <source>Use this NCCL instead</source>
        <translation>Stattdessen dieses NCCL nutzen</translation>
    </message>
    <message>
        <source>A Jetson has one GPU, and is built without NCCL.</source>
        <translation>Ein Jetson hat nur eine GPU; für ihn wird ohne NCCL gebaut.</translation>
    </message>
    <message>
        <source>Each TensorFlow builds only with the Bazel of its time.</source>
        <translation>Jedes TensorFlow lässt sich nur mit dem Bazel seiner Zeit bauen.</translation>
    </message>
    <message>
        <source>Compile with Clang</source>
        <translation>Mit Clang kompilieren</translation>
    </message>
    <message>
        <source>Off means nvcc and gcc. From 2.14, TensorFlow&apos;s CUDA code is tested with Clang only.</source>
        <translation>Aus bedeutet nvcc und gcc. Ab 2.14 wird der CUDA-Code von TensorFlow nur mit Clang getestet.</translation>
    </message>
    <message>
        <source>Off means gcc.</source>
        <translation>Aus bedeutet gcc.</translation>
    </message>
    <message>
        <source>Clang</source>
        <translation>Clang</translation>
    </message>
    <message>
        <source>Leave it empty to download LLVM&apos;s own release. The Clang of JetPack 6 is too old.</source>
        <translation>Leer lassen, um die Version von LLVM herunterzuladen. Der Clang von JetPack 6 ist zu alt.</translation>
    </message>
    <message>
        <source>gcc for nvcc</source>
        <translation>gcc für nvcc</translation>
    </message>
    <message>
        <source>Compiler flags</source>
        <translation>Compiler-Flags</translation>
    </message>
    <message>
        <source>-march=native is a little faster, but the wheel may then crash on other boards.</source>
        <translation>-march=native ist etwas schneller, aber das Wheel kann dann auf anderen Boards abstürzen.</translation>
    </message>
    <message>
        <source>The wheel is made for this Python, in a virtual environment of the build&apos;s own.</source>
        <translation>Das Wheel wird für dieses Python erstellt, in einer eigenen virtuellen Umgebung des Builds.</translation>
    </message>
    <message>
        <source>Use that environment&apos;s library folder</source>
        <translation>Bibliotheksordner dieser Umgebung nutzen</translation>
    </message>
    <message>
        <source>Python&apos;s library folder</source>
        <translation>Bibliotheksordner von Python</translation>
    </message>
    <message>
        <source>AMD GPUs (ROCm)</source>
        <translation>AMD-GPUs (ROCm)</translation>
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
        <translation>configure einen x86-Clang herunterladen lassen</translation>
    </message>
    <message>
        <source>Set up Android builds</source>
        <translation>Android-Builds einrichten</translation>
    </message>
    <message>
        <source>Get Clang</source>
        <translation>Clang holen</translation>
    </message>
    <message>
        <source>Installed PyTorch</source>
        <translation>Installiertes PyTorch</translation>
    </message>
    <message>
        <source>The chosen version works with no other PyTorch.</source>
        <translation>Die gewählte Version funktioniert mit keinem anderen PyTorch.</translation>
    </message>
    <message>
        <source>PyTorch and its packages need Python 3.6 or newer, and the board has ${python|short}.</source>
        <translation>PyTorch und seine Pakete brauchen Python 3.6 oder neuer, und das Board hat ${python|short}.</translation>
    </message>
    <message>
        <source>Check PyTorch</source>
        <translation>PyTorch prüfen</translation>
    </message>
    <message>
        <source>TensorFlow 0.11 for the TX1</source>
        <translation>TensorFlow 0.11 für den TX1</translation>
    </message>
    <message>
        <source>The 2016 release for JetPack 2.3 and Python 2.7, with the protobufs, grpc-java and Bazel that it needs.</source>
        <translation>Die Version von 2016 für JetPack 2.3 und Python 2.7, samt den nötigen protobuf-Versionen, grpc-java und Bazel.</translation>
    </message>
    <message>
        <source>Stand-in sources and tools on a PC. Not on a Jetson, and no real TensorFlow was compiled.</source>
        <translation>Mit Ersatzquellen und -werkzeugen auf einem PC. Nicht auf einem Jetson; kein echtes TensorFlow wurde kompiliert.</translation>
    </message>
    <message>
        <source>Archives whose address has died</source>
        <translation>Archive mit erloschener Adresse</translation>
    </message>
    <message>
        <source>A file, or a folder of them, to use instead of downloading. They are known by their checksum. In a folder, a file named for its dependency, such as eigen_archive.tar.gz, is taken whatever its checksum.</source>
        <translation>Eine Datei oder ein Ordner mit Dateien, die den Download ersetzen. Sie werden an ihrer Prüfsumme erkannt. In einem Ordner wird eine nach ihrer Abhängigkeit benannte Datei wie eigen_archive.tar.gz unabhängig von der Prüfsumme genommen.</translation>
    </message>
    <message>
        <source>All that will run the wheel. This release was made for the TX1.</source>
        <translation>Alle, auf denen das Wheel laufen soll. Diese Version wurde für den TX1 gemacht.</translation>
    </message>
    <message>
        <source>Branch or tag</source>
        <translation>Branch oder Tag</translation>
    </message>
    <message>
        <source>Python 2.7</source>
        <translation>Python 2.7</translation>
    </message>
    <message>
        <source>Google Cloud storage</source>
        <translation>Google Cloud Storage</translation>
    </message>
    <message>
        <source>Hadoop file system</source>
        <translation>Hadoop-Dateisystem</translation>
    </message>
    <message>
        <source>This recipe ports Bazel 0.3.2 to 64-bit ARM, and this system is ${arch}.</source>
        <translation>Dieses Rezept portiert Bazel 0.3.2 auf 64-Bit-ARM, dieses System ist aber ${arch}.</translation>
    </message>
    <message>
        <source>Use the recipe tensorflow or tensorflow-modules.</source>
        <translation>Verwenden Sie das Rezept tensorflow oder tensorflow-modules.</translation>
    </message>
    <message>
        <source>TensorFlow 0.11 needs CUDA 8 and cuDNN 5, which JetPack 2.3 and 3.0 have. This board is newer.</source>
        <translation>TensorFlow 0.11 braucht CUDA 8 und cuDNN 5, die JetPack 2.3 und 3.0 haben. Dieses Board ist neuer.</translation>
    </message>
    <message>
        <source>Use the recipe tensorflow, on JetPack 3.3 or newer.</source>
        <translation>Verwenden Sie das Rezept tensorflow, ab JetPack 3.3.</translation>
    </message>
    <message>
        <source>Eigen 46ee714e25d5, which this TensorFlow needs, was hosted on Bitbucket, and no mirror is known to have it.</source>
        <translation>Eigen 46ee714e25d5, das dieses TensorFlow braucht, lag bei Bitbucket, und kein bekannter Spiegelserver hat es.</translation>
    </message>
    <message>
        <source>The build tries the mirrors in its first minutes. If they fail, give it a copy under “Archives whose address has died”.</source>
        <translation>Der Build probiert die Spiegelserver in den ersten Minuten. Scheitert das, geben Sie ihm eine Kopie unter „Archive mit erloschener Adresse“.</translation>
    </message>
    <message>
        <source>Fetch and adapt TensorFlow</source>
        <translation>TensorFlow holen und anpassen</translation>
    </message>
    <message>
        <source>Fetch its dependencies</source>
        <translation>Abhängigkeiten holen</translation>
    </message>
    <message>
        <source>Check that the GPU is used</source>
        <translation>Prüfen, ob die GPU genutzt wird</translation>
    </message>
    <message>
        <source>Train on MNIST</source>
        <translation>Mit MNIST trainieren</translation>
    </message>
    <message>
        <source>Use TensorFlow on the GPU</source>
        <translation>TensorFlow auf der GPU nutzen</translation>
    </message>
    <message>
        <source>TensorFlow and Keras, to train and run neural networks. The one that pip installs cannot use a Jetson&apos;s GPU.</source>
        <translation>TensorFlow und Keras, um neuronale Netze zu trainieren und auszuführen. Die Version, die pip installiert, kann die GPU eines Jetson nicht nutzen.</translation>
    </message>
    <message>
        <source>Its check ran on a PC&apos;s CPU with ready-made TensorFlow 2.4 and 2.19. Not on a GPU or a Jetson.</source>
        <translation>Die Prüfung lief auf der CPU eines PCs mit fertigem TensorFlow 2.4 und 2.19. Nicht auf einer GPU oder einem Jetson.</translation>
    </message>
    <message>
        <source>TensorFlow with environment modules</source>
        <translation>TensorFlow mit Environment Modules</translation>
    </message>
    <message>
        <source>TensorFlow 1.0, or another release up to 2.16, on a cluster or any Linux host whose tools come from `module load`. Needs no root.</source>
        <translation>TensorFlow 1.0 oder eine andere Version bis 2.16, auf einem Cluster oder Linux-Host, dessen Werkzeuge per `module load` kommen. Braucht kein root.</translation>
    </message>
    <message>
        <source>Real Bazel 4.2, Environment Modules and patchelf on a PC, building a stand-in source tree. No real TensorFlow was compiled.</source>
        <translation>Mit echtem Bazel 4.2, Environment Modules und patchelf auf einem PC, an Ersatzquellen. Kein echtes TensorFlow wurde kompiliert.</translation>
    </message>
    <message>
        <source>Modules</source>
        <translation>Module</translation>
    </message>
    <message>
        <source>Loaded in every stage, in this order. `module avail` lists your site&apos;s. Between them they must give gcc, Python, Bazel, Java, patchelf, CUDA and cuDNN.</source>
        <translation>Werden in jeder Phase in dieser Reihenfolge geladen. `module avail` listet die verfügbaren auf. Zusammen müssen sie gcc, Python, Bazel, Java, patchelf, CUDA und cuDNN liefern.</translation>
    </message>
    <message>
        <source>TensorFlow tag or branch</source>
        <translation>Tag oder Branch von TensorFlow</translation>
    </message>
    <message>
        <source>The compiler&apos;s library folder</source>
        <translation>Bibliotheksordner des Compilers</translation>
    </message>
    <message>
        <source>Searched first during the build, and written into the installed library, so that it runs without the module. If empty, gcc is asked.</source>
        <translation>Wird beim Build zuerst durchsucht und in die installierte Bibliothek eingetragen, damit sie ohne das Modul läuft. Wenn leer, wird gcc gefragt.</translation>
    </message>
    <message>
        <source>Your patches</source>
        <translation>Ihre Patches</translation>
    </message>
    <message>
        <source>A patch file, or a folder of them, applied in the order of their names. Sites often need to change the /usr/bin paths in third_party/gpus/crosstool.</source>
        <translation>Eine Patch-Datei oder ein Ordner mit Patches, angewendet in der Reihenfolge ihrer Namen. Oft müssen die Pfade mit /usr/bin in third_party/gpus/crosstool angepasst werden.</translation>
    </message>
    <message>
        <source>Folders to strip from their paths</source>
        <translation>Von ihren Pfaden zu entfernende Ordner</translation>
    </message>
    <message>
        <source>As in `patch -p`: 1 for patches made by git.</source>
        <translation>Wie bei `patch -p`: 1 für Patches von git.</translation>
    </message>
    <message>
        <source>Your script to run after configure</source>
        <translation>Ihr Skript für die Zeit nach configure</translation>
    </message>
    <message>
        <source>It runs in the source folder, with $BAZEL_OUTPUT_BASE set. Changes to Bazel&apos;s downloads belong here, because configure fetches them afresh.</source>
        <translation>Es läuft im Quellordner, mit gesetztem $BAZEL_OUTPUT_BASE. Änderungen an den Downloads von Bazel gehören hierher, weil configure sie neu holt.</translation>
    </message>
    <message>
        <source>Install below</source>
        <translation>Installieren unter</translation>
    </message>
    <message>
        <source>If empty, pip uses ~/.local.</source>
        <translation>Wenn leer, verwendet pip ~/.local.</translation>
    </message>
    <message>
        <source>Clean up afterwards</source>
        <translation>Danach aufräumen</translation>
    </message>
    <message>
        <source>Runs `bazel clean` once the wheel is made. A later resume then compiles everything again.</source>
        <translation>Führt `bazel clean` aus, sobald das Wheel fertig ist. Ein späteres Fortsetzen kompiliert dann alles neu.</translation>
    </message>
    <message>
        <source>All that will run the wheel.</source>
        <translation>Alle, auf denen das Wheel laufen soll.</translation>
    </message>
    <message>
        <source>If empty, the one that holds the modules&apos; nvcc.</source>
        <translation>Wenn leer, der Ordner mit dem nvcc der Module.</translation>
    </message>
    <message>
        <source>If empty, it is looked for on the modules&apos; library path.</source>
        <translation>Wenn leer, wird im Bibliothekspfad der Module gesucht.</translation>
    </message>
    <message>
        <source>gcc</source>
        <translation>gcc</translation>
    </message>
    <message>
        <source>If empty, the modules&apos; gcc.</source>
        <translation>Wenn leer, der gcc der Module.</translation>
    </message>
    <message>
        <source>If empty, the modules&apos; python.</source>
        <translation>Wenn leer, das python der Module.</translation>
    </message>
    <message>
        <source>If empty, Python is asked.</source>
        <translation>Wenn leer, wird Python gefragt.</translation>
    </message>
    <message>
        <source>They count only if the Bazel options hold --config=opt.</source>
        <translation>Sie gelten nur, wenn die Bazel-Optionen --config=opt enthalten.</translation>
    </message>
    <message>
        <source>Use jemalloc</source>
        <translation>jemalloc nutzen</translation>
    </message>
    <message>
        <source>Include the XLA compiler</source>
        <translation>Mit XLA-Compiler</translation>
    </message>
    <message>
        <source>OpenCL</source>
        <translation>OpenCL</translation>
    </message>
    <message>
        <source>Bazel options</source>
        <translation>Bazel-Optionen</translation>
    </message>
    <message>
        <source>Start-up file of the module system</source>
        <translation>Startdatei des Modulsystems</translation>
    </message>
    <message>
        <source>Such as /usr/share/lmod/lmod/init/bash. If empty, the usual places are tried.</source>
        <translation>Etwa /usr/share/lmod/lmod/init/bash. Wenn leer, werden die üblichen Orte probiert.</translation>
    </message>
    <message>
        <source>Folder with more module files</source>
        <translation>Ordner mit weiteren Moduldateien</translation>
    </message>
    <message>
        <source>Given to `module use`.</source>
        <translation>Wird an `module use` übergeben.</translation>
    </message>
    <message>
        <source>JetPack comes without environment modules, so this works only if you have set them up.</source>
        <translation>JetPack kommt ohne Environment Modules; dies funktioniert also nur, wenn Sie sie eingerichtet haben.</translation>
    </message>
    <message>
        <source>The recipe tensorflow uses the board&apos;s own tools.</source>
        <translation>Das Rezept tensorflow nutzt die Werkzeuge des Boards.</translation>
    </message>
    <message>
        <source>Check the modules</source>
        <translation>Module prüfen</translation>
    </message>
    <message>
        <source>Fetch and patch TensorFlow</source>
        <translation>TensorFlow holen und patchen</translation>
    </message>
    <message>
        <source>Run your script</source>
        <translation>Ihr Skript ausführen</translation>
    </message>
    <message>
        <source>Clean up</source>
        <translation>Aufräumen</translation>
    </message>
    <message>
        <source>Install for this user</source>
        <translation>Für diesen Benutzer installieren</translation>
    </message>
    <message>
        <source>TensorFlow</source>
        <translation>TensorFlow</translation>
    </message>
    <message>
        <source>TensorFlow 2 or 1.15 with CUDA, as a wheel. Takes from 4 hours on an AGX Orin to two days on a Nano.</source>
        <translation>TensorFlow 2 oder 1.15 mit CUDA als Wheel. Dauert zwischen 4 Stunden auf einem AGX Orin und zwei Tagen auf einem Nano.</translation>
    </message>
    <message>
        <source>The real 2.14 was configured on a PC and Bazel read its options, but it was not compiled. The install and check ran on the CPU with ready-made builds. Not on a Jetson.</source>
        <translation>Das echte 2.14 wurde auf einem PC konfiguriert, und Bazel las seine Optionen; kompiliert wurde es nicht. Installation und Prüfung liefen auf der CPU mit fertigen Builds. Nicht auf einem Jetson.</translation>
    </message>
    <message>
        <source>TensorFlow version</source>
        <translation>TensorFlow-Version</translation>
    </message>
    <message>
        <source>Only versions that fit this board&apos;s Python, CUDA and cuDNN are listed. You may type another release.</source>
        <translation>Aufgeführt sind nur Versionen, die zu Python, CUDA und cuDNN dieses Boards passen. Sie können auch eine andere eingeben.</translation>
    </message>
    <message>
        <source>It needs Python 3.9 to 3.13, CUDA 12.5 to 12.9 and cuDNN 9.</source>
        <translation>Braucht Python 3.9 bis 3.13, CUDA 12.5 bis 12.9 und cuDNN 9.</translation>
    </message>
    <message>
        <source>It needs Python 3.10 to 3.13, CUDA 12.5 to 13 and cuDNN 9.</source>
        <translation>Braucht Python 3.10 bis 3.13, CUDA 12.5 bis 13 und cuDNN 9.</translation>
    </message>
    <message>
        <source>It needs Python 3.9 to 3.12, CUDA 12.5 to 12.9 and cuDNN 9.</source>
        <translation>Braucht Python 3.9 bis 3.12, CUDA 12.5 bis 12.9 und cuDNN 9.</translation>
    </message>
    <message>
        <source>It needs Python 3.9 to 3.12, CUDA 12.3 to 12.9 and cuDNN 8.</source>
        <translation>Braucht Python 3.9 bis 3.12, CUDA 12.3 bis 12.9 und cuDNN 8.</translation>
    </message>
    <message>
        <source>It needs Python 3.9 to 3.12, CUDA 12 and cuDNN 8.</source>
        <translation>Braucht Python 3.9 bis 3.12, CUDA 12 und cuDNN 8.</translation>
    </message>
    <message>
        <source>It needs Python 3.9 to 3.11, CUDA 12 and cuDNN 8.</source>
        <translation>Braucht Python 3.9 bis 3.11, CUDA 12 und cuDNN 8.</translation>
    </message>
    <message>
        <source>It needs Python 3.9 to 3.11 and CUDA 11.8.</source>
        <translation>Braucht Python 3.9 bis 3.11 und CUDA 11.8.</translation>
    </message>
    <message>
        <source>It needs Python 3.7 to 3.10 and CUDA 11.</source>
        <translation>Braucht Python 3.7 bis 3.10 und CUDA 11.</translation>
    </message>
    <message>
        <source>2.13.1, made for CUDA 11.8</source>
        <translation>2.13.1, gemacht für CUDA 11.8</translation>
    </message>
    <message>
        <source>2.12.1, made for CUDA 11.8</source>
        <translation>2.12.1, gemacht für CUDA 11.8</translation>
    </message>
    <message>
        <source>2.4.1, the last for CUDA 10.2</source>
        <translation>2.4.1, die letzte für CUDA 10.2</translation>
    </message>
    <message>
        <source>It needs Python 3.6 to 3.8 and CUDA 10.1 to 11.0.</source>
        <translation>Braucht Python 3.6 bis 3.8 und CUDA 10.1 bis 11.0.</translation>
    </message>
    <message>
        <source>It needs Python 3.5 to 3.8 and CUDA 10.1 or 10.2.</source>
        <translation>Braucht Python 3.5 bis 3.8 und CUDA 10.1 oder 10.2.</translation>
    </message>
    <message>
        <source>It needs Python 3.7 or older, CUDA 10.0 and cuDNN 7.</source>
        <translation>Braucht Python 3.7 oder älter, CUDA 10.0 und cuDNN 7.</translation>
    </message>
    <message>
        <source>It needs Python 3.7 or older and CUDA 9 or 10.</source>
        <translation>Braucht Python 3.7 oder älter und CUDA 9 oder 10.</translation>
    </message>
    <message>
        <source>Tick others only if the result must run on them too. Each one adds hours.</source>
        <translation>Kreuzen Sie andere nur an, wenn das Ergebnis auch auf ihnen laufen muss. Jede verlängert den Build um Stunden.</translation>
    </message>
    <message>
        <source>Lets TensorFlow hand parts of a model to TensorRT. On if the board has a TensorRT that this version knows.</source>
        <translation>Erlaubt TensorFlow, Teile eines Modells an TensorRT zu übergeben. An, wenn das Board ein TensorRT hat, das diese Version kennt.</translation>
    </message>
    <message>
        <source>Speeds up some models, and makes the build much longer. Recent versions depend on it.</source>
        <translation>Beschleunigt manche Modelle und verlängert den Build deutlich. Neuere Versionen setzen ihn voraus.</translation>
    </message>
    <message>
        <source>The configure script of TensorFlow 1.15 refuses any other.</source>
        <translation>Das configure-Skript von TensorFlow 1.15 lehnt jede andere ab.</translation>
    </message>
    <message>
        <source>The configure script of TensorFlow 2.4 refuses any other.</source>
        <translation>Das configure-Skript von TensorFlow 2.4 lehnt jede andere ab.</translation>
    </message>
    <message>
        <source>TensorFlow 1.15 and newer cannot be built for CUDA ${cuda|short}.</source>
        <translation>TensorFlow ab 1.15 lässt sich nicht für CUDA ${cuda|short} bauen.</translation>
    </message>
    <message>
        <source>Flash JetPack 4.6. On JetPack 2.3, tensorflow-0.11 works.</source>
        <translation>Flashen Sie JetPack 4.6. Unter JetPack 2.3 funktioniert tensorflow-0.11.</translation>
    </message>
    <message>
        <source>The source of TensorFlow 1.15 cannot be built with cuDNN 8 or Python 3.8.</source>
        <translation>Der Quellcode von TensorFlow 1.15 lässt sich nicht mit cuDNN 8 oder Python 3.8 bauen.</translation>
    </message>
    <message>
        <source>Install NVIDIA&apos;s adapted 1.15 wheel, which is offered on JetPack 4.6 to 5.1, or choose TensorFlow 2.</source>
        <translation>Installieren Sie NVIDIAs angepasstes Wheel von 1.15, das für JetPack 4.6 bis 5.1 angeboten wird, oder wählen Sie TensorFlow 2.</translation>
    </message>
    <message>
        <source>TensorFlow ${TF_VERSION} cannot be built for Python ${python|short}.</source>
        <translation>TensorFlow ${TF_VERSION} lässt sich nicht für Python ${python|short} bauen.</translation>
    </message>
    <message>
        <source>Choose one of the listed versions.</source>
        <translation>Wählen Sie eine der aufgeführten Versionen.</translation>
    </message>
    <message>
        <source>TensorFlow ${TF_VERSION} was not made for Bazel ${BAZEL_VERSION}, and is unlikely to build with it.</source>
        <translation>TensorFlow ${TF_VERSION} ist nicht für Bazel ${BAZEL_VERSION} gemacht und lässt sich damit kaum bauen.</translation>
    </message>
    <message>
        <source>Leave BAZEL_VERSION at its default.</source>
        <translation>Belassen Sie BAZEL_VERSION bei der Vorgabe.</translation>
    </message>
    <message>
        <source>TensorFlow ${TF_VERSION} was made for a newer CUDA than ${cuda|short}, and may not compile.</source>
        <translation>TensorFlow ${TF_VERSION} ist für ein neueres CUDA als ${cuda|short} gemacht und lässt sich vielleicht nicht kompilieren.</translation>
    </message>
    <message>
        <source>The board has no TensorRT that TensorFlow ${TF_VERSION} can be built with.</source>
        <translation>Das Board hat kein TensorRT, mit dem sich TensorFlow ${TF_VERSION} bauen lässt.</translation>
    </message>
    <message>
        <source>TensorFlow cannot be built for CUDA and ROCm at once.</source>
        <translation>TensorFlow lässt sich nicht zugleich für CUDA und ROCm bauen.</translation>
    </message>
    <message>
        <source>Switch ROCm off.</source>
        <translation>Schalten Sie ROCm aus.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s TensorFlow 1.15.5 for JetPack 4.6</source>
        <translation>TensorFlow 1.15.5 von NVIDIA für JetPack 4.6</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s TensorFlow 1.15.5 for JetPack 5.0</source>
        <translation>TensorFlow 1.15.5 von NVIDIA für JetPack 5.0</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s TensorFlow 1.15.5 for JetPack 5.1</source>
        <translation>TensorFlow 1.15.5 von NVIDIA für JetPack 5.1</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s TensorFlow 2.6.2 for JetPack 4.6</source>
        <translation>NVIDIAs TensorFlow 2.6.2 für JetPack 4.6</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s TensorFlow 2.7.0 for JetPack 4.6</source>
        <translation>TensorFlow 2.7.0 von NVIDIA für JetPack 4.6</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s TensorFlow 2.8.0 for JetPack 5.0</source>
        <translation>TensorFlow 2.8.0 von NVIDIA für JetPack 5.0</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s TensorFlow 2.11.0 for JetPack 5.1</source>
        <translation>TensorFlow 2.11.0 von NVIDIA für JetPack 5.1</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s TensorFlow 2.12.0 for JetPack 5.1</source>
        <translation>TensorFlow 2.12.0 von NVIDIA für JetPack 5.1</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s TensorFlow 2.16.1 for JetPack 6.0</source>
        <translation>TensorFlow 2.16.1 von NVIDIA für JetPack 6.0</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s TensorFlow 2.16.1 for JetPack 6.1 and 6.2</source>
        <translation>TensorFlow 2.16.1 von NVIDIA für JetPack 6.1 und 6.2</translation>
    </message>
    <message>
        <source>Fetch TensorFlow</source>
        <translation>TensorFlow holen</translation>
    </message>
    <message>
        <source>Ask Bazel what it will do, and try the tools</source>
        <translation>Bazel nach seinem Plan fragen und Werkzeuge ausprobieren</translation>
    </message>
    <message>
        <source>Compile h5py, which TensorFlow needs</source>
        <translation>h5py kompilieren, das TensorFlow braucht</translation>
    </message>
    <message>
        <source>torchaudio</source>
        <translation>torchaudio</translation>
    </message>
    <message>
        <source>torchaudio with its CUDA operators, built for the board&apos;s PyTorch, which comes along if there is none. The one on PyPI does not fit it.</source>
        <translation>torchaudio mit seinen CUDA-Operatoren, gebaut für das PyTorch des Boards. Fehlt PyTorch, kommt es mit. Das torchaudio von PyPI passt nicht dazu.</translation>
    </message>
    <message>
        <source>2.6 built with CUDA 13 and ran on an H100 GPU. Not on a Jetson.</source>
        <translation>2.6 wurde mit CUDA 13 gebaut und lief auf einer H100-GPU. Nicht auf einem Jetson.</translation>
    </message>
    <message>
        <source>torchaudio version</source>
        <translation>torchaudio-Version</translation>
    </message>
    <message>
        <source>Each works with one PyTorch only: 0.10 with 1.10, and from 2.0 on the one with the same number.</source>
        <translation>Jede passt nur zu einem PyTorch: 0.10 zu 1.10, und ab 2.0 zu dem mit derselben Nummer.</translation>
    </message>
    <message>
        <source>Include FFmpeg</source>
        <translation>FFmpeg einbeziehen</translation>
    </message>
    <message>
        <source>For streams and video. Without it, sound files are read with the package soundfile.</source>
        <translation>Für Streams und Video. Ohne es werden Tondateien mit dem Paket soundfile gelesen.</translation>
    </message>
    <message>
        <source>torchaudio 2.8 from NVIDIA&apos;s Jetson AI Lab, for use with its PyTorch 2.8</source>
        <translation>torchaudio 2.8 aus NVIDIAs Jetson AI Lab, für dessen PyTorch 2.8</translation>
    </message>
    <message>
        <source>The PyTorch project&apos;s own torchaudio for CUDA 13, for use with its own PyTorch</source>
        <translation>Das eigene torchaudio des PyTorch-Projekts für CUDA 13, passend zu dessen eigenem PyTorch</translation>
    </message>
    <message>
        <source>torchvision</source>
        <translation>torchvision</translation>
    </message>
    <message>
        <source>torchvision with its CUDA operators, built for the board&apos;s PyTorch, which comes along if there is none. The one on PyPI does not fit it.</source>
        <translation>torchvision mit seinen CUDA-Operatoren, gebaut für das PyTorch des Boards. Fehlt PyTorch, kommt es mit. Das torchvision von PyPI passt nicht dazu.</translation>
    </message>
    <message>
        <source>0.21 built with CUDA 13 and ran on an H100 GPU, and 0.14 on a PC&apos;s CPU. Not on a Jetson.</source>
        <translation>0.21 wurde mit CUDA 13 gebaut und lief auf einer H100-GPU, 0.14 auf der CPU eines PCs. Nicht auf einem Jetson.</translation>
    </message>
    <message>
        <source>torchvision version</source>
        <translation>torchvision-Version</translation>
    </message>
    <message>
        <source>Each works with one PyTorch only: 0.11 with 1.10, 0.16 with 2.1, 0.20 with 2.5.</source>
        <translation>Jede funktioniert nur mit einem PyTorch: 0.11 mit 1.10, 0.16 mit 2.1, 0.20 mit 2.5.</translation>
    </message>
    <message>
        <source>torchvision 0.23 from NVIDIA&apos;s Jetson AI Lab, for use with its PyTorch 2.8</source>
        <translation>torchvision 0.23 aus NVIDIAs Jetson AI Lab, für dessen PyTorch 2.8</translation>
    </message>
    <message>
        <source>The PyTorch project&apos;s own torchvision for CUDA 13, for use with its own PyTorch</source>
        <translation>Das eigene torchvision des PyTorch-Projekts für CUDA 13, passend zu dessen eigenem PyTorch</translation>
    </message>
    <message>
        <source>Turn speech into text with Whisper</source>
        <translation>Mit Whisper Sprache in Text umwandeln</translation>
    </message>
    <message>
        <source>faster-whisper writes down what is said in a recording, in about a hundred languages, on the GPU.</source>
        <translation>faster-whisper schreibt auf, was in einer Aufnahme gesagt wird, in rund hundert Sprachen und auf der GPU.</translation>
    </message>
    <message>
        <source>Its check ran only with a stand-in for faster-whisper, on a PC. No real Whisper was installed or run. Not on a GPU or a Jetson.</source>
        <translation>Die Prüfung lief nur mit einem Ersatz für faster-whisper auf einem PC. Kein echtes Whisper wurde installiert oder ausgeführt. Nicht auf einer GPU oder einem Jetson.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>A larger one makes fewer mistakes, and takes more time and memory. The check downloads it.</source>
        <translation>Ein größeres macht weniger Fehler und braucht mehr Zeit und Arbeitsspeicher. Die Prüfung lädt es herunter.</translation>
    </message>
    <message>
        <source>Whisper needs CUDA 11 or newer, and the board has ${cuda|short}.</source>
        <translation>Whisper braucht CUDA 11 oder neuer, das Board hat aber ${cuda|short}.</translation>
    </message>
    <message>
        <source>Flash JetPack 5 or newer, which takes a Xavier or a later board.</source>
        <translation>Flashen Sie JetPack 5 oder neuer. Dafür ist ein Xavier oder ein neueres Board nötig.</translation>
    </message>
    <message>
        <source>Whisper needs Python 3.8 or newer, and this one is ${python|short}.</source>
        <translation>Whisper braucht Python 3.8 oder neuer, dieses ist aber ${python|short}.</translation>
    </message>
    <message>
        <source>Choose a newer Python, or flash JetPack 5 or newer.</source>
        <translation>Wählen Sie ein neueres Python oder flashen Sie JetPack 5 oder neuer.</translation>
    </message>
    <message>
        <source>Transcribe a recording</source>
        <translation>Eine Aufnahme transkribieren</translation>
    </message>
    <message>
        <source>Detect objects with YOLO</source>
        <translation>Mit YOLO Objekte erkennen</translation>
    </message>
    <message>
        <source>Ultralytics YOLO finds people and things in pictures and video, on the GPU. TensorRT makes it faster still.</source>
        <translation>Ultralytics YOLO findet Personen und Dinge in Bildern und Videos, auf der GPU. TensorRT macht es noch schneller.</translation>
    </message>
    <message>
        <source>With torchvision built from source, it detected on an H200 GPU and on a PC&apos;s CPU. Nothing came from PyPI, and the TensorRT export has not run. Not on a Jetson.</source>
        <translation>Mit torchvision, aus dem Quelltext gebaut, lief die Erkennung auf einer H200-GPU und auf der CPU eines PCs. Nichts kam von PyPI, und der TensorRT-Export wurde nicht ausgeführt. Nicht auf einem Jetson.</translation>
    </message>
    <message>
        <source>Ultralytics version</source>
        <translation>Ultralytics-Version</translation>
    </message>
    <message>
        <source>A new model may need a newer one. Its licence is the AGPL, or a paid one from Ultralytics.</source>
        <translation>Ein neues Modell braucht eventuell eine neuere Version. Es gilt die AGPL oder eine kostenpflichtige Lizenz von Ultralytics.</translation>
    </message>
    <message>
        <source>YOLO needs Python 3.8 or newer, and this one is ${python|short}.</source>
        <translation>YOLO braucht Python 3.8 oder neuer, dieses ist aber ${python|short}.</translation>
    </message>
    <message>
        <source>Choose a newer Python. On a JetPack before 4, flash the newest that the board can run.</source>
        <translation>Wählen Sie ein neueres Python. Ist das JetPack älter als 4, flashen Sie das neueste, das auf dem Board läuft.</translation>
    </message>
    <message>
        <source>YOLO needs Python 3.8 or newer, and JetPack 4 has ${python|short}.</source>
        <translation>YOLO braucht Python 3.8 oder neuer, JetPack 4 hat aber ${python|short}.</translation>
    </message>
    <message>
        <source>With Docker, use the container ${CONTAINER}. A Xavier can be flashed with JetPack 5. Darknet, in the list of software, runs the older YOLOv4 here.</source>
        <translation>Nutzen Sie mit Docker den Container ${CONTAINER}. Ein Xavier lässt sich mit JetPack 5 flashen. Darknet aus der Softwareliste führt hier das ältere YOLOv4 aus.</translation>
    </message>
    <message>
        <source>YOLO needs a newer OpenCV than the ${opencv} that this Python has.</source>
        <translation>YOLO braucht ein neueres OpenCV als die Version ${opencv}, die dieses Python hat.</translation>
    </message>
    <message>
        <source>Choose a Python that has no OpenCV, such as that of a new virtual environment.</source>
        <translation>Wählen Sie ein Python ohne OpenCV, etwa das einer neuen virtuellen Umgebung.</translation>
    </message>
    <message>
        <source>The board has no TensorRT. YOLO runs on the GPU without it, but more slowly.</source>
        <translation>Das Board hat kein TensorRT. YOLO läuft auch ohne es auf der GPU, aber langsamer.</translation>
    </message>
    <message>
        <source>Run &apos;sudo apt install nvidia-jetpack&apos; on the board to add it.</source>
        <translation>Führen Sie auf dem Board &apos;sudo apt install nvidia-jetpack&apos; aus, um es hinzuzufügen.</translation>
    </message>
    <message>
        <source>Run YOLO on a photo</source>
        <translation>YOLO auf ein Foto anwenden</translation>
    </message>
</context>
<context>
    <name>RecoveryTexts</name>
    <message>
        <source>J14, under the module</source>
        <translation>J14, unter dem Modul</translation>
    </message>
    <message>
        <source>Unplug the board&apos;s power.</source>
        <translation>Trennen Sie das Board vom Strom.</translation>
    </message>
    <message>
        <source>Put a jumper on pins 9 and 10 (GND and FC REC) of the header under the module.</source>
        <translation>Stecken Sie einen Jumper auf die Pins 9 und 10 (GND und FC REC) der Stiftleiste unter dem Modul.</translation>
    </message>
    <message>
        <source>Connect the board&apos;s USB-C port straight to this PC, with no hub.</source>
        <translation>Verbinden Sie den USB-C-Anschluss des Boards direkt mit diesem PC, ohne Hub.</translation>
    </message>
    <message>
        <source>Plug the power in. Once the board shows up here, take the jumper off.</source>
        <translation>Schließen Sie den Strom an. Sobald das Board hier erscheint, ziehen Sie den Jumper ab.</translation>
    </message>
    <message>
        <source>Button header, under the module</source>
        <translation>Stiftleiste für Taster, unter dem Modul</translation>
    </message>
    <message>
        <source>Put a jumper on pins 9 and 10 (GND and FC REC) of the header under the module. On the first Nano, revision A02, use pins 3 and 4 of J40.</source>
        <translation>Stecken Sie einen Jumper auf die Pins 9 und 10 (GND und FC REC) der Stiftleiste unter dem Modul. Nehmen Sie beim ersten Nano, Revision A02, die Pins 3 und 4 von J40.</translation>
    </message>
    <message>
        <source>Connect the board&apos;s micro-USB port straight to this PC, with no hub.</source>
        <translation>Verbinden Sie den Micro-USB-Anschluss des Boards direkt mit diesem PC, ohne Hub.</translation>
    </message>
    <message>
        <source>Connect the USB-C port beside the 40-pin header straight to this PC, with no hub.</source>
        <translation>Verbinden Sie den USB-C-Anschluss neben der 40-poligen Stiftleiste direkt mit diesem PC, ohne Hub.</translation>
    </message>
    <message>
        <source>Hold the middle button, Force Recovery, while you plug the power in. Then let go.</source>
        <translation>Halten Sie die mittlere Taste, Force Recovery, gedrückt, während Sie den Strom anschließen. Lassen Sie dann los.</translation>
    </message>
    <message>
        <source>Switch the board off, and leave its power plugged in.</source>
        <translation>Schalten Sie das Board aus, und lassen Sie den Strom angeschlossen.</translation>
    </message>
    <message>
        <source>Connect a USB-C port of the board straight to this PC. If nothing shows up here, try its other one.</source>
        <translation>Verbinden Sie einen USB-C-Anschluss des Boards direkt mit diesem PC. Erscheint hier nichts, probieren Sie den anderen.</translation>
    </message>
    <message>
        <source>Hold Force Recovery, press Power, then let go of both.</source>
        <translation>Halten Sie Force Recovery gedrückt, drücken Sie Power und lassen Sie dann beide los.</translation>
    </message>
    <message>
        <source>Connect the board&apos;s micro-USB port straight to this PC, and switch the board on.</source>
        <translation>Verbinden Sie den Micro-USB-Anschluss des Boards direkt mit diesem PC, und schalten Sie das Board ein.</translation>
    </message>
    <message>
        <source>Hold Recovery, press Reset, and let go of Recovery after two seconds.</source>
        <translation>Halten Sie Recovery gedrückt, drücken Sie Reset und lassen Sie Recovery nach zwei Sekunden los.</translation>
    </message>
</context>
<context>
    <name>ResultCard</name>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>In %1</translation>
    </message>
    <message>
        <source>Open folder</source>
        <translation>Ordner öffnen</translation>
    </message>
    <message>
        <source>Looking inside the wheel…</source>
        <translation>Wheel wird untersucht…</translation>
    </message>
    <message>
        <source>To install it with pip:</source>
        <translation>Zum Installieren mit pip:</translation>
    </message>
    <message>
        <source>It was built for %1, not for this computer. On a board like yours, copy it over and give pip its path there:</source>
        <translation>Es wurde für %1 gebaut, nicht für diesen Computer. Kopieren Sie es auf ein Board wie Ihres und nennen Sie pip dort seinen Pfad:</translation>
    </message>
    <message>
        <source>pip command</source>
        <translation>pip-Befehl</translation>
    </message>
</context>
<context>
    <name>RowLayout</name>
    <message>
        <source>[%1 before this] </source>
        <translation>[%1 davor] </translation>
    </message>
    <message>
        <source> [%1 more; copy the line to get it all]</source>
        <translation> [%1 weitere; kopieren Sie die Zeile, um alles zu erhalten]</translation>
    </message>
</context>
<context>
    <name>SerialLoginDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>SwitchEditor</name>
    <message>
        <source>On</source>
        <translation>An</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
</context>
<context>
    <name>Symbol</name>
    <message>
        <source>Waiting</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Angehalten</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
</context>
<context>
    <name>TextEditor</name>
    <message>
        <source>File…</source>
        <translation>Datei…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Ordner…</translation>
    </message>
    <message>
        <source>A path on the board</source>
        <translation>Ein Pfad auf dem Board</translation>
    </message>
    <message>
        <source>A file or folder on this computer</source>
        <translation>Datei oder Ordner auf diesem Computer</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>mindestens %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>höchstens %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
</context>
<context>
    <name>WindowTitle</name>
    <message>
        <source>%1% %2</source>
        <translation>%1 % %2</translation>
    </message>
</context>
<context>
    <name>archive</name>
    <message>
        <source>Get a fresh copy of the file.</source>
        <translation>Holen Sie eine neue Kopie der Datei.</translation>
    </message>
    <message>
        <source>Unpack it with another program, and zip it again with ordinary settings.</source>
        <translation>Entpacken Sie sie mit einem anderen Programm und packen Sie sie mit normalen Einstellungen neu.</translation>
    </message>
    <message>
        <source>%1 is in the Zip64 format, which this system&apos;s KArchive cannot read.</source>
        <translation>%1 liegt im Zip64-Format vor, das KArchive auf diesem System nicht lesen kann.</translation>
    </message>
    <message>
        <source>%1 in %2 is encrypted or compressed in an unusual way.</source>
        <translation>%1 in %2 ist verschlüsselt oder ungewöhnlich komprimiert.</translation>
    </message>
    <message>
        <source>%1 holds the unsafe name &quot;%2&quot;.</source>
        <translation>%1 enthält den unsicheren Namen „%2“.</translation>
    </message>
    <message>
        <source>%1 in %2 is damaged: its checksum is wrong.</source>
        <translation>%1 in %2 ist beschädigt: Die Prüfsumme stimmt nicht.</translation>
    </message>
    <message>
        <source>%1 is not a zip file, or is cut short or damaged.</source>
        <translation>%1 ist keine ZIP-Datei, oder sie ist abgeschnitten oder beschädigt.</translation>
    </message>
    <message>
        <source>The program jetwright-archive is missing from %1.</source>
        <translation>Das Programm jetwright-archive fehlt in %1.</translation>
    </message>
    <message>
        <source>Install Jetwright again.</source>
        <translation>Installieren Sie Jetwright neu.</translation>
    </message>
    <message>
        <source>jetwright-archive stopped with code %1 while working on %2.</source>
        <translation>jetwright-archive hat bei der Arbeit an %2 mit Code %1 abgebrochen.</translation>
    </message>
    <message>
        <source>The file may be damaged, or need more than the 1 GB of memory that is allowed for it.</source>
        <translation>Die Datei ist vielleicht beschädigt oder braucht mehr als die erlaubten 1 GB Arbeitsspeicher.</translation>
    </message>
    <message>
        <source>%1 holds more than the limit of %2 files or %3.</source>
        <translation>%1 überschreitet die Grenze von %2 Dateien oder %3.</translation>
    </message>
    <message>
        <source>Check that it is the file you meant.</source>
        <translation>Prüfen Sie, ob es die gemeinte Datei ist.</translation>
    </message>
    <message>
        <source>%1 would pass a zip file&apos;s limits of 4 GB and 65,535 files.</source>
        <translation>%1 würde die Grenzen einer ZIP-Datei von 4 GB und 65.535 Dateien überschreiten.</translation>
    </message>
    <message>
        <source>Leave out the largest files.</source>
        <translation>Lassen Sie die größten Dateien weg.</translation>
    </message>
</context>
<context>
    <name>artifact</name>
    <message>
        <source>The board gave a result the name &quot;%1&quot;, which is not a plain file name.</source>
        <translation>Das Board hat ein Ergebnis „%1“ genannt, was kein einfacher Dateiname ist.</translation>
    </message>
    <message>
        <source>Change the recipe so that the file gets another name.</source>
        <translation>Ändern Sie das Rezept so, dass die Datei einen anderen Namen erhält.</translation>
    </message>
    <message>
        <source>The board gave no valid size and checksum for %1.</source>
        <translation>Das Board hat für %1 keine gültige Größe und Prüfsumme geliefert.</translation>
    </message>
    <message>
        <source>Build it again.</source>
        <translation>Bauen Sie es erneut.</translation>
    </message>
    <message>
        <source>Other files named %1 are in the way in %2.</source>
        <translation>In %2 sind andere Dateien namens %1 im Weg.</translation>
    </message>
    <message>
        <source>Move them away, or choose another folder.</source>
        <translation>Verschieben Sie sie, oder wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>This computer&apos;s disk is too full for %1: it needs %2 more in %3.</source>
        <translation>Der Datenträger dieses Computers ist zu voll für %1: In %3 fehlen %2.</translation>
    </message>
    <message>
        <source>Free some space or choose another folder. The file is still on the board.</source>
        <translation>Schaffen Sie Platz, oder wählen Sie einen anderen Ordner. Die Datei liegt noch auf dem Board.</translation>
    </message>
    <message>
        <source>%1 does not match the checksum that was taken when it was built.</source>
        <translation>%1 passt nicht zur Prüfsumme, die beim Bauen ermittelt wurde.</translation>
    </message>
    <message>
        <source>The file on the board has changed or is damaged. Build it again.</source>
        <translation>Die Datei auf dem Board wurde verändert oder ist beschädigt. Bauen Sie sie erneut.</translation>
    </message>
</context>
<context>
    <name>board</name>
    <message>
        <source>&quot;%1&quot; is not a version number.</source>
        <translation>„%1“ ist keine Versionsnummer.</translation>
    </message>
    <message>
        <source>Write numbers and dots alone, such as &quot;6.2&quot;.</source>
        <translation>Schreiben Sie nur Zahlen und Punkte, etwa &quot;6.2&quot;.</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Board</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Computer</translation>
    </message>
    <message>
        <source>Software</source>
        <translation>Software</translation>
    </message>
    <message>
        <source>Memory and disks</source>
        <translation>Speicher und Datenträger</translation>
    </message>
    <message>
        <source>no answer in time</source>
        <translation>keine rechtzeitige Antwort</translation>
    </message>
    <message>
        <source>not installed</source>
        <translation>nicht installiert</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>Modul</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Chip (SoC)</source>
        <translation>Chip (SoC)</translation>
    </message>
    <message>
        <source>Compute capability</source>
        <translation>Compute Capability</translation>
    </message>
    <message>
        <source>no NVIDIA GPU found</source>
        <translation>keine NVIDIA-GPU gefunden</translation>
    </message>
    <message>
        <source>JetPack</source>
        <translation>JetPack</translation>
    </message>
    <message>
        <source>Jetson Linux (L4T)</source>
        <translation>Jetson Linux (L4T)</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Processor type</source>
        <translation>Prozessortyp</translation>
    </message>
    <message>
        <source>Power mode</source>
        <translation>Leistungsmodus</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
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
        <translation>Weitere Pythons</translation>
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
        <translation>von diesem Kernel nicht unterstützt</translation>
    </message>
    <message>
        <source>none</source>
        <translation>nicht vorhanden</translation>
    </message>
    <message>
        <source>%1 free of %2 on %3</source>
        <translation>%1 von %2 frei auf %3</translation>
    </message>
    <message>
        <source>CPU cores</source>
        <translation>CPU-Kerne</translation>
    </message>
    <message>
        <source>Memory (RAM)</source>
        <translation>Arbeitsspeicher</translation>
    </message>
    <message>
        <source>Swap on disk</source>
        <translation>Swap auf Datenträger</translation>
    </message>
    <message>
        <source>Swap in RAM (zram)</source>
        <translation>Swap im RAM (zram)</translation>
    </message>
    <message>
        <source>Work folder</source>
        <translation>Arbeitsordner</translation>
    </message>
    <message>
        <source>Free space there</source>
        <translation>Dort frei</translation>
    </message>
    <message>
        <source>Disks</source>
        <translation>Datenträger</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>%1, JetPack %2</source>
        <translation>%1, JetPack %2</translation>
    </message>
    <message>
        <source>%1, L4T %2</source>
        <translation>%1, L4T %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be text.</source>
        <translation>„%1“ muss Text sein.</translation>
    </message>
    <message>
        <source>Put its value in double quotes.</source>
        <translation>Setzen Sie den Wert in doppelte Anführungszeichen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be one version number.</source>
        <translation>„%1“ muss eine einzelne Versionsnummer sein.</translation>
    </message>
    <message>
        <source>Write it like &quot;11.4&quot;, or as null if it is unknown.</source>
        <translation>Schreiben Sie sie wie &quot;11.4&quot;, oder null, wenn sie unbekannt ist.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be true or false.</source>
        <translation>„%1“ muss true oder false sein.</translation>
    </message>
    <message>
        <source>Write it without quotes.</source>
        <translation>Schreiben Sie es ohne Anführungszeichen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number.</source>
        <translation>„%1“ muss eine ganze Zahl sein.</translation>
    </message>
    <message>
        <source>Write digits alone, such as 4096, with no unit.</source>
        <translation>Schreiben Sie nur Ziffern ohne Einheit, etwa 4096.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be negative.</source>
        <translation>„%1“ darf nicht negativ sein.</translation>
    </message>
    <message>
        <source>Write null if it is unknown.</source>
        <translation>Schreiben Sie null, wenn der Wert unbekannt ist.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a list of the right form.</source>
        <translation>„%1“ ist keine Liste der richtigen Form.</translation>
    </message>
    <message>
        <source>Compare it with what &quot;jetwright probe local --json&quot; prints, or leave it out.</source>
        <translation>Vergleichen Sie mit der Ausgabe von „jetwright probe local --json“, oder lassen Sie es weg.</translation>
    </message>
    <message>
        <source>These facts were written by a newer Jetwright.</source>
        <translation>Diese Merkmale stammen von einem neueren Jetwright.</translation>
    </message>
    <message>
        <source>Update Jetwright, or probe the board again.</source>
        <translation>Aktualisieren Sie Jetwright, oder lesen Sie das Board erneut aus.</translation>
    </message>
    <message>
        <source>Line %1 is not valid JSON: %2.</source>
        <translation>Zeile %1 ist kein gültiges JSON: %2.</translation>
    </message>
    <message>
        <source>It holds a list, not one JSON object.</source>
        <translation>Die Datei enthält eine Liste statt eines JSON-Objekts.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>&quot;jetwright probe TARGET --json&quot; prints a file of the right form.</source>
        <translation>„jetwright probe TARGET --json“ gibt eine Datei der richtigen Form aus.</translation>
    </message>
    <message>
        <source>There is no fact named &quot;%1&quot;.</source>
        <translation>Es gibt kein Merkmal namens „%1“.</translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation>Meinten Sie „%1“?</translation>
    </message>
    <message>
        <source>It holds no facts about a board.</source>
        <translation>Die Datei enthält keine Merkmale eines Boards.</translation>
    </message>
    <message>
        <source>Use keys such as &quot;module&quot;, &quot;l4t&quot;, &quot;cuda&quot; and &quot;ram_mb&quot;.</source>
        <translation>Verwenden Sie Schlüssel wie &quot;module&quot;, &quot;l4t&quot;, &quot;cuda&quot; und &quot;ram_mb&quot;.</translation>
    </message>
    <message>
        <source>The board did not finish describing itself.</source>
        <translation>Das Board ließ sich nicht vollständig auslesen.</translation>
    </message>
    <message>
        <source>Check that it runs Linux with bash and the usual tools, then try again.</source>
        <translation>Prüfen Sie, ob darauf Linux mit bash und den üblichen Werkzeugen läuft, und versuchen Sie es erneut.</translation>
    </message>
</context>
<context>
    <name>builder</name>
    <message>
        <source>The container on %1 did not start.</source>
        <translation>Der Container auf %1 ist nicht gestartet.</translation>
    </message>
    <message>
        <source>%1 could not be stored on %2.</source>
        <translation>%1 konnte nicht auf %2 gespeichert werden.</translation>
    </message>
    <message>
        <source>Until then, build on the board.</source>
        <translation>Bauen Sie bis dahin auf dem Board.</translation>
    </message>
    <message>
        <source>%1 is of the kind %2, which cannot build for %3.</source>
        <translation>%1 hat die Architektur %2 und kann nicht für %3 bauen.</translation>
    </message>
    <message>
        <source>Choose an x86-64 or arm64 machine, or build on the board.</source>
        <translation>Wählen Sie einen x86-64- oder arm64-Rechner, oder bauen Sie auf dem Board.</translation>
    </message>
    <message>
        <source>%1 lacks these packages: %2.</source>
        <translation>%1 hat diese Pakete nicht: %2.</translation>
    </message>
    <message>
        <source>Set it up, or build on the board.</source>
        <translation>Richten Sie den Rechner ein, oder bauen Sie auf dem Board.</translation>
    </message>
    <message>
        <source>%1 has no AppArmor profile for the container.</source>
        <translation>%1 hat kein AppArmor-Profil für den Container.</translation>
    </message>
    <message>
        <source>%1 does not let you make a container.</source>
        <translation>%1 erlaubt Ihnen keinen Container.</translation>
    </message>
    <message>
        <source>Its administrator has to allow user namespaces.</source>
        <translation>Der Administrator muss User-Namespaces erlauben.</translation>
    </message>
    <message>
        <source>%1 could not give the container a network.</source>
        <translation>%1 konnte dem Container kein Netzwerk geben.</translation>
    </message>
    <message>
        <source>Check that /dev/net/tun is there, and open to you.</source>
        <translation>Prüfen Sie, ob /dev/net/tun vorhanden und für Sie zugänglich ist.</translation>
    </message>
    <message>
        <source>%1 could not run a program for the board.</source>
        <translation>%1 konnte kein Programm für das Board ausführen.</translation>
    </message>
    <message>
        <source>Register qemu with &quot;sudo systemctl restart systemd-binfmt&quot;.</source>
        <translation>Registrieren Sie qemu mit &quot;sudo systemctl restart systemd-binfmt&quot;.</translation>
    </message>
    <message>
        <source>%1 could not be read. %2</source>
        <translation>%1 konnte nicht gelesen werden. %2</translation>
    </message>
    <message>
        <source>Try again, or build on the board.</source>
        <translation>Versuchen Sie es erneut, oder bauen Sie auf dem Board.</translation>
    </message>
    <message>
        <source>A build is using that copy.</source>
        <translation>Ein Build verwendet diese Kopie.</translation>
    </message>
    <message>
        <source>Wait for it to end, or cancel it first.</source>
        <translation>Warten Sie, bis er endet, oder brechen Sie ihn zuerst ab.</translation>
    </message>
    <message>
        <source>The copy &quot;%1&quot; could not be removed. %2</source>
        <translation>Die Kopie „%1“ konnte nicht entfernt werden. %2</translation>
    </message>
    <message>
        <source>Name one of the copies that %1 has.</source>
        <translation>Nennen Sie eine der Kopien auf %1.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Der Datenträger ist voll.</translation>
    </message>
    <message>
        <source>Free some space and try again, or build on the board.</source>
        <translation>Schaffen Sie Platz und versuchen Sie es erneut, oder bauen Sie auf dem Board.</translation>
    </message>
    <message>
        <source>The folder %1 could not be made on %2.</source>
        <translation>Der Ordner %1 konnte auf %2 nicht angelegt werden.</translation>
    </message>
    <message>
        <source>The copy of the board&apos;s system and the build need %1 on %2, which has %3 free.</source>
        <translation>Die Kopie des Board-Systems und der Build brauchen %1 auf %2; frei sind %3.</translation>
    </message>
    <message>
        <source>Looking at the board&apos;s system</source>
        <translation>Das System des Boards wird gesichtet</translation>
    </message>
    <message>
        <source>The board&apos;s system could not be copied to %1.</source>
        <translation>Das System des Boards konnte nicht auf %1 abgelegt werden.</translation>
    </message>
    <message>
        <source>Copying the board&apos;s system, %1 in all (%2%)</source>
        <translation>Das System des Boards wird kopiert, insgesamt %1 (%2 %)</translation>
    </message>
    <message>
        <source>The result could not be sent to the board.</source>
        <translation>Das Ergebnis konnte nicht an das Board gesendet werden.</translation>
    </message>
    <message>
        <source>Sending the result to the board (%1%)</source>
        <translation>Das Ergebnis wird an das Board gesendet (%1 %)</translation>
    </message>
    <message>
        <source>The native tools could not be set up on %1.</source>
        <translation>Die nativen Werkzeuge konnten auf %1 nicht eingerichtet werden.</translation>
    </message>
    <message>
        <source>The board&apos;s programs do not run soundly on %1.</source>
        <translation>Die Programme des Boards laufen auf %1 nicht zuverlässig.</translation>
    </message>
</context>
<context>
    <name>bundle</name>
    <message>
        <source>The kernel log, package versions and build tool&apos;s logs, which are on the board: %1</source>
        <translation>Kernel-Log, Paketversionen und Logs des Build-Werkzeugs, die auf dem Board liegen: %1</translation>
    </message>
    <message>
        <source>The kernel log: %1</source>
        <translation>Das Kernel-Log: %1</translation>
    </message>
    <message>
        <source>The package versions: %1</source>
        <translation>Die Paketversionen: %1</translation>
    </message>
    <message>
        <source>The board&apos;s memory and disks: %1</source>
        <translation>Arbeitsspeicher und Datenträger des Boards: %1</translation>
    </message>
    <message>
        <source>The doctor&apos;s report: %1</source>
        <translation>Bericht des Doktors: %1</translation>
    </message>
    <message>
        <source>The build tool&apos;s logs: %1</source>
        <translation>Die Logs des Build-Werkzeugs: %1</translation>
    </message>
    <message>
        <source>The start of %1: only its last %2 are included.</source>
        <translation>Der Anfang von %1: Nur die letzten %2 sind enthalten.</translation>
    </message>
    <message>
        <source>The build tool&apos;s logs: the build has not written any.</source>
        <translation>Die Logs des Build-Werkzeugs: Der Build hat keine geschrieben.</translation>
    </message>
    <message>
        <source>Any of the build tool&apos;s logs beyond the first %1.</source>
        <translation>Alle Logs des Build-Werkzeugs außer den ersten %1.</translation>
    </message>
    <message>
        <source>The board was not asked.</source>
        <translation>Das Board wurde nicht abgefragt.</translation>
    </message>
    <message>
        <source>Whatever the job has written since this computer last heard from it.</source>
        <translation>Alles, was der Job seit dem letzten Kontakt mit diesem Computer geschrieben hat.</translation>
    </message>
    <message>
        <source>The debug bundle %1 is damaged.</source>
        <translation>Das Debug-Paket %1 ist beschädigt.</translation>
    </message>
    <message>
        <source>Ask for a new copy of it.</source>
        <translation>Bitten Sie um eine neue Kopie.</translation>
    </message>
    <message>
        <source>%1 is not a debug bundle of Jetwright.</source>
        <translation>%1 ist kein Debug-Paket von Jetwright.</translation>
    </message>
    <message>
        <source>Choose a file that &quot;Save debug bundle&quot; wrote.</source>
        <translation>Wählen Sie eine Datei, die mit „Debug-Paket speichern“ erstellt wurde.</translation>
    </message>
    <message>
        <source>Diagnosis</source>
        <translation>Diagnose</translation>
    </message>
    <message>
        <source>Line %1 of the log:</source>
        <translation>Zeile %1 des Logs:</translation>
    </message>
    <message>
        <source>Suggested fix: %1</source>
        <translation>Lösungsvorschlag: %1</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>%1 (exit code %2)</source>
        <translation>%1 (Exit-Code %2)</translation>
    </message>
    <message>
        <source>Fact</source>
        <translation>Merkmal</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Not in this bundle</source>
        <translation>Nicht in diesem Paket</translation>
    </message>
    <message>
        <source>Written by Jetwright %1 on %2 (%3), Qt %4.</source>
        <translation>Erstellt von Jetwright %1 auf %2 (%3), Qt %4.</translation>
    </message>
    <message>
        <source>%1 on %2: %3</source>
        <translation>%1 auf %2: %3</translation>
    </message>
    <message>
        <source>From the log of %1</source>
        <translation>Aus dem Log von %1</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Phasen</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Board</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>No connection to %1</source>
        <translation>Keine Verbindung zu %1</translation>
    </message>
    <message>
        <source>Stage %1, as root</source>
        <translation>Phase %1, als root</translation>
    </message>
    <message>
        <source>Stage %1</source>
        <translation>Phase %1</translation>
    </message>
    <message>
        <source>Removing secrets from %1</source>
        <translation>Geheimnisse werden aus %1 entfernt</translation>
    </message>
    <message>
        <source>%1: it is not plain text, so secrets could not be removed from it.</source>
        <translation>%1: Das ist kein reiner Text, daher ließen sich keine Geheimnisse daraus entfernen.</translation>
    </message>
    <message>
        <source>The program&apos;s log: %1</source>
        <translation>Das Log des Programms: %1</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>The start of %1, which is too large. Its end is in the folder &quot;tails&quot;.</source>
        <translation>Der Anfang der zu großen Datei %1. Ihr Ende liegt im Ordner „tails“.</translation>
    </message>
    <message>
        <source>The picture of the graphs: there were no samples to draw.</source>
        <translation>Das Bild der Diagramme: Es gab keine Messwerte.</translation>
    </message>
    <message>
        <source>Packing</source>
        <translation>Wird gepackt</translation>
    </message>
    <message>
        <source>%1 (%2%)</source>
        <translation>%1 (%2 %)</translation>
    </message>
</context>
<context>
    <name>checks</name>
    <message>
        <source>Undo: %1</source>
        <translation>Rückgängig: %1</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>Ausgeführt</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>Zurückgenommen</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Unvollständig</translation>
    </message>
    <message>
        <source>No change named %1 is on record.</source>
        <translation>Eine Änderung namens %1 ist nicht verzeichnet.</translation>
    </message>
    <message>
        <source>&quot;jetwright changes&quot; lists them.</source>
        <translation>„jetwright changes“ listet sie auf.</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>Meinten Sie %1?</translation>
    </message>
    <message>
        <source>%1 does not say which board it is for.</source>
        <translation>%1 nennt das zugehörige Board nicht.</translation>
    </message>
    <message>
        <source>Restore it from a backup, or move it away.</source>
        <translation>Stellen Sie die Datei aus einer Sicherung wieder her, oder verschieben Sie sie.</translation>
    </message>
    <message>
        <source>Fix: add %1</source>
        <translation>Lösung: %1 ergänzen</translation>
    </message>
    <message>
        <source>%1: jetwright fix %2 %3</source>
        <translation>%1: jetwright fix %2 %3</translation>
    </message>
    <message>
        <source>This changes the computer that you are sitting at, not a separate board. %1</source>
        <translation>Dies ändert den Computer, an dem Sie sitzen, kein separates Board. %1</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Blocker</source>
        <translation>Blocker</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>For your information</source>
        <translation>Zur Information</translation>
    </message>
    <message>
        <source>May fail</source>
        <translation>Kann fehlschlagen</translation>
    </message>
    <message>
        <source>Will fail</source>
        <translation>Wird fehlschlagen</translation>
    </message>
    <message>
        <source>Unless this is put right, the build will fail.</source>
        <translation>Wird das nicht behoben, schlägt der Build fehl.</translation>
    </message>
    <message>
        <source>No disk has a file system that can hold a swap file.</source>
        <translation>Kein Datenträger hat ein Dateisystem, das eine Swap-Datei aufnehmen kann.</translation>
    </message>
    <message>
        <source>Attach a drive that is formatted as ext4.</source>
        <translation>Schließen Sie ein mit ext4 formatiertes Laufwerk an.</translation>
    </message>
    <message>
        <source>No disk has room for %1 of swap beside the build.</source>
        <translation>Kein Datenträger hat neben dem Build Platz für %1 Swap.</translation>
    </message>
    <message>
        <source>Free some space, or attach a drive that is formatted as ext4.</source>
        <translation>Schaffen Sie Platz, oder schließen Sie ein mit ext4 formatiertes Laufwerk an.</translation>
    </message>
    <message>
        <source>This kernel was built without swap support.</source>
        <translation>Dieser Kernel wurde ohne Swap-Unterstützung gebaut.</translation>
    </message>
    <message>
        <source>Flash a newer JetPack, or build a kernel with CONFIG_SWAP.</source>
        <translation>Flashen Sie ein neueres JetPack, oder bauen Sie einen Kernel mit CONFIG_SWAP.</translation>
    </message>
    <message>
        <source>the main disk</source>
        <translation>dem Hauptdatenträger</translation>
    </message>
    <message>
        <source>Add swap</source>
        <translation>Swap anlegen</translation>
    </message>
    <message>
        <source>Makes a swap file of %1 on %2, switches it on, and lists it in /etc/fstab so that it is still used after a restart.</source>
        <translation>Legt auf %2 eine Swap-Datei von %1 an, schaltet sie ein und trägt sie in /etc/fstab ein, damit sie auch nach einem Neustart genutzt wird.</translation>
    </message>
    <message>
        <source>Add a swap file of %1 on %2</source>
        <translation>Swap-Datei von %1 auf %2 anlegen</translation>
    </message>
    <message>
        <source>Install %1</source>
        <translation>%1 installieren</translation>
    </message>
    <message>
        <source>Install %1 and %2 more packages</source>
        <translation>%1 und %2 weitere Pakete installieren</translation>
    </message>
    <message>
        <source>Install now</source>
        <translation>Jetzt installieren</translation>
    </message>
    <message>
        <source>Installs the missing packages with apt, along with those that they depend on. Undoing it removes only the packages that were added.</source>
        <translation>Installiert die fehlenden Pakete samt Abhängigkeiten mit apt. Beim Rückgängigmachen werden nur die hinzugefügten Pakete entfernt.</translation>
    </message>
    <message>
        <source>Set the clock</source>
        <translation>Uhr stellen</translation>
    </message>
    <message>
        <source>Sets the board&apos;s clock to this PC&apos;s time. A board with no clock battery and no internet loses the time again when its power is off.</source>
        <translation>Stellt die Uhr des Boards auf die Zeit dieses PCs. Ein Board ohne Uhrenbatterie und Internet verliert die Zeit wieder, wenn es keinen Strom hat.</translation>
    </message>
    <message>
        <source>Move aside</source>
        <translation>Beiseitelegen</translation>
    </message>
    <message>
        <source>Moves the copied files to a new folder in /usr/local, where builds do not look. Nothing is deleted.</source>
        <translation>Verschiebt die kopierten Dateien in einen neuen Ordner in /usr/local, in dem Builds nicht suchen. Nichts wird gelöscht.</translation>
    </message>
    <message>
        <source>Move the hand-copied cuDNN aside</source>
        <translation>Von Hand kopiertes cuDNN beiseitelegen</translation>
    </message>
    <message>
        <source>Switch to %1</source>
        <translation>Zu %1 wechseln</translation>
    </message>
    <message>
        <source>Switches to the power mode %1, with %2 cores. The board then needs its full-size power supply. If the switch calls for a restart, nothing is changed and you are told how to go on.</source>
        <translation>Wechselt in den Leistungsmodus %1 mit %2 Kernen. Das Board braucht dann sein großes Netzteil. Erfordert der Wechsel einen Neustart, wird nichts geändert, und Sie erfahren, wie es weitergeht.</translation>
    </message>
    <message>
        <source>Switch to the power mode %1</source>
        <translation>In den Leistungsmodus %1 wechseln</translation>
    </message>
    <message>
        <source>Hold at full speed</source>
        <translation>Vollen Takt halten</translation>
    </message>
    <message>
        <source>Runs NVIDIA&apos;s jetson_clocks, which holds the clocks at full speed until the next restart. The board gets warmer and draws more power.</source>
        <translation>Führt jetson_clocks von NVIDIA aus, das bis zum nächsten Neustart den vollen Takt hält. Das Board wird wärmer und braucht mehr Strom.</translation>
    </message>
    <message>
        <source>Hold the clocks at full speed</source>
        <translation>Den vollen Takt halten</translation>
    </message>
    <message>
        <source>Keep builds running</source>
        <translation>Builds weiterlaufen lassen</translation>
    </message>
    <message>
        <source>Switches on lingering for your user, which lets a build go on after you log out. Other users and other programs are not affected.</source>
        <translation>Schaltet Lingering für Ihren Benutzer ein, sodass ein Build nach dem Abmelden weiterläuft. Andere Benutzer und Programme sind nicht betroffen.</translation>
    </message>
    <message>
        <source>Let builds outlive the login</source>
        <translation>Builds nach dem Abmelden weiterlaufen lassen</translation>
    </message>
    <message>
        <source>Use this PC&apos;s internet</source>
        <translation>Internet dieses PCs nutzen</translation>
    </message>
    <message>
        <source>The board downloads through the SSH connection, by a proxy that only the board itself can reach. This PC must stay on and connected, with Jetwright running, while the build downloads.</source>
        <translation>Das Board lädt über die SSH-Verbindung herunter, durch einen Proxy, den nur das Board selbst erreicht. Solange der Build herunterlädt, muss dieser PC eingeschaltet und verbunden bleiben und Jetwright laufen.</translation>
    </message>
    <message>
        <source>%1 in leftover installer files: %2</source>
        <translation>%1 in übrig gebliebenen Installationsdateien: %2</translation>
    </message>
    <message>
        <source>%1 in apt&apos;s downloads, which &quot;sudo apt-get clean&quot; clears: %2</source>
        <translation>%1 in den Downloads von apt, die „sudo apt-get clean“ löscht: %2</translation>
    </message>
    <message>
        <source>%1 in an installer&apos;s package store, needed only to reinstall: %2</source>
        <translation>%1 im Paketlager eines Installers, nur für eine Neuinstallation nötig: %2</translation>
    </message>
    <message>
        <source>%1 in earlier builds, which you can delete in Jetwright: %2</source>
        <translation>%1 in früheren Builds, die Sie in Jetwright löschen können: %2</translation>
    </message>
    <message>
        <source>%1 in a cache that fills again when needed: %2</source>
        <translation>%1 in einem Cache, der sich bei Bedarf wieder füllt: %2</translation>
    </message>
    <message>
        <source>%1 in the trash: %2</source>
        <translation>%1 im Papierkorb: %2</translation>
    </message>
    <message>
        <source>%1 in NVIDIA&apos;s samples: %2</source>
        <translation>%1 in den Beispielen von NVIDIA: %2</translation>
    </message>
    <message>
        <source>%1 has %2 free, but you may not write there. Make a folder of your own on it, and choose that as the work folder.</source>
        <translation>Auf %1 sind %2 frei, aber Sie dürfen dort nicht schreiben. Legen Sie dort einen eigenen Ordner an und wählen Sie ihn als Arbeitsordner.</translation>
    </message>
    <message>
        <source>Use the larger disk</source>
        <translation>Größeren Datenträger nutzen</translation>
    </message>
    <message>
        <source>Builds in %1, which has %2 free. Nothing is moved.</source>
        <translation>Baut in %1, wo %2 frei sind. Nichts wird verschoben.</translation>
    </message>
    <message>
        <source>The work folder is on a disk that is formatted as %1.</source>
        <translation>Der Arbeitsordner liegt auf einem mit %1 formatierten Datenträger.</translation>
    </message>
    <message>
        <source>Most builds need links and file permissions, which it lacks. Choose a work folder on an ext4 disk.</source>
        <translation>Die meisten Builds brauchen Links und Dateirechte, die es dort nicht gibt. Wählen Sie einen Arbeitsordner auf einem ext4-Datenträger.</translation>
    </message>
    <message>
        <source>%1 of RAM and %2 of swap on disk; the build needs %3.</source>
        <translation>%1 RAM und %2 Swap auf dem Datenträger; der Build braucht %3.</translation>
    </message>
    <message>
        <source>%1 of RAM and no swap on disk; the build needs %2.</source>
        <translation>%1 RAM und kein Swap auf dem Datenträger; der Build braucht %2.</translation>
    </message>
    <message>
        <source>%1 of RAM; the build needs %2, swap included.</source>
        <translation>%1 RAM; der Build braucht %2, Swap eingerechnet.</translation>
    </message>
    <message>
        <source>When memory runs out the compiler is killed, often hours in.</source>
        <translation>Geht der Arbeitsspeicher aus, wird der Compiler beendet, oft erst nach Stunden.</translation>
    </message>
    <message>
        <source>Compilers take turns when memory is short, but the largest must fit by itself, or it is killed, often hours in.</source>
        <translation>Bei knappem Arbeitsspeicher wechseln sich die Compiler ab, doch der größte muss allein hineinpassen, sonst wird er beendet, oft erst nach Stunden.</translation>
    </message>
    <message>
        <source>The %1 of zram does not count, since it lives in RAM.</source>
        <translation>Die %1 zram zählen nicht, da sie im RAM liegen.</translation>
    </message>
    <message>
        <source>%1 of disk is free for the work folder; the build needs about %2.</source>
        <translation>Für den Arbeitsordner sind %1 frei; der Build braucht etwa %2.</translation>
    </message>
    <message>
        <source>A build stops when its disk is full.</source>
        <translation>Ein Build bricht ab, wenn sein Datenträger voll ist.</translation>
    </message>
    <message>
        <source>Free %1 more, or choose a work folder on a larger disk.</source>
        <translation>Geben Sie weitere %1 frei, oder wählen Sie einen Arbeitsordner auf einem größeren Datenträger.</translation>
    </message>
    <message>
        <source>This system has no apt, so its packages cannot be checked.</source>
        <translation>Dieses System hat kein apt, daher lassen sich seine Pakete nicht prüfen.</translation>
    </message>
    <message>
        <source>Make sure that it has its own versions of these: %1.</source>
        <translation>Stellen Sie sicher, dass es Entsprechungen zu diesen hat: %1.</translation>
    </message>
    <message>
        <source>The packages that the build needs are installed.</source>
        <translation>Die Pakete, die der Build braucht, sind installiert.</translation>
    </message>
    <message>
        <source>It needs %1.</source>
        <translation>Er braucht %1.</translation>
    </message>
    <message>
        <source>The build first installs these system packages: %1.</source>
        <translation>Der Build installiert zuerst diese Systempakete: %1.</translation>
    </message>
    <message>
        <source>You need do nothing. Installing them now shows at once whether they can be had.</source>
        <translation>Sie müssen nichts tun. Wenn Sie sie jetzt installieren, sehen Sie sofort, ob sie verfügbar sind.</translation>
    </message>
    <message>
        <source>Packages are missing: %1.</source>
        <translation>Es fehlen Pakete: %1.</translation>
    </message>
    <message>
        <source>The build is likely to fail without them.</source>
        <translation>Ohne sie schlägt der Build wahrscheinlich fehl.</translation>
    </message>
    <message>
        <source>The board downloads through this PC, which must stay on meanwhile.</source>
        <translation>Das Board lädt über diesen PC herunter, der so lange an bleiben muss.</translation>
    </message>
    <message>
        <source>Every download host answers.</source>
        <translation>Alle Download-Server antworten.</translation>
    </message>
    <message>
        <source>The build downloads from %1.</source>
        <translation>Der Build lädt von %1 herunter.</translation>
    </message>
    <message>
        <source>This computer cannot reach %1.</source>
        <translation>Dieser Computer erreicht %1 nicht.</translation>
    </message>
    <message>
        <source>The build downloads from there. Check the network and any proxy.</source>
        <translation>Der Build lädt von dort herunter. Prüfen Sie das Netzwerk und einen etwaigen Proxy.</translation>
    </message>
    <message>
        <source>The board cannot reach %1.</source>
        <translation>Das Board erreicht %1 nicht.</translation>
    </message>
    <message>
        <source>The build downloads from there. A board that is connected by USB alone has no internet of its own.</source>
        <translation>Der Build lädt von dort herunter. Ein nur per USB verbundenes Board hat kein eigenes Internet.</translation>
    </message>
    <message>
        <source>Other hosts answer, so these may be down or blocked. A download that has a mirror can still succeed.</source>
        <translation>Andere Server antworten, diese sind also vielleicht ausgefallen oder gesperrt. Ein Download mit Spiegelserver kann trotzdem gelingen.</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1 Tage</translation>
    </message>
    <message>
        <source>The board&apos;s clock agrees with this PC&apos;s.</source>
        <translation>Die Uhr des Boards stimmt mit der dieses PCs überein.</translation>
    </message>
    <message>
        <source>With a wrong clock, apt and secure downloads reject valid certificates, and build tools misjudge what to rebuild.</source>
        <translation>Bei falscher Uhrzeit lehnen apt und sichere Downloads gültige Zertifikate ab, und Build-Werkzeuge schätzen falsch ein, was neu zu bauen ist.</translation>
    </message>
    <message>
        <source>The board&apos;s clock is %1 behind this PC&apos;s.</source>
        <translation>Die Uhr des Boards geht gegenüber diesem PC %1 nach.</translation>
    </message>
    <message>
        <source>The board&apos;s clock is %1 ahead of this PC&apos;s.</source>
        <translation>Die Uhr des Boards geht gegenüber diesem PC %1 vor.</translation>
    </message>
    <message>
        <source>The power mode %1 is the board&apos;s fastest.</source>
        <translation>Der Leistungsmodus %1 ist der schnellste des Boards.</translation>
    </message>
    <message>
        <source>A low power mode switches cores off or slows them, so the build takes longer. Keep it if the power supply is weak.</source>
        <translation>Ein sparsamer Modus schaltet Kerne ab oder bremst sie, sodass der Build länger dauert. Behalten Sie ihn bei, wenn das Netzteil schwach ist.</translation>
    </message>
    <message>
        <source>The power mode %1 uses %2 cores; %3 would use %4.</source>
        <translation>Der Leistungsmodus %1 nutzt %2 Kerne; %3 würde %4 nutzen.</translation>
    </message>
    <message>
        <source>The power mode %1 runs the cores slower than %2 would.</source>
        <translation>Der Leistungsmodus %1 taktet die Kerne langsamer als %2.</translation>
    </message>
    <message>
        <source>The clocks are held at full speed.</source>
        <translation>Der volle Takt wird gehalten.</translation>
    </message>
    <message>
        <source>Clocks speed up by themselves under load, so holding them gains little.</source>
        <translation>Der Takt steigt unter Last von selbst; ihn zu halten bringt daher wenig.</translation>
    </message>
    <message>
        <source>The clocks follow the load.</source>
        <translation>Der Takt folgt der Last.</translation>
    </message>
    <message>
        <source>The build keeps running after you log out.</source>
        <translation>Der Build läuft nach dem Abmelden weiter.</translation>
    </message>
    <message>
        <source>This system ends a user&apos;s programs at logout (KillUserProcesses=yes), unless lingering is on for that user.</source>
        <translation>Dieses System beendet die Programme eines Benutzers beim Abmelden (KillUserProcesses=yes), sofern für ihn kein Lingering eingeschaltet ist.</translation>
    </message>
    <message>
        <source>The build would be killed when you log out.</source>
        <translation>Der Build würde beim Abmelden beendet.</translation>
    </message>
    <message>
        <source>The build would be killed when the connection closes.</source>
        <translation>Der Build würde beim Schließen der Verbindung beendet.</translation>
    </message>
    <message>
        <source>It is not known whether CUDA is installed.</source>
        <translation>Es ist unbekannt, ob CUDA installiert ist.</translation>
    </message>
    <message>
        <source>This build is set to use the GPU, which needs the CUDA toolkit.</source>
        <translation>Dieser Build soll die GPU nutzen, wofür das CUDA-Toolkit nötig ist.</translation>
    </message>
    <message>
        <source>CUDA is not installed.</source>
        <translation>CUDA ist nicht installiert.</translation>
    </message>
    <message>
        <source>Build without CUDA</source>
        <translation>Ohne CUDA bauen</translation>
    </message>
    <message>
        <source>Switches CUDA off. The result will not use a GPU.</source>
        <translation>Schaltet CUDA aus. Das Ergebnis nutzt dann keine GPU.</translation>
    </message>
    <message>
        <source>Use %1 %2</source>
        <translation>%1 %2 verwenden</translation>
    </message>
    <message>
        <source>Sets %1 to %2.</source>
        <translation>Setzt %1 auf %2.</translation>
    </message>
    <message>
        <source>%1 is %2, but the version here is %3.</source>
        <translation>%1 ist %2, hier ist aber Version %3 installiert.</translation>
    </message>
    <message>
        <source>The build looks for the version that is named, and stops without it.</source>
        <translation>Der Build sucht die genannte Version und bricht ohne sie ab.</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1 verwenden</translation>
    </message>
    <message>
        <source>CUDA %1 is installed.</source>
        <translation>CUDA %1 ist installiert.</translation>
    </message>
    <message>
        <source>The build compiles GPU code with CUDA&apos;s compiler, nvcc.</source>
        <translation>Der Build kompiliert GPU-Code mit nvcc, dem Compiler von CUDA.</translation>
    </message>
    <message>
        <source>CUDA %1 has its libraries here, but not its compiler.</source>
        <translation>Von CUDA %1 sind die Bibliotheken vorhanden, aber nicht der Compiler.</translation>
    </message>
    <message>
        <source>CUDA %1 is installed. It is not on the PATH, but the build finds it.</source>
        <translation>CUDA %1 ist installiert. Es steht nicht in PATH, aber der Build findet es.</translation>
    </message>
    <message>
        <source>CUDA %1 is installed, but nvcc is not on the PATH.</source>
        <translation>CUDA %1 ist installiert, aber nvcc steht nicht in PATH.</translation>
    </message>
    <message>
        <source>A build that cannot find nvcc fails, or quietly leaves the GPU out.</source>
        <translation>Ein Build, der nvcc nicht findet, schlägt fehl oder lässt die GPU stillschweigend weg.</translation>
    </message>
    <message>
        <source>Add to the PATH</source>
        <translation>In PATH aufnehmen</translation>
    </message>
    <message>
        <source>Gives this build a PATH of %1 and the system&apos;s usual folders. Your login is not changed.</source>
        <translation>Gibt diesem Build einen PATH aus %1 und den üblichen Systemordnern. Ihre Anmeldeumgebung bleibt unverändert.</translation>
    </message>
    <message>
        <source>cuDNN %1 is installed.</source>
        <translation>cuDNN %1 ist installiert.</translation>
    </message>
    <message>
        <source>This build is set to use cuDNN, NVIDIA&apos;s library for neural networks.</source>
        <translation>Dieser Build soll cuDNN nutzen, die Bibliothek von NVIDIA für neuronale Netze.</translation>
    </message>
    <message>
        <source>cuDNN is not installed.</source>
        <translation>cuDNN ist nicht installiert.</translation>
    </message>
    <message>
        <source>It is not known whether cuDNN is installed.</source>
        <translation>Es ist unbekannt, ob cuDNN installiert ist.</translation>
    </message>
    <message>
        <source>cuDNN %1 was made for CUDA %2, but the CUDA here is %3.</source>
        <translation>cuDNN %1 ist für CUDA %2 gemacht, hier ist aber CUDA %3 installiert.</translation>
    </message>
    <message>
        <source>Such a pair fails to link, or gives wrong results. Install the cuDNN for this CUDA, or point /usr/local/cuda at CUDA %1.</source>
        <translation>Ein solches Paar lässt sich nicht linken oder liefert falsche Ergebnisse. Installieren Sie das cuDNN für dieses CUDA, oder lassen Sie /usr/local/cuda auf CUDA %1 zeigen.</translation>
    </message>
    <message>
        <source>A cuDNN was copied by hand into the CUDA folder.</source>
        <translation>Ein cuDNN wurde von Hand in den CUDA-Ordner kopiert.</translation>
    </message>
    <message>
        <source>It hides JetPack&apos;s own cuDNN. Programs then build and run without an error, but give wrong results, such as no detections.</source>
        <translation>Es verdeckt das cuDNN von JetPack. Programme lassen sich dann fehlerfrei bauen und ausführen, liefern aber falsche Ergebnisse, etwa keine Erkennungen.</translation>
    </message>
    <message>
        <source>A copy that was made for another system gives wrong results without an error. JetPack&apos;s own cuDNN is not installed, so install that once the copy is aside.</source>
        <translation>Eine Kopie für ein anderes System liefert ohne Fehlermeldung falsche Ergebnisse. Das cuDNN von JetPack ist nicht installiert; installieren Sie es, sobald die Kopie beiseitegelegt ist.</translation>
    </message>
    <message>
        <source>%1 %2 suits this build, which needs %3.</source>
        <translation>%1 %2 passt zu diesem Build, der %3 braucht.</translation>
    </message>
    <message>
        <source>%1 is at version %2, but this build needs %3.</source>
        <translation>%1 hat Version %2, dieser Build braucht aber %3.</translation>
    </message>
    <message>
        <source>The recipe does not build with other versions of %1.</source>
        <translation>Das Rezept lässt sich mit anderen Versionen von %1 nicht bauen.</translation>
    </message>
    <message>
        <source>Install JetPack</source>
        <translation>JetPack installieren</translation>
    </message>
    <message>
        <source>Installs NVIDIA&apos;s package nvidia-jetpack with apt, which brings CUDA, cuDNN and TensorRT for this release. It downloads several gigabytes.</source>
        <translation>Installiert mit apt das Paket nvidia-jetpack von NVIDIA, das CUDA, cuDNN und TensorRT für diese Version mitbringt. Es lädt mehrere Gigabyte herunter.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>The build is for this GPU, of compute capability %1.</source>
        <translation>Der Build ist für diese GPU mit Compute Capability %1.</translation>
    </message>
    <message>
        <source>GPU code runs only on the compute capabilities that it was built for, and each one adds to the build time.</source>
        <translation>GPU-Code läuft nur auf den Compute Capabilities, für die er gebaut wurde, und jede verlängert den Build.</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, but this GPU has compute capability %3.</source>
        <translation>%1 ist „%2“, diese GPU hat aber Compute Capability %3.</translation>
    </message>
    <message>
        <source>The result would not run on this GPU. Keep the value only if you are building for another board.</source>
        <translation>Das Ergebnis liefe nicht auf dieser GPU. Behalten Sie den Wert nur, wenn Sie für ein anderes Board bauen.</translation>
    </message>
    <message>
        <source>%1 lists %2, which CUDA %3 cannot compile for.</source>
        <translation>%1 nennt %2, wofür CUDA %3 nicht kompilieren kann.</translation>
    </message>
    <message>
        <source>nvcc stops at a GPU that is too new or too old for it.</source>
        <translation>nvcc bricht bei einer GPU ab, die ihm zu neu oder zu alt ist.</translation>
    </message>
    <message>
        <source>The build is for this GPU (%1) and for others: %2.</source>
        <translation>Der Build ist für diese GPU (%1) und für weitere: %2.</translation>
    </message>
    <message>
        <source>Take them out</source>
        <translation>Flags entfernen</translation>
    </message>
    <message>
        <source>Takes these flags out of your values and keeps the rest.</source>
        <translation>Entfernt diese Flags aus Ihren Werten und behält den Rest.</translation>
    </message>
    <message>
        <source>Some flags are for another kind of processor: %1.</source>
        <translation>Einige Flags sind für eine andere Prozessorart: %1.</translation>
    </message>
    <message>
        <source>This is a 64-bit ARM processor, and its compiler rejects flags for x86 and for 32-bit ARM.</source>
        <translation>Dies ist ein 64-Bit-ARM-Prozessor, dessen Compiler Flags für x86 und 32-Bit-ARM ablehnt.</translation>
    </message>
</context>
<context>
    <name>cli</name>
    <message>
        <source>Print the commands and change nothing.</source>
        <translation>Zeigt die Befehle und ändert nichts.</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>Fertig.</translation>
    </message>
    <message>
        <source>To take it back: jetwright undo %1</source>
        <translation>Zum Zurücknehmen: jetwright undo %1</translation>
    </message>
    <message>
        <source>Follow a job to its end, then fetch the result.</source>
        <translation>Verfolgt einen Job bis zum Ende und holt dann das Ergebnis.</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NAME</translation>
    </message>
    <message>
        <source>ADDRESS</source>
        <translation>ADRESSE</translation>
    </message>
    <message>
        <source>FROM</source>
        <translation>QUELLE</translation>
    </message>
    <message>
        <source>WHAT</source>
        <translation>WAS</translation>
    </message>
    <message>
        <source>Looking for boards</source>
        <translation>Boards werden gesucht</translation>
    </message>
    <message>
        <source>No board was found. You can try this:</source>
        <translation>Es wurde kein Board gefunden. Das können Sie versuchen:</translation>
    </message>
    <message>
        <source>No board is saved or on USB. Add --find to look at serial ports and the network too.</source>
        <translation>Kein Board ist gespeichert oder am USB angeschlossen. Ergänzen Sie --find, um auch an seriellen Anschlüssen und im Netzwerk zu suchen.</translation>
    </message>
    <message>
        <source>List your saved boards, and the one on USB.</source>
        <translation>Listet Ihre gespeicherten Boards und das am USB auf.</translation>
    </message>
    <message>
        <source>Also look at serial ports, and ask the network by mDNS.</source>
        <translation>Sucht auch an seriellen Anschlüssen und per mDNS im Netzwerk.</translation>
    </message>
    <message>
        <source>A build with --build-on does not compile on the board, so it takes no helpers.</source>
        <translation>Ein Build mit --build-on kompiliert nicht auf dem Board und nimmt daher keine Helfer an.</translation>
    </message>
    <message>
        <source>Give one of them.</source>
        <translation>Geben Sie nur eines davon an.</translation>
    </message>
    <message>
        <source>With --share-internet, let it reach this PC and its private networks too.</source>
        <translation>Erlaubt mit --share-internet auch den Zugriff auf diesen PC und seine privaten Netze.</translation>
    </message>
    <message>
        <source>Wait on the board until your other jobs there have ended.</source>
        <translation>Wartet auf dem Board, bis Ihre anderen Jobs dort beendet sind.</translation>
    </message>
    <message>
        <source>Have the board tell this ntfy topic or webhook when the job ends.</source>
        <translation>Lässt das Board dieses ntfy-Thema oder diesen Webhook benachrichtigen, wenn der Job endet.</translation>
    </message>
    <message>
        <source>Then install the result on the board and check it.</source>
        <translation>Installiert das Ergebnis danach auf dem Board und prüft es.</translation>
    </message>
    <message>
        <source>Build on a board, follow the build and fetch the result.</source>
        <translation>Baut auf einem Board, verfolgt den Build und holt das Ergebnis.</translation>
    </message>
    <message>
        <source>%1 can build for Jetsons. It has %2 cores, %3 of memory, and %4 free in %5.</source>
        <translation>%1 kann für Jetsons bauen: %2 Kerne, %3 Arbeitsspeicher und %4 frei in %5.</translation>
    </message>
    <message>
        <source>Its copies of boards&apos; systems (remove one with --remove ID):</source>
        <translation>Kopien von Board-Systemen (zu entfernen mit --remove ID):</translation>
    </message>
    <message>
        <source>Add --install to install what is missing.</source>
        <translation>Ergänzen Sie --install, um Fehlendes zu installieren.</translation>
    </message>
    <message>
        <source>Removing %1</source>
        <translation>%1 wird entfernt</translation>
    </message>
    <message>
        <source>Install what is missing, after showing the commands.</source>
        <translation>Zeigt die Befehle und installiert dann, was fehlt.</translation>
    </message>
    <message>
        <source>Remove this copy of a board&apos;s system, with its caches.</source>
        <translation>Diese Kopie eines Board-Systems samt ihren Caches entfernen.</translation>
    </message>
    <message>
        <source>Check whether this PC, or another machine, can build for boards.</source>
        <translation>Prüfen, ob dieser PC oder ein anderer Rechner für Boards bauen kann.</translation>
    </message>
    <message>
        <source>&quot;local&quot; for this PC, or a machine as for --on.</source>
        <translation>&quot;local&quot; für diesen PC, oder ein Rechner wie bei --on.</translation>
    </message>
    <message>
        <source>Not included: %1</source>
        <translation>Nicht enthalten: %1</translation>
    </message>
    <message>
        <source>Secrets have been blanked out. Look through the files before you share them.</source>
        <translation>Geheimnisse wurden geschwärzt. Sehen Sie die Dateien durch, bevor Sie sie weitergeben.</translation>
    </message>
    <message>
        <source>Name the file to write.</source>
        <translation>Geben Sie die Zieldatei an.</translation>
    </message>
    <message>
        <source>Add --out FILE.zip.</source>
        <translation>Ergänzen Sie --out FILE.zip.</translation>
    </message>
    <message>
        <source>Asking the board</source>
        <translation>Board wird abgefragt</translation>
    </message>
    <message>
        <source>Pack a job&apos;s logs, graphs and facts into a zip, without secrets.</source>
        <translation>Packt Logs, Diagramme und Merkmale eines Jobs ohne Geheimnisse in eine ZIP-Datei.</translation>
    </message>
    <message>
        <source>The zip file to write.</source>
        <translation>Die zu schreibende ZIP-Datei.</translation>
    </message>
    <message>
        <source>Also blank out user names, host names and addresses.</source>
        <translation>Schwärzt auch Benutzernamen, Hostnamen und Adressen.</translation>
    </message>
    <message>
        <source>Do not ask the board; use only what this computer has.</source>
        <translation>Fragt das Board nicht ab und nutzt nur, was dieser Computer hat.</translation>
    </message>
    <message>
        <source>Ending the job&apos;s processes</source>
        <translation>Prozesse des Jobs werden beendet</translation>
    </message>
    <message>
        <source>%1 is cancelled. To carry on with it: jetwright resume %1</source>
        <translation>%1 ist abgebrochen. Zum Fortsetzen: jetwright resume %1</translation>
    </message>
    <message>
        <source>%1 had already ended. Its state is: %2.</source>
        <translation>%1 war bereits beendet. Status: %2.</translation>
    </message>
    <message>
        <source>End a job and all its processes.</source>
        <translation>Beendet einen Job und alle seine Prozesse.</translation>
    </message>
    <message>
        <source>Nothing has been changed.</source>
        <translation>Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>CHANGE</source>
        <translation>ÄNDERUNG</translation>
    </message>
    <message>
        <source>STATE</source>
        <translation>STATUS</translation>
    </message>
    <message>
        <source>BOARD</source>
        <translation>BOARD</translation>
    </message>
    <message>
        <source>WHEN</source>
        <translation>WANN</translation>
    </message>
    <message>
        <source>%1 (no undo)</source>
        <translation>%1 (nicht umkehrbar)</translation>
    </message>
    <message>
        <source>List what Jetwright has changed on boards as root.</source>
        <translation>Listet auf, was Jetwright als root auf Boards geändert hat.</translation>
    </message>
    <message>
        <source>Only the changes to this board.</source>
        <translation>Nur die Änderungen an diesem Board.</translation>
    </message>
    <message>
        <source>There are no serial ports.</source>
        <translation>Es gibt keine seriellen Anschlüsse.</translation>
    </message>
    <message>
        <source>Connected. Press Enter if nothing shows, and Ctrl+] to leave.</source>
        <translation>Verbunden. Drücken Sie Enter, falls nichts erscheint, und Strg+] zum Beenden.</translation>
    </message>
    <message>
        <source>The port is back.</source>
        <translation>Der Anschluss ist wieder da.</translation>
    </message>
    <message>
        <source>The port is gone. Waiting for it to return.</source>
        <translation>Der Anschluss ist verschwunden. Es wird auf ihn gewartet.</translation>
    </message>
    <message>
        <source>--baud takes a whole number above 0.</source>
        <translation>--baud erwartet eine ganze Zahl über 0.</translation>
    </message>
    <message>
        <source>Leave it out for 115200, which Jetsons use.</source>
        <translation>Ohne diese Angabe gilt 115200, wie bei Jetsons üblich.</translation>
    </message>
    <message>
        <source>Use a board&apos;s serial console. Ctrl+] leaves it.</source>
        <translation>Öffnet die serielle Konsole eines Boards. Strg+] beendet sie.</translation>
    </message>
    <message>
        <source>A serial port such as /dev/ttyACM0, or &quot;list&quot; to name them.</source>
        <translation>Ein serieller Anschluss wie /dev/ttyACM0, oder „list“ für eine Liste.</translation>
    </message>
    <message>
        <source>The speed; 115200 unless given.</source>
        <translation>Die Geschwindigkeit; ohne Angabe 115200.</translation>
    </message>
    <message>
        <source>Delete the logs of %1, and its folder on the board?</source>
        <translation>Die Logs von %1 und seinen Ordner auf dem Board löschen?</translation>
    </message>
    <message>
        <source>Forget %1 and delete its logs on this computer?</source>
        <translation>%1 vergessen und seine Logs auf diesem Computer löschen?</translation>
    </message>
    <message>
        <source>Deleting %1</source>
        <translation>%1 wird gelöscht</translation>
    </message>
    <message>
        <source>To forget the job on this computer alone, add --keep-on-board.</source>
        <translation>Um den Job nur auf diesem Computer zu vergessen, ergänzen Sie --keep-on-board.</translation>
    </message>
    <message>
        <source>Its result had not been fetched, and is now at %1</source>
        <translation>Sein Ergebnis war noch nicht geholt und liegt jetzt unter %1</translation>
    </message>
    <message>
        <source>%1 is deleted. Results that were fetched are kept.</source>
        <translation>%1 ist gelöscht. Bereits geholte Ergebnisse bleiben erhalten.</translation>
    </message>
    <message>
        <source>Leave the board alone.</source>
        <translation>Lässt das Board unverändert.</translation>
    </message>
    <message>
        <source>Delete a job, here and on its board.</source>
        <translation>Löscht einen Job, hier und auf seinem Board.</translation>
    </message>
    <message>
        <source>Standard input is taken by the log.</source>
        <translation>Die Standardeingabe ist schon durch das Log belegt.</translation>
    </message>
    <message>
        <source>Save the log to a file, and name that.</source>
        <translation>Speichern Sie das Log in einer Datei, und geben Sie diese an.</translation>
    </message>
    <message>
        <source>Find the root cause in the log of a build, a program or a flash.</source>
        <translation>Findet die Fehlerursache im Log eines Builds, Programms oder Flash-Vorgangs.</translation>
    </message>
    <message>
        <source>The log, or - for standard input.</source>
        <translation>Das Log, oder - für die Standardeingabe.</translation>
    </message>
    <message>
        <source>Advise for the board in this output of &quot;probe --json&quot;.</source>
        <translation>Berät für das Board aus dieser Ausgabe von &quot;probe --json&quot;.</translation>
    </message>
    <message>
        <source>Jetwright builds software on an NVIDIA Jetson over SSH and brings the result home.
</source>
        <translation>Jetwright baut Software per SSH auf einem NVIDIA Jetson und holt das Ergebnis zu Ihnen.
</translation>
    </message>
    <message>
        <source>Open the window.</source>
        <translation>Öffnet das Fenster.</translation>
    </message>
    <message>
        <source>Open it on the practice board.</source>
        <translation>Öffnet es mit dem Übungsboard.</translation>
    </message>
    <message>
        <source>Print the version.</source>
        <translation>Zeigt die Version.</translation>
    </message>
    <message>
        <source>
A first build, with no board:  jetwright build hello-wheel --on practice --out wheels
A command&apos;s options:           jetwright COMMAND --help
Exit codes: 0 done, 1 the job or check failed, 2 bad usage or input, 3 no connection or trust.</source>
        <translation>
Ein erster Build, ohne Board:  jetwright build hello-wheel --on practice --out wheels
Optionen eines Befehls:        jetwright BEFEHL --help
Exit-Codes: 0 fertig, 1 Job oder Prüfung fehlgeschlagen, 2 Aufruf oder Eingabe falsch, 3 keine Verbindung oder kein Vertrauen.</translation>
    </message>
    <message>
        <source>Usage: jetwright %1 [options]

%2
</source>
        <translation>Aufruf: jetwright %1 [Optionen]

%2
</translation>
    </message>
    <message>
        <source>See &quot;jetwright %1 --help&quot;.</source>
        <translation>Siehe „jetwright %1 --help“.</translation>
    </message>
    <message>
        <source>Did you mean --%1?</source>
        <translation>Meinten Sie --%1?</translation>
    </message>
    <message>
        <source>The value of --%1 is empty.</source>
        <translation>Der Wert von --%1 ist leer.</translation>
    </message>
    <message>
        <source>%1 is missing. %2</source>
        <translation>%1 fehlt. %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one argument too many.</source>
        <translation>„%1“ ist ein Argument zu viel.</translation>
    </message>
    <message>
        <source>Print the result as one JSON value.</source>
        <translation>Gibt das Ergebnis als einen JSON-Wert aus.</translation>
    </message>
    <message>
        <source>Print this help.</source>
        <translation>Zeigt diese Hilfe.</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;.</source>
        <translation>Es gibt keinen Befehl „%1“.</translation>
    </message>
    <message>
        <source>&quot;jetwright --help&quot; lists the commands.</source>
        <translation>„jetwright --help“ listet die Befehle auf.</translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation>Meinten Sie „%1“?</translation>
    </message>
    <message>
        <source>The result could not be written in full to stdout: %1.</source>
        <translation>Das Ergebnis konnte nicht vollständig nach stdout geschrieben werden: %1.</translation>
    </message>
    <message>
        <source>There is no finding %1 with a fix, so nothing was done about it.</source>
        <translation>Es gibt keinen Befund %1 mit einer Korrektur, daher wurde dazu nichts unternommen.</translation>
    </message>
    <message>
        <source>Install %1? It takes %2.</source>
        <translation>%1 installieren? Das dauert %2.</translation>
    </message>
    <message>
        <source>The job %1 goes on if you stop watching it.</source>
        <translation>Der Job %1 läuft weiter, wenn Sie ihn nicht mehr verfolgen.</translation>
    </message>
    <message>
        <source>%1 is installed.</source>
        <translation>%1 ist installiert.</translation>
    </message>
    <message>
        <source>The doctor has no finding named %1.</source>
        <translation>Der Doktor kennt keinen Befund namens %1.</translation>
    </message>
    <message>
        <source>Examine only this Python on the board.</source>
        <translation>Untersucht nur dieses Python auf dem Board.</translation>
    </message>
    <message>
        <source>Apply the fix of each finding with this id. May be repeated.</source>
        <translation>Wendet die Korrektur jedes Befunds mit dieser ID an. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Keep pip and uv from replacing GPU builds.</source>
        <translation>Hindert pip und uv daran, GPU-Builds zu ersetzen.</translation>
    </message>
    <message>
        <source>Try the packages in a board&apos;s Pythons, and mend what is broken.</source>
        <translation>Testet die Pakete in den Pythons eines Boards und repariert, was defekt ist.</translation>
    </message>
    <message>
        <source>None of its checks has a fix to apply.</source>
        <translation>Keine seiner Prüfungen bietet eine Korrektur an.</translation>
    </message>
    <message>
        <source>These have a fix: %1.</source>
        <translation>Für diese gibt es eine Korrektur: %1.</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>Meinten Sie %1?</translation>
    </message>
    <message>
        <source>This plan has no check named %1.</source>
        <translation>Dieser Plan hat keine Prüfung namens %1.</translation>
    </message>
    <message>
        <source>%1 Jetwright has no fix for this.</source>
        <translation>%1 Jetwright hat dafür keine Korrektur.</translation>
    </message>
    <message>
        <source>%1
The board needs no change. Add this to &quot;jetwright build&quot;:</source>
        <translation>%1
Am Board ist nichts zu ändern. Ergänzen Sie dies bei „jetwright build“:</translation>
    </message>
    <message>
        <source>%1 There is nothing to fix.</source>
        <translation>%1 Es gibt nichts zu beheben.</translation>
    </message>
    <message>
        <source>Apply the fix that a check offers, after showing its commands.</source>
        <translation>Zeigt die Befehle der Korrektur, die eine Prüfung anbietet, und wendet sie an.</translation>
    </message>
    <message>
        <source>The check&apos;s id, as &quot;jetwright plan&quot; shows it, such as memory.</source>
        <translation>Die ID der Prüfung, wie „jetwright plan“ sie zeigt, etwa memory.</translation>
    </message>
    <message>
        <source>All files on the drive will be lost. It is not wiped: someone could still recover old data from it. Overwrite %1 (%2)?</source>
        <translation>Alle Dateien auf dem Laufwerk gehen verloren. Es wird nicht sicher gelöscht: Alte Daten ließen sich noch wiederherstellen. %1 (%2) überschreiben?</translation>
    </message>
    <message>
        <source>Replace the file %1?</source>
        <translation>Die Datei %1 ersetzen?</translation>
    </message>
    <message>
        <source>The image is on %1 as it came, with no account, key or Wi-Fi.</source>
        <translation>Das Image ist unverändert auf %1, ohne Konto, Schlüssel und WLAN.</translation>
    </message>
    <message>
        <source>The board could not be saved, so the first connection will ask about its key: %1</source>
        <translation>Das Board ließ sich nicht speichern, daher fragt die erste Verbindung nach seinem Schlüssel: %1</translation>
    </message>
    <message>
        <source>The image (%1) is on %2, and verified.</source>
        <translation>Das Image (%1) ist auf %2 geschrieben und geprüft.</translation>
    </message>
    <message>
        <source>Once it has started, the board “%1” is at %2, with the host key %3.</source>
        <translation>Nach dem Start ist das Board „%1“ unter %2 erreichbar, mit dem Host-Schlüssel %3.</translation>
    </message>
    <message>
        <source>--to is missing.</source>
        <translation>--to fehlt.</translation>
    </message>
    <message>
        <source>Name a whole drive, such as /dev/sdX, or a file.</source>
        <translation>Nennen Sie ein ganzes Laufwerk wie /dev/sdX oder eine Datei.</translation>
    </message>
    <message>
        <source>%1 was left unfinished, and will not boot.</source>
        <translation>%1 blieb unvollständig und wird nicht starten.</translation>
    </message>
    <message>
        <source>Write a disk image to a card, a drive or a file, and verify it.</source>
        <translation>Schreibt ein Image auf eine Karte, ein Laufwerk oder in eine Datei und prüft es.</translation>
    </message>
    <message>
        <source>An .img or .iso, plain or as .zip, .xz, .gz, .bz2 or .zst.</source>
        <translation>Eine .img- oder .iso-Datei, ungepackt oder als .zip, .xz, .gz, .bz2 oder .zst.</translation>
    </message>
    <message>
        <source>The whole drive to overwrite, or a file.</source>
        <translation>Das ganze Laufwerk, das überschrieben wird, oder eine Datei.</translation>
    </message>
    <message>
        <source>Also write the blocks that the image marks as unused.</source>
        <translation>Schreibt auch die Blöcke, die das Image als ungenutzt markiert.</translation>
    </message>
    <message>
        <source>The log ends with:
    %1</source>
        <translation>Das Log endet mit:
    %1</translation>
    </message>
    <message>
        <source>
The job failed.
    Its whole log:  jetwright logs %1
    A debug bundle: jetwright bundle %1 --out debug.zip</source>
        <translation>
Der Job ist fehlgeschlagen.
    Das ganze Log:   jetwright logs %1
    Ein Debug-Paket: jetwright bundle %1 --out debug.zip</translation>
    </message>
    <message>
        <source>The job was cancelled. To carry on with it: jetwright resume %1</source>
        <translation>Der Job wurde abgebrochen. Zum Fortsetzen: jetwright resume %1</translation>
    </message>
    <message>
        <source>The next stage needs the sudo password. To enter it: jetwright resume %1</source>
        <translation>Die nächste Phase braucht das sudo-Passwort. Zur Eingabe: jetwright resume %1</translation>
    </message>
    <message>
        <source>The job was interrupted, as by a reboot or a power cut. Its finished stages are kept. To carry on: jetwright resume %1</source>
        <translation>Der Job wurde unterbrochen, etwa durch einen Neustart oder Stromausfall. Fertige Phasen bleiben erhalten. Zum Fortsetzen: jetwright resume %1</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 wird gelesen</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>To install it: %1</source>
        <translation>Zum Installieren: %1</translation>
    </message>
    <message>
        <source>Stopped following. The job goes on without this program.</source>
        <translation>Der Job wird nicht mehr verfolgt. Er läuft ohne dieses Programm weiter.</translation>
    </message>
    <message>
        <source>Follow it again with &quot;jetwright attach %1&quot;, or end it with &quot;jetwright cancel %1&quot;.</source>
        <translation>Verfolgen Sie ihn wieder mit „jetwright attach %1“, oder beenden Sie ihn mit „jetwright cancel %1“.</translation>
    </message>
    <message>
        <source>If the board has a new address: jetwright attach %1 --on TARGET</source>
        <translation>Falls das Board eine neue Adresse hat: jetwright attach %1 --on TARGET</translation>
    </message>
    <message>
        <source>Nothing is lost on the board. Afterwards: jetwright attach %1</source>
        <translation>Auf dem Board geht nichts verloren. Danach: jetwright attach %1</translation>
    </message>
    <message>
        <source>To carry on: jetwright attach %1
To build on the board: jetwright resume %1 --on-board</source>
        <translation>Zum Fortsetzen: jetwright attach %1
Zum Bauen auf dem Board: jetwright resume %1 --on-board</translation>
    </message>
    <message>
        <source>To use it, type this on the board:
    %1</source>
        <translation>Um es zu nutzen, geben Sie auf dem Board ein:
    %1</translation>
    </message>
    <message>
        <source>Put the results in this folder.</source>
        <translation>Legt die Ergebnisse in diesen Ordner.</translation>
    </message>
    <message>
        <source>Print the job&apos;s id and return; the job goes on.</source>
        <translation>Gibt die ID des Jobs aus und kehrt zurück; der Job läuft weiter.</translation>
    </message>
    <message>
        <source>Copy the log to stderr as it comes.</source>
        <translation>Gibt das Log laufend auf stderr aus.</translation>
    </message>
    <message>
        <source>The board&apos;s new address.</source>
        <translation>Die neue Adresse des Boards.</translation>
    </message>
    <message>
        <source>Job %1 on %2</source>
        <translation>Job %1 auf %2</translation>
    </message>
    <message>
        <source>The build itself ended well. To fetch its result: jetwright pull %1</source>
        <translation>Der Build selbst war erfolgreich. Zum Holen des Ergebnisses: jetwright pull %1</translation>
    </message>
    <message>
        <source>Some parts are finished. To fetch those: jetwright pull %1</source>
        <translation>Einige Teile sind fertig. So holen Sie diese: jetwright pull %1</translation>
    </message>
    <message>
        <source>It goes back to the board only while it is followed: jetwright attach %1</source>
        <translation>Zum Board geht er nur zurück, solange er verfolgt wird: jetwright attach %1</translation>
    </message>
    <message>
        <source>The board can download only while the job is followed: jetwright attach %1</source>
        <translation>Das Board kann nur herunterladen, solange der Job verfolgt wird: jetwright attach %1</translation>
    </message>
    <message>
        <source>Done. There is no file to fetch.</source>
        <translation>Fertig. Es gibt keine Datei zu holen.</translation>
    </message>
    <message>
        <source>Done. Each file matches the checksum taken on the board.</source>
        <translation>Fertig. Jede Datei passt zur Prüfsumme vom Board.</translation>
    </message>
    <message>
        <source>Another file named %1 is in %2, so the new one went into a folder of its own.</source>
        <translation>In %2 liegt eine andere Datei namens %1, daher kam die neue in einen eigenen Ordner.</translation>
    </message>
    <message>
        <source>It is kept in the library as %1.</source>
        <translation>Es wird in der Bibliothek als %1 aufbewahrt.</translation>
    </message>
    <message>
        <source>The result is faulty: a wheel was damaged or mislabelled when it was made.
    How it was packed: jetwright logs %1</source>
        <translation>Das Ergebnis ist fehlerhaft: Ein Wheel kam schon beschädigt oder falsch gekennzeichnet vom Board.
    So wurde es gepackt: jetwright logs %1</translation>
    </message>
    <message>
        <source>Check whether this PC, or other boards, can compile for a board.</source>
        <translation>Prüft, ob dieser PC oder andere Boards für ein Board kompilieren können.</translation>
    </message>
    <message>
        <source>To install what is missing, even while the build runs: %1 --install</source>
        <translation>So installieren Sie Fehlendes, auch während der Build läuft: %1 --install</translation>
    </message>
    <message>
        <source>Let this PC compile for the board while it follows the build.</source>
        <translation>Lässt diesen PC für das Board kompilieren, solange er den Build verfolgt.</translation>
    </message>
    <message>
        <source>The same, with the cross compiler in this folder.</source>
        <translation>Ebenso, mit dem Cross-Compiler in diesem Ordner.</translation>
    </message>
    <message>
        <source>Let another board compile too: a saved name or an address. May be repeated.</source>
        <translation>Auch ein anderes Board kompilieren lassen: ein gespeicherter Name oder eine Adresse. Darf mehrfach stehen.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Looking at the helpers</source>
        <translation>Helfer werden geprüft</translation>
    </message>
    <message>
        <source>Nothing was started. Correct that option, or leave it out.</source>
        <translation>Es wurde nichts gestartet. Korrigieren Sie diese Option, oder lassen Sie sie weg.</translation>
    </message>
    <message>
        <source>So for now the board builds alone.</source>
        <translation>Daher baut das Board vorerst allein.</translation>
    </message>
    <message>
        <source>Install a job&apos;s result on its board and check it.</source>
        <translation>Installiert das Ergebnis eines Jobs auf seinem Board und prüft es.</translation>
    </message>
    <message>
        <source>There is no terminal on which to ask: %1</source>
        <translation>Es gibt kein Terminal für die Frage: %1</translation>
    </message>
    <message>
        <source>Add --yes to agree.</source>
        <translation>Ergänzen Sie --yes, um zuzustimmen.</translation>
    </message>
    <message>
        <source>Log in with this private key.</source>
        <translation>Meldet sich mit diesem privaten Schlüssel an.</translation>
    </message>
    <message>
        <source>Keep host keys in this file instead of ~/.ssh/known_hosts.</source>
        <translation>Speichert Host-Schlüssel in dieser Datei statt in ~/.ssh/known_hosts.</translation>
    </message>
    <message>
        <source>Trust a board that is not known yet. A changed key is still refused.</source>
        <translation>Vertraut einem noch unbekannten Board. Ein geänderter Schlüssel wird weiterhin abgelehnt.</translation>
    </message>
    <message>
        <source>Read each password that is needed as a line from stdin.</source>
        <translation>Liest jedes benötigte Passwort als Zeile von stdin.</translation>
    </message>
    <message>
        <source>Answer confirmations with yes. It never overrides a blocker.</source>
        <translation>Beantwortet Rückfragen mit Ja. Blocker werden nie übergangen.</translation>
    </message>
    <message>
        <source>Build below this folder of the board, such as one on an SSD.</source>
        <translation>Baut unterhalb dieses Ordners auf dem Board, etwa auf einer SSD.</translation>
    </message>
    <message>
        <source>The board: [user@]host[:port], a saved board&apos;s name, an SSH alias, &quot;local&quot; or &quot;practice&quot;.</source>
        <translation>Das Board: [user@]host[:port], der Name eines gespeicherten Boards, ein SSH-Alias, „local“ oder „practice“.</translation>
    </message>
    <message>
        <source>A job&apos;s id, or the start of it. &quot;jetwright jobs&quot; lists them.</source>
        <translation>Die ID eines Jobs oder ihr Anfang. „jetwright jobs“ listet sie auf.</translation>
    </message>
    <message>
        <source>%1 (on %2)</source>
        <translation>%1 (auf %2)</translation>
    </message>
    <message>
        <source>Fetching %1 of %2: %3</source>
        <translation>%1 von %2 wird geholt: %3</translation>
    </message>
    <message>
        <source>      Failed after %1 with exit code %2</source>
        <translation>      Nach %1 mit Exit-Code %2 fehlgeschlagen</translation>
    </message>
    <message>
        <source>      %1 after %2</source>
        <translation>      %1 nach %2</translation>
    </message>
    <message>
        <source>Warning: %1 %2</source>
        <translation>Warnung: %1 %2</translation>
    </message>
    <message>
        <source>      Memory is short, so compilers take turns: some are held back until others finish.</source>
        <translation>      Der Arbeitsspeicher ist knapp, daher wechseln sich die Compiler ab: Einige werden zurückgehalten, bis andere fertig sind.</translation>
    </message>
    <message>
        <source>Running for %1</source>
        <translation>Läuft seit %1</translation>
    </message>
    <message>
        <source>%1 (compilers held back: %2)</source>
        <translation>%1 (zurückgehaltene Compiler: %2)</translation>
    </message>
    <message>
        <source>The link is down, which does not stop the job. Reconnecting. (%1)</source>
        <translation>Die Verbindung ist unterbrochen, der Job läuft aber weiter. Sie wird neu aufgebaut. (%1)</translation>
    </message>
    <message>
        <source>Next try in %1</source>
        <translation>Nächster Versuch in %1</translation>
    </message>
    <message>
        <source>Connected again.</source>
        <translation>Wieder verbunden.</translation>
    </message>
    <message>
        <source>%1 (when last seen)</source>
        <translation>%1 (letzter Stand)</translation>
    </message>
    <message>
        <source>JOB</source>
        <translation>JOB</translation>
    </message>
    <message>
        <source>STARTED</source>
        <translation>GESTARTET</translation>
    </message>
    <message>
        <source>TIME</source>
        <translation>DAUER</translation>
    </message>
    <message>
        <source>There are no jobs yet. Try: jetwright build hello-wheel --on practice</source>
        <translation>Es gibt noch keine Jobs. Probieren Sie: jetwright build hello-wheel --on practice</translation>
    </message>
    <message>
        <source>List the builds, newest first.</source>
        <translation>Listet die Builds auf, die neuesten zuerst.</translation>
    </message>
    <message>
        <source>Do not ask the boards how unfinished jobs stand.</source>
        <translation>Fragt die Boards nicht nach dem Stand unfertiger Jobs.</translation>
    </message>
    <message>
        <source>ENTRY</source>
        <translation>EINTRAG</translation>
    </message>
    <message>
        <source>BUILT</source>
        <translation>GEBAUT</translation>
    </message>
    <message>
        <source>SIZE</source>
        <translation>GRÖSSE</translation>
    </message>
    <message>
        <source>FOR</source>
        <translation>FÜR</translation>
    </message>
    <message>
        <source>The library takes %1 in %2.</source>
        <translation>Die Bibliothek belegt %1 in %2.</translation>
    </message>
    <message>
        <source>The library is empty.</source>
        <translation>Die Bibliothek ist leer.</translation>
    </message>
    <message>
        <source>Checking the files of %1</source>
        <translation>Dateien von %1 werden geprüft</translation>
    </message>
    <message>
        <source>To install a wheel from there:
%1</source>
        <translation>So installieren Sie ein Wheel von dort:
%1</translation>
    </message>
    <message>
        <source>No folder is named.</source>
        <translation>Es ist kein Ordner angegeben.</translation>
    </message>
    <message>
        <source>Add --out DIR.</source>
        <translation>Ergänzen Sie --out DIR.</translation>
    </message>
    <message>
        <source>Copying (%1%)</source>
        <translation>Wird kopiert (%1 %)</translation>
    </message>
    <message>
        <source>Remove %1 from the library?</source>
        <translation>%1 aus der Bibliothek entfernen?</translation>
    </message>
    <message>
        <source>%1 is removed, which freed %2.</source>
        <translation>%1 wurde entfernt. Das hat %2 freigegeben.</translation>
    </message>
    <message>
        <source>List the results that are kept in the wheel library.</source>
        <translation>Listet die Ergebnisse auf, die in der Wheel-Bibliothek liegen.</translation>
    </message>
    <message>
        <source>Check an entry&apos;s files and tell how it was made.</source>
        <translation>Prüft die Dateien eines Eintrags und zeigt, wie er gebaut wurde.</translation>
    </message>
    <message>
        <source>Copy the library&apos;s wheels into a folder that pip takes.</source>
        <translation>Kopiert die Wheels der Bibliothek in einen Ordner, den pip nutzen kann.</translation>
    </message>
    <message>
        <source>The folder. Wheels from an earlier export stay in it.</source>
        <translation>Der Ordner. Wheels aus einem früheren Export bleiben darin.</translation>
    </message>
    <message>
        <source>Only this entry. May be repeated.</source>
        <translation>Nur dieser Eintrag. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Remove an entry from the library.</source>
        <translation>Entfernt einen Eintrag aus der Bibliothek.</translation>
    </message>
    <message>
        <source>No board is named.</source>
        <translation>Es ist kein Board angegeben.</translation>
    </message>
    <message>
        <source>Add --on user@host once for each board. --all-saved takes those that the window has saved.</source>
        <translation>Ergänzen Sie --on user@host einmal je Board. --all-saved nimmt die im Fenster gespeicherten Boards.</translation>
    </message>
    <message>
        <source>%1: installed</source>
        <translation>%1: installiert</translation>
    </message>
    <message>
        <source>%1: not installed</source>
        <translation>%1: nicht installiert</translation>
    </message>
    <message>
        <source>Installing %1 on %2</source>
        <translation>%1 wird auf %2 installiert</translation>
    </message>
    <message>
        <source>A board to install it on, or the name of a saved one. May be repeated.</source>
        <translation>Ein Board, auf dem installiert wird, oder der Name eines gespeicherten. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Install it on every saved board.</source>
        <translation>Installiert es auf jedem gespeicherten Board.</translation>
    </message>
    <message>
        <source>Do not install the recipe&apos;s apt packages where they are missing.</source>
        <translation>Installiert fehlende apt-Pakete des Rezepts nicht.</translation>
    </message>
    <message>
        <source>Install an entry on boards that it fits, and check it there.</source>
        <translation>Installiert einen Eintrag auf passenden Boards und prüft ihn dort.</translation>
    </message>
    <message>
        <source>An entry&apos;s id, or the start of it. &quot;jetwright library&quot; lists them.</source>
        <translation>Die ID eines Eintrags oder ihr Anfang. „jetwright library“ listet sie auf.</translation>
    </message>
    <message>
        <source>The library has a matching build from %1. To install that instead:
    jetwright library install %2 --on %3</source>
        <translation>Die Bibliothek hat einen passenden Build vom %1. So installieren Sie stattdessen diesen:
    jetwright library install %2 --on %3</translation>
    </message>
    <message>
        <source>The recipe has been updated since then.</source>
        <translation>Das Rezept wurde seitdem aktualisiert.</translation>
    </message>
    <message>
        <source>The job has no stage &quot;%1&quot;.</source>
        <translation>Der Job hat keine Phase „%1“.</translation>
    </message>
    <message>
        <source>Its stages are: %1</source>
        <translation>Seine Phasen sind: %1</translation>
    </message>
    <message>
        <source>%1 This is the log as far as this computer has it.</source>
        <translation>%1 Dies ist das Log, soweit dieser Computer es hat.</translation>
    </message>
    <message>
        <source>Only this stage.</source>
        <translation>Nur diese Phase.</translation>
    </message>
    <message>
        <source>Only the latest attempt.</source>
        <translation>Nur der letzte Versuch.</translation>
    </message>
    <message>
        <source>Print a job&apos;s log, byte for byte.</source>
        <translation>Gibt das Log eines Jobs Byte für Byte aus.</translation>
    </message>
    <message>
        <source>Stage %1, as root: %2</source>
        <translation>Phase %1, als root: %2</translation>
    </message>
    <message>
        <source>Stage %1: %2</source>
        <translation>Phase %1: %2</translation>
    </message>
    <message>
        <source>%1, for %2</source>
        <translation>%1, für %2</translation>
    </message>
    <message>
        <source>Tried on: %1</source>
        <translation>Erprobt: %1</translation>
    </message>
    <message>
        <source>
Only with --install:

%1</source>
        <translation>
Nur mit --install:

%1</translation>
    </message>
    <message>
        <source>
Values (change one with --set NAME=VALUE)</source>
        <translation>
Werte (änderbar mit --set NAME=VALUE)</translation>
    </message>
    <message>
        <source>
It is built on %1, in %2. The board would take %3.</source>
        <translation>
Gebaut wird auf %1; Dauer: %2. Auf dem Board: %3.</translation>
    </message>
    <message>
        <source>
Checks
%1</source>
        <translation>
Prüfungen
%1</translation>
    </message>
    <message>
        <source>--script and --json each say what to print.</source>
        <translation>--script und --json legen beide die Ausgabe fest.</translation>
    </message>
    <message>
        <source>Plan for the board in this output of &quot;probe --json&quot;.</source>
        <translation>Plant für das Board in dieser Ausgabe von „probe --json“.</translation>
    </message>
    <message>
        <source>Print the plan as a script that runs without Jetwright.</source>
        <translation>Gibt den Plan als Skript aus, das ohne Jetwright läuft.</translation>
    </message>
    <message>
        <source>Save the given values under this name.</source>
        <translation>Speichert die angegebenen Werte unter diesem Namen.</translation>
    </message>
    <message>
        <source>Show what a build would run, and check the board for it.</source>
        <translation>Zeigt, was ein Build ausführen würde, und prüft das Board dafür.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not PART=ORIGIN.</source>
        <translation>„%1“ hat nicht die Form PART=ORIGIN.</translation>
    </message>
    <message>
        <source>The parts are %1, and the origins %2.</source>
        <translation>Die Teile sind %1, als Herkunft gibt es %2.</translation>
    </message>
    <message>
        <source>The board has no Python that runs at &quot;%1&quot;.</source>
        <translation>Das Board hat unter „%1“ kein lauffähiges Python.</translation>
    </message>
    <message>
        <source>Install Python on the board.</source>
        <translation>Installieren Sie Python auf dem Board.</translation>
    </message>
    <message>
        <source>These were found: %1</source>
        <translation>Diese wurden gefunden: %1</translation>
    </message>
    <message>
        <source>An id from &quot;jetwright recipes&quot;, or the path of a recipe file. Several make one job.</source>
        <translation>Eine ID aus „jetwright recipes“ oder der Pfad einer Rezeptdatei. Mehrere ergeben einen Job.</translation>
    </message>
    <message>
        <source>Give a variable a value. PART.NAME sets it for one part. May be repeated.</source>
        <translation>Einer Variablen einen Wert geben. PART.NAME setzt ihn für einen Teil. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Take values from export lines, a .env file or a Makefile snippet.</source>
        <translation>Übernimmt Werte aus export-Zeilen, einer .env-Datei oder einem Makefile-Ausschnitt.</translation>
    </message>
    <message>
        <source>Build and install for this Python on the board.</source>
        <translation>Für dieses Python auf dem Board bauen und installieren.</translation>
    </message>
    <message>
        <source>Take a part from installed, library, prebuilt or source. May be repeated.</source>
        <translation>Die Herkunft eines Teils wählen: installed, library, prebuilt oder source. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Let the board download through this PC, which must stay on.</source>
        <translation>Lässt das Board über diesen PC herunterladen, der dafür an bleiben muss.</translation>
    </message>
    <message>
        <source>--on and --facts each name a board.</source>
        <translation>--on und --facts nennen beide ein Board.</translation>
    </message>
    <message>
        <source>Start from the values saved under this name.</source>
        <translation>Beginnt mit den unter diesem Namen gespeicherten Werten.</translation>
    </message>
    <message>
        <source>Build on this machine, in a copy of the board&apos;s system. &quot;local&quot; is this PC.</source>
        <translation>Auf diesem Rechner bauen, in einer Kopie des Board-Systems. &quot;local&quot; ist dieser PC.</translation>
    </message>
    <message>
        <source>Add --on user@host, or --on practice to try it on this computer.</source>
        <translation>Ergänzen Sie --on user@host, oder --on practice für einen Versuch auf diesem Computer.</translation>
    </message>
    <message>
        <source>To set it up: jetwright builder %1 --install</source>
        <translation>Zum Einrichten: jetwright builder %1 --install</translation>
    </message>
    <message>
        <source>Checking %1</source>
        <translation>%1 wird geprüft</translation>
    </message>
    <message>
        <source>Parts (change one with --from PART=ORIGIN)</source>
        <translation>Teile (einzeln änderbar mit --from PART=ORIGIN)</translation>
    </message>
    <message>
        <source>It installs into the Python environment %1.</source>
        <translation>Es wird in die Python-Umgebung %1 installiert.</translation>
    </message>
    <message>
        <source>Read what a board is and has.</source>
        <translation>Liest aus, was ein Board ist und hat.</translation>
    </message>
    <message>
        <source>Fetch from the board whatever results the folder lacks.</source>
        <translation>Holt vom Board die Ergebnisse, die im Ordner fehlen.</translation>
    </message>
    <message>
        <source>A password for the card is missing.</source>
        <translation>Ein Passwort für die Karte fehlt.</translation>
    </message>
    <message>
        <source>With --password-stdin, give the account&apos;s on the first line and with --wifi the network&apos;s on the second, which is empty for an open network.</source>
        <translation>Geben Sie mit --password-stdin das des Kontos in der ersten Zeile an und mit --wifi das des Netzes in der zweiten, die bei einem offenen Netz leer bleibt.</translation>
    </message>
    <message>
        <source>Password for %1 on the board: </source>
        <translation>Passwort für %1 auf dem Board: </translation>
    </message>
    <message>
        <source>The same again: </source>
        <translation>Noch einmal: </translation>
    </message>
    <message>
        <source>The two passwords differ.</source>
        <translation>Die beiden Passwörter stimmen nicht überein.</translation>
    </message>
    <message>
        <source>Type them again.</source>
        <translation>Geben Sie sie erneut ein.</translation>
    </message>
    <message>
        <source>Password of the Wi-Fi network %1: </source>
        <translation>Passwort des WLANs %1: </translation>
    </message>
    <message>
        <source>Looking for the licence in the image</source>
        <translation>Die Lizenz wird im Image gesucht</translation>
    </message>
    <message>
        <source>Make this account, so that the card starts with no questions.</source>
        <translation>Dieses Konto anlegen, damit die Karte ohne Fragen startet.</translation>
    </message>
    <message>
        <source>The board&apos;s name. By default jetson, numbered if a saved board has that.</source>
        <translation>Der Name des Boards. Vorgabe ist jetson, nummeriert, falls ein gespeichertes Board so heißt.</translation>
    </message>
    <message>
        <source>Let the public SSH key in this file log in.</source>
        <translation>Den öffentlichen SSH-Schlüssel in dieser Datei zur Anmeldung zulassen.</translation>
    </message>
    <message>
        <source>Have the board join this Wi-Fi network.</source>
        <translation>Das Board mit diesem WLAN verbinden.</translation>
    </message>
    <message>
        <source>Accept the image&apos;s licence, which is printed without this flag.</source>
        <translation>Die Lizenz des Images annehmen. Ohne diese Option wird sie ausgegeben.</translation>
    </message>
    <message>
        <source>--%1 needs an account.</source>
        <translation>--%1 braucht ein Konto.</translation>
    </message>
    <message>
        <source>Add --user NAME.</source>
        <translation>Fügen Sie --user NAME hinzu.</translation>
    </message>
    <message>
        <source>It will be written as it is, with no account, key or Wi-Fi.</source>
        <translation>Es wird unverändert geschrieben, ohne Konto, Schlüssel und WLAN.</translation>
    </message>
    <message>
        <source>The image holds no licence text. Read the terms where you got it.</source>
        <translation>Das Image enthält keinen Lizenztext. Lesen Sie die Bedingungen dort, wo Sie es herhaben.</translation>
    </message>
    <message>
        <source>The image&apos;s licence has not been accepted. Nothing was written.</source>
        <translation>Die Lizenz des Images wurde nicht angenommen. Es wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>A card with an account skips the screen that asks. If you agree, add --accept-licence.</source>
        <translation>Eine Karte mit Konto überspringt den Bildschirm, der danach fragt. Wenn Sie zustimmen, fügen Sie --accept-licence hinzu.</translation>
    </message>
    <message>
        <source>%1 (your own)</source>
        <translation>%1 (eigenes)</translation>
    </message>
    <message>
        <source>List what can be built.</source>
        <translation>Listet auf, was sich bauen lässt.</translation>
    </message>
    <message>
        <source>--alone cannot go with a helper.</source>
        <translation>--alone lässt sich nicht mit einem Helfer kombinieren.</translation>
    </message>
    <message>
        <source>Leave one out.</source>
        <translation>Lassen Sie eines von beiden weg.</translation>
    </message>
    <message>
        <source>The job is running already.</source>
        <translation>Der Job läuft bereits.</translation>
    </message>
    <message>
        <source>Run what is left in the recipe&apos;s debug mode.</source>
        <translation>Führt den Rest im Debug-Modus des Rezepts aus.</translation>
    </message>
    <message>
        <source>From now on, build without helpers.</source>
        <translation>Baut von nun an ohne Helfer.</translation>
    </message>
    <message>
        <source>Give up its builder, and build it on the board.</source>
        <translation>Den bauenden Rechner aufgeben und auf dem Board bauen.</translation>
    </message>
    <message>
        <source>Carry on with a job that has stopped, keeping its finished stages.</source>
        <translation>Setzt einen angehaltenen Job fort; fertige Phasen bleiben erhalten.</translation>
    </message>
    <message>
        <source>Password for %1:</source>
        <translation>Passwort für %1:</translation>
    </message>
    <message>
        <source>Passphrase for the key %1:</source>
        <translation>Passphrase für den Schlüssel %1:</translation>
    </message>
    <message>
        <source>Some steps run as root. Password for sudo, for %1:</source>
        <translation>Einige Schritte laufen als root. sudo-Passwort für %1:</translation>
    </message>
    <message>
        <source>That was not accepted. Try again.</source>
        <translation>Das wurde nicht akzeptiert. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>This is the first connection to %1. Its %2 key has the fingerprint
  %3
Trust it?</source>
        <translation>Dies ist die erste Verbindung zu %1. Der %2-Schlüssel hat den Fingerabdruck
  %3
Vertrauen?</translation>
    </message>
    <message>
        <source>The host key of %1 has changed. Reflashing a board does that, and so does another board at the same address. If neither happened, someone may be listening in.
The new %2 key has the fingerprint
  %3
Type &quot;%4&quot; to trust it in place of the old key, or press Enter to stop:</source>
        <translation>Der Host-Schlüssel von %1 hat sich geändert. Das passiert nach dem Neuflashen oder bei einem anderen Board unter derselben Adresse. Trifft beides nicht zu, hört vielleicht jemand mit.
Der neue %2-Schlüssel hat den Fingerabdruck
  %3
Geben Sie „%4“ ein, um ihm statt des alten zu vertrauen, oder drücken Sie Enter zum Abbrechen:</translation>
    </message>
    <message>
        <source>%1 [y/N]</source>
        <translation>%1 [j/N]</translation>
    </message>
    <message>
        <source>y yes</source>
        <extracomment>The answers that agree, with spaces between them. The English ones always work too.</extracomment>
        <translation>j ja</translation>
    </message>
    <message>
        <source>Undo a change to a board.</source>
        <translation>Macht eine Änderung an einem Board rückgängig.</translation>
    </message>
    <message>
        <source>An id that &quot;jetwright changes&quot; lists.</source>
        <translation>Eine ID aus „jetwright changes“.</translation>
    </message>
</context>
<context>
    <name>connection</name>
    <message>
        <source>Type a user name for the board.</source>
        <translation>Geben Sie einen Benutzernamen für das Board ein.</translation>
    </message>
    <message>
        <source>The board would refuse this user name.</source>
        <translation>Das Board würde diesen Benutzernamen ablehnen.</translation>
    </message>
    <message>
        <source>Use up to 32 small letters, digits, “-” and “_”, starting with a letter. “root” is taken.</source>
        <translation>Verwenden Sie bis zu 32 Kleinbuchstaben, Ziffern, „-“ und „_“, mit einem Buchstaben am Anfang. „root“ ist vergeben.</translation>
    </message>
    <message>
        <source>The board would refuse this host name.</source>
        <translation>Das Board würde diesen Hostnamen ablehnen.</translation>
    </message>
    <message>
        <source>Use up to 63 letters and digits, with “-” only between them.</source>
        <translation>Verwenden Sie bis zu 63 Buchstaben und Ziffern, „-“ nur dazwischen.</translation>
    </message>
    <message>
        <source>Cannot start %1 on this computer: %2.</source>
        <translation>%1 lässt sich auf diesem Computer nicht starten: %2.</translation>
    </message>
    <message>
        <source>Check that it is installed, then try again.</source>
        <translation>Prüfen Sie, ob es installiert ist, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>A command printed more than %1.</source>
        <translation>Ein Befehl hat mehr als %1 ausgegeben.</translation>
    </message>
    <message>
        <source>Check the login scripts, such as .bashrc, for one that never ends.</source>
        <translation>Suchen Sie in den Anmeldeskripten wie .bashrc nach einem, das nie endet.</translation>
    </message>
    <message>
        <source>A command did not finish within %1.</source>
        <translation>Ein Befehl wurde nicht innerhalb von %1 fertig.</translation>
    </message>
    <message>
        <source>The machine may be overloaded. Wait a little, then try again.</source>
        <translation>Der Rechner ist vielleicht überlastet. Warten Sie kurz und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>the practice board</source>
        <translation>dem Übungsboard</translation>
    </message>
    <message>
        <source>this computer</source>
        <translation>diesem Computer</translation>
    </message>
    <message>
        <source>Practice board</source>
        <translation>Übungsboard</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Dieser Computer</translation>
    </message>
    <message>
        <source>Check that the board is on and has finished starting, and check its cable and address.</source>
        <translation>Prüfen Sie, ob das Board an und fertig gestartet ist, und prüfen Sie Kabel und Adresse.</translation>
    </message>
    <message>
        <source>%1 refused the connection.</source>
        <translation>%1 hat die Verbindung abgelehnt.</translation>
    </message>
    <message>
        <source>A machine is there, but SSH is not listening on that port. Wait if the board is still starting, finish its first-boot set-up, or check the port.</source>
        <translation>Dort ist ein Rechner, aber SSH lauscht nicht auf diesem Port. Warten Sie, falls das Board noch startet, schließen Sie die Ersteinrichtung ab, oder prüfen Sie den Port.</translation>
    </message>
    <message>
        <source>The connection to %1 timed out.</source>
        <translation>Zeitüberschreitung bei der Verbindung zu %1.</translation>
    </message>
    <message>
        <source>%1 cannot be reached: %2.</source>
        <translation>%1 ist nicht erreichbar: %2.</translation>
    </message>
    <message>
        <source>No machine named %1 was found.</source>
        <translation>Es wurde kein Rechner namens %1 gefunden.</translation>
    </message>
    <message>
        <source>Check the spelling, or use the board&apos;s IP address. On the board, &quot;hostname -I&quot; shows it.</source>
        <translation>Prüfen Sie die Schreibweise, oder verwenden Sie die IP-Adresse des Boards. Auf dem Board zeigt „hostname -I“ sie an.</translation>
    </message>
</context>
<context>
    <name>controls</name>
    <message>
        <source>‹  Home</source>
        <translation>‹  Startseite</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Startseite</translation>
    </message>
</context>
<context>
    <name>core</name>
    <message>
        <source>This computer&apos;s disk is full, so %1 cannot be written.</source>
        <translation>Der Datenträger dieses Computers ist voll, daher kann %1 nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>Free some space on it, then try again.</source>
        <translation>Schaffen Sie darauf Platz und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>Die Datei %1 gibt es nicht.</translation>
    </message>
    <message>
        <source>Check the name and the folder.</source>
        <translation>Prüfen Sie den Namen und den Ordner.</translation>
    </message>
    <message>
        <source>Cannot use %1: %2.</source>
        <translation>%1 kann nicht verwendet werden: %2.</translation>
    </message>
    <message>
        <source>Check the path and its permissions, then try again.</source>
        <translation>Prüfen Sie den Pfad und seine Zugriffsrechte, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2.</source>
        <translation>%1 überschreitet die Grenze von %2.</translation>
    </message>
    <message>
        <source>Check that it is the file you meant.</source>
        <translation>Prüfen Sie, ob es die gemeinte Datei ist.</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 ist beschädigt.</translation>
    </message>
    <message>
        <source>Restore it from a backup, or move it away to start afresh.</source>
        <translation>Stellen Sie die Datei aus einer Sicherung wieder her, oder verschieben Sie sie, um neu zu beginnen.</translation>
    </message>
    <message>
        <source>%1 was written by a newer Jetwright.</source>
        <translation>%1 stammt von einem neueren Jetwright.</translation>
    </message>
    <message>
        <source>Update Jetwright to open it.</source>
        <translation>Aktualisieren Sie Jetwright, um die Datei zu öffnen.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>This is not UTF-8 text.</source>
        <translation>Dies ist kein UTF-8-Text.</translation>
    </message>
    <message>
        <source>Save it as UTF-8 text, then try again.</source>
        <translation>Speichern Sie die Datei als UTF-8-Text und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>Correct that line, then try again.</source>
        <translation>Korrigieren Sie diese Zeile und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 min %2 s</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 h %2 min</translation>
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
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>What to do: %1</source>
        <translation>Was zu tun ist: %1</translation>
    </message>
    <message>
        <source>The stage was killed for lack of memory.</source>
        <translation>Die Phase wurde wegen Speichermangels beendet.</translation>
    </message>
    <message>
        <source>The stage was ended by an illegal instruction (SIGILL).</source>
        <translation>Die Phase wurde durch einen ungültigen Prozessorbefehl beendet (SIGILL).</translation>
    </message>
    <message>
        <source>The kernel reported: %1</source>
        <translation>Der Kernel meldete: %1</translation>
    </message>
    <message>
        <source>Only %1 of disk space was left.</source>
        <translation>Auf dem Datenträger waren nur noch %1 frei.</translation>
    </message>
    <message>
        <source>Memory use peaked at %1 of %2.</source>
        <translation>Der Arbeitsspeicher war mit bis zu %1 von %2 belegt.</translation>
    </message>
    <message>
        <source>The board&apos;s date was %1.</source>
        <translation>Das Datum des Boards war %1.</translation>
    </message>
    <message>
        <source>The build failed</source>
        <translation>Der Build ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>The build runs in a copy of the board&apos;s system, so packages must be installed on the board.</source>
        <translation>Der Build läuft in einer Kopie des Board-Systems, daher müssen Pakete auf dem Board installiert werden.</translation>
    </message>
    <message>
        <source>Your own diagnosis rules were left out: %1</source>
        <translation>Ihre eigenen Diagnoseregeln wurden ausgelassen: %1</translation>
    </message>
    <message>
        <source>Then carry on with: %1</source>
        <translation>Setzen Sie dann fort mit: %1</translation>
    </message>
    <message>
        <source>Let the board download through this PC, which must stay on meanwhile.</source>
        <translation>Das Board über diesen PC herunterladen lassen, der so lange an bleiben muss.</translation>
    </message>
    <message>
        <source>Lower the parallel jobs from %1 to %2, then carry on.</source>
        <translation>Die parallelen Jobs von %1 auf %2 senken, dann fortsetzen.</translation>
    </message>
    <message>
        <source>Build for this board&apos;s GPU alone: set %1 to %2.</source>
        <translation>Nur für die GPU dieses Boards bauen: %1 auf %2 setzen.</translation>
    </message>
    <message>
        <source>Remove %1 from %2, then carry on.</source>
        <translation>%1 aus %2 entfernen, dann fortsetzen.</translation>
    </message>
    <message>
        <source>Add %1 for this GPU to the job, then carry on.</source>
        <translation>%1 für diese GPU in den Job aufnehmen, dann fortsetzen.</translation>
    </message>
    <message>
        <source>The %1 on the board fails its check. Add a working one to the job, then carry on.</source>
        <translation>%1 auf dem Board besteht seine Prüfung nicht. Eine funktionierende Version in den Job aufnehmen, dann fortsetzen.</translation>
    </message>
    <message>
        <source>JetPack does not ship it, so add NVIDIA&apos;s CUDA apt repository (the cuda-keyring package) first.</source>
        <translation>JetPack liefert das nicht mit. Fügen Sie daher zuerst die apt-Quelle von NVIDIA für CUDA hinzu (das Paket cuda-keyring).</translation>
    </message>
    <message>
        <source>Install it: sudo apt install %1.</source>
        <translation>So installieren Sie das Paket: sudo apt install %1.</translation>
    </message>
    <message>
        <source>Add %1 to LD_LIBRARY_PATH.</source>
        <translation>Nehmen Sie %1 in LD_LIBRARY_PATH auf.</translation>
    </message>
    <message>
        <source>Its package, %1, is installed.</source>
        <translation>Das zugehörige Paket %1 ist installiert.</translation>
    </message>
    <message>
        <source>It needs CUDA %1, and the board has CUDA %2.</source>
        <translation>Benötigt wird CUDA %1, das Board hat CUDA %2.</translation>
    </message>
    <message>
        <source>%1 belongs to JetPack %2.</source>
        <translation>%1 gehört zu JetPack %2.</translation>
    </message>
    <message>
        <source>The command failed, but no line of its log looks like an error.</source>
        <translation>Der Befehl ist fehlgeschlagen, aber keine Zeile seines Logs sieht nach einem Fehler aus.</translation>
    </message>
    <message>
        <source>The log is empty.</source>
        <translation>Das Log ist leer.</translation>
    </message>
    <message>
        <source>%1 is compressed, not a plain log.</source>
        <translation>%1 ist komprimiert und kein einfaches Log.</translation>
    </message>
    <message>
        <source>Unpack it first, or pipe it in: zcat FILE | jetwright diagnose -</source>
        <translation>Entpacken Sie es zuerst, oder nutzen Sie eine Pipe: zcat DATEI | jetwright diagnose -</translation>
    </message>
    <message>
        <source>Here that is: sudo apt install %1</source>
        <translation>In diesem Fall: sudo apt install %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a package name.</source>
        <translation>„%1“ ist kein Paketname.</translation>
    </message>
    <message>
        <source>There is no advice &quot;%1&quot;.</source>
        <translation>Es gibt keinen Ratschlag „%1“.</translation>
    </message>
    <message>
        <source>The new cause &quot;%1&quot; needs a title and an explanation.</source>
        <translation>Die neue Ursache „%1“ braucht title und explanation.</translation>
    </message>
    <message>
        <source>A weight lies between 1 and 100.</source>
        <translation>Ein Gewicht liegt zwischen 1 und 100.</translation>
    </message>
    <message>
        <source>A rule needs at least one pattern in &quot;match&quot;.</source>
        <translation>Eine Regel braucht mindestens ein Muster in „match“.</translation>
    </message>
    <message>
        <source>The pattern %1 has no plain text to search for.</source>
        <translation>Das Muster %1 enthält keinen festen Text, nach dem sich suchen lässt.</translation>
    </message>
    <message>
        <source>Give it three or more characters in a row that every match contains.</source>
        <translation>Geben Sie ihm mindestens drei aufeinanderfolgende Zeichen, die jeder Treffer enthält.</translation>
    </message>
    <message>
        <source>There are too many patterns.</source>
        <translation>Es gibt zu viele Muster.</translation>
    </message>
    <message>
        <source>Remove those that you do not need.</source>
        <translation>Entfernen Sie die, die Sie nicht brauchen.</translation>
    </message>
    <message>
        <source>The pattern %1 is not valid: %2.</source>
        <translation>Das Muster %1 ist ungültig: %2.</translation>
    </message>
    <message>
        <source>There is no term &quot;%1&quot;.</source>
        <translation>Es gibt keinen Begriff „%1“.</translation>
    </message>
    <message>
        <source>A pattern is longer than the limit of %1 characters.</source>
        <translation>Ein Muster überschreitet die Grenze von %1 Zeichen.</translation>
    </message>
</context>
<context>
    <name>discovery</name>
    <message>
        <source>Serial port: log in there to read the address</source>
        <translation>Serieller Anschluss: Melden Sie sich dort an, um die Adresse abzulesen</translation>
    </message>
    <message>
        <source>On the network, and may be your board “%1”</source>
        <translation>Im Netzwerk, vielleicht Ihr Board „%1“</translation>
    </message>
    <message>
        <source>On the network, and made by NVIDIA</source>
        <translation>Im Netzwerk, von NVIDIA hergestellt</translation>
    </message>
    <message>
        <source>On the network, and named like a Jetson</source>
        <translation>Im Netzwerk, heißt wie ein Jetson</translation>
    </message>
    <message>
        <source>On the network; it may be any computer</source>
        <translation>Im Netzwerk; kann ein beliebiger Computer sein</translation>
    </message>
    <message>
        <source>Jetson on USB</source>
        <translation>Jetson an USB</translation>
    </message>
    <message>
        <source>On the USB cable</source>
        <translation>Am USB-Kabel</translation>
    </message>
    <message>
        <source>The link is still coming up</source>
        <translation>Die Verbindung wird noch aufgebaut</translation>
    </message>
    <message>
        <source>Switch the board on, and give it a minute to start.</source>
        <translation>Schalten Sie das Board ein, und geben Sie ihm eine Minute zum Starten.</translation>
    </message>
    <message>
        <source>Connect its USB-C or micro-USB port to this computer, with a cable that carries data.</source>
        <translation>Verbinden Sie seinen USB-C- oder Micro-USB-Anschluss über ein Datenkabel mit diesem Computer.</translation>
    </message>
    <message>
        <source>If you know its host name, use that with “.local” after it, such as jetson.local.</source>
        <translation>Wenn Sie seinen Hostnamen kennen, verwenden Sie ihn mit „.local“ am Ende, etwa jetson.local.</translation>
    </message>
    <message>
        <source>Look at your router&apos;s list of devices, or run “hostname -I” on the board.</source>
        <translation>Sehen Sie in der Geräteliste Ihres Routers nach, oder führen Sie „hostname -I“ auf dem Board aus.</translation>
    </message>
    <message>
        <source>The network was not searched: Avahi, the service that does it, does not answer.</source>
        <translation>Das Netzwerk wurde nicht durchsucht: Der zuständige Dienst Avahi antwortet nicht.</translation>
    </message>
    <message>
        <source>Install the package avahi-daemon, or start it with “sudo systemctl restart avahi-daemon”.</source>
        <translation>Installieren Sie das Paket avahi-daemon, oder starten Sie den Dienst mit „sudo systemctl restart avahi-daemon“.</translation>
    </message>
</context>
<context>
    <name>distcc</name>
    <message>
        <source>The job&apos;s folder on the board cannot be written.</source>
        <translation>In den Ordner des Jobs auf dem Board kann nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>Check that the board&apos;s disk has room.</source>
        <translation>Prüfen Sie, ob auf dem Datenträger des Boards Platz ist.</translation>
    </message>
    <message>
        <source>The board: %1</source>
        <translation>Das Board: %1</translation>
    </message>
    <message>
        <source>The compiler could not be kept away from your files.</source>
        <translation>Der Compiler ließ sich nicht von Ihren Dateien abschirmen.</translation>
    </message>
    <message>
        <source>Start Jetwright again.</source>
        <translation>Starten Sie Jetwright neu.</translation>
    </message>
    <message>
        <source>Choose a folder with gcc %1 for %2, such as one that holds bin/%2-g++.</source>
        <translation>Wählen Sie einen Ordner mit gcc %1 für %2, etwa einen, der bin/%2-g++ enthält.</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>Es gibt keinen Ordner %1.</translation>
    </message>
    <message>
        <source>There is no g++ in %1 or in its bin folder.</source>
        <translation>Weder in %1 noch im Unterordner bin gibt es g++.</translation>
    </message>
    <message>
        <source>%1 does not run on this PC.</source>
        <translation>%1 läuft auf diesem PC nicht.</translation>
    </message>
    <message>
        <source>%1 is version %2 for %3, but the board has version %4 for %5.</source>
        <translation>%1 ist Version %2 für %3, das Board hat aber Version %4 für %5.</translation>
    </message>
    <message>
        <source>It has no compiler to match the board&apos;s gcc %1, and its package lists have no %2.</source>
        <translation>Der Helfer hat keinen Compiler, der zum gcc %1 des Boards passt, und seine Paketlisten enthalten kein %2.</translation>
    </message>
    <message>
        <source>Unpack a toolchain with gcc %1 for %2, and choose its folder.</source>
        <translation>Entpacken Sie eine Toolchain mit gcc %1 für %2, und wählen Sie ihren Ordner.</translation>
    </message>
    <message>
        <source>Choose a board with the same JetPack.</source>
        <translation>Wählen Sie ein Board mit demselben JetPack.</translation>
    </message>
    <message>
        <source>It needs these packages to compile for the board: %1.</source>
        <translation>Der Helfer braucht diese Pakete, um für das Board zu kompilieren: %1.</translation>
    </message>
    <message>
        <source>%1 failed on a trial file: %2</source>
        <translation>%1 ist an einer Testdatei gescheitert: %2</translation>
    </message>
    <message>
        <source>Check that the toolchain is whole, with its assembler.</source>
        <translation>Prüfen Sie, ob die Toolchain vollständig ist, samt Assembler.</translation>
    </message>
    <message>
        <source>It is the machine that builds, so it cannot help too.</source>
        <translation>Dieser Rechner baut selbst und kann daher nicht zugleich helfen.</translation>
    </message>
    <message>
        <source>This PC&apos;s kernel lacks Landlock, without which the board could read your files through the compiler.</source>
        <translation>Dem Kernel dieses PCs fehlt Landlock. Ohne es könnte das Board über den Compiler Ihre Dateien lesen.</translation>
    </message>
    <message>
        <source>Use Linux 5.13 or newer with Landlock switched on, or let another board help.</source>
        <translation>Verwenden Sie Linux 5.13 oder neuer mit eingeschaltetem Landlock, oder lassen Sie ein anderes Board helfen.</translation>
    </message>
    <message>
        <source>Only a build on a board can be helped.</source>
        <translation>Helfer gibt es nur für einen Build auf einem Board.</translation>
    </message>
    <message>
        <source>To use helpers, it needs these packages: %1.</source>
        <translation>Um Helfer zu nutzen, braucht es diese Pakete: %1.</translation>
    </message>
    <message>
        <source>distccd gave no answer. It said: %1</source>
        <translation>distccd hat nicht geantwortet. Seine Ausgabe: %1</translation>
    </message>
    <message>
        <source>Check that the helper&apos;s temporary folder has room.</source>
        <translation>Prüfen Sie, ob im temporären Ordner des Helfers Platz ist.</translation>
    </message>
</context>
<context>
    <name>doctor</name>
    <message>
        <source>%1, in %2</source>
        <translation>%1, in %2</translation>
    </message>
    <message>
        <source>Replace %1</source>
        <translation>%1 ersetzen</translation>
    </message>
    <message>
        <source>Installs a build that suits this board: from your library or ready-made if one fits, and else compiled.</source>
        <translation>Installiert einen Build, der zu diesem Board passt: aus Ihrer Bibliothek oder einen fertigen, falls einer passt. Sonst wird er kompiliert.</translation>
    </message>
    <message>
        <source>Compile %1</source>
        <translation>%1 kompilieren</translation>
    </message>
    <message>
        <source>Builds it from source, which takes hours, and installs it.</source>
        <translation>Baut es aus dem Quellcode, was Stunden dauert, und installiert es.</translation>
    </message>
    <message>
        <source>Move it aside</source>
        <translation>Beiseitelegen</translation>
    </message>
    <message>
        <source>Moves pip&apos;s %1 out of the way. Packages that ask for it get the other one.</source>
        <translation>Legt %1 von pip beiseite. Pakete, die es verlangen, erhalten das andere.</translation>
    </message>
    <message>
        <source>Install it again</source>
        <translation>Neu installieren</translation>
    </message>
    <message>
        <source>Downloads %1 again with pip, and installs it over the damaged copy.</source>
        <translation>Lädt %1 mit pip erneut herunter und installiert es über die beschädigte Kopie.</translation>
    </message>
    <message>
        <source>Install what it needs</source>
        <translation>Fehlendes installieren</translation>
    </message>
    <message>
        <source>Installs the packages that %1 asks for, with pip. GPU builds stay as they are.</source>
        <translation>Installiert mit pip die Pakete, die %1 verlangt. GPU-Builds bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>Install NumPy %1</source>
        <translation>NumPy %1 installieren</translation>
    </message>
    <message>
        <source>Installs NumPy %1 in this Python, with pip. Nothing else is replaced.</source>
        <translation>Installiert mit pip NumPy %1 in dieses Python. Sonst wird nichts ersetzt.</translation>
    </message>
    <message>
        <source>Keep only %1</source>
        <translation>Nur %1 behalten</translation>
    </message>
    <message>
        <source>Makes pip forget the files of %1. Packages that ask for it get the one that is in use.</source>
        <translation>Lässt pip die Dateien von %1 vergessen. Pakete, die es verlangen, erhalten das derzeit verwendete.</translation>
    </message>
    <message>
        <source>Link TensorRT</source>
        <translation>TensorRT verlinken</translation>
    </message>
    <message>
        <source>Links JetPack&apos;s TensorRT into this Python, and nothing else of the system&apos;s.</source>
        <translation>Verlinkt das TensorRT von JetPack in dieses Python, sonst nichts vom System.</translation>
    </message>
    <message>
        <source>Use the new address</source>
        <translation>Neue Adresse nutzen</translation>
    </message>
    <message>
        <source>Puts pypi.jetson-ai-lab.io in its place, and keeps a copy of the file.</source>
        <translation>Trägt stattdessen pypi.jetson-ai-lab.io ein und behält eine Kopie der Datei.</translation>
    </message>
    <message>
        <source>Look there too</source>
        <translation>Auch dort suchen</translation>
    </message>
    <message>
        <source>Adds %1 to the folders in which all programs look for libraries.</source>
        <translation>Nimmt %1 in die Ordner auf, in denen alle Programme nach Bibliotheken suchen.</translation>
    </message>
    <message>
        <source>Look for libraries in %1</source>
        <translation>Bibliotheken in %1 suchen</translation>
    </message>
    <message>
        <source>Hold those packages</source>
        <translation>Pakete festhalten</translation>
    </message>
    <message>
        <source>Tells apt not to upgrade NVIDIA&apos;s kernel and boot loader packages. All others are still upgraded.</source>
        <translation>Weist apt an, NVIDIAs Pakete für Kernel und Bootloader nicht zu aktualisieren. Alle anderen werden weiter aktualisiert.</translation>
    </message>
    <message>
        <source>Hold the kernel and boot loader packages</source>
        <translation>Kernel- und Bootloader-Pakete festhalten</translation>
    </message>
    <message>
        <source>Allow it</source>
        <translation>Erlauben</translation>
    </message>
    <message>
        <source>Adds %1 to the groups video and render.</source>
        <translation>Nimmt %1 in die Gruppen video und render auf.</translation>
    </message>
    <message>
        <source>Let %1 use the GPU</source>
        <translation>%1 die GPU nutzen lassen</translation>
    </message>
    <message>
        <source>Switch the guard on</source>
        <translation>Schutz einschalten</translation>
    </message>
    <message>
        <source>From now on, pip and uv refuse an install that would replace a GPU build here, or bring NumPy 2 in place of NumPy 1. Jetwright&apos;s own installs still work.</source>
        <translation>Von nun an lehnen pip und uv jede Installation ab, die hier einen GPU-Build ersetzen oder NumPy 1 gegen NumPy 2 tauschen würde. Installationen durch Jetwright funktionieren weiter.</translation>
    </message>
    <message>
        <source>This Python could not be examined to the end.</source>
        <translation>Dieses Python ließ sich nicht vollständig untersuchen.</translation>
    </message>
    <message>
        <source>Start it on the board to see whether it works at all.</source>
        <translation>Starten Sie es auf dem Board, um zu sehen, ob es überhaupt funktioniert.</translation>
    </message>
    <message>
        <source>Trying the packages of %1 (%2 of %3)…</source>
        <translation>Pakete von %1 werden getestet (%2 von %3)…</translation>
    </message>
    <message>
        <source>Python %1 (%2): %3</source>
        <translation>Python %1 (%2): %3</translation>
    </message>
    <message>
        <source>One thing is broken.</source>
        <translation>Eine Sache ist defekt.</translation>
    </message>
    <message>
        <source>%1 things are broken.</source>
        <translation>%1 Dinge sind defekt.</translation>
    </message>
    <message>
        <source>Nothing is broken, but something may cause trouble.</source>
        <translation>Nichts ist defekt, aber etwas könnte Probleme machen.</translation>
    </message>
    <message>
        <source>Nothing is wrong.</source>
        <translation>Alles ist in Ordnung.</translation>
    </message>
    <message>
        <source>The board</source>
        <translation>Das Board</translation>
    </message>
    <message>
        <source>It has none of the packages that use a GPU.</source>
        <translation>Es hat keines der Pakete, die eine GPU nutzen.</translation>
    </message>
</context>
<context>
    <name>flash</name>
    <message>
        <source>The download %1 does not have its published checksum.</source>
        <translation>Der Download %1 hat nicht die veröffentlichte Prüfsumme.</translation>
    </message>
    <message>
        <source>It was deleted. Try again, if possible on another network.</source>
        <translation>Er wurde gelöscht. Versuchen Sie es erneut, möglichst in einem anderen Netzwerk.</translation>
    </message>
    <message>
        <source>The download %1 differs from when it was first used.</source>
        <translation>Der Download %1 hat sich seit der ersten Verwendung geändert.</translation>
    </message>
    <message>
        <source>If you trust that its publisher has replaced it, delete %1 and try again.</source>
        <translation>Wenn Sie sicher sind, dass der Herausgeber ihn ersetzt hat, löschen Sie %1 und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 sent a web page instead of %2.</source>
        <translation>%1 hat statt %2 eine Webseite gesendet.</translation>
    </message>
    <message>
        <source>The network or the site may want you to sign in. Download the file in a browser, then choose it as your own file.</source>
        <translation>Das Netzwerk oder die Website verlangt vielleicht eine Anmeldung. Laden Sie die Datei im Browser herunter und wählen Sie sie als eigene Datei.</translation>
    </message>
    <message>
        <source>The download needs %1, but %2 has only %3 free.</source>
        <translation>Der Download braucht %1, in %2 sind aber nur %3 frei.</translation>
    </message>
    <message>
        <source>Free some space there, then try again.</source>
        <translation>Schaffen Sie dort Platz und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 does not give out %2 (HTTP status %3).</source>
        <translation>%1 gibt %2 nicht heraus (HTTP-Status %3).</translation>
    </message>
    <message>
        <source>It may have moved. Download it in a browser, then choose it as your own file.</source>
        <translation>Die Datei ist vielleicht umgezogen. Laden Sie sie im Browser herunter und wählen Sie sie als eigene Datei.</translation>
    </message>
    <message>
        <source>The server could not continue it</source>
        <translation>Der Server konnte ihn nicht fortsetzen</translation>
    </message>
    <message>
        <source>The download from %1 stopped: %2.</source>
        <translation>Der Download von %1 wurde unterbrochen: %2.</translation>
    </message>
    <message>
        <source>Check this computer&apos;s internet connection, then try again. What has arrived is kept.</source>
        <translation>Prüfen Sie die Internetverbindung dieses Computers und versuchen Sie es erneut. Bereits Geladenes bleibt erhalten.</translation>
    </message>
    <message>
        <source>Choose another drive.</source>
        <translation>Wählen Sie ein anderes Laufwerk.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 is the L4T-README drive that a running Jetson shows over USB.</source>
        <translation>%1 ist das Laufwerk L4T-README, das ein laufender Jetson über USB anbietet.</translation>
    </message>
    <message>
        <source>Put the card in a card reader of this computer.</source>
        <translation>Stecken Sie die Karte in einen Kartenleser dieses Computers.</translation>
    </message>
    <message>
        <source>It is not possible to tell which disks are in use.</source>
        <translation>Es lässt sich nicht feststellen, welche Datenträger in Gebrauch sind.</translation>
    </message>
    <message>
        <source>Make sure that /proc is mounted.</source>
        <translation>Stellen Sie sicher, dass /proc eingehängt ist.</translation>
    </message>
    <message>
        <source>%1 holds this computer&apos;s system.</source>
        <translation>%1 enthält das System dieses Computers.</translation>
    </message>
    <message>
        <source>%1 holds this computer&apos;s home folders.</source>
        <translation>%1 enthält die persönlichen Ordner dieses Computers.</translation>
    </message>
    <message>
        <source>%1 holds this computer&apos;s swap space.</source>
        <translation>%1 enthält den Swap dieses Computers.</translation>
    </message>
    <message>
        <source>%1 holds the image itself.</source>
        <translation>%1 enthält das Image selbst.</translation>
    </message>
    <message>
        <source>Move the image to another disk, or choose another drive.</source>
        <translation>Verschieben Sie das Image auf einen anderen Datenträger, oder wählen Sie ein anderes Laufwerk.</translation>
    </message>
    <message>
        <source>%1 is in use: it is mounted at %2.</source>
        <translation>%1 ist in Gebrauch: Es ist unter %2 eingehängt.</translation>
    </message>
    <message>
        <source>If you do mean to overwrite it, unmount it first.</source>
        <translation>Wenn Sie es wirklich überschreiben wollen, hängen Sie es zuerst aus.</translation>
    </message>
    <message>
        <source>There is no card or drive at %1.</source>
        <translation>Unter %1 gibt es weder Karte noch Laufwerk.</translation>
    </message>
    <message>
        <source>Check the name, and that the card is pushed all the way in.</source>
        <translation>Prüfen Sie den Namen und ob die Karte ganz eingesteckt ist.</translation>
    </message>
    <message>
        <source>%1 is a CD or DVD drive.</source>
        <translation>%1 ist ein CD- oder DVD-Laufwerk.</translation>
    </message>
    <message>
        <source>%1 is a partition, but an image needs a whole drive.</source>
        <translation>%1 ist eine Partition, ein Image braucht aber ein ganzes Laufwerk.</translation>
    </message>
    <message>
        <source>The drive that it is on is /dev/%1.</source>
        <translation>Sie liegt auf dem Laufwerk /dev/%1.</translation>
    </message>
    <message>
        <source>%1 is write-protected.</source>
        <translation>%1 ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>Slide the lock switch on the side of the card or its adapter.</source>
        <translation>Verschieben Sie den Schreibschutzschalter seitlich an der Karte oder ihrem Adapter.</translation>
    </message>
    <message>
        <source>Unnamed drive</source>
        <translation>Unbenanntes Laufwerk</translation>
    </message>
    <message>
        <source>The image&apos;s root file system is not of a kind that Jetwright can change.</source>
        <translation>Das Root-Dateisystem des Images ist von keiner Art, die Jetwright ändern kann.</translation>
    </message>
    <message>
        <source>The image&apos;s root file system was not shut down cleanly.</source>
        <translation>Das Root-Dateisystem des Images wurde nicht sauber ausgehängt.</translation>
    </message>
    <message>
        <source>The image&apos;s root file system has no room for %1.</source>
        <translation>Das Root-Dateisystem des Images hat keinen Platz für %1.</translation>
    </message>
    <message>
        <source>%1 in the image is missing or damaged (e2fsprogs error %2).</source>
        <translation>%1 im Image fehlt oder ist beschädigt (e2fsprogs-Fehler %2).</translation>
    </message>
    <message>
        <source>On a %1 whose firmware is older than %2, JetPack 6 and later show only a black screen. Many kits were shipped that way, and writing this image does not change the firmware. To see its version, keep pressing Esc as the board starts.</source>
        <translation>Auf einem %1, dessen Firmware älter als %2 ist, zeigen JetPack 6 und neuer nur einen schwarzen Bildschirm. Viele Kits wurden so ausgeliefert, und das Schreiben dieses Images ändert die Firmware nicht. Ihre Version sehen Sie, wenn Sie beim Start des Boards wiederholt Esc drücken.</translation>
    </message>
    <message>
        <source>If it is too old, “Set up a new board” in the window leads through the update, or flashes in recovery mode, which replaces the firmware.</source>
        <translation>Ist sie zu alt, führt „Neues Board einrichten“ im Fenster durch das Update oder flasht im Recovery-Modus, was die Firmware ersetzt.</translation>
    </message>
    <message>
        <source>By hand: start the board from the JetPack %1 card (%2), restart it, install the package nvidia-l4t-jetson-orin-nano-qspi-updater, and restart it again.</source>
        <translation>Von Hand: Starten Sie das Board von der Karte mit JetPack %1 (%2), starten Sie es neu, installieren Sie das Paket nvidia-l4t-jetson-orin-nano-qspi-updater und starten Sie es noch einmal neu.</translation>
    </message>
    <message>
        <source>%1 is no longer the drive that you confirmed (%2). Nothing was written.</source>
        <translation>%1 ist nicht mehr das Laufwerk, das Sie bestätigt haben (%2). Es wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>Choose the drive again.</source>
        <translation>Wählen Sie das Laufwerk erneut.</translation>
    </message>
    <message>
        <source>%1 is neither a drive nor a plain file.</source>
        <translation>%1 ist weder ein Laufwerk noch eine gewöhnliche Datei.</translation>
    </message>
    <message>
        <source>Name a whole drive, such as /dev/sdX, or a file.</source>
        <translation>Nennen Sie ein ganzes Laufwerk wie /dev/sdX oder eine Datei.</translation>
    </message>
    <message>
        <source>%1 is the image itself.</source>
        <translation>%1 ist das Image selbst.</translation>
    </message>
    <message>
        <source>Name another file.</source>
        <translation>Nennen Sie eine andere Datei.</translation>
    </message>
    <message>
        <source>Downloading the image</source>
        <translation>Image wird heruntergeladen</translation>
    </message>
    <message>
        <source>Checking the download</source>
        <translation>Download wird geprüft</translation>
    </message>
    <message>
        <source>Opening the drive</source>
        <translation>Laufwerk wird geöffnet</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>Wird geschrieben</translation>
    </message>
    <message>
        <source>Reading back to verify</source>
        <translation>Wird zur Prüfung zurückgelesen</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1, %2/s</source>
        <translation>%1, %2/s</translation>
    </message>
    <message>
        <source>%1, %2/s, about %3 left</source>
        <translation>%1, %2/s, noch etwa %3</translation>
    </message>
    <message>
        <source>%1 is truncated: it ends before the image does.</source>
        <translation>%1 ist abgeschnitten: Die Datei endet vor dem Ende des Images.</translation>
    </message>
    <message>
        <source>Its download or copy probably did not finish. Get the file again.</source>
        <translation>Vermutlich wurde der Download oder das Kopieren nicht abgeschlossen. Holen Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>%1 is corrupt (%2).</source>
        <translation>%1 ist beschädigt (%2).</translation>
    </message>
    <message>
        <source>Download the file again.</source>
        <translation>Laden Sie die Datei erneut herunter.</translation>
    </message>
    <message>
        <source>%1 holds more than %2 files, so it is not a disk image.</source>
        <translation>%1 enthält mehr als %2 Dateien und ist daher kein Image.</translation>
    </message>
    <message>
        <source>%1 holds several images, such as %2 and %3.</source>
        <translation>%1 enthält mehrere Images, etwa %2 und %3.</translation>
    </message>
    <message>
        <source>%1 is not a disk image: it holds no .img file.</source>
        <translation>%1 ist kein Image: Es enthält keine .img-Datei.</translation>
    </message>
    <message>
        <source>Unpack it, and choose the image that you want.</source>
        <translation>Entpacken Sie die Datei und wählen Sie das gewünschte Image.</translation>
    </message>
    <message>
        <source>%1 is protected by a password.</source>
        <translation>%1 ist durch ein Passwort geschützt.</translation>
    </message>
    <message>
        <source>%1 is packed in a way that cannot be read here (%2).</source>
        <translation>%1 ist auf eine Art gepackt, die hier nicht lesbar ist (%2).</translation>
    </message>
    <message>
        <source>%1 is not a file.</source>
        <translation>%1 ist keine Datei.</translation>
    </message>
    <message>
        <source>Choose the image file itself.</source>
        <translation>Wählen Sie die Image-Datei selbst.</translation>
    </message>
    <message>
        <source>%1 is not a disk image but a tar archive of files.</source>
        <translation>%1 ist kein Image, sondern ein tar-Archiv mit Dateien.</translation>
    </message>
    <message>
        <source>If it holds an image, unpack it first. NVIDIA&apos;s driver package and root file system are for recovery mode, not for cards.</source>
        <translation>Enthält es ein Image, entpacken Sie es zuerst. Treiberpaket und Root-Dateisystem von NVIDIA sind für den Recovery-Modus, nicht für Karten.</translation>
    </message>
    <message>
        <source>%1 is not a disk image: it has no partition table or file system.</source>
        <translation>%1 ist kein Image: Es hat weder Partitionstabelle noch Dateisystem.</translation>
    </message>
    <message>
        <source>Choose a card image: .img or .iso, plain or packed as .zip, .xz, .gz, .bz2 or .zst.</source>
        <translation>Wählen Sie ein Karten-Image: .img oder .iso, ungepackt oder als .zip, .xz, .gz, .bz2 oder .zst.</translation>
    </message>
    <message>
        <source>%1 ends before its file system does.</source>
        <translation>%1 endet vor seinem Dateisystem.</translation>
    </message>
    <message>
        <source>Download it again.</source>
        <translation>Laden Sie es erneut herunter.</translation>
    </message>
    <message>
        <source>The image is not laid out like NVIDIA&apos;s: it has no Linux partition named APP.</source>
        <translation>Das Image ist nicht wie die von NVIDIA aufgebaut: Es hat keine Linux-Partition namens APP.</translation>
    </message>
    <message>
        <source>The image&apos;s root file system is not laid out like NVIDIA&apos;s: it has no %1.</source>
        <translation>Das Root-Dateisystem des Images ist nicht wie das von NVIDIA aufgebaut: %1 fehlt.</translation>
    </message>
    <message>
        <source>The card claims to hold %1 but does not. It is probably a fake.</source>
        <translation>Die Karte gibt %1 an, fasst aber weniger. Sie ist wahrscheinlich gefälscht.</translation>
    </message>
    <message>
        <source>Use another card, and return this one to its seller.</source>
        <translation>Nehmen Sie eine andere Karte, und geben Sie diese dem Händler zurück.</translation>
    </message>
    <message>
        <source>What was read back differs from what was written.</source>
        <translation>Die zurückgelesenen Daten weichen von den geschriebenen ab.</translation>
    </message>
    <message>
        <source>The card is worn out or fake, or its reader is faulty. Try another card or reader.</source>
        <translation>Die Karte ist verschlissen oder gefälscht, oder der Kartenleser ist defekt. Probieren Sie eine andere Karte oder einen anderen Leser.</translation>
    </message>
    <message>
        <source>The card is too small: it holds %1, and the image needs at least %2 more.</source>
        <translation>Die Karte ist zu klein: Sie fasst %1, und das Image braucht mindestens %2 mehr.</translation>
    </message>
    <message>
        <source>Use a larger card.</source>
        <translation>Nehmen Sie eine größere Karte.</translation>
    </message>
    <message>
        <source>The address must start with https:// or http://.</source>
        <translation>Die Adresse muss mit https:// oder http:// beginnen.</translation>
    </message>
    <message>
        <source>A SHA-256 checksum has 64 hexadecimal digits.</source>
        <translation>Eine SHA-256-Prüfsumme hat 64 Hexadezimalziffern.</translation>
    </message>
    <message>
        <source>A release must name the kits that it is for.</source>
        <translation>Eine Version muss die Kits nennen, für die sie gilt.</translation>
    </message>
    <message>
        <source>There is no kit “%1”.</source>
        <translation>Es gibt kein Kit „%1“.</translation>
    </message>
    <message>
        <source>A release needs “card”, “installer”, or both “bsp” and “rootfs”.</source>
        <translation>Ein Release braucht „card“, „installer“ oder sowohl „bsp“ als auch „rootfs“.</translation>
    </message>
    <message>
        <source>%1 reported a fault: %2.</source>
        <translation>%1 hat einen Fehler gemeldet: %2.</translation>
    </message>
    <message>
        <source>Check that it is still plugged in. If it happens again, try another reader or another card.</source>
        <translation>Prüfen Sie, ob es noch eingesteckt ist. Passiert es wieder, probieren Sie einen anderen Leser oder eine andere Karte.</translation>
    </message>
    <message>
        <source>%1 was pulled out or lost its connection.</source>
        <translation>%1 wurde herausgezogen oder hat die Verbindung verloren.</translation>
    </message>
    <message>
        <source>Plug it in again, without a hub if you can, and write it from the start.</source>
        <translation>Stecken Sie es wieder ein, möglichst ohne Hub, und schreiben Sie es von vorn.</translation>
    </message>
    <message>
        <source>The board&apos;s system uses the name “%1” itself.</source>
        <translation>Das System des Boards verwendet den Namen „%1“ selbst.</translation>
    </message>
    <message>
        <source>Choose another user name.</source>
        <translation>Wählen Sie einen anderen Benutzernamen.</translation>
    </message>
    <message>
        <source>The password is empty or too long.</source>
        <translation>Das Passwort ist leer oder zu lang.</translation>
    </message>
    <message>
        <source>Choose one of up to 100 characters. You will need it for sudo on the board.</source>
        <translation>Wählen Sie eines mit bis zu 100 Zeichen. Sie brauchen es für sudo auf dem Board.</translation>
    </message>
    <message>
        <source>%1 is not a public SSH key.</source>
        <translation>%1 ist kein öffentlicher SSH-Schlüssel.</translation>
    </message>
    <message>
        <source>Name the file that ends in .pub, such as ~/.ssh/id_ed25519.pub.</source>
        <translation>Nennen Sie die Datei, die auf .pub endet, etwa ~/.ssh/id_ed25519.pub.</translation>
    </message>
    <message>
        <source>A Wi-Fi network&apos;s name has 1 to 32 bytes.</source>
        <translation>Der Name eines WLANs hat 1 bis 32 Bytes.</translation>
    </message>
    <message>
        <source>Type it as this computer&apos;s list of networks shows it.</source>
        <translation>Geben Sie ihn so ein, wie ihn die Netzwerkliste dieses Computers zeigt.</translation>
    </message>
    <message>
        <source>A Wi-Fi password has 8 to 63 characters.</source>
        <translation>Ein WLAN-Passwort hat 8 bis 63 Zeichen.</translation>
    </message>
    <message>
        <source>Type it again, or leave it empty for an open network.</source>
        <translation>Geben Sie es erneut ein, oder lassen Sie es für ein offenes Netz leer.</translation>
    </message>
</context>
<context>
    <name>jetwright::AccountPage</name>
    <message>
        <source>Your account on the board</source>
        <translation>Ihr Konto auf dem Board</translation>
    </message>
    <message>
        <source>Jetwright puts this on the card, so the board starts with no questions and needs no monitor.</source>
        <translation>Jetwright schreibt dies auf die Karte, sodass das Board ohne Fragen startet und keinen Monitor braucht.</translation>
    </message>
    <message>
        <source>Let this computer log in with its SSH key, making one if there is none</source>
        <translation>Diesen Computer per SSH-Schlüssel anmelden und bei Bedarf einen erzeugen</translation>
    </message>
    <message>
        <source>Small letters, such as ada</source>
        <translation>Kleinbuchstaben, etwa ada</translation>
    </message>
    <message>
        <source>Leave empty for Ethernet or the USB cable</source>
        <translation>Für Ethernet oder das USB-Kabel leer lassen</translation>
    </message>
    <message>
        <source>User name</source>
        <translation>Benutzername</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>Password again</source>
        <translation>Passwort wiederholen</translation>
    </message>
    <message>
        <source>Board name</source>
        <translation>Name des Boards</translation>
    </message>
    <message>
        <source>Wi-Fi network</source>
        <translation>WLAN-Name</translation>
    </message>
    <message>
        <source>Wi-Fi password</source>
        <translation>WLAN-Passwort</translation>
    </message>
    <message>
        <source>The passwords themselves are stored nowhere. Whoever has the card can still join your Wi-Fi.</source>
        <translation>Die Passwörter selbst werden nirgends gespeichert. Wer die Karte hat, kommt dennoch in Ihr WLAN.</translation>
    </message>
    <message>
        <source>Skip: write the card as it comes</source>
        <translation>Überspringen: die Karte unverändert schreiben</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>The two passwords differ.</source>
        <translation>Die beiden Passwörter stimmen nicht überein.</translation>
    </message>
    <message>
        <source>Type them again.</source>
        <translation>Geben Sie sie erneut ein.</translation>
    </message>
</context>
<context>
    <name>jetwright::BoardGrid</name>
    <message>
        <source>Looking…</source>
        <translation>Wird gesucht…</translation>
    </message>
    <message>
        <source>On</source>
        <translation>An</translation>
    </message>
    <message>
        <source>Off, or out of reach</source>
        <translation>Aus oder nicht erreichbar</translation>
    </message>
    <message>
        <source>Another machine answers</source>
        <translation>Anderer Rechner antwortet</translation>
    </message>
    <message>
        <source>Open it to connect</source>
        <translation>Zum Verbinden öffnen</translation>
    </message>
    <message>
        <source>Your boards</source>
        <translation>Ihre Boards</translation>
    </message>
    <message>
        <source>Building: %1</source>
        <translation>Baut: %1</translation>
    </message>
</context>
<context>
    <name>jetwright::BoardInstallRow</name>
    <message>
        <source>What the check printed on %1</source>
        <translation>Ausgabe der Prüfung auf %1</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Verbindung wird hergestellt…</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>Installieren</translation>
    </message>
    <message>
        <source>Installed and checked.</source>
        <translation>Installiert und geprüft.</translation>
    </message>
    <message>
        <source>Not installed.</source>
        <translation>Nicht installiert.</translation>
    </message>
</context>
<context>
    <name>jetwright::BoardPage</name>
    <message>
        <source>Read the board again</source>
        <translation>Board erneut auslesen</translation>
    </message>
    <message>
        <source>Work folder on the board</source>
        <translation>Arbeitsordner auf dem Board</translation>
    </message>
    <message>
        <source>Use this folder</source>
        <translation>Diesen Ordner verwenden</translation>
    </message>
    <message>
        <source>Connected to %1. The defaults on the next pages are made for it.</source>
        <translation>Verbunden mit %1. Die Vorgaben der nächsten Seiten sind darauf abgestimmt.</translation>
    </message>
    <message>
        <source>Practising without SSH</source>
        <translation>Üben ohne SSH</translation>
    </message>
    <message>
        <source>%1 is free here, for sources, build files and logs.</source>
        <translation>Hier sind %1 frei, für Quellen, Build-Dateien und Logs.</translation>
    </message>
    <message>
        <source>Sources, build files and logs go here.</source>
        <translation>Hierher kommen Quellen, Build-Dateien und Logs.</translation>
    </message>
    <message>
        <source>There is more room on %1: %2 of %3 is free.</source>
        <translation>Auf %1 ist mehr Platz: %2 von %3 sind frei.</translation>
    </message>
    <message>
        <source>To use it, type a folder there that you may write to.</source>
        <translation>Um ihn zu nutzen, geben Sie dort einen Ordner an, in den Sie schreiben dürfen.</translation>
    </message>
    <message>
        <source>Work there</source>
        <translation>Dort arbeiten</translation>
    </message>
</context>
<context>
    <name>jetwright::BuildList</name>
    <message>
        <source>No finished build matches.</source>
        <translation>Kein beendeter Build passt.</translation>
    </message>
    <message>
        <source>Show older builds</source>
        <translation>Ältere Builds zeigen</translation>
    </message>
    <message>
        <source>Running now</source>
        <translation>Laufende Builds</translation>
    </message>
    <message>
        <source>Finished builds</source>
        <translation>Beendete Builds</translation>
    </message>
    <message>
        <source>Filter by name or board</source>
        <translation>Nach Name oder Board filtern</translation>
    </message>
    <message>
        <source>Filter by outcome</source>
        <translation>Nach Ergebnis filtern</translation>
    </message>
    <message>
        <source>Any outcome</source>
        <translation>Jedes Ergebnis</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>Erfolgreich</translation>
    </message>
    <message>
        <source>Failed or stopped</source>
        <translation>Fehler oder Abbruch</translation>
    </message>
</context>
<context>
    <name>jetwright::BuildPage</name>
    <message>
        <source>See the result</source>
        <translation>Zum Ergebnis</translation>
    </message>
    <message>
        <source>Keep the board on and Jetwright open for this step.</source>
        <translation>Lassen Sie für diesen Schritt das Board an und Jetwright geöffnet.</translation>
    </message>
    <message>
        <source>You can close Jetwright and switch the board off. The build keeps running on %1.</source>
        <translation>Sie können Jetwright schließen und das Board ausschalten. Der Build läuft auf %1 weiter.</translation>
    </message>
    <message>
        <source>The board uses this PC&apos;s internet, so keep Jetwright open while it downloads.</source>
        <translation>Das Board nutzt das Internet dieses PCs. Lassen Sie Jetwright offen, solange es herunterlädt.</translation>
    </message>
    <message>
        <source>If you close Jetwright, the build keeps running, but without its helpers.</source>
        <translation>Wenn Sie Jetwright schließen, läuft der Build weiter, aber ohne seine Helfer.</translation>
    </message>
    <message>
        <source>You can close Jetwright. The build keeps running, and you will find it under Home.</source>
        <translation>Sie können Jetwright schließen. Der Build läuft weiter, und Sie finden ihn auf der Startseite.</translation>
    </message>
</context>
<context>
    <name>jetwright::BuildRow</name>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>Build %1</source>
        <translation>Build %1</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Build again</source>
        <translation>Erneut bauen</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>d MMM, HH:mm</source>
        <translation>d. MMM, HH:mm</translation>
    </message>
    <message>
        <source>%1: %2 (%3 of %4)</source>
        <translation>%1: %2 (%3 von %4)</translation>
    </message>
    <message>
        <source>Open the build and cancel it first.</source>
        <translation>Öffnen Sie den Build und brechen Sie ihn zuerst ab.</translation>
    </message>
    <message>
        <source>The board cannot be reached just now. Trying again.</source>
        <translation>Das Board ist gerade nicht erreichbar. Neuer Versuch läuft.</translation>
    </message>
    <message>
        <source>Not connected. Open the build to connect again.</source>
        <translation>Nicht verbunden. Öffnen Sie den Build, um neu zu verbinden.</translation>
    </message>
    <message>
        <source>Fetching the results…</source>
        <translation>Ergebnisse werden geholt…</translation>
    </message>
    <message>
        <source>Ran for %1</source>
        <translation>Dauer: %1</translation>
    </message>
    <message>
        <source>%1 so far</source>
        <translation>Bisher %1</translation>
    </message>
    <message>
        <source>Delete this build?</source>
        <translation>Diesen Build löschen?</translation>
    </message>
    <message>
        <source>The logs and graphs of %1 on %2 are deleted, and it cannot be resumed. Results stay, and are fetched before the board&apos;s files go.</source>
        <translation>Die Logs und Diagramme von %1 auf %2 werden gelöscht, und der Build lässt sich nicht mehr fortsetzen. Ergebnisse bleiben erhalten und werden geholt, bevor die Dateien auf dem Board gelöscht werden.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Also delete its files on the board, to free the space</source>
        <translation>Auch die Dateien auf dem Board löschen, um Platz zu schaffen</translation>
    </message>
    <message>
        <source>It may still be running on the board. Deleting it here does not stop it.</source>
        <translation>Er läuft vielleicht noch auf dem Board. Ihn hier zu löschen, hält ihn nicht an.</translation>
    </message>
    <message>
        <source>Deleting…</source>
        <translation>Wird gelöscht…</translation>
    </message>
    <message>
        <source>Delete on this computer only</source>
        <translation>Nur auf diesem Computer löschen</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Behalten</translation>
    </message>
</context>
<context>
    <name>jetwright::BuildSession</name>
    <message>
        <source>The folder for the results needs a whole path.</source>
        <translation>Der Ordner für die Ergebnisse braucht einen vollständigen Pfad.</translation>
    </message>
    <message>
        <source>Start it with / or ~/, or pick one with Browse.</source>
        <translation>Beginnen Sie ihn mit / oder ~/, oder wählen Sie ihn mit „Durchsuchen“.</translation>
    </message>
    <message>
        <source>Results cannot be saved in %1.</source>
        <translation>In %1 lassen sich keine Ergebnisse speichern.</translation>
    </message>
    <message>
        <source>Connecting to %1…</source>
        <translation>Verbindung zu %1 wird hergestellt…</translation>
    </message>
    <message>
        <source>Reading the board…</source>
        <translation>Board wird ausgelesen…</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 wird gelesen…</translation>
    </message>
    <message>
        <source>Starting the build…</source>
        <translation>Build wird gestartet…</translation>
    </message>
    <message>
        <source>Applying the fixes…</source>
        <translation>Korrekturen werden angewendet…</translation>
    </message>
</context>
<context>
    <name>jetwright::BuilderCard</name>
    <message>
        <source>Set up this PC…</source>
        <translation>Diesen PC einrichten…</translation>
    </message>
    <message>
        <source>Remove the copy…</source>
        <translation>Kopie entfernen…</translation>
    </message>
    <message>
        <source>Where to build</source>
        <translation>Wo gebaut wird</translation>
    </message>
    <message>
        <source>On the board, %1</source>
        <translation>Auf dem Board, %1</translation>
    </message>
    <message>
        <source>On this PC, %1</source>
        <translation>Auf diesem PC, %1</translation>
    </message>
    <message>
        <source>On this PC</source>
        <translation>Auf diesem PC</translation>
    </message>
    <message>
        <source>This PC builds in a copy of the board&apos;s system, so the result is the same. It is installed and checked on the board, which may be off in between.</source>
        <translation>Dieser PC baut in einer Kopie des Board-Systems, das Ergebnis ist also dasselbe. Installiert und geprüft wird es auf dem Board, das dazwischen aus sein darf.</translation>
    </message>
    <message>
        <source>Checking this PC…</source>
        <translation>Dieser PC wird geprüft…</translation>
    </message>
    <message>
        <source>The copy takes %1 on this PC. Only what has changed is fetched.</source>
        <translation>Die Kopie belegt %1 auf diesem PC. Geholt wird nur, was sich geändert hat.</translation>
    </message>
    <message>
        <source>Making the copy takes several gigabytes, and up to half an hour more the first time.</source>
        <translation>Die Kopie braucht einige Gigabyte und beim ersten Mal bis zu einer halben Stunde zusätzlich.</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>Einrichten</translation>
    </message>
    <message>
        <source>Removing the copy…</source>
        <translation>Die Kopie wird entfernt…</translation>
    </message>
    <message>
        <source>Remove the copy of this board&apos;s system?</source>
        <translation>Die Kopie des Systems dieses Boards entfernen?</translation>
    </message>
    <message>
        <source>Its caches go too, and the next build on this PC makes a new copy. The board and your library stay as they are.</source>
        <translation>Ihre Caches gehen mit, und der nächste Build auf diesem PC legt eine neue Kopie an. Das Board und Ihre Bibliothek bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>jetwright::BundleContents</name>
    <message>
        <source>Previous part</source>
        <translation>Voriger Teil</translation>
    </message>
    <message>
        <source>Next part</source>
        <translation>Nächster Teil</translation>
    </message>
    <message>
        <source>Files in the bundle</source>
        <translation>Dateien im Paket</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Contents of the file</source>
        <translation>Inhalt der Datei</translation>
    </message>
    <message>
        <source>Picture of the graphs</source>
        <translation>Bild der Diagramme</translation>
    </message>
    <message>
        <source>Open in another program</source>
        <translation>In anderem Programm öffnen</translation>
    </message>
    <message>
        <source>The summary lists the rest.</source>
        <translation>Den Rest nennt die Zusammenfassung.</translation>
    </message>
    <message>
        <source>Not included:</source>
        <translation>Nicht enthalten:</translation>
    </message>
    <message>
        <source>Part %1 of %2</source>
        <translation>Teil %1 von %2</translation>
    </message>
</context>
<context>
    <name>jetwright::BundleDialog</name>
    <message>
        <source>Debug bundle</source>
        <translation>Debug-Paket</translation>
    </message>
    <message>
        <source>Passwords, tokens and keys are blanked out. Look through the files before you share them; nothing is sent anywhere.</source>
        <translation>Passwörter, Tokens und Schlüssel sind geschwärzt. Sehen Sie die Dateien durch, bevor Sie sie weitergeben; nichts wird versendet.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Also &amp;hide user names, host names and addresses</source>
        <translation>Auch Benutzernamen, &amp;Hostnamen und Adressen verbergen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Asking the board for its kernel log and package versions…</source>
        <translation>Kernel-Log und Paketversionen werden vom Board geholt…</translation>
    </message>
    <message>
        <source>Go on without the board</source>
        <translation>Ohne das Board fortfahren</translation>
    </message>
    <message>
        <source>Writing the bundle…</source>
        <translation>Paket wird geschrieben…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Saved (%1).</source>
        <translation>Gespeichert (%1).</translation>
    </message>
    <message>
        <source>Copy summary</source>
        <translation>Zusammenfassung kopieren</translation>
    </message>
    <message>
        <source>Open folder</source>
        <translation>Ordner öffnen</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Save debug bundle</source>
        <translation>Debug-Paket speichern</translation>
    </message>
    <message>
        <source>Zip files (*.zip)</source>
        <translation>ZIP-Dateien (*.zip)</translation>
    </message>
</context>
<context>
    <name>jetwright::BundlePage</name>
    <message>
        <source>This is a debug bundle, so nothing in it can be changed.</source>
        <translation>Dies ist ein Debug-Paket, daher lässt sich darin nichts ändern.</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Zusammenfassung</translation>
    </message>
    <message>
        <source>Show the summary</source>
        <translation>Zusammenfassung zeigen</translation>
    </message>
    <message>
        <source>Show logs and graphs</source>
        <translation>Logs und Diagramme zeigen</translation>
    </message>
</context>
<context>
    <name>jetwright::CardLicencePage</name>
    <message>
        <source>The image&apos;s licence</source>
        <translation>Die Lizenz des Images</translation>
    </message>
    <message>
        <source>The board would ask you at its first start. Only you can accept it.</source>
        <translation>Das Board würde Sie beim ersten Start danach fragen. Nur Sie können sie annehmen.</translation>
    </message>
    <message>
        <source>I have read the licence and accept it</source>
        <translation>Ich habe die Lizenz gelesen und nehme sie an</translation>
    </message>
    <message>
        <source>Looking for the licence in the image</source>
        <translation>Die Lizenz wird im Image gesucht</translation>
    </message>
    <message>
        <source>This image will be written as it is, with no account, key or Wi-Fi.</source>
        <translation>Dieses Image wird unverändert geschrieben, ohne Konto, Schlüssel und WLAN.</translation>
    </message>
    <message>
        <source>The image holds no licence text. Read the terms where you got it.</source>
        <translation>Das Image enthält keinen Lizenztext. Lesen Sie die Bedingungen dort, wo Sie es herhaben.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Tick the box under the text if you agree.</source>
        <translation>Wenn Sie zustimmen, setzen Sie den Haken unter dem Text.</translation>
    </message>
</context>
<context>
    <name>jetwright::ChangeDialog</name>
    <message>
        <source>This needs administrator rights, so you may be asked for a password.</source>
        <translation>Dafür sind Administratorrechte nötig, daher wird vielleicht ein Passwort abgefragt.</translation>
    </message>
    <message>
        <source>Connecting</source>
        <translation>Verbindung wird hergestellt</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>In Arbeit…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Wird angehalten…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>Fertig.</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Angehalten.</translation>
    </message>
    <message>
        <source>Any part that was done is in the list of changes, and can be undone.</source>
        <translation>Was bereits erledigt wurde, steht in der Liste der Änderungen und lässt sich rückgängig machen.</translation>
    </message>
</context>
<context>
    <name>jetwright::ChangeValuesDialog</name>
    <message>
        <source>Change values and resume</source>
        <translation>Werte ändern und fortsetzen</translation>
    </message>
    <message>
        <source>The stages that use a changed value run again, and so do those after them. The rest of the work is kept.</source>
        <translation>Die Phasen, die einen geänderten Wert nutzen, laufen erneut, ebenso die folgenden. Die übrige Arbeit bleibt erhalten.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
</context>
<context>
    <name>jetwright::ChangesDialog</name>
    <message>
        <source>Everything that Jetwright did as root, for a fix or for a build.</source>
        <translation>Alles, was Jetwright als root getan hat, für eine Korrektur oder einen Build.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Reading the record…</source>
        <translation>Verzeichnis der Änderungen wird gelesen…</translation>
    </message>
    <message>
        <source>Changes to this computer</source>
        <translation>Änderungen an diesem Computer</translation>
    </message>
    <message>
        <source>Changes to this board</source>
        <translation>Änderungen an diesem Board</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Nothing has been changed.</source>
        <translation>Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Its recipe gives no way to undo it</source>
        <translation>Das Rezept sieht kein Rückgängigmachen vor</translation>
    </message>
    <message>
        <source>Undo…</source>
        <translation>Rückgängig…</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Rückgängig: %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig machen</translation>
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
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Tick off each step when it is done.</source>
        <translation>Haken Sie jeden erledigten Schritt ab.</translation>
    </message>
</context>
<context>
    <name>jetwright::ChecksPanel</name>
    <message>
        <source>How downloads are checked</source>
        <translation>Wie Downloads geprüft werden</translation>
    </message>
    <message>
        <source>Passed checks</source>
        <translation>Bestandene Prüfungen</translation>
    </message>
    <message>
        <source>Use this PC&apos;s internet (the PC must stay on while the board downloads)</source>
        <translation>Internet dieses PCs nutzen (der PC muss an bleiben, solange das Board herunterlädt)</translation>
    </message>
    <message>
        <source>Start anyway</source>
        <translation>Trotzdem starten</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Erneut prüfen</translation>
    </message>
    <message>
        <source>Starts without fixing anything, for when you know better than the checks</source>
        <translation>Startet, ohne etwas zu beheben – falls Sie es besser wissen als die Prüfungen</translation>
    </message>
    <message>
        <source>The download hosts could not be checked.</source>
        <translation>Die Download-Server konnten nicht geprüft werden.</translation>
    </message>
    <message>
        <source>Nothing stands in the way</source>
        <translation>Nichts steht im Weg</translation>
    </message>
    <message>
        <source>No problems found so far</source>
        <translation>Bisher keine Probleme gefunden</translation>
    </message>
    <message>
        <source>Checking the download hosts…</source>
        <translation>Download-Server werden geprüft…</translation>
    </message>
    <message>
        <source>One problem must be fixed first</source>
        <translation>Ein Problem muss zuerst behoben werden</translation>
    </message>
    <message>
        <source>%1 problems must be fixed first</source>
        <translation>%1 Probleme müssen zuerst behoben werden</translation>
    </message>
    <message>
        <source>One problem may stop the build</source>
        <translation>Ein Problem kann den Build scheitern lassen</translation>
    </message>
    <message>
        <source>%1 problems may stop the build</source>
        <translation>%1 Probleme können den Build scheitern lassen</translation>
    </message>
</context>
<context>
    <name>jetwright::ChoosePage</name>
    <message>
        <source>%1, after a fix</source>
        <translation>%1, nach einer Korrektur</translation>
    </message>
    <message>
        <source>What do you want to do?</source>
        <translation>Was möchten Sie tun?</translation>
    </message>
    <message>
        <source>The times are estimates for your board, by the quickest way that fits it.</source>
        <translation>Die Zeiten sind Schätzungen für Ihr Board, auf dem schnellsten Weg, der dazu passt.</translation>
    </message>
    <message>
        <source>Goals and software</source>
        <translation>Ziele und Software</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Add your own from a file…</source>
        <translation>Eigenes aus einer Datei hinzufügen…</translation>
    </message>
    <message>
        <source>Open a recipe</source>
        <translation>Rezept öffnen</translation>
    </message>
    <message>
        <source>Recipes (*.toml);;All files (*)</source>
        <translation>Rezepte (*.toml);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Some of your recipe files are left out</source>
        <translation>Einige Ihrer Rezeptdateien wurden ausgelassen</translation>
    </message>
    <message>
        <source>Complete set-ups</source>
        <translation>Komplettlösungen</translation>
    </message>
    <message>
        <source>Single packages</source>
        <translation>Einzelne Pakete</translation>
    </message>
</context>
<context>
    <name>jetwright::CommandsFold</name>
    <message>
        <source>The exact commands</source>
        <translation>Die genauen Befehle</translation>
    </message>
</context>
<context>
    <name>jetwright::ConfigurePage</name>
    <message>
        <source>These values are already set for your board. Change only what you need to.</source>
        <translation>Diese Werte sind schon auf Ihr Board abgestimmt. Ändern Sie nur, was nötig ist.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>A value needs your attention. Next takes you to it.</source>
        <translation>Ein Wert muss korrigiert werden. „Weiter“ führt Sie hin.</translation>
    </message>
</context>
<context>
    <name>jetwright::ConnectPage</name>
    <message>
        <source>Where do you want to build?</source>
        <translation>Wo möchten Sie bauen?</translation>
    </message>
    <message>
        <source>Connecting only reads the board. Any Linux machine with SSH will do.</source>
        <translation>Beim Verbinden wird das Board nur ausgelesen. Jeder Linux-Rechner mit SSH eignet sich.</translation>
    </message>
    <message>
        <source>My board</source>
        <translation>Mein Board</translation>
    </message>
    <message>
        <source>A Jetson on the network or on USB</source>
        <translation>Ein Jetson im Netzwerk oder an USB</translation>
    </message>
    <message>
        <source>Practice board</source>
        <translation>Übungsboard</translation>
    </message>
    <message>
        <source>Try a whole build with no hardware</source>
        <translation>Ein ganzer Build ohne Hardware</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Dieser Computer</translation>
    </message>
    <message>
        <source>Build right here, without SSH</source>
        <translation>Direkt hier bauen, ohne SSH</translation>
    </message>
    <message>
        <source>A good place to start</source>
        <translation>Ein guter Einstieg</translation>
    </message>
    <message>
        <source>The practice board runs on this computer, as you, and no other computer can reach it. Every step works as it does with a Jetson, and the practice build takes about half a minute.</source>
        <translation>Das Übungsboard läuft unter Ihrem Konto auf diesem Computer, und kein anderer Computer erreicht es. Jeder Schritt funktioniert wie mit einem Jetson, und der Übungs-Build dauert etwa eine halbe Minute.</translation>
    </message>
    <message>
        <source>The result will suit this computer</source>
        <translation>Das Ergebnis passt zu diesem Computer</translation>
    </message>
    <message>
        <source>Choose this if Jetwright is running on the Jetson itself. What is built on an ordinary PC does not run on a Jetson.</source>
        <translation>Wählen Sie dies, wenn Jetwright auf dem Jetson selbst läuft. Was auf einem gewöhnlichen PC gebaut wird, läuft nicht auf einem Jetson.</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Nicht verbunden</translation>
    </message>
    <message>
        <source>If it is your board, connect again and trust it.</source>
        <translation>Wenn es Ihr Board ist, verbinden Sie sich erneut und vertrauen Sie ihm.</translation>
    </message>
    <message>
        <source>Build on this computer</source>
        <translation>Auf diesem Computer bauen</translation>
    </message>
    <message>
        <source>Plug in the one that you meant, or look for its new address.</source>
        <translation>Schließen Sie das gemeinte Board an, oder suchen Sie seine neue Adresse.</translation>
    </message>
    <message>
        <source>Use this board</source>
        <translation>Dieses Board nutzen</translation>
    </message>
    <message>
        <source>Find my board</source>
        <translation>Mein Board finden</translation>
    </message>
    <message>
        <source>Save debug bundle</source>
        <translation>Debug-Paket speichern</translation>
    </message>
</context>
<context>
    <name>jetwright::ConsolePage</name>
    <message>
        <source>Save debug bundle</source>
        <translation>Debug-Paket speichern</translation>
    </message>
    <message>
        <source>See serial-console.log for what the board printed.</source>
        <translation>Die Ausgaben des Boards stehen in serial-console.log.</translation>
    </message>
    <message>
        <source>Serial console</source>
        <translation>Serielle Konsole</translation>
    </message>
</context>
<context>
    <name>jetwright::ConsolePanel</name>
    <message>
        <source>Press Enter if nothing shows. Ctrl+Shift+C copies, Ctrl+Shift+V pastes, and Ctrl+Tab leaves the terminal.</source>
        <translation>Drücken Sie Enter, falls nichts erscheint. Strg+Umschalt+C kopiert, Strg+Umschalt+V fügt ein, Strg+Tab verlässt das Terminal.</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>Trennen</translation>
    </message>
    <message>
        <source>The port is gone, as it is while the board restarts.</source>
        <translation>Der Anschluss ist verschwunden, wie es beim Neustart des Boards üblich ist.</translation>
    </message>
    <message>
        <source>It will be opened again as soon as it returns.</source>
        <translation>Er wird wieder geöffnet, sobald er zurück ist.</translation>
    </message>
</context>
<context>
    <name>jetwright::DiagnosisPanel</name>
    <message>
        <source>The stage “%1” failed.</source>
        <translation>Die Phase „%1“ ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Resume with this PC&apos;s internet</source>
        <translation>Mit PC-Internet fortsetzen</translation>
    </message>
    <message>
        <source>Fix and resume…</source>
        <translation>Beheben und fortsetzen…</translation>
    </message>
    <message>
        <source>Fix and resume</source>
        <translation>Beheben und fortsetzen</translation>
    </message>
    <message>
        <source>Show in log</source>
        <translation>Im Log zeigen</translation>
    </message>
    <message>
        <source>Change values and resume</source>
        <translation>Werte ändern und fortsetzen</translation>
    </message>
    <message>
        <source>Retry with verbose output</source>
        <translation>Ausführlich wiederholen</translation>
    </message>
    <message>
        <source>Open a terminal there</source>
        <translation>Terminal dort öffnen</translation>
    </message>
    <message>
        <source>Why the build failed</source>
        <translation>Warum der Build fehlschlug</translation>
    </message>
    <message>
        <source>The line of the log that shows the cause</source>
        <translation>Die Zeile des Logs, die die Ursache zeigt</translation>
    </message>
    <message>
        <source>Build folder: %1</source>
        <translation>Build-Ordner: %1</translation>
    </message>
    <message>
        <source>Looking for the cause…</source>
        <translation>Ursache wird gesucht…</translation>
    </message>
    <message>
        <source>The build failed, and its log cannot be read</source>
        <translation>Der Build ist fehlgeschlagen, und sein Log ist nicht lesbar</translation>
    </message>
    <message>
        <source>What to do: %1</source>
        <translation>Was zu tun ist: %1</translation>
    </message>
    <message>
        <source>Jetwright can do this for you: %1</source>
        <translation>Jetwright kann das für Sie tun: %1</translation>
    </message>
    <message>
        <source>Your own diagnosis rules were left out: %1</source>
        <translation>Ihre eigenen Diagnoseregeln wurden ausgelassen: %1</translation>
    </message>
    <message>
        <source>Resume as it is</source>
        <translation>Unverändert fortsetzen</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
</context>
<context>
    <name>jetwright::Dialog</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>jetwright::DoctorPage</name>
    <message>
        <source>Each package does a little real work. This changes nothing, and can take some minutes.</source>
        <translation>Jedes Paket erledigt eine kleine echte Aufgabe. Das ändert nichts und kann einige Minuten dauern.</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Erneut prüfen</translation>
    </message>
    <message>
        <source>Let fixes download through this PC&apos;s internet</source>
        <translation>Für Korrekturen das Internet dieses PCs nutzen</translation>
    </message>
    <message>
        <source>Check of %1</source>
        <translation>Prüfung von %1</translation>
    </message>
    <message>
        <source>Undo a fix…</source>
        <translation>Korrektur zurücknehmen…</translation>
    </message>
    <message>
        <source>Connecting to %1…</source>
        <translation>Verbindung zu %1 wird hergestellt…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>The check was stopped.</source>
        <translation>Die Prüfung wurde angehalten.</translation>
    </message>
    <message>
        <source>Jetwright tries PyTorch, torchvision, TensorFlow, ONNX Runtime, OpenCV, TensorRT and CTranslate2, wherever they are installed.</source>
        <translation>Jetwright probiert PyTorch, torchvision, TensorFlow, ONNX Runtime, OpenCV, TensorRT und CTranslate2 aus, wo immer sie installiert sind.</translation>
    </message>
    <message>
        <source>Each fix first says what it does, is checked afterwards, and can be undone.</source>
        <translation>Jede Korrektur sagt vorher, was sie tut, wird danach geprüft und lässt sich rückgängig machen.</translation>
    </message>
    <message>
        <source>Pythons with no package to try</source>
        <translation>Pythons ohne ein Paket zum Ausprobieren</translation>
    </message>
    <message>
        <source>The board</source>
        <translation>Das Board</translation>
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
        <translation>Karten und USB-Laufwerke</translation>
    </message>
    <message>
        <source>It appears here by itself. Built-in disks are never offered.</source>
        <translation>Sie erscheint hier von selbst. Eingebaute Datenträger werden nie angeboten.</translation>
    </message>
    <message>
        <source>Plug a USB stick into this computer</source>
        <translation>Stecken Sie einen USB-Stick in diesen Computer</translation>
    </message>
    <message>
        <source>Put the card in this computer</source>
        <translation>Stecken Sie die Karte in diesen Computer</translation>
    </message>
    <message>
        <source>Which USB stick should get the installer of %1?</source>
        <translation>Welcher USB-Stick soll das Installationsprogramm von %1 erhalten?</translation>
    </message>
    <message>
        <source>Which card should get %1?</source>
        <translation>Welche Karte soll %1 erhalten?</translation>
    </message>
    <message>
        <source>All files on it will be lost. You are asked once more before that happens.</source>
        <translation>Alle Dateien darauf gehen verloren. Vorher werden Sie noch einmal gefragt.</translation>
    </message>
    <message>
        <source>This image will be written as it is, with no account, key or Wi-Fi.</source>
        <translation>Dieses Image wird unverändert geschrieben, ohne Konto, Schlüssel und WLAN.</translation>
    </message>
    <message>
        <source>This card is for the board “%1”, with the account %2.</source>
        <translation>Diese Karte ist für das Board „%1“, mit dem Konto %2.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>%1, which holds: %2</source>
        <translation>%1, enthält: %2</translation>
    </message>
    <message>
        <source>Not offered: %1 %2</source>
        <translation>Nicht angeboten: %1 %2</translation>
    </message>
    <message>
        <source>NVIDIA advises a card of %1 GB or more for this kit.</source>
        <translation>NVIDIA empfiehlt für dieses Kit eine Karte mit mindestens %1 GB.</translation>
    </message>
    <message>
        <source>Write…</source>
        <translation>Schreiben…</translation>
    </message>
    <message>
        <source>Select the drive in the list.</source>
        <translation>Wählen Sie das Laufwerk in der Liste.</translation>
    </message>
    <message>
        <source>Overwrite %1?</source>
        <translation>%1 überschreiben?</translation>
    </message>
    <message>
        <source>All files on %1 will be lost, and %2 takes their place. This cannot be undone.

It is not wiped: someone could still recover old data from it.</source>
        <translation>Alle Dateien auf %1 gehen verloren, und %2 tritt an ihre Stelle. Das lässt sich nicht rückgängig machen.

Es wird nicht sicher gelöscht: Jemand könnte noch alte Daten daraus wiederherstellen.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Überschreiben</translation>
    </message>
</context>
<context>
    <name>jetwright::DriveWatcher</name>
    <message>
        <source>UDisks2, the service that lists drives, does not answer.</source>
        <translation>UDisks2, der Dienst, der die Laufwerke auflistet, antwortet nicht.</translation>
    </message>
    <message>
        <source>Install the package udisks2, or start it with “sudo systemctl start udisks2”.</source>
        <translation>Installieren Sie das Paket udisks2, oder starten Sie den Dienst mit „sudo systemctl start udisks2“.</translation>
    </message>
    <message>
        <source>%1 is in use by another program.</source>
        <translation>%1 wird von einem anderen Programm verwendet.</translation>
    </message>
    <message>
        <source>Close what has files open on it, unmount it, then try again.</source>
        <translation>Schließen Sie alles, was darauf Dateien geöffnet hat, hängen Sie es aus und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Permission to write %1 was not given.</source>
        <translation>Die Erlaubnis, %1 zu beschreiben, wurde nicht erteilt.</translation>
    </message>
    <message>
        <source>Try again, and enter an administrator&apos;s password when asked. If nothing asks, run “jetwright flash” with sudo in a terminal.</source>
        <translation>Versuchen Sie es erneut, und geben Sie auf Nachfrage das Passwort eines Administrators ein. Kommt keine Nachfrage, führen Sie „jetwright flash“ mit sudo in einem Terminal aus.</translation>
    </message>
    <message>
        <source>%1 cannot be opened: %2</source>
        <translation>%1 lässt sich nicht öffnen: %2</translation>
    </message>
    <message>
        <source>Unplug it, plug it in again, then try again.</source>
        <translation>Ziehen Sie es ab, stecken Sie es wieder ein und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Install the package udisks2, or run this command with sudo.</source>
        <translation>Installieren Sie das Paket udisks2, oder führen Sie diesen Befehl mit sudo aus.</translation>
    </message>
</context>
<context>
    <name>jetwright::ExplainPage</name>
    <message>
        <source>Explain</source>
        <translation>Erklären</translation>
    </message>
    <message>
        <source>The error</source>
        <translation>Der Fehler</translation>
    </message>
    <message>
        <source>Explain an error</source>
        <translation>Fehler erklären</translation>
    </message>
    <message>
        <source>This box takes up to %L1 characters.</source>
        <translation>Dieses Feld fasst bis zu %L1 Zeichen.</translation>
    </message>
    <message>
        <source>Save the text to a file and open that. A file may be of any size.</source>
        <translation>Speichern Sie den Text in einer Datei und öffnen Sie diese. Eine Datei darf beliebig groß sein.</translation>
    </message>
    <message>
        <source>Open a log file…</source>
        <translation>Log-Datei öffnen…</translation>
    </message>
    <message>
        <source>Open a log file</source>
        <translation>Log-Datei öffnen</translation>
    </message>
    <message>
        <source>The board that the error is from</source>
        <translation>Das Board, von dem der Fehler stammt</translation>
    </message>
    <message>
        <source>For any board</source>
        <translation>Für jedes Board</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>Für %1</translation>
    </message>
    <message>
        <source>Paste what a build, a program or a flashing tool printed. It stays on this PC.</source>
        <translation>Fügen Sie die Ausgabe eines Builds, Programms oder Flash-Werkzeugs ein. Sie bleibt auf diesem PC.</translation>
    </message>
    <message>
        <source>Looking for the cause…</source>
        <translation>Ursache wird gesucht…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>This advice is less exact than it could be</source>
        <translation>Dieser Rat ist weniger genau, als er sein könnte</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>The line of the log that shows the cause</source>
        <translation>Die Zeile des Logs, die die Ursache zeigt</translation>
    </message>
    <message>
        <source>What to do: %1</source>
        <translation>Was zu tun ist: %1</translation>
    </message>
</context>
<context>
    <name>jetwright::ExtrasEditor</name>
    <message>
        <source>Add a variable</source>
        <translation>Variable hinzufügen</translation>
    </message>
    <message>
        <source>Every stage of the build gets these as environment variables.</source>
        <translation>Jede Phase des Builds erhält sie als Umgebungsvariablen.</translation>
    </message>
    <message>
        <source>Name of the extra variable</source>
        <translation>Name der zusätzlichen Variablen</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NAME</translation>
    </message>
    <message>
        <source>Value of the extra variable</source>
        <translation>Wert der zusätzlichen Variablen</translation>
    </message>
    <message>
        <source>value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Give this value a name, or remove it.</source>
        <translation>Geben Sie diesem Wert einen Namen, oder entfernen Sie ihn.</translation>
    </message>
    <message>
        <source>The recipe has its own variable %1. Set it in its field, or with “Paste values”.</source>
        <translation>Das Rezept hat eine eigene Variable %1. Setzen Sie sie in ihrem Feld oder mit „Werte einfügen“.</translation>
    </message>
    <message>
        <source>%1 is in this list twice.</source>
        <translation>%1 steht zweimal in dieser Liste.</translation>
    </message>
</context>
<context>
    <name>jetwright::FactCards</name>
    <message>
        <source>GPU generation</source>
        <translation>GPU-Generation</translation>
    </message>
</context>
<context>
    <name>jetwright::FieldRow</name>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>%1 zurücksetzen</translation>
    </message>
    <message>
        <source>Back to %1</source>
        <translation>Zurück auf %1</translation>
    </message>
    <message>
        <source>Read as %1.</source>
        <translation>Gelesen als %1.</translation>
    </message>
</context>
<context>
    <name>jetwright::FinishPage</name>
    <message>
        <source>Files that came back to this computer</source>
        <translation>Dateien, die auf diesen Computer geholt wurden</translation>
    </message>
    <message>
        <source>Fetch the results again…</source>
        <translation>Ergebnisse erneut holen…</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Install on the board</source>
        <translation>Auf dem Board installieren</translation>
    </message>
    <message>
        <source>It is not installed yet</source>
        <translation>Es ist noch nicht installiert</translation>
    </message>
    <message>
        <source>“%1”, on %2.</source>
        <translation>„%1“, auf %2.</translation>
    </message>
    <message>
        <source>It is installed, but the result is faulty</source>
        <translation>Es ist installiert, aber das Ergebnis ist fehlerhaft</translation>
    </message>
    <message>
        <source>“%1” took %2 on %3.</source>
        <translation>„%1“ hat auf %3 %2 gedauert.</translation>
    </message>
    <message>
        <source>“%1” took %2 on %3. What came back matches its checksum on the board.</source>
        <translation>„%1“ hat auf %3 %2 gedauert. Das Ergebnis passt zu seiner Prüfsumme auf dem Board.</translation>
    </message>
    <message>
        <source>It is ready to use</source>
        <translation>Es ist einsatzbereit</translation>
    </message>
    <message>
        <source>It is installed</source>
        <translation>Es ist installiert</translation>
    </message>
    <message>
        <source>Your build is finished</source>
        <translation>Ihr Build ist fertig</translation>
    </message>
    <message>
        <source>The wheel is damaged or mislabelled.</source>
        <translation>Das Wheel ist beschädigt oder falsch gekennzeichnet.</translation>
    </message>
    <message>
        <source>It was like this on the board, so fetching it again does not help. The log shows how it was packed.</source>
        <translation>Es kam schon so vom Board, daher hilft erneutes Holen nicht. Das Log zeigt, wie es gepackt wurde.</translation>
    </message>
    <message>
        <source>Show the log</source>
        <translation>Log zeigen</translation>
    </message>
    <message>
        <source>Install anyway…</source>
        <translation>Trotzdem installieren…</translation>
    </message>
    <message>
        <source>Choose another folder…</source>
        <translation>Anderen Ordner wählen…</translation>
    </message>
    <message>
        <source>Waiting for the board</source>
        <translation>Warten auf das Board</translation>
    </message>
    <message>
        <source>It cannot be reached just now. Nothing is lost, and Jetwright keeps trying.</source>
        <translation>Es ist gerade nicht erreichbar. Nichts geht verloren, und Jetwright versucht es weiter.</translation>
    </message>
    <message>
        <source>Fetching the results from the board…</source>
        <translation>Ergebnisse werden vom Board geholt…</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>It does its work on the board, so no file came back.</source>
        <translation>Es arbeitet auf dem Board, daher wurde keine Datei geholt.</translation>
    </message>
    <message>
        <source>Save the results in</source>
        <translation>Ergebnisse speichern in</translation>
    </message>
</context>
<context>
    <name>jetwright::FirmwarePage</name>
    <message>
        <source>Check the board&apos;s firmware first</source>
        <translation>Zuerst die Firmware des Boards prüfen</translation>
    </message>
    <message>
        <source>The module has boot firmware of its own, which writing a card or stick does not change. If it is older than version %1, JetPack %2 shows only a black screen. Many kits were shipped that way.</source>
        <translation>Das Modul hat eine eigene Boot-Firmware, die das Schreiben einer Karte oder eines Sticks nicht ändert. Ist sie älter als Version %1, zeigt JetPack %2 nur einen schwarzen Bildschirm. Viele Kits wurden so ausgeliefert.</translation>
    </message>
    <message>
        <source>Go on without checking</source>
        <translation>Ohne Prüfung fortfahren</translation>
    </message>
    <message>
        <source>Find the version in one of these ways</source>
        <translation>So finden Sie die Version</translation>
    </message>
    <message>
        <source>With a monitor and keyboard: power the board on and keep pressing Esc. The version is near the top of the menu. No card is needed.</source>
        <translation>Mit Monitor und Tastatur: Schalten Sie das Board ein und drücken Sie wiederholt Esc. Die Version steht oben im Menü. Eine Karte ist nicht nötig.</translation>
    </message>
    <message>
        <source>If the board already runs Linux, this prints it as “Current version”:</source>
        <translation>Läuft auf dem Board schon Linux, zeigt dieser Befehl sie als „Current version“:</translation>
    </message>
    <message>
        <source>With a 3.3 V serial adapter on the debug pins: connect here and power the board on. Jetwright reads the version as it starts.</source>
        <translation>Mit einem seriellen 3,3-V-Adapter an den Debug-Pins: Verbinden Sie sich hier und schalten Sie das Board ein. Jetwright liest die Version beim Start.</translation>
    </message>
    <message>
        <source>Firmware version</source>
        <translation>Firmware-Version</translation>
    </message>
    <message>
        <source>Such as 36.4.3 or 4.1-33958178</source>
        <translation>Etwa 36.4.3 oder 4.1-33958178</translation>
    </message>
    <message>
        <source>This firmware is new enough.</source>
        <translation>Diese Firmware ist neu genug.</translation>
    </message>
    <message>
        <source>This firmware is too old. The next steps update it with a JetPack %1 card, which you can reuse afterwards. Flashing in recovery mode would do it all in one go.</source>
        <translation>Diese Firmware ist zu alt. Die nächsten Schritte aktualisieren sie mit einer Karte mit JetPack %1, die Sie danach wiederverwenden können. Flashen im Recovery-Modus würde alles auf einmal erledigen.</translation>
    </message>
    <message>
        <source>This firmware is too old. Go back and flash in recovery mode.</source>
        <translation>Diese Firmware ist zu alt. Gehen Sie zurück und flashen Sie im Recovery-Modus.</translation>
    </message>
    <message>
        <source>Trying does no harm. If the board stays dark, come back here.</source>
        <translation>Ein Versuch schadet nicht. Bleibt das Board dunkel, kommen Sie hierher zurück.</translation>
    </message>
    <message>
        <source>Update the firmware</source>
        <translation>Firmware aktualisieren</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Enter the version, or go on without checking.</source>
        <translation>Geben Sie die Version ein, oder fahren Sie ohne Prüfung fort.</translation>
    </message>
</context>
<context>
    <name>jetwright::FirstBootHelper</name>
    <message>
        <source>The password is empty or cannot be typed.</source>
        <translation>Das Passwort ist leer oder lässt sich nicht eintippen.</translation>
    </message>
    <message>
        <source>Use up to 128 letters without accents, digits, spaces and signs.</source>
        <translation>Verwenden Sie bis zu 128 Buchstaben (ohne Umlaute, ß und Akzente), Ziffern, Leer- und Sonderzeichen.</translation>
    </message>
    <message>
        <source>“%1” is not a time zone.</source>
        <translation>„%1“ ist keine Zeitzone.</translation>
    </message>
    <message>
        <source>Choose one from the list, such as Europe/Berlin.</source>
        <translation>Wählen Sie eine aus der Liste, etwa Europe/Berlin.</translation>
    </message>
</context>
<context>
    <name>jetwright::FixDialog</name>
    <message>
        <source>The new values</source>
        <translation>Die neuen Werte</translation>
    </message>
</context>
<context>
    <name>jetwright::FormView</name>
    <message>
        <source>There is nothing that you need to set.</source>
        <translation>Sie müssen nichts einstellen.</translation>
    </message>
    <message>
        <source>Expert settings</source>
        <translation>Experteneinstellungen</translation>
    </message>
    <message>
        <source>Extra variables</source>
        <translation>Zusätzliche Variablen</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
</context>
<context>
    <name>jetwright::GraphView</name>
    <message>
        <source>Graphs</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Time shown in the graphs</source>
        <translation>Zeitraum der Diagramme</translation>
    </message>
    <message>
        <source>Drag across a graph to zoom in. Click one to see that moment in the log.</source>
        <translation>Ziehen zoomt in ein Diagramm, ein Klick zeigt den Zeitpunkt im Log.</translation>
    </message>
    <message>
        <source>Whole time</source>
        <translation>Gesamte Zeit</translation>
    </message>
    <message>
        <source>Last hour</source>
        <translation>Letzte Stunde</translation>
    </message>
    <message>
        <source>Last 10 minutes</source>
        <translation>Letzte 10 Minuten</translation>
    </message>
    <message>
        <source>Left and Right read out a moment, Enter shows it in the log, and + and - zoom.</source>
        <translation>Links und Rechts lesen einen Zeitpunkt ab, Enter zeigt ihn im Log, + und - zoomen.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Zoomed in</source>
        <translation>Ausschnitt</translation>
    </message>
</context>
<context>
    <name>jetwright::GraphsAndLog</name>
    <message>
        <source>Show the log</source>
        <translation>Log zeigen</translation>
    </message>
    <message>
        <source>Show the graphs</source>
        <translation>Diagramme zeigen</translation>
    </message>
</context>
<context>
    <name>jetwright::HelpCard</name>
    <message>
        <source>Let this PC help compile</source>
        <translation>Diesen PC beim Kompilieren helfen lassen</translation>
    </message>
    <message>
        <source>Use a compiler from a folder</source>
        <translation>Compiler aus einem Ordner verwenden</translation>
    </message>
    <message>
        <source>Folder of the cross compiler</source>
        <translation>Ordner des Cross-Compilers</translation>
    </message>
    <message>
        <source>The folder that holds bin/aarch64-linux-gnu-g++</source>
        <translation>Der Ordner, der bin/aarch64-linux-gnu-g++ enthält</translation>
    </message>
    <message>
        <source>Sharing the work shortens C and C++ builds. Keep Jetwright open for that; if this PC sleeps, the board carries on alone.</source>
        <translation>Geteilte Arbeit verkürzt C- und C++-Builds. Lassen Sie Jetwright dafür geöffnet; schläft dieser PC, macht das Board allein weiter.</translation>
    </message>
    <message>
        <source>Let the board %1 help compile</source>
        <translation>Das Board %1 beim Kompilieren helfen lassen</translation>
    </message>
    <message>
        <source>Looking for matching compilers…</source>
        <translation>Passende Compiler werden gesucht…</translation>
    </message>
    <message>
        <source>You can start anyway. The board then builds alone.</source>
        <translation>Sie können trotzdem starten. Das Board baut dann allein.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Install now…</source>
        <translation>Jetzt installieren…</translation>
    </message>
</context>
<context>
    <name>jetwright::HelpDialog</name>
    <message>
        <source>Search the log</source>
        <translation>Im Log suchen</translation>
    </message>
    <message>
        <source>Show only the lines that match</source>
        <translation>Nur Zeilen mit Treffern zeigen</translation>
    </message>
    <message>
        <source>Go to the next error</source>
        <translation>Zum nächsten Fehler</translation>
    </message>
    <message>
        <source>Save the log</source>
        <translation>Log speichern</translation>
    </message>
    <message>
        <source>Quit. Builds keep running.</source>
        <translation>Beenden. Builds laufen weiter.</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>Choose “Build software” on Home to start. With no Jetson at hand, the practice board takes you through every step. To ask someone about a build, open it and choose “Save debug bundle”.</source>
        <translation>Wählen Sie zum Einstieg „Software bauen“ auf der Startseite. Ist kein Jetson zur Hand, führt Sie das Übungsboard durch jeden Schritt. Um jemanden zu einem Build zu fragen, öffnen Sie den Build und wählen Sie „Debug-Paket speichern“.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Looking for the manual…</source>
        <translation>Handbuch wird gesucht…</translation>
    </message>
    <message>
        <source>Open the manual</source>
        <translation>Handbuch öffnen</translation>
    </message>
    <message>
        <source>About Jetwright</source>
        <translation>Über Jetwright</translation>
    </message>
    <message>
        <source>Version %1, with Qt %2. Free software under the MIT licence.</source>
        <translation>Version %1, mit Qt %2. Freie Software unter der MIT-Lizenz.</translation>
    </message>
    <message>
        <source>The manual is not installed.</source>
        <translation>Das Handbuch ist nicht installiert.</translation>
    </message>
</context>
<context>
    <name>jetwright::HomePage</name>
    <message>
        <source>No builds yet</source>
        <translation>Noch keine Builds</translation>
    </message>
    <message>
        <source>Choose “Build software” to start one. With no Jetson at hand, the practice board takes you through every step.</source>
        <translation>Wählen Sie „Software bauen“, um einen zu starten. Ist kein Jetson zur Hand, führt Sie das Übungsboard durch jeden Schritt.</translation>
    </message>
    <message>
        <source>Builds software on your Jetson and brings the result home.</source>
        <translation>Baut Software auf Ihrem Jetson und holt das Ergebnis zu Ihnen.</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Einstellungen…</translation>
    </message>
    <message>
        <source>Help and About…</source>
        <translation>Hilfe und Info…</translation>
    </message>
    <message>
        <source>Build software</source>
        <translation>Software bauen</translation>
    </message>
    <message>
        <source>YOLO, PyTorch, TensorFlow and more, made for your board</source>
        <translation>YOLO, PyTorch, TensorFlow und mehr, passend für Ihr Board</translation>
    </message>
    <message>
        <source>Set up a new board</source>
        <translation>Neues Board einrichten</translation>
    </message>
    <message>
        <source>From a blank card to a board that you can reach</source>
        <translation>Von der leeren Karte zum erreichbaren Board</translation>
    </message>
    <message>
        <source>Open a debug bundle</source>
        <translation>Debug-Paket öffnen</translation>
    </message>
    <message>
        <source>Look at the logs and graphs that someone sent you</source>
        <translation>Logs und Diagramme ansehen, die Ihnen jemand geschickt hat</translation>
    </message>
    <message>
        <source>Serial console</source>
        <translation>Serielle Konsole</translation>
    </message>
    <message>
        <source>Use a board over a cable, with no network or monitor</source>
        <translation>Ein Board per Kabel bedienen, ohne Netzwerk und Monitor</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>Install or export what you have built before</source>
        <translation>Bereits Gebautes installieren oder exportieren</translation>
    </message>
    <message>
        <source>Explain an error</source>
        <translation>Fehler erklären</translation>
    </message>
    <message>
        <source>Paste a message, and learn its cause and cure</source>
        <translation>Meldung einfügen, Ursache und Abhilfe erfahren</translation>
    </message>
    <message>
        <source>Debug bundles (*.zip);;All files (*)</source>
        <translation>Debug-Pakete (*.zip);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>What would you like to do?</source>
        <translation>Was möchten Sie tun?</translation>
    </message>
    <message>
        <source>Your list of boards cannot be read</source>
        <translation>Die Liste Ihrer Boards lässt sich nicht lesen</translation>
    </message>
    <message>
        <source>Some builds cannot be read</source>
        <translation>Einige Builds sind nicht lesbar</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 wird geöffnet…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>jetwright::InstallCard</name>
    <message>
        <source>Finish without installing</source>
        <translation>Ohne Installation abschließen</translation>
    </message>
    <message>
        <source>Show the log</source>
        <translation>Log zeigen</translation>
    </message>
    <message>
        <source>What the check printed</source>
        <translation>Ausgabe der Prüfung</translation>
    </message>
    <message>
        <source>It could not be installed</source>
        <translation>Es konnte nicht installiert werden</translation>
    </message>
    <message>
        <source>Installing…</source>
        <translation>Wird installiert…</translation>
    </message>
    <message>
        <source>One step is left: install it</source>
        <translation>Ein Schritt fehlt noch: die Installation</translation>
    </message>
    <message>
        <source>Jetwright installs it on %1, then checks that it works and whether it uses the GPU.</source>
        <translation>Jetwright installiert es auf %1 und prüft dann, ob es funktioniert und ob es die GPU nutzt.</translation>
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
        <translation>„%1“ installieren</translation>
    </message>
    <message>
        <source>It was built for: %1. Tick the boards that should get it. One that it does not fit is left untouched.</source>
        <translation>Gebaut für: %1. Haken Sie die Boards an, die es erhalten sollen. Ein Board, zu dem es nicht passt, bleibt unverändert.</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>Installieren</translation>
    </message>
    <message>
        <source>Also install the recipe&apos;s apt packages where they are missing</source>
        <translation>Auch fehlende apt-Pakete des Rezepts installieren</translation>
    </message>
    <message>
        <source>Where it was built</source>
        <translation>Hier wurde es gebaut</translation>
    </message>
    <message>
        <source>No board is saved yet.</source>
        <translation>Es ist noch kein Board gespeichert.</translation>
    </message>
    <message>
        <source>Connect to one under “Build software”, and it will be listed here.</source>
        <translation>Verbinden Sie sich unter „Software bauen“ mit einem, dann erscheint es hier.</translation>
    </message>
    <message numerus="yes">
        <source>Install on %n boards</source>
        <translation>
            <numerusform>Auf %n Board installieren</numerusform>
            <numerusform>Auf %n Boards installieren</numerusform>
        </translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Close while it is being installed?</source>
        <translation>Während der Installation schließen?</translation>
    </message>
    <message>
        <source>Boards that have all the files carry on, and are listed on Home. The others are left as they were.</source>
        <translation>Boards, die alle Dateien haben, machen weiter und stehen auf der Startseite. Die anderen bleiben, wie sie waren.</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>Trotzdem schließen</translation>
    </message>
</context>
<context>
    <name>jetwright::InstallerPage</name>
    <message>
        <source>Install from the stick</source>
        <translation>Vom Stick installieren</translation>
    </message>
    <message>
        <source>Do these on the board, and tick each one off. Never cut the power while an update runs.</source>
        <translation>Erledigen Sie dies am Board und haken Sie jeden Schritt ab. Trennen Sie nie den Strom, während eine Aktualisierung läuft.</translation>
    </message>
    <message>
        <source>Connect everything while the power is off</source>
        <translation>Alles anschließen, solange der Strom aus ist</translation>
    </message>
    <message>
        <source>The board needs the stick, a monitor, a keyboard, and the NVMe drive or microSD card that is to hold the system. The stick itself only installs it.</source>
        <translation>Das Board braucht den Stick, einen Monitor, eine Tastatur und das NVMe-Laufwerk oder die microSD-Karte für das System. Der Stick selbst installiert es nur.</translation>
    </message>
    <message>
        <source>Start the board from the stick</source>
        <translation>Das Board vom Stick starten</translation>
    </message>
    <message>
        <source>Power it on and keep pressing Esc. Choose Boot Manager, and there the USB stick.</source>
        <translation>Schalten Sie es ein und drücken Sie wiederholt Esc. Wählen Sie „Boot Manager“ und dort den USB-Stick.</translation>
    </message>
    <message>
        <source>If it offers to update the firmware, press Y at once</source>
        <translation>Bietet es ein Firmware-Update an, sofort Y drücken</translation>
    </message>
    <message>
        <source>It waits for only 30 seconds, and the new system does not work well without the update. The board may restart twice. If it then misses the stick, choose it in Boot Manager again.</source>
        <translation>Es wartet nur 30 Sekunden, und ohne das Update läuft das neue System nicht richtig. Das Board startet womöglich zweimal neu. Übergeht es danach den Stick, wählen Sie ihn wieder im „Boot Manager“.</translation>
    </message>
    <message>
        <source>Choose the entry that installs, and the drive</source>
        <translation>Den Eintrag zum Installieren und das Laufwerk wählen</translation>
    </message>
    <message>
        <source>All files on that drive will be lost. Once the installer has ended, take the stick out and restart.</source>
        <translation>Alle Dateien auf diesem Laufwerk gehen verloren. Ist die Installation beendet, ziehen Sie den Stick ab und starten neu.</translation>
    </message>
    <message>
        <source>Answer the first-boot questions on the monitor</source>
        <translation>Die Fragen des ersten Starts am Monitor beantworten</translation>
    </message>
    <message>
        <source>They show NVIDIA&apos;s licence and make your account. Then connect the board&apos;s USB-C port to this computer, so that Jetwright can find it.</source>
        <translation>Sie zeigen NVIDIAs Lizenz und legen Ihr Konto an. Verbinden Sie danach den USB-C-Anschluss des Boards mit diesem Computer, damit Jetwright es findet.</translation>
    </message>
</context>
<context>
    <name>jetwright::JobBanners</name>
    <message>
        <source>The next step needs a machine that is out of reach. It carries on when that is back.</source>
        <translation>Der nächste Schritt braucht einen Rechner, der nicht erreichbar ist. Es geht weiter, sobald er zurück ist.</translation>
    </message>
    <message>
        <source>%1 is out of reach. Nothing is lost.</source>
        <translation>%1 ist nicht erreichbar. Nichts geht verloren.</translation>
    </message>
    <message>
        <source>The board is out of reach. Nothing is lost.</source>
        <translation>Das Board ist nicht erreichbar. Nichts geht verloren.</translation>
    </message>
    <message>
        <source>The board is out of reach. The build does not need this connection.</source>
        <translation>Das Board ist nicht erreichbar. Der Build braucht diese Verbindung nicht.</translation>
    </message>
    <message>
        <source>Next (%1 more)</source>
        <translation>Weiter (noch %1)</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>The board has a new address…</source>
        <translation>Das Board hat eine neue Adresse…</translation>
    </message>
    <message>
        <source>Bringing the results to this computer</source>
        <translation>Ergebnisse werden auf diesen Computer geholt</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %2 von %3</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Stop waiting</source>
        <translation>Nicht mehr warten</translation>
    </message>
    <message>
        <source>If this is cut off, it carries on later.</source>
        <translation>Nach einer Unterbrechung geht es später weiter.</translation>
    </message>
    <message>
        <source>Build on the board</source>
        <translation>Auf dem Board bauen</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>%1 Next try in %2.</source>
        <translation>%1 Nächster Versuch in %2.</translation>
    </message>
    <message>
        <source>%1 Trying again now.</source>
        <translation>%1 Neuer Versuch läuft.</translation>
    </message>
    <message>
        <source>Try now</source>
        <translation>Jetzt versuchen</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Change values and resume</source>
        <translation>Werte ändern und fortsetzen</translation>
    </message>
    <message>
        <source>Resuming keeps the finished stages and all that was compiled.</source>
        <translation>Beim Fortsetzen bleiben fertige Phasen und alles Kompilierte erhalten.</translation>
    </message>
    <message>
        <source>The build was interrupted, most likely by a restart or a power cut.</source>
        <translation>Der Build wurde unterbrochen, wahrscheinlich durch einen Neustart oder Stromausfall.</translation>
    </message>
    <message>
        <source>The build was cancelled.</source>
        <translation>Der Build wurde abgebrochen.</translation>
    </message>
    <message>
        <source>The build is waiting for your password.</source>
        <translation>Der Build wartet auf Ihr Passwort.</translation>
    </message>
    <message>
        <source>Its next stage changes the board&apos;s system, which takes sudo.</source>
        <translation>Die nächste Phase ändert das System des Boards und braucht dafür sudo.</translation>
    </message>
    <message>
        <source>Enter password</source>
        <translation>Passwort eingeben</translation>
    </message>
    <message>
        <source>The wheel is damaged or mislabelled.</source>
        <translation>Das Wheel ist beschädigt oder falsch gekennzeichnet.</translation>
    </message>
    <message>
        <source>The build succeeded, and its results are safe on the board.</source>
        <translation>Der Build war erfolgreich, und seine Ergebnisse liegen sicher auf dem Board.</translation>
    </message>
    <message>
        <source>Choose another folder…</source>
        <translation>Anderen Ordner wählen…</translation>
    </message>
    <message>
        <source>Fetch again</source>
        <translation>Erneut holen</translation>
    </message>
</context>
<context>
    <name>jetwright::JobForm</name>
    <message>
        <source>It is not compiled, so it has no build settings.</source>
        <translation>Es wird nicht kompiliert und hat daher keine Build-Einstellungen.</translation>
    </message>
    <message>
        <source>Build it from source instead</source>
        <translation>Stattdessen aus dem Quelltext bauen</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Teile</translation>
    </message>
</context>
<context>
    <name>jetwright::JobWatcher</name>
    <message>
        <source>Ending the build</source>
        <translation>Build wird beendet</translation>
    </message>
    <message>
        <source>Connecting to the board</source>
        <translation>Verbindung zum Board wird hergestellt</translation>
    </message>
    <message>
        <source>Looking for the board at %1</source>
        <translation>Board wird unter %1 gesucht</translation>
    </message>
    <message>
        <source>Fetching the results was stopped.</source>
        <translation>Das Holen der Ergebnisse wurde angehalten.</translation>
    </message>
    <message>
        <source>They are safe on the board. Fetching again carries on where it stopped.</source>
        <translation>Sie liegen sicher auf dem Board. Erneutes Holen macht an derselben Stelle weiter.</translation>
    </message>
</context>
<context>
    <name>jetwright::KitPage</name>
    <message>
        <source>Which board do you have?</source>
        <translation>Welches Board haben Sie?</translation>
    </message>
    <message>
        <source>JetPack is NVIDIA&apos;s Linux system for it. If in doubt, keep the one that is selected.</source>
        <translation>JetPack ist das Linux-System von NVIDIA dafür. Behalten Sie im Zweifel die Vorauswahl.</translation>
    </message>
    <message>
        <source>Kit</source>
        <translation>Kit</translation>
    </message>
    <message>
        <source>JetPack</source>
        <translation>JetPack</translation>
    </message>
    <message>
        <source>My card is already written</source>
        <translation>Karte ist schon geschrieben</translation>
    </message>
    <message>
        <source>Skips to the first boot. It also suits a board that came with its system.</source>
        <translation>Springt zum ersten Start. Das passt auch für ein Board, das mit fertigem System geliefert wurde.</translation>
    </message>
    <message>
        <source>Read it again</source>
        <translation>Erneut lesen</translation>
    </message>
    <message>
        <source>Jetson Linux %1, by card</source>
        <translation>Jetson Linux %1, per Karte</translation>
    </message>
    <message>
        <source>Jetson Linux %1, by card or in recovery mode</source>
        <translation>Jetson Linux %1, per Karte oder im Recovery-Modus</translation>
    </message>
    <message>
        <source>Jetson Linux %1, by USB stick or in recovery mode</source>
        <translation>Jetson Linux %1, per USB-Stick oder im Recovery-Modus</translation>
    </message>
    <message>
        <source>Jetson Linux %1, in recovery mode</source>
        <translation>Jetson Linux %1, im Recovery-Modus</translation>
    </message>
    <message>
        <source>JetPack %1</source>
        <translation>JetPack %1</translation>
    </message>
    <message>
        <source>My own file</source>
        <translation>Eigene Datei</translation>
    </message>
    <message>
        <source>An image that is on this computer already</source>
        <translation>Ein Image, das schon auf diesem Computer liegt</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
</context>
<context>
    <name>jetwright::LibraryPage</name>
    <message>
        <source>Export all for pip…</source>
        <translation>Alle für pip exportieren…</translation>
    </message>
    <message>
        <source>Show older entries</source>
        <translation>Ältere Einträge zeigen</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>Build once, install anywhere that it fits.</source>
        <translation>Einmal bauen, überall installieren, wo es passt.</translation>
    </message>
    <message>
        <source>It takes %1 on this computer. Entries stay when you delete a build or its output folder.</source>
        <translation>Sie belegt %1 auf diesem Computer. Einträge bleiben erhalten, wenn Sie einen Build oder seinen Ausgabeordner löschen.</translation>
    </message>
    <message>
        <source>The library is empty</source>
        <translation>Die Bibliothek ist leer</translation>
    </message>
    <message>
        <source>Build software</source>
        <translation>Software bauen</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Entfernen…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Install…</source>
        <translation>Installieren…</translation>
    </message>
    <message>
        <source>Removing…</source>
        <translation>Wird entfernt…</translation>
    </message>
    <message>
        <source>Remove “%1” from the library?</source>
        <translation>„%1“ aus der Bibliothek entfernen?</translation>
    </message>
    <message>
        <source>The library&apos;s copy is deleted. What is installed on boards, exported or in your output folder stays.</source>
        <translation>Die Kopie in der Bibliothek wird gelöscht. Was auf Boards installiert oder exportiert ist oder in Ihrem Ausgabeordner liegt, bleibt erhalten.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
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
        <translation>Arbeitsspeicher</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatur</translation>
    </message>
    <message>
        <source>Disk</source>
        <translation>Datenträger</translation>
    </message>
    <message>
        <source>Load at this moment</source>
        <translation>Aktuelle Auslastung</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 °C, slowed down</source>
        <translation>%1 °C, gedrosselt</translation>
    </message>
    <message>
        <source>%1 °C</source>
        <translation>%1 °C</translation>
    </message>
    <message>
        <source>%1 free</source>
        <translation>%1 frei</translation>
    </message>
</context>
<context>
    <name>jetwright::LogPanel</name>
    <message>
        <source>Match case</source>
        <translation>Groß/klein beachten</translation>
    </message>
    <message>
        <source>Only matches</source>
        <translation>Nur Treffer</translation>
    </message>
    <message>
        <source>Search the log</source>
        <translation>Im Log suchen</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Next error</source>
        <translation>Nächster Fehler</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Voriger Treffer</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Nächster Treffer</translation>
    </message>
    <message>
        <source>Previous match (Shift+F3)</source>
        <translation>Voriger Treffer (Umschalt+F3)</translation>
    </message>
    <message>
        <source>Next match (F3)</source>
        <translation>Nächster Treffer (F3)</translation>
    </message>
    <message>
        <source>Go to the next line that reports an error (F8)</source>
        <translation>Zur nächsten Zeile, die einen Fehler meldet (F8)</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Folgen</translation>
    </message>
    <message>
        <source>Keep the newest lines in sight (End)</source>
        <translation>Die neuesten Zeilen im Blick behalten (Ende)</translation>
    </message>
    <message>
        <source>Show only the lines that hold the search text (Ctrl+L)</source>
        <translation>Nur die Zeilen zeigen, die den Suchtext enthalten (Strg+L)</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>Umbruch</translation>
    </message>
    <message>
        <source>Break long lines to fit the window</source>
        <translation>Lange Zeilen passend zum Fenster umbrechen</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Save the log</source>
        <translation>Log speichern</translation>
    </message>
    <message>
        <source>Save the log to a file (Ctrl+S)</source>
        <translation>Das Log in einer Datei speichern (Strg+S)</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Alles auswählen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Save the log…</source>
        <translation>Log speichern…</translation>
    </message>
    <message>
        <source>Previous error</source>
        <translation>Voriger Fehler</translation>
    </message>
    <message>
        <source>Stop searching</source>
        <translation>Suche beenden</translation>
    </message>
    <message>
        <source>Reading the log (%1%)</source>
        <translation>Log wird gelesen (%1 %)</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>Last %L1 of %L2</source>
        <translation>Letzte %L1 von %L2</translation>
    </message>
    <message>
        <source>Lines: %L1</source>
        <translation>Zeilen: %L1</translation>
    </message>
    <message>
        <source>Error %L1 of %L2</source>
        <translation>Fehler %L1 von %L2</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>No errors found</source>
        <translation>Keine Fehler gefunden</translation>
    </message>
    <message>
        <source>No matches</source>
        <translation>Keine Treffer</translation>
    </message>
    <message>
        <source>Nothing was copied</source>
        <translation>Nichts wurde kopiert</translation>
    </message>
    <message>
        <source>Logs (*.log);;All files (*)</source>
        <translation>Logs (*.log);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Speichert…</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>The log was not saved</source>
        <translation>Das Log wurde nicht gespeichert</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
</context>
<context>
    <name>jetwright::LogView</name>
    <message>
        <source>Build log</source>
        <translation>Build-Log</translation>
    </message>
    <message>
        <source>Up and Down read line by line. F8 finds the next error, and Ctrl+F searches.</source>
        <translation>Mit Pfeil auf und ab lesen Sie zeilenweise. F8 findet den nächsten Fehler, Strg+F sucht.</translation>
    </message>
</context>
<context>
    <name>jetwright::MainWindow</name>
    <message>
        <source>On %1, after %2.</source>
        <translation>Auf %1, nach %2.</translation>
    </message>
    <message>
        <source>It stopped at: %1</source>
        <translation>Angehalten bei: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>A build is using this PC&apos;s internet</source>
        <translation>Ein Build nutzt das Internet dieses PCs</translation>
    </message>
    <message>
        <source>It keeps running if you close Jetwright, but it cannot download anything until you open Jetwright again. If a download fails meanwhile, you can resume the build.</source>
        <translation>Er läuft weiter, wenn Sie Jetwright schließen, kann aber nichts herunterladen, bis Sie Jetwright wieder öffnen. Scheitert inzwischen ein Download, können Sie den Build fortsetzen.</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>Trotzdem schließen</translation>
    </message>
</context>
<context>
    <name>jetwright::MendingDialog</name>
    <message>
        <source>Fix these and start?</source>
        <translation>Beheben und starten?</translation>
    </message>
    <message>
        <source>Fix and start</source>
        <translation>Beheben und starten</translation>
    </message>
    <message>
        <source>Check again, and start the build</source>
        <translation>Erneut prüfen und den Build starten</translation>
    </message>
    <message>
        <source>If the fixes change the plan, nothing starts until you have seen it.</source>
        <translation>Ändern die Korrekturen den Plan, startet nichts, bevor Sie ihn gesehen haben.</translation>
    </message>
    <message>
        <source>You are asked for a password once at most. Each change to the board is recorded, and you can undo it separately.</source>
        <translation>Sie werden höchstens einmal nach einem Passwort gefragt. Jede Änderung am Board wird festgehalten und lässt sich einzeln rückgängig machen.</translation>
    </message>
</context>
<context>
    <name>jetwright::MethodPage</name>
    <message>
        <source>Write a card</source>
        <translation>Karte schreiben</translation>
    </message>
    <message>
        <source>The easy way. You need a microSD card and a card reader.</source>
        <translation>Der einfache Weg. Sie brauchen eine microSD-Karte und einen Kartenleser.</translation>
    </message>
    <message>
        <source>Write an installer stick</source>
        <translation>Installationsstick schreiben</translation>
    </message>
    <message>
        <source>There is no card image. You need a 16 GB USB stick, a monitor and a keyboard.</source>
        <translation>Es gibt kein Karten-Image. Sie brauchen einen USB-Stick mit 16 GB, Monitor und Tastatur.</translation>
    </message>
    <message>
        <source>Flash in recovery mode</source>
        <translation>Im Recovery-Modus flashen</translation>
    </message>
    <message>
        <source>By USB cable from an Ubuntu PC, also to an SSD or eMMC. Updates the firmware too.</source>
        <translation>Per USB-Kabel von einem Ubuntu-PC, auch auf SSD oder eMMC. Aktualisiert auch die Firmware.</translation>
    </message>
    <message>
        <source>Image file</source>
        <translation>Image-Datei</translation>
    </message>
    <message>
        <source>An .img or .iso, plain or packed as .zip, .xz, .gz, .bz2 or .zst. There is no need to unpack it. It can also go on a USB stick or an SSD in a USB case.</source>
        <translation>Eine .img- oder .iso-Datei, ungepackt oder als .zip, .xz, .gz, .bz2 oder .zst. Entpacken ist nicht nötig. Sie lässt sich auch auf einen USB-Stick oder eine SSD im USB-Gehäuse schreiben.</translation>
    </message>
    <message>
        <source>What will be downloaded</source>
        <translation>Was heruntergeladen wird</translation>
    </message>
    <message>
        <source>These are several gigabytes. An interrupted download continues where it stopped, and finished ones are kept in %1.</source>
        <translation>Das sind mehrere Gigabyte. Ein unterbrochener Download wird an derselben Stelle fortgesetzt, und fertige bleiben in %1.</translation>
    </message>
    <message>
        <source>How should it get onto the board?</source>
        <translation>Wie soll es auf das Board kommen?</translation>
    </message>
    <message>
        <source>JetPack %1 for the %2</source>
        <translation>JetPack %1 für %2</translation>
    </message>
    <message>
        <source>This JetPack is offered as a card image only</source>
        <translation>Dieses JetPack gibt es nur als Karten-Image</translation>
    </message>
    <message>
        <source>Jetwright knows no card image of this JetPack for this kit</source>
        <translation>Jetwright kennt für dieses Kit kein Karten-Image dieses JetPack</translation>
    </message>
    <message>
        <source>Use the other method, or go back and choose another JetPack or your own file.</source>
        <translation>Nutzen Sie die andere Methode, oder gehen Sie zurück und wählen Sie ein anderes JetPack oder eine eigene Datei.</translation>
    </message>
    <message>
        <source>It is checked against a known checksum.</source>
        <translation>Die Datei wird mit einer bekannten Prüfsumme verglichen.</translation>
    </message>
    <message>
        <source>Unpinned: no checksum is known for it. Its hash is recorded at first use, and checked from then on.</source>
        <translation>Keine Prüfsumme bekannt. Der Hash wird bei der ersten Verwendung gespeichert und von da an geprüft.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Choose the image file first</source>
        <translation>Wählen Sie zuerst die Image-Datei</translation>
    </message>
</context>
<context>
    <name>jetwright::MonitorHeader</name>
    <message>
        <source>Stage %1 of %2: %3</source>
        <translation>Phase %1 von %2: %3</translation>
    </message>
    <message>
        <source>Ran for %1</source>
        <translation>Dauer: %1</translation>
    </message>
    <message>
        <source>Cancel build</source>
        <translation>Build abbrechen</translation>
    </message>
    <message>
        <source>Save debug bundle</source>
        <translation>Debug-Paket speichern</translation>
    </message>
    <message>
        <source>Pack the logs, graphs and facts about the board into one file, to ask for help</source>
        <translation>Packt Logs, Diagramme und Merkmale des Boards in eine Datei, mit der Sie um Hilfe bitten können</translation>
    </message>
    <message>
        <source>%1 for %2, built on %3</source>
        <translation>%1 für %2, gebaut auf %3</translation>
    </message>
    <message>
        <source>%1 on the practice board</source>
        <translation>%1 auf dem Übungsboard</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>From a debug bundle  ·  %1</source>
        <translation>Aus einem Debug-Paket  ·  %1</translation>
    </message>
    <message>
        <source>%1% of the build</source>
        <translation>%1 % des Builds</translation>
    </message>
</context>
<context>
    <name>jetwright::MonitorView</name>
    <message>
        <source>%1 (attempt %2)</source>
        <translation>%1 (Versuch %2)</translation>
    </message>
    <message>
        <source>The log will appear here.</source>
        <translation>Hier erscheint das Log.</translation>
    </message>
    <message>
        <source>This stage has not run.</source>
        <translation>Diese Phase ist nicht gelaufen.</translation>
    </message>
</context>
<context>
    <name>jetwright::PartRow</name>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 (version %2)</source>
        <translation>%1 (Version %2)</translation>
    </message>
    <message>
        <source>Where %1 comes from</source>
        <translation>Woher %1 kommt</translation>
    </message>
</context>
<context>
    <name>jetwright::PartsCard</name>
    <message>
        <source>Change the settings</source>
        <translation>Einstellungen ändern</translation>
    </message>
    <message>
        <source>What you get</source>
        <translation>Was Sie erhalten</translation>
    </message>
    <message>
        <source>%1 in all</source>
        <translation>%1 insgesamt</translation>
    </message>
</context>
<context>
    <name>jetwright::PathField</name>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
    </message>
</context>
<context>
    <name>jetwright::PortPicker</name>
    <message>
        <source>Serial port</source>
        <translation>Serieller Anschluss</translation>
    </message>
    <message>
        <source>Plug the board in, or type a path such as /dev/ttyACM0</source>
        <translation>Board anschließen oder einen Pfad wie /dev/ttyACM0 eingeben</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>jetwright::PythonCard</name>
    <message>
        <source>%1 (GPU)</source>
        <translation>%1 (GPU)</translation>
    </message>
    <message>
        <source>%1 (CPU only)</source>
        <translation>%1 (nur CPU)</translation>
    </message>
    <message>
        <source>Pythons</source>
        <translation>Pythons</translation>
    </message>
    <message>
        <source>Python %1 (%2): %3</source>
        <translation>Python %1 (%2): %3</translation>
    </message>
    <message>
        <source>None was found.</source>
        <translation>Es wurde keines gefunden.</translation>
    </message>
</context>
<context>
    <name>jetwright::RenameDialog</name>
    <message>
        <source>Rename this board</source>
        <translation>Dieses Board umbenennen</translation>
    </message>
    <message>
        <source>The name is for you, here and on the command line. The board&apos;s own host name stays.</source>
        <translation>Der Name ist für Sie, hier und auf der Kommandozeile. Der Hostname des Boards bleibt unverändert.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
</context>
<context>
    <name>jetwright::ReviewPage</name>
    <message>
        <source>Start the build</source>
        <translation>Build starten</translation>
    </message>
    <message>
        <source>Build and install</source>
        <translation>Bauen und installieren</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>Installieren</translation>
    </message>
    <message>
        <source>Each step and its commands</source>
        <translation>Jeder Schritt und seine Befehle</translation>
    </message>
    <message>
        <source>All that runs as administrator</source>
        <translation>Alles, was als Administrator läuft</translation>
    </message>
    <message>
        <source>Folder for the results</source>
        <translation>Ordner für die Ergebnisse</translation>
    </message>
    <message>
        <source>Start when the board is free (this PC may be off by then)</source>
        <translation>Starten, sobald das Board frei ist (dieser PC darf dann aus sein)</translation>
    </message>
    <message>
        <source>Export as a script…</source>
        <translation>Als Skript exportieren…</translation>
    </message>
    <message>
        <source>What will run</source>
        <translation>Was ausgeführt wird</translation>
    </message>
    <message>
        <source>Folder on this computer for the results</source>
        <translation>Ordner auf diesem Computer für die Ergebnisse</translation>
    </message>
    <message>
        <source>Review before you start</source>
        <translation>Vor dem Start prüfen</translation>
    </message>
    <message>
        <source>Go back to correct this.</source>
        <translation>Gehen Sie zurück, um das zu korrigieren.</translation>
    </message>
    <message>
        <source>The board is busy with: %1</source>
        <translation>Das Board ist beschäftigt mit: %1</translation>
    </message>
    <message>
        <source>%1, on %2. Nothing has run yet.</source>
        <translation>%1, auf %2. Noch wurde nichts ausgeführt.</translation>
    </message>
    <message>
        <source>Some steps need administrator rights. If that takes a password, you are asked once, at the start.</source>
        <translation>Einige Schritte brauchen Administratorrechte. Ist dafür ein Passwort nötig, werden Sie einmal zu Beginn gefragt.</translation>
    </message>
    <message>
        <source>It cannot start until the problems above are solved.</source>
        <translation>Der Start ist erst möglich, wenn die Probleme oben gelöst sind.</translation>
    </message>
    <message>
        <source>Checking the board…</source>
        <translation>Board wird geprüft…</translation>
    </message>
    <message>
        <source>Fix these and start</source>
        <translation>Beheben und starten</translation>
    </message>
    <message>
        <source>You see the fixes before anything is changed.</source>
        <translation>Sie sehen die Korrekturen, bevor etwas geändert wird.</translation>
    </message>
    <message>
        <source>Run these commands</source>
        <translation>Diese Befehle ausführen</translation>
    </message>
    <message>
        <source>Export as a script</source>
        <translation>Als Skript exportieren</translation>
    </message>
    <message>
        <source>Shell scripts (*.sh)</source>
        <translation>Shell-Skripte (*.sh)</translation>
    </message>
    <message>
        <source>Saved the script as %1.</source>
        <translation>Das Skript wurde als %1 gespeichert.</translation>
    </message>
    <message>
        <source>Copy it to the board and run it with bash. It holds no secrets.</source>
        <translation>Kopieren Sie es auf das Board und führen Sie es mit bash aus. Es enthält keine Geheimnisse.</translation>
    </message>
</context>
<context>
    <name>jetwright::SavedBoardPage</name>
    <message>
        <source>Build software</source>
        <translation>Software bauen</translation>
    </message>
    <message>
        <source>Check this board</source>
        <translation>Board prüfen</translation>
    </message>
    <message>
        <source>Terminal</source>
        <translation>Terminal</translation>
    </message>
    <message>
        <source>Serial console</source>
        <translation>Serielle Konsole</translation>
    </message>
    <message>
        <source>Changes…</source>
        <translation>Änderungen…</translation>
    </message>
    <message>
        <source>Save debug bundle</source>
        <translation>Debug-Paket speichern</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Forget…</source>
        <translation>Vergessen…</translation>
    </message>
    <message>
        <source>Connecting to %1…</source>
        <translation>Verbindung zu %1 wird hergestellt…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Below is what was last known of it.</source>
        <translation>Unten steht der zuletzt bekannte Stand.</translation>
    </message>
    <message>
        <source>Not connected.</source>
        <translation>Nicht verbunden.</translation>
    </message>
    <message>
        <source>It has a new address…</source>
        <translation>Es hat eine neue Adresse…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Forget %1?</source>
        <translation>%1 vergessen?</translation>
    </message>
    <message>
        <source>It leaves your list of boards. Its builds stay, and nothing on the board changes.</source>
        <translation>Es verschwindet aus der Liste Ihrer Boards. Seine Builds bleiben, und auf dem Board ändert sich nichts.</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Vergessen</translation>
    </message>
</context>
<context>
    <name>jetwright::ScriptView</name>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
</context>
<context>
    <name>jetwright::SearchDialog</name>
    <message>
        <source>Find my board</source>
        <translation>Mein Board finden</translation>
    </message>
    <message>
        <source>Use this board</source>
        <translation>Dieses Board nutzen</translation>
    </message>
    <message>
        <source>What was found</source>
        <translation>Was gefunden wurde</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>Erneut suchen</translation>
    </message>
    <message>
        <source>If you do not see your board:</source>
        <translation>Wenn Sie Ihr Board nicht sehen:</translation>
    </message>
    <message>
        <source>Log in over a serial cable…</source>
        <translation>Seriell anmelden…</translation>
    </message>
    <message>
        <source>Looking on USB, serial ports and the network…</source>
        <translation>Suche an USB, seriellen Anschlüssen und im Netzwerk…</translation>
    </message>
    <message>
        <source>This takes a few seconds. You can choose a board as soon as it shows.</source>
        <translation>Das dauert einige Sekunden. Sie können ein Board wählen, sobald es erscheint.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>The search was stopped.</source>
        <translation>Die Suche wurde angehalten.</translation>
    </message>
    <message>
        <source>No board was found.</source>
        <translation>Es wurde kein Board gefunden.</translation>
    </message>
    <message>
        <source>Choose your board.</source>
        <translation>Wählen Sie Ihr Board.</translation>
    </message>
    <message>
        <source>None of these looks like a Jetson, but one may be.</source>
        <translation>Keines dieser Geräte sieht wie ein Jetson aus, aber eines könnte einer sein.</translation>
    </message>
    <message>
        <source>Log in there…</source>
        <translation>Dort anmelden…</translation>
    </message>
</context>
<context>
    <name>jetwright::SerialLink</name>
    <message>
        <source>Your account may not use %1.</source>
        <translation>Ihr Konto darf %1 nicht verwenden.</translation>
    </message>
    <message>
        <source>Join the group %1 with “sudo usermod -aG %1 $USER”. It takes effect once you have logged out and in again.</source>
        <translation>Treten Sie der Gruppe %1 mit „sudo usermod -aG %1 $USER“ bei. Das wirkt, sobald Sie sich ab- und wieder angemeldet haben.</translation>
    </message>
    <message>
        <source>%1 is busy: another program has it open.</source>
        <translation>%1 ist belegt: Ein anderes Programm hat den Anschluss geöffnet.</translation>
    </message>
    <message>
        <source>Close screen, minicom or the like; “sudo fuser -v %1” names the program. If you have just plugged the board in, wait ten seconds for ModemManager to let go.</source>
        <translation>Schließen Sie screen, minicom oder Ähnliches; „sudo fuser -v %1“ nennt das Programm. Wenn Sie das Board gerade angeschlossen haben, warten Sie zehn Sekunden, bis ModemManager es freigibt.</translation>
    </message>
    <message>
        <source>Jetson on a USB cable</source>
        <translation>Jetson am USB-Kabel</translation>
    </message>
    <message>
        <source>Jetson debug port</source>
        <translation>Debug-Anschluss des Jetson</translation>
    </message>
    <message>
        <source>USB serial adapter %1</source>
        <translation>USB-Seriell-Adapter %1</translation>
    </message>
    <message>
        <source>This computer&apos;s own port</source>
        <translation>Eigener Anschluss dieses Computers</translation>
    </message>
    <message>
        <source>Other USB device</source>
        <translation>Anderes USB-Gerät</translation>
    </message>
    <message>
        <source>No serial port is chosen.</source>
        <translation>Es ist kein serieller Anschluss gewählt.</translation>
    </message>
    <message>
        <source>Connect the board with a USB cable that carries data, and give it a minute to start.</source>
        <translation>Verbinden Sie das Board mit einem USB-Datenkabel und geben Sie ihm eine Minute zum Starten.</translation>
    </message>
    <message>
        <source>There is no serial port %1.</source>
        <translation>Es gibt keinen seriellen Anschluss %1.</translation>
    </message>
    <message>
        <source>Check the cable. A Jetson&apos;s USB port appears only once Linux has started.</source>
        <translation>Prüfen Sie das Kabel. Der USB-Anschluss eines Jetson erscheint erst, wenn Linux gestartet ist.</translation>
    </message>
    <message>
        <source>Name a port such as /dev/ttyACM0 or /dev/ttyUSB0.</source>
        <translation>Nennen Sie einen Anschluss wie /dev/ttyACM0 oder /dev/ttyUSB0.</translation>
    </message>
    <message>
        <source>%1 is not a serial port.</source>
        <translation>%1 ist kein serieller Anschluss.</translation>
    </message>
    <message>
        <source>%1 cannot be opened as a serial port: %2.</source>
        <translation>%1 lässt sich nicht als serieller Anschluss öffnen: %2.</translation>
    </message>
</context>
<context>
    <name>jetwright::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Same as the system: %1</source>
        <translation>Wie das System: %1</translation>
    </message>
    <message>
        <source>%1 (machine-translated)</source>
        <translation>%1 (maschinell übersetzt)</translation>
    </message>
    <message>
        <source>Every language but English is machine-translated and may have mistakes. The command line follows this choice too. Build logs stay as they are.</source>
        <translation>Alle Sprachen außer Englisch sind maschinell übersetzt und können Fehler enthalten. Die Wahl gilt auch für die Befehlszeile. Build-Logs bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
</context>
<context>
    <name>jetwright::SetupPage</name>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>jetwright::SetupPath</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Kit</source>
        <translation>Kit</translation>
    </message>
    <message>
        <source>Flashing is under way</source>
        <translation>Das Flashen läuft</translation>
    </message>
    <message>
        <source>If it is interrupted, the board will not start until you have flashed it again.</source>
        <translation>Wird es unterbrochen, startet das Board erst wieder, wenn Sie es erneut geflasht haben.</translation>
    </message>
    <message>
        <source>Leave anyway</source>
        <translation>Trotzdem verlassen</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Firmware</source>
        <translation>Firmware</translation>
    </message>
    <message>
        <source>Update card</source>
        <translation>Update-Karte</translation>
    </message>
    <message>
        <source>Write it</source>
        <translation>Karte schreiben</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Aktualisieren</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Konto</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Lizenz</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Laufwerk</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>Schreiben</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>Installieren</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
</context>
<context>
    <name>jetwright::SshForm</name>
    <message>
        <source>Install my key on this board, to log in without a password</source>
        <translation>Meinen Schlüssel installieren, für die Anmeldung ohne Passwort</translation>
    </message>
    <message>
        <source>Remember this board (never its password)</source>
        <translation>Dieses Board merken (nie das Passwort)</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Weitere Optionen</translation>
    </message>
    <message>
        <source>Key file</source>
        <translation>Schlüsseldatei</translation>
    </message>
    <message>
        <source>Your SSH agent and usual keys</source>
        <translation>Ihr SSH-Agent und die üblichen Schlüssel</translation>
    </message>
    <message>
        <source>Known-hosts file</source>
        <translation>Known-Hosts-Datei</translation>
    </message>
    <message>
        <source>Known boards</source>
        <translation>Bekannte Boards</translation>
    </message>
    <message>
        <source>Forget this board</source>
        <translation>Dieses Board vergessen</translation>
    </message>
    <message>
        <source>Such as jetson.local or 192.168.1.40</source>
        <translation>Etwa jetson.local oder 192.168.1.40</translation>
    </message>
    <message>
        <source>The one that you chose when you set up the board</source>
        <translation>Wie beim Einrichten des Boards gewählt</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>I don&apos;t know the address</source>
        <translation>Ich kenne die Adresse nicht</translation>
    </message>
    <message>
        <source>User name</source>
        <translation>Benutzername</translation>
    </message>
    <message>
        <source>None yet. A Jetson that is switched on and plugged in by USB appears here, as do boards that you have used and the hosts in your SSH config.</source>
        <translation>Noch keine. Hier erscheinen ein eingeschalteter Jetson an USB, bereits verwendete Boards und die Hosts aus Ihrer SSH-Konfiguration.</translation>
    </message>
    <message>
        <source>Type the board&apos;s name or IP address.</source>
        <translation>Geben Sie den Namen oder die IP-Adresse des Boards ein.</translation>
    </message>
    <message>
        <source>If you have neither, press “I don&apos;t know the address”.</source>
        <translation>Kennen Sie beides nicht, klicken Sie auf „Ich kenne die Adresse nicht“.</translation>
    </message>
    <message>
        <source>Type your user name on the board below.</source>
        <translation>Geben Sie unten Ihren Benutzernamen auf dem Board ein.</translation>
    </message>
</context>
<context>
    <name>jetwright::StageList</name>
    <message>
        <source>Time: %1</source>
        <translation>Dauer: %1</translation>
    </message>
    <message>
        <source>%1 · peak %2</source>
        <translation>%1 · max. %2</translation>
    </message>
    <message>
        <source>Most RAM in use on the board: %1</source>
        <translation>Höchste RAM-Belegung auf dem Board: %1</translation>
    </message>
    <message>
        <source>Most swap in use: %1</source>
        <translation>Höchste Swap-Belegung: %1</translation>
    </message>
    <message>
        <source>All parts</source>
        <translation>Alle Teile</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Phasen</translation>
    </message>
    <message>
        <source>All stages</source>
        <translation>Alle Phasen</translation>
    </message>
    <message>
        <source>%1 (attempt %2)</source>
        <translation>%1 (Versuch %2)</translation>
    </message>
</context>
<context>
    <name>jetwright::StartPage</name>
    <message>
        <source>Start the board</source>
        <translation>Das Board starten</translation>
    </message>
    <message>
        <source>Put the card in while the power is off, then plug the power in.</source>
        <translation>Stecken Sie die Karte ein, solange der Strom aus ist, und schließen Sie ihn dann an.</translation>
    </message>
    <message>
        <source>If it has not shown up after ten minutes, connect its USB port to this computer. Guest networks often hide their devices from each other, and a mistyped Wi-Fi password goes unnoticed until now.</source>
        <translation>Ist es nach zehn Minuten nicht da, verbinden Sie seinen USB-Anschluss mit diesem Computer. Gastnetze verbergen ihre Geräte oft voreinander, und ein vertipptes WLAN-Passwort fällt erst jetzt auf.</translation>
    </message>
    <message>
        <source>Write another card</source>
        <translation>Weitere Karte schreiben</translation>
    </message>
    <message>
        <source>Skip: I know the address</source>
        <translation>Überspringen: Adresse bekannt</translation>
    </message>
    <message>
        <source>The board needs your Wi-Fi, an Ethernet cable, or a USB cable to this computer. It is saved on Home as “%1”, so you can also come back to it later.</source>
        <translation>Das Board braucht Ihr WLAN, ein Ethernet-Kabel oder ein USB-Kabel zu diesem Computer. Es ist auf der Startseite als „%1“ gespeichert, Sie können also auch später darauf zurückkommen.</translation>
    </message>
    <message>
        <source>Waiting for %1</source>
        <translation>Warten auf %1</translation>
    </message>
    <message>
        <source>The first start takes a few minutes.</source>
        <translation>Der erste Start dauert einige Minuten.</translation>
    </message>
    <message>
        <source>%1 has started.</source>
        <translation>%1 ist gestartet.</translation>
    </message>
    <message>
        <source>It answers at %1, with the key that is on its card.</source>
        <translation>Es antwortet unter %1, mit dem Schlüssel von seiner Karte.</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
</context>
<context>
    <name>jetwright::StatusLine</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>jetwright::StepBar</name>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Still to come</source>
        <translation>Steht noch aus</translation>
    </message>
    <message>
        <source>Current step</source>
        <translation>Aktueller Schritt</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
</context>
<context>
    <name>jetwright::TerminalView</name>
    <message>
        <source>Terminal</source>
        <translation>Terminal</translation>
    </message>
    <message>
        <source>Every key goes to the board. Ctrl+Tab leaves the terminal.</source>
        <translation>Jede Taste geht an das Board. Strg+Tab verlässt das Terminal.</translation>
    </message>
    <message>
        <source>Copy	Ctrl+Shift+C</source>
        <translation>Kopieren	Strg+Umschalt+C</translation>
    </message>
    <message>
        <source>Paste	Ctrl+Shift+V</source>
        <translation>Einfügen	Strg+Umschalt+V</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Alles auswählen</translation>
    </message>
</context>
<context>
    <name>jetwright::TerminalWindow</name>
    <message>
        <source>Ctrl+Shift+C copies, and Ctrl+Shift+V pastes.</source>
        <translation>Strg+Umschalt+C kopiert, Strg+Umschalt+V fügt ein.</translation>
    </message>
    <message>
        <source>Connecting to %1…</source>
        <translation>Verbindung zu %1 wird hergestellt…</translation>
    </message>
    <message>
        <source>The shell has ended.</source>
        <translation>Die Shell wurde beendet.</translation>
    </message>
    <message>
        <source>Connect again</source>
        <translation>Erneut verbinden</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>This shell has the stage&apos;s variables. To run the stage again here, type: bash -e &quot;$JW_STAGE&quot;</source>
        <translation>Diese Shell hat die Variablen der Phase. Um die Phase hier erneut auszuführen, geben Sie ein: bash -e &quot;$JW_STAGE&quot;</translation>
    </message>
</context>
<context>
    <name>jetwright::UpdatePage</name>
    <message>
        <source>Update the firmware</source>
        <translation>Firmware aktualisieren</translation>
    </message>
    <message>
        <source>Do these on the board, and tick each one off. Never cut the power while an update runs.</source>
        <translation>Erledigen Sie dies am Board und haken Sie jeden Schritt ab. Trennen Sie nie den Strom, während eine Aktualisierung läuft.</translation>
    </message>
    <message>
        <source>Start the board from the JetPack %1 card</source>
        <translation>Board von der Karte mit JetPack %1 starten</translation>
    </message>
    <message>
        <source>Answer its first-boot questions, connect it to the internet and log in. Then give it five minutes to schedule the first update.</source>
        <translation>Beantworten Sie die Fragen der Ersteinrichtung, verbinden Sie es mit dem Internet und melden Sie sich an. Geben Sie ihm dann fünf Minuten, um die erste Aktualisierung einzuplanen.</translation>
    </message>
    <message>
        <source>Restart it</source>
        <translation>Neu starten</translation>
    </message>
    <message>
        <source>The first update runs while it starts.</source>
        <translation>Die erste Aktualisierung läuft während des Starts.</translation>
    </message>
    <message>
        <source>Check the version</source>
        <translation>Version prüfen</translation>
    </message>
    <message>
        <source>“Current version” must now be %1. If it is not, wait five minutes and restart again.</source>
        <translation>„Current version“ muss jetzt %1 sein. Falls nicht, warten Sie fünf Minuten und starten Sie erneut.</translation>
    </message>
    <message>
        <source>Install the updater, and restart again</source>
        <translation>Updater installieren und erneut neu starten</translation>
    </message>
    <message>
        <source>The second update runs while it starts.</source>
        <translation>Die zweite Aktualisierung läuft während des Starts.</translation>
    </message>
    <message>
        <source>Once the update has ended, power off and take the card out</source>
        <translation>Nach der Aktualisierung ausschalten und die Karte entnehmen</translation>
    </message>
    <message>
        <source>The board then hangs while starting. That is as it should be: the old card no longer fits the new firmware. Put the card back in this computer.</source>
        <translation>Das Board bleibt danach beim Start hängen. Das ist richtig so: Die alte Karte passt nicht mehr zur neuen Firmware. Stecken Sie die Karte wieder in diesen Computer.</translation>
    </message>
</context>
<context>
    <name>jetwright::ValueTools</name>
    <message>
        <source>Paste values…</source>
        <translation>Werte einfügen…</translation>
    </message>
    <message>
        <source>Load from a file…</source>
        <translation>Aus Datei laden…</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>Reset all</source>
        <translation>Alle zurücksetzen</translation>
    </message>
    <message>
        <source>All values are back at their defaults.</source>
        <translation>Alle Werte stehen wieder auf ihrer Vorgabe.</translation>
    </message>
    <message>
        <source>Paste values</source>
        <translation>Werte einfügen</translation>
    </message>
    <message>
        <source>Paste “export” lines, a .env file or part of a Makefile. Only the names and values are read; nothing is run.</source>
        <translation>Fügen Sie „export“-Zeilen, eine .env-Datei oder einen Teil eines Makefiles ein. Nur Namen und Werte werden gelesen; nichts wird ausgeführt.</translation>
    </message>
    <message>
        <source>Use these values</source>
        <translation>Diese Werte verwenden</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>The pasted text</source>
        <translation>Der eingefügte Text</translation>
    </message>
    <message>
        <source>Load values</source>
        <translation>Werte laden</translation>
    </message>
    <message>
        <source>%1 was skipped. Set it in that part&apos;s form, without the part&apos;s name.</source>
        <translation>%1 wurde übersprungen. Setzen Sie den Wert im Formular des betreffenden Teils, ohne dessen Namen.</translation>
    </message>
    <message>
        <source>More notes like these: %1.</source>
        <translation>Weitere Hinweise dieser Art: %1.</translation>
    </message>
    <message>
        <source>Took one value.</source>
        <translation>Ein Wert übernommen.</translation>
    </message>
    <message>
        <source>Took %1 values.</source>
        <translation>%1 Werte übernommen.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig machen</translation>
    </message>
    <message>
        <source>Save these values as a preset…</source>
        <translation>Diese Werte als Vorlage speichern…</translation>
    </message>
    <message>
        <source>Delete a preset</source>
        <translation>Vorlage löschen</translation>
    </message>
    <message>
        <source>Deleted the preset “%1”.</source>
        <translation>Die Vorlage „%1“ wurde gelöscht.</translation>
    </message>
    <message>
        <source>Loaded the preset “%1”.</source>
        <translation>Die Vorlage „%1“ wurde geladen.</translation>
    </message>
    <message>
        <source>Save a preset</source>
        <translation>Vorlage speichern</translation>
    </message>
    <message>
        <source>A preset keeps the values that you changed, but no secrets.</source>
        <translation>Eine Vorlage speichert die geänderten Werte, aber keine Geheimnisse.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Name of the preset</source>
        <translation>Name der Vorlage</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>This replaces the preset of the same name.</source>
        <translation>Dies ersetzt die gleichnamige Vorlage.</translation>
    </message>
    <message>
        <source>Saved the preset “%1”.</source>
        <translation>Die Vorlage „%1“ wurde gespeichert.</translation>
    </message>
</context>
<context>
    <name>jetwright::Wizard</name>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Board</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Configure</source>
        <translation>Konfigurieren</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Bauen</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Abschluss</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>jetwright::WizardPage</name>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
</context>
<context>
    <name>jetwright::WritePage</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Progress of the current step</source>
        <translation>Fortschritt des aktuellen Schritts</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>%1 wird geschrieben</translation>
    </message>
    <message>
        <source>To %1 (%2). Leave it plugged in, and keep this computer awake.</source>
        <translation>Auf %1 (%2). Lassen Sie es eingesteckt und diesen Computer wach.</translation>
    </message>
    <message>
        <source>Your desktop may ask for your password now.</source>
        <translation>Ihr Desktop fragt jetzt vielleicht nach Ihrem Passwort.</translation>
    </message>
    <message>
        <source>The stick is ready</source>
        <translation>Der Stick ist fertig</translation>
    </message>
    <message>
        <source>The card is ready</source>
        <translation>Die Karte ist fertig</translation>
    </message>
    <message>
        <source>The stick is not ready</source>
        <translation>Der Stick ist nicht fertig</translation>
    </message>
    <message>
        <source>The card is not ready</source>
        <translation>Die Karte ist nicht fertig</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>The card was written as it came, with no account, key or Wi-Fi.</source>
        <translation>Die Karte wurde unverändert geschrieben, ohne Konto, Schlüssel und WLAN.</translation>
    </message>
    <message>
        <source>The board will ask its questions at the first boot, which is the next step.</source>
        <translation>Das Board stellt seine Fragen beim ersten Start, dem nächsten Schritt.</translation>
    </message>
    <message>
        <source>The board could not be saved, so the first connection will ask about its key.</source>
        <translation>Das Board ließ sich nicht speichern, daher fragt die erste Verbindung nach seinem Schlüssel.</translation>
    </message>
    <message>
        <source>Written and verified</source>
        <translation>Geschrieben und geprüft</translation>
    </message>
    <message>
        <source>If your desktop has opened the stick, eject it there. The next page says what to do on the board.</source>
        <translation>Hat Ihr Desktop den Stick geöffnet, werfen Sie ihn dort aus. Die nächste Seite sagt, was auf dem Board zu tun ist.</translation>
    </message>
    <message>
        <source>If your desktop has opened the card, eject it there. Then put it in the board while the power is off.</source>
        <translation>Hat Ihr Desktop die Karte geöffnet, werfen Sie sie dort aus. Stecken Sie sie dann in das ausgeschaltete Board.</translation>
    </message>
    <message>
        <source>After the first boot, restart the board once: it may finish a firmware update.</source>
        <translation>Starten Sie das Board nach dem ersten Start einmal neu: Es schließt dabei vielleicht eine Firmware-Aktualisierung ab.</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>The drive was not changed.</source>
        <translation>Das Laufwerk wurde nicht verändert.</translation>
    </message>
    <message>
        <source>The drive is partly written. It will not boot until it is written again.</source>
        <translation>Das Laufwerk ist teilweise beschrieben. Es startet erst, wenn es neu geschrieben wurde.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>To use another drive, go back.</source>
        <translation>Für ein anderes Laufwerk gehen Sie zurück.</translation>
    </message>
</context>
<context>
    <name>job</name>
    <message>
        <source>The work folder %1 is not on the board just now.</source>
        <translation>Der Arbeitsordner %1 ist gerade nicht auf dem Board.</translation>
    </message>
    <message>
        <source>If it is on an SSD or a USB drive, mount that. If you have removed it, delete the job on this computer alone.</source>
        <translation>Wenn er auf einer SSD oder einem USB-Laufwerk liegt, hängen Sie dieses ein. Wenn Sie ihn entfernt haben, löschen Sie den Job nur auf diesem Computer.</translation>
    </message>
    <message>
        <source>The board&apos;s disk is full.</source>
        <translation>Der Datenträger des Boards ist voll.</translation>
    </message>
    <message>
        <source>Free some space on the board or delete an old build, then try again.</source>
        <translation>Schaffen Sie Platz auf dem Board oder löschen Sie einen alten Build, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The board may be very busy or short of memory. Try again in a moment.</source>
        <translation>Das Board ist vielleicht stark ausgelastet oder hat zu wenig Arbeitsspeicher. Versuchen Sie es gleich noch einmal.</translation>
    </message>
    <message>
        <source>The board said: %1</source>
        <translation>Das Board meldet: %1</translation>
    </message>
    <message>
        <source>Check that your user on the board may write to the work folder, then try again.</source>
        <translation>Prüfen Sie, ob Ihr Benutzer auf dem Board in den Arbeitsordner schreiben darf, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The folder %1 could not be made.</source>
        <translation>Der Ordner %1 konnte nicht angelegt werden.</translation>
    </message>
    <message>
        <source>The work folder %1 is on a disk that is mounted with “noexec”, so no program can run from it.</source>
        <translation>Der Arbeitsordner %1 liegt auf einem Datenträger, der mit „noexec“ eingehängt ist. Von dort kann kein Programm laufen.</translation>
    </message>
    <message>
        <source>Choose another work folder, or mount that disk with “exec”.</source>
        <translation>Wählen Sie einen anderen Arbeitsordner, oder hängen Sie den Datenträger mit „exec“ ein.</translation>
    </message>
    <message>
        <source>The job&apos;s state could not be read.</source>
        <translation>Der Status des Jobs konnte nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Some of the job&apos;s processes have not ended.</source>
        <translation>Einige Prozesse des Jobs laufen noch.</translation>
    </message>
    <message>
        <source>Not all of %1 could be deleted.</source>
        <translation>%1 konnte nicht vollständig gelöscht werden.</translation>
    </message>
    <message>
        <source>A root step left those files. On the board, run: %1</source>
        <translation>Diese Dateien stammen von einem root-Schritt. Führen Sie auf dem Board aus: %1</translation>
    </message>
    <message>
        <source>The job %1 is running.</source>
        <translation>Der Job %1 läuft.</translation>
    </message>
    <message>
        <source>Wait for it to end, or cancel it first.</source>
        <translation>Warten Sie, bis er endet, oder brechen Sie ihn zuerst ab.</translation>
    </message>
    <message>
        <source>The board&apos;s work folder is not known.</source>
        <translation>Der Arbeitsordner des Boards ist unbekannt.</translation>
    </message>
    <message>
        <source>Connect to the board again, or name a work folder.</source>
        <translation>Verbinden Sie sich erneut mit dem Board, oder nennen Sie einen Arbeitsordner.</translation>
    </message>
    <message>
        <source>Starting the job on %1</source>
        <translation>Job wird auf %1 gestartet</translation>
    </message>
    <message>
        <source>The job %1 is still running and has no result yet.</source>
        <translation>Der Job %1 läuft noch und hat noch kein Ergebnis.</translation>
    </message>
    <message>
        <source>Follow it to the end; its results are then fetched.</source>
        <translation>Verfolgen Sie ihn bis zum Ende; dann werden seine Ergebnisse geholt.</translation>
    </message>
    <message>
        <source>The job %1 was given new values, but has not been built with them.</source>
        <translation>Der Job %1 hat neue Werte bekommen, wurde aber noch nicht damit gebaut.</translation>
    </message>
    <message>
        <source>Resume it.</source>
        <translation>Setzen Sie ihn fort.</translation>
    </message>
    <message>
        <source>The job %1 has no result. Its state is: %2.</source>
        <translation>Der Job %1 hat kein Ergebnis. Status: %2.</translation>
    </message>
    <message>
        <source>Look at its log, then resume it.</source>
        <translation>Sehen Sie in sein Log und setzen Sie ihn dann fort.</translation>
    </message>
    <message>
        <source>The board cannot be reached just now. Trying again.</source>
        <translation>Das Board ist gerade nicht erreichbar. Neuer Versuch läuft.</translation>
    </message>
    <message>
        <source>The result was not added to the library. %1</source>
        <translation>Das Ergebnis wurde nicht in die Bibliothek aufgenommen. %1</translation>
    </message>
    <message>
        <source>Some steps need root, but %1 cannot use sudo on this board. It said: %2</source>
        <translation>Einige Schritte brauchen root, aber %1 darf sudo auf diesem Board nicht nutzen. Die Meldung: %2</translation>
    </message>
    <message>
        <source>Log in as a user who may use sudo, or ask the administrator to do those steps.</source>
        <translation>Melden Sie sich als Benutzer mit sudo-Rechten an, oder bitten Sie den Administrator um diese Schritte.</translation>
    </message>
    <message>
        <source>The job could not be started.</source>
        <translation>Der Job konnte nicht gestartet werden.</translation>
    </message>
    <message>
        <source>%1 on this computer</source>
        <translation>%1 auf diesem Computer</translation>
    </message>
    <message>
        <source>sudo did not accept the password, so nothing was started.</source>
        <translation>sudo hat das Passwort nicht akzeptiert, daher wurde nichts gestartet.</translation>
    </message>
    <message>
        <source>Some steps need root, and no sudo password was given.</source>
        <translation>Einige Schritte brauchen root, und es wurde kein sudo-Passwort angegeben.</translation>
    </message>
    <message>
        <source>Try again and enter the password that %1 logs in with.</source>
        <translation>Versuchen Sie es erneut, und geben Sie das Anmeldepasswort von %1 ein.</translation>
    </message>
    <message>
        <source>Getting native tools, and trying the container</source>
        <translation>Native Werkzeuge werden geholt, und der Container wird erprobt</translation>
    </message>
    <message>
        <source>Trying the container</source>
        <translation>Der Container wird erprobt</translation>
    </message>
    <message>
        <source>The folder %1 could not be packed: %2</source>
        <translation>Der Ordner %1 konnte nicht gepackt werden: %2</translation>
    </message>
    <message>
        <source>Check that you can read all of it, and that this computer&apos;s disk has room.</source>
        <translation>Prüfen Sie, ob Sie alles darin lesen dürfen und der Datenträger dieses Computers Platz hat.</translation>
    </message>
    <message>
        <source>Packing %1</source>
        <translation>%1 wird gepackt</translation>
    </message>
    <message>
        <source>Sending %1 (%2%)</source>
        <translation>%1 wird gesendet (%2 %)</translation>
    </message>
    <message>
        <source>%1 could not be stored on the board.</source>
        <translation>%1 konnte nicht auf dem Board gespeichert werden.</translation>
    </message>
</context>
<context>
    <name>library</name>
    <message>
        <source>Installed and checked on %1, %2.</source>
        <translation>Auf %1 installiert und geprüft, %2.</translation>
    </message>
    <message>
        <source>Installing or checking it failed on %1, %2.</source>
        <translation>Installation oder Prüfung auf %1 fehlgeschlagen, %2.</translation>
    </message>
    <message>
        <source>Installed and checked on %1 boards (latest: %2): %3.</source>
        <translation>Auf %1 Boards installiert und geprüft, zuletzt am %2: %3.</translation>
    </message>
    <message>
        <source>Installing or checking it failed on %1 boards (latest: %2): %3.</source>
        <translation>Installation oder Prüfung schlug auf %1 Boards fehl, zuletzt am %2: %3.</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <extracomment>A pattern for QLocale::toString.</extracomment>
        <translation>d. MMM yyyy, HH:mm</translation>
    </message>
    <message>
        <source>Its checksums matched. Not installed on a board yet.</source>
        <translation>Die Prüfsummen stimmten. Noch auf keinem Board installiert.</translation>
    </message>
    <message>
        <source>The secret in %1 is not kept.</source>
        <translation>Das Geheimnis in %1 wird nicht gespeichert.</translation>
    </message>
    <message>
        <source>%1, in a copy of %2</source>
        <translation>%1, in einer Kopie von %2</translation>
    </message>
    <message>
        <source>GPU code for compute capability %1</source>
        <translation>GPU-Code für Compute Capability %1</translation>
    </message>
    <message>
        <source>Entry %1, from the recipe %2 and the job %3.</source>
        <translation>Eintrag %1, aus dem Rezept %2 und dem Job %3.</translation>
    </message>
    <message>
        <source>Built on %1, %2, in %3.</source>
        <translation>Gebaut auf %1, %2, Dauer: %3.</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Board</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Quellen</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Prüfungen</translation>
    </message>
    <message>
        <source>Each result of a build is kept here, with a record of how it was made. You can then install it on other boards without building again, or export it for pip.</source>
        <translation>Jedes Ergebnis eines Builds wird hier aufbewahrt, mit Angaben zu seiner Entstehung. Sie können es dann ohne neuen Build auf anderen Boards installieren oder für pip exportieren.</translation>
    </message>
    <message>
        <source>The build wrote one of its secret values into %1.</source>
        <translation>Der Build hat einen seiner geheimen Werte in %1 geschrieben.</translation>
    </message>
    <message>
        <source>Change the recipe so that the secret stays out of the result, and build again.</source>
        <translation>Ändern Sie das Rezept so, dass das Geheimnis nicht ins Ergebnis gelangt, und bauen Sie neu.</translation>
    </message>
    <message>
        <source>Correct the recipe and build again.</source>
        <translation>Korrigieren Sie das Rezept und bauen Sie neu.</translation>
    </message>
    <message>
        <source>A different %1 is in the folder already, so the one from %2 went into %3. Give pip that folder to get this build.</source>
        <translation>Im Ordner liegt schon eine andere Datei %1, daher kam die aus %2 nach %3. Geben Sie pip diesen Ordner, um diesen Build zu erhalten.</translation>
    </message>
    <message>
        <source>%1 was left out. %2 %3</source>
        <translation>%1 wurde ausgelassen. %2 %3</translation>
    </message>
    <message>
        <source>The library has nothing to export.</source>
        <translation>Die Bibliothek enthält nichts zum Exportieren.</translation>
    </message>
    <message>
        <source>Build something first. Each result is kept in the library.</source>
        <translation>Bauen Sie zuerst etwas. Jedes Ergebnis wird in der Bibliothek aufbewahrt.</translation>
    </message>
    <message>
        <source>%1 is inside the library itself.</source>
        <translation>%1 liegt in der Bibliothek selbst.</translation>
    </message>
    <message>
        <source>Choose another folder.</source>
        <translation>Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>It was built for the processor %1, and this board has %2.</source>
        <translation>Es wurde für den Prozessor %1 gebaut, dieses Board hat aber %2.</translation>
    </message>
    <message>
        <source>It needs glibc %1, and this board has %2.</source>
        <translation>Es braucht glibc %1, und dieses Board hat %2.</translation>
    </message>
    <message>
        <source>It was built on a newer system, with glibc %1, and this board has %2.</source>
        <translation>Es wurde auf einem neueren System mit glibc %1 gebaut, dieses Board hat aber %2.</translation>
    </message>
    <message>
        <source>It needs CUDA %1, and this board has no CUDA.</source>
        <translation>Es braucht CUDA %1, dieses Board hat aber kein CUDA.</translation>
    </message>
    <message>
        <source>It was built for CUDA %1, and this board has CUDA %2.</source>
        <translation>Es wurde für CUDA %1 gebaut, dieses Board hat aber CUDA %2.</translation>
    </message>
    <message>
        <source>Its GPU code is for compute capability %1, and this board&apos;s is %2.</source>
        <translation>Sein GPU-Code ist für Compute Capability %1, dieses Board hat aber %2.</translation>
    </message>
    <message>
        <source>Its parts were built for different GPUs.</source>
        <translation>Seine Teile wurden für verschiedene GPUs gebaut.</translation>
    </message>
    <message>
        <source>It needs cuDNN %1, and this board has no cuDNN.</source>
        <translation>Es braucht cuDNN %1, dieses Board hat aber kein cuDNN.</translation>
    </message>
    <message>
        <source>It was built for cuDNN %1, and this board has cuDNN %2.</source>
        <translation>Es wurde für cuDNN %1 gebaut, dieses Board hat aber cuDNN %2.</translation>
    </message>
    <message>
        <source>It was built for %1 %2, which this board lacks.</source>
        <translation>Es wurde für %1 %2 gebaut, das diesem Board fehlt.</translation>
    </message>
    <message>
        <source>It was built for %1 %2, and this board has %3.</source>
        <translation>Es wurde für %1 %2 gebaut, und dieses Board hat %3.</translation>
    </message>
    <message>
        <source>It is for Python %1, and this board has no Python.</source>
        <translation>Es ist für Python %1, dieses Board hat aber kein Python.</translation>
    </message>
    <message>
        <source>It is for Python %1, and this board has Python %2.</source>
        <translation>Es ist für Python %1, dieses Board hat aber Python %2.</translation>
    </message>
    <message>
        <source>Build it on this board instead. That result is kept in the library too.</source>
        <translation>Bauen Sie es stattdessen auf diesem Board. Auch dieses Ergebnis wird in der Bibliothek aufbewahrt.</translation>
    </message>
    <message>
        <source>Install CUDA on the board with &quot;sudo apt install nvidia-jetpack&quot;, then try again.</source>
        <translation>Installieren Sie CUDA mit „sudo apt install nvidia-jetpack“ auf dem Board, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Build it on this board instead, or put JetPack %1 on the board.</source>
        <translation>Bauen Sie es stattdessen auf diesem Board, oder bringen Sie JetPack %1 auf das Board.</translation>
    </message>
    <message>
        <source>The library&apos;s copy of %1 is missing or damaged.</source>
        <translation>Die Kopie von %1 in der Bibliothek fehlt oder ist beschädigt.</translation>
    </message>
    <message>
        <source>Fetch the build&apos;s results again, which repairs it. If the build is gone, remove this entry and build again.</source>
        <translation>Holen Sie die Ergebnisse des Builds erneut, das repariert sie. Gibt es den Build nicht mehr, entfernen Sie diesen Eintrag und bauen Sie neu.</translation>
    </message>
    <message>
        <source>There is no entry &quot;%1&quot; in the library.</source>
        <translation>In der Bibliothek gibt es keinen Eintrag „%1“.</translation>
    </message>
    <message>
        <source>&quot;jetwright library&quot; lists them.</source>
        <translation>„jetwright library“ listet sie auf.</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 ist beschädigt.</translation>
    </message>
    <message>
        <source>Restore it from a backup, or remove the entry %1 from the library.</source>
        <translation>Stellen Sie die Datei aus einer Sicherung wieder her, oder entfernen Sie den Eintrag %1 aus der Bibliothek.</translation>
    </message>
    <message>
        <source>Several entries start with &quot;%1&quot;.</source>
        <translation>Mehrere Einträge beginnen mit „%1“.</translation>
    </message>
    <message>
        <source>Name one of them: %1</source>
        <translation>Nennen Sie einen davon: %1</translation>
    </message>
    <message>
        <source>%1 is not from a Jetwright export, so it is not replaced.</source>
        <translation>%1 stammt nicht aus einem Export von Jetwright und wird daher nicht ersetzt.</translation>
    </message>
    <message>
        <source>Choose another folder, or move that file away.</source>
        <translation>Wählen Sie einen anderen Ordner, oder verschieben Sie diese Datei.</translation>
    </message>
</context>
<context>
    <name>log</name>
    <message>
        <source>The selection holds %1, and at most %2 can be copied.</source>
        <translation>Die Auswahl umfasst %1, kopieren lassen sich höchstens %2.</translation>
    </message>
    <message>
        <source>Select less, or save a debug bundle, which holds the logs.</source>
        <translation>Wählen Sie weniger aus, oder speichern Sie ein Debug-Paket, das die Logs enthält.</translation>
    </message>
    <message>
        <source>At most %1 can be copied.</source>
        <translation>Es lassen sich höchstens %1 kopieren.</translation>
    </message>
    <message>
        <source>Select less, or save the log.</source>
        <translation>Wählen Sie weniger aus oder speichern Sie das Log.</translation>
    </message>
    <message>
        <source>under a minute left</source>
        <translation>noch unter einer Minute</translation>
    </message>
    <message>
        <source>about %1 min left</source>
        <translation>noch etwa %1 min</translation>
    </message>
    <message>
        <source>about %1 h left</source>
        <translation>noch etwa %1 h</translation>
    </message>
    <message>
        <source>about %1 h %2 min left</source>
        <translation>noch etwa %1 h %2 min</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1 of %2 steps</source>
        <translation>%1 von %2 Schritten</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
</context>
<context>
    <name>parts</name>
    <message>
        <source>The ready-made download may not work with a part that is built from source.</source>
        <translation>Der fertige Download passt vielleicht nicht zu einem Teil, der aus dem Quellcode gebaut wird.</translation>
    </message>
    <message>
        <source>It was made for that part&apos;s ready-made download. Take both from the same origin.</source>
        <translation>Er wurde für den fertigen Download jenes Teils erstellt. Wählen Sie für beide dieselbe Herkunft.</translation>
    </message>
    <message>
        <source>It cannot come from &quot;%1&quot; on this board with these values.</source>
        <translation>Auf diesem Board und mit diesen Werten ist die Herkunft „%1“ nicht möglich.</translation>
    </message>
    <message>
        <source>Choose another origin for it.</source>
        <translation>Wählen Sie dafür eine andere Herkunft.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>It is not a wheel, and the recipe %1 has no install steps.</source>
        <translation>Es ist kein Wheel, und das Rezept %1 hat keine Installationsschritte.</translation>
    </message>
    <message>
        <source>Export it, and copy its files to the board yourself.</source>
        <translation>Exportieren Sie es, und kopieren Sie die Dateien selbst auf das Board.</translation>
    </message>
    <message>
        <source>The recipe %1 installs more than the files that were fetched.</source>
        <translation>Das Rezept %1 installiert mehr als die geholten Dateien.</translation>
    </message>
    <message>
        <source>Build it on the board that is to have it, and install it from that build.</source>
        <translation>Bauen Sie es auf dem Board, das es erhalten soll, und installieren Sie es aus diesem Build.</translation>
    </message>
    <message>
        <source>Check the files that were sent</source>
        <translation>Gesendete Dateien prüfen</translation>
    </message>
    <message>
        <source>Recipes need each other in a circle: %1.</source>
        <translation>Rezepte brauchen einander im Kreis: %1.</translation>
    </message>
    <message>
        <source>Take one of them out of the &quot;needs&quot; of another.</source>
        <translation>Entfernen Sie eines davon aus „needs“ eines anderen.</translation>
    </message>
    <message>
        <source>%1 and %2 clash: both provide %3.</source>
        <translation>%1 und %2 stehen im Konflikt: Beide liefern %3.</translation>
    </message>
    <message>
        <source>One Python can hold only one of them. Use separate jobs.</source>
        <translation>Ein Python kann nur eines davon enthalten. Nutzen Sie getrennte Jobs.</translation>
    </message>
    <message>
        <source>%1 needs version %2.</source>
        <translation>%1 braucht Version %2.</translation>
    </message>
    <message>
        <source>With this board and these values, its version can be %1. Change a version, or use separate jobs.</source>
        <translation>Mit diesem Board und diesen Werten sind als Version möglich: %1. Ändern Sie eine Version oder nutzen Sie getrennte Jobs.</translation>
    </message>
    <message>
        <source>No version suits all the parts that need it.</source>
        <translation>Keine Version passt zu allen Teilen, die es brauchen.</translation>
    </message>
    <message>
        <source>The values name more than one Python: %1.</source>
        <translation>Die Werte nennen mehr als ein Python: %1.</translation>
    </message>
    <message>
        <source>The parts of a job share one. Name it once, or use separate jobs.</source>
        <translation>Die Teile eines Jobs nutzen dasselbe. Geben Sie es nur einmal an oder nutzen Sie getrennte Jobs.</translation>
    </message>
    <message>
        <source>The value of %1 is not used.</source>
        <translation>Der Wert von %1 wird nicht verwendet.</translation>
    </message>
    <message>
        <source>With the other values as they are, the job has no part %1.</source>
        <translation>Mit den übrigen Werten, wie sie jetzt sind, hat der Job keinen Teil %1.</translation>
    </message>
    <message>
        <source>already on the board</source>
        <translation>schon auf dem Board</translation>
    </message>
    <message>
        <source>from your library</source>
        <translation>aus Ihrer Bibliothek</translation>
    </message>
    <message>
        <source>ready-made download</source>
        <translation>fertiger Download</translation>
    </message>
    <message>
        <source>set up and checked</source>
        <translation>wird eingerichtet und geprüft</translation>
    </message>
    <message>
        <source>built from source</source>
        <translation>aus dem Quellcode gebaut</translation>
    </message>
    <message>
        <source>about %1 hours</source>
        <translation>etwa %1 Stunden</translation>
    </message>
    <message>
        <source>about %1 minutes</source>
        <translation>etwa %1 Minuten</translation>
    </message>
    <message>
        <source>a minute or so</source>
        <translation>etwa eine Minute</translation>
    </message>
    <message>
        <source>Make it available to the next parts</source>
        <translation>Für die nächsten Teile bereitstellen</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>Installieren</translation>
    </message>
    <message>
        <source>Make a Python environment for it</source>
        <translation>Eine Python-Umgebung dafür anlegen</translation>
    </message>
    <message>
        <source>Keep pip from replacing it</source>
        <translation>pip daran hindern, es zu ersetzen</translation>
    </message>
    <message>
        <source>Keep the former files, for undoing</source>
        <translation>Bisherige Dateien zum Rückgängigmachen aufbewahren</translation>
    </message>
    <message>
        <source>Remove what does not work</source>
        <translation>Entfernen, was nicht funktioniert</translation>
    </message>
</context>
<context>
    <name>proxy</name>
    <message>
        <source>Port %1 on the board is already in use.</source>
        <translation>Port %1 auf dem Board ist bereits belegt.</translation>
    </message>
    <message>
        <source>If another window shares this PC&apos;s internet with the build, all is well.</source>
        <translation>Wenn ein anderes Fenster das Internet dieses PCs mit dem Build teilt, ist alles in Ordnung.</translation>
    </message>
    <message>
        <source>The board would not open port %1 for this PC.</source>
        <translation>Das Board hat Port %1 für diesen PC nicht geöffnet.</translation>
    </message>
    <message>
        <source>Check that its /etc/ssh/sshd_config has no &quot;AllowTcpForwarding no&quot;.</source>
        <translation>Stellen Sie sicher, dass in seiner /etc/ssh/sshd_config nicht „AllowTcpForwarding no“ steht.</translation>
    </message>
    <message>
        <source>A build on this computer has its internet already.</source>
        <translation>Ein Build auf diesem Computer hat dessen Internet bereits.</translation>
    </message>
    <message>
        <source>Build it without sharing the internet.</source>
        <translation>Bauen Sie, ohne das Internet zu teilen.</translation>
    </message>
</context>
<context>
    <name>recipe</name>
    <message>
        <source>This job has no part &quot;%1&quot;.</source>
        <translation>Dieser Job hat keinen Teil „%1“.</translation>
    </message>
    <message>
        <source>The setting &quot;%1&quot; has no value.</source>
        <translation>Die Einstellung „%1“ hat keinen Wert.</translation>
    </message>
    <message>
        <source>Write it as NAME=VALUE, in quotes if it holds spaces.</source>
        <translation>Schreiben Sie NAME=WERT, bei Leerzeichen in Anführungszeichen.</translation>
    </message>
    <message>
        <source>This recipe has no variable %1. Did you mean %2?</source>
        <translation>Dieses Rezept hat keine Variable %1. Meinten Sie %2?</translation>
    </message>
    <message>
        <source>Correct the name. If you do want an extra variable, write +%1=VALUE.</source>
        <translation>Korrigieren Sie den Namen. Wenn Sie eine zusätzliche Variable wollen, schreiben Sie +%1=WERT.</translation>
    </message>
    <message>
        <source>Correct the name.</source>
        <translation>Korrigieren Sie den Namen.</translation>
    </message>
    <message>
        <source>Use another name.</source>
        <translation>Verwenden Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2.</source>
        <translation>%1 überschreitet die Grenze von %2.</translation>
    </message>
    <message>
        <source>Keep only the lines that set values.</source>
        <translation>Behalten Sie nur die Zeilen, die Werte setzen.</translation>
    </message>
    <message>
        <source>%1: this computer has no file or folder %2.</source>
        <translation>%1: Auf diesem Computer gibt es weder Datei noch Ordner %2.</translation>
    </message>
    <message>
        <source>Check the name and the folder.</source>
        <translation>Prüfen Sie den Namen und den Ordner.</translation>
    </message>
    <message>
        <source>The variable %1 is declared twice.</source>
        <translation>Die Variable %1 ist doppelt deklariert.</translation>
    </message>
    <message>
        <source>There are more than %1 variables.</source>
        <translation>Es gibt mehr als %1 Variablen.</translation>
    </message>
    <message>
        <source>Parallel jobs</source>
        <translation>Parallele Jobs</translation>
    </message>
    <message>
        <source>More jobs are faster but need more memory. The default is one for each core. It is lowered by itself if memory runs out.</source>
        <translation>Mehr Jobs sind schneller, brauchen aber mehr Arbeitsspeicher. Die Vorgabe ist einer pro Kern. Geht der Speicher aus, wird sie von selbst gesenkt.</translation>
    </message>
    <message>
        <source>Build cache (GB)</source>
        <translation>Build-Cache (GB)</translation>
    </message>
    <message>
        <source>The board keeps this much of what it has compiled, so that the next build reuses it. 0 switches the cache off.</source>
        <translation>So viel Kompiliertes behält das Board, damit der nächste Build es wiederverwendet. 0 schaltet den Cache aus.</translation>
    </message>
    <message>
        <source>Install the official wheel instead of building</source>
        <translation>Das offizielle Wheel installieren, statt zu bauen</translation>
    </message>
    <message>
        <source>An official wheel fits this board. Installing it takes minutes, but the build settings then have no effect.</source>
        <translation>Ein offizielles Wheel passt zu diesem Board. Die Installation dauert nur Minuten, die Build-Einstellungen sind dann aber wirkungslos.</translation>
    </message>
    <message>
        <source>There are more than %1 stages.</source>
        <translation>Es gibt mehr als %1 Phasen.</translation>
    </message>
    <message>
        <source>No included file has a stage &quot;%1&quot;.</source>
        <translation>Keine eingebundene Datei hat eine Phase „%1“.</translation>
    </message>
    <message>
        <source>The stage uses itself, or has more than %1 steps.</source>
        <translation>Die Phase verwendet sich selbst oder hat mehr als %1 Schritte.</translation>
    </message>
    <message>
        <source>Two stages have the id &quot;%1&quot;.</source>
        <translation>Zwei Phasen haben die ID „%1“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a variable nor a fact.</source>
        <translation>„%1“ ist weder eine Variable noch ein Merkmal.</translation>
    </message>
    <message>
        <source>Declare it as a [[variable]], or put it in quotes if it is text.</source>
        <translation>Deklarieren Sie es als [[variable]], oder setzen Sie es in Anführungszeichen, falls es Text ist.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a fact.</source>
        <translation>„%1“ ist kein Merkmal.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a variable.</source>
        <translation>„%1“ ist keine Variable.</translation>
    </message>
    <message>
        <source>To use a fact in a step, make it the default of a hidden variable.</source>
        <translation>Um ein Merkmal in einem Schritt zu verwenden, machen Sie es zur Vorgabe einer verborgenen Variablen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a variable of the type upload.</source>
        <translation>„%1“ ist keine Variable vom Typ upload.</translation>
    </message>
    <message>
        <source>Variables depend on each other in a circle: %1.</source>
        <translation>Variablen hängen im Kreis voneinander ab: %1.</translation>
    </message>
    <message>
        <source>No values were found in %1.</source>
        <translation>In %1 wurden keine Werte gefunden.</translation>
    </message>
    <message>
        <source>Write a line for each, such as NAME=value or export NAME=&quot;value&quot;.</source>
        <translation>Schreiben Sie je eine Zeile, etwa NAME=value oder export NAME=&quot;value&quot;.</translation>
    </message>
    <message>
        <source>%1 sets no values.</source>
        <translation>%1 setzt keine Werte.</translation>
    </message>
    <message>
        <source>Commands and other text were skipped, never run. Lines: %1</source>
        <translation>Befehle und anderer Text wurden übersprungen, nicht ausgeführt. Zeilen: %1</translation>
    </message>
    <message>
        <source>%1 was skipped, because only running the text could tell whether this line applies.</source>
        <translation>%1 wurde übersprungen, denn erst das Ausführen des Textes würde zeigen, ob diese Zeile gilt.</translation>
    </message>
    <message>
        <source>The value of %1 ends at the space, since a command follows. If that word belongs to the value, put both in quotes.</source>
        <translation>Der Wert von %1 endet am Leerzeichen, da ein Befehl folgt. Gehört dieses Wort zum Wert, setzen Sie beides in Anführungszeichen.</translation>
    </message>
    <message>
        <source>The value of %1 is too long. The limit is 64 KB each, and 8 MB in all.</source>
        <translation>Der Wert von %1 ist zu lang. Die Grenze liegt bei 64 KB je Wert und 8 MB insgesamt.</translation>
    </message>
    <message>
        <source>%1 was skipped, because it needs %2, which only running the text could tell.</source>
        <translation>%1 wurde übersprungen, denn es braucht %2, was erst das Ausführen des Textes ergeben würde.</translation>
    </message>
    <message>
        <source>%1 refers to its earlier value, which is not known here. The system&apos;s default is assumed.</source>
        <translation>%1 verweist auf seinen früheren Wert, der hier unbekannt ist. Die Vorgabe des Systems wird angenommen.</translation>
    </message>
    <message>
        <source>There are more than %1 values.</source>
        <translation>Es gibt mehr als %1 Werte.</translation>
    </message>
    <message>
        <source>The quote in the value of %1 is never closed.</source>
        <translation>Das Anführungszeichen im Wert von %1 wird nicht geschlossen.</translation>
    </message>
    <message>
        <source>Add the closing quote.</source>
        <translation>Ergänzen Sie das schließende Anführungszeichen.</translation>
    </message>
    <message>
        <source>The value of %1 is longer than the limit of 64 KB.</source>
        <translation>Der Wert von %1 überschreitet die Grenze von 64 KB.</translation>
    </message>
    <message>
        <source>The %1 in the value of %2 is never closed.</source>
        <translation>Das %1 im Wert von %2 wird nie geschlossen.</translation>
    </message>
    <message>
        <source>Close it, or put the value in single quotes.</source>
        <translation>Schließen Sie es, oder setzen Sie den Wert in einfache Anführungszeichen.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>%1 and %2 both have the id &quot;%3&quot;.</source>
        <translation>%1 und %2 haben beide die ID „%3“.</translation>
    </message>
    <message>
        <source>The first is used. Give the second another id.</source>
        <translation>Das erste wird verwendet. Geben Sie dem zweiten eine andere ID.</translation>
    </message>
    <message>
        <source>There is no recipe &quot;%1&quot;.</source>
        <translation>Es gibt kein Rezept „%1“.</translation>
    </message>
    <message>
        <source>This file was refused: %1</source>
        <translation>Diese Datei wurde abgelehnt: %1</translation>
    </message>
    <message>
        <source>The condition is longer than %1 characters.</source>
        <translation>Die Bedingung ist länger als %1 Zeichen.</translation>
    </message>
    <message>
        <source>The condition cannot have %1 at that place.</source>
        <translation>In der Bedingung ist %1 an dieser Stelle nicht erlaubt.</translation>
    </message>
    <message>
        <source>The condition ends too early.</source>
        <translation>Die Bedingung endet zu früh.</translation>
    </message>
    <message>
        <source>Write it like this: USE_CUDA and (cuda &gt;= 11.4 or not arch == &apos;aarch64&apos;)</source>
        <translation>Schreiben Sie sie so: USE_CUDA and (cuda &gt;= 11.4 or not arch == &apos;aarch64&apos;)</translation>
    </message>
    <message>
        <source>The condition is nested more than %1 deep.</source>
        <translation>Die Bedingung ist tiefer als %1 Ebenen verschachtelt.</translation>
    </message>
    <message>
        <source>type = &quot;choice&quot; and a list of &quot;choices&quot; go together.</source>
        <translation>type = &quot;choice&quot; und eine Liste &quot;choices&quot; gehören zusammen.</translation>
    </message>
    <message>
        <source>The pattern is not valid: %1.</source>
        <translation>Das Muster ist ungültig: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a value of a number or version variable.</source>
        <translation>„%1“ muss ein Wert einer Variablen vom Typ number oder version sein.</translation>
    </message>
    <message>
        <source>The default is not valid. %1</source>
        <translation>Die Vorgabe ist ungültig. %1</translation>
    </message>
    <message>
        <source>A prebuilt wheel has either &quot;url&quot; or &quot;index&quot; and &quot;requirement&quot;.</source>
        <translation>Ein fertiges Wheel hat entweder „url“ oder „index“ und „requirement“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be the name of a function.</source>
        <translation>„%1“ ist als Funktionsname nicht erlaubt.</translation>
    </message>
    <message>
        <source>An artifact must be below the build folder, such as &quot;dist/*.whl&quot;.</source>
        <translation>Ein Artefakt muss unterhalb des Build-Ordners liegen, etwa &quot;dist/*.whl&quot;.</translation>
    </message>
    <message>
        <source>The recipe has no stage.</source>
        <translation>Das Rezept hat keine Phase.</translation>
    </message>
    <message>
        <source>Add a [[stage]] with an id and a run.</source>
        <translation>Ergänzen Sie eine [[stage]] mit id und run.</translation>
    </message>
    <message>
        <source>Let compilers take turns when memory is short</source>
        <translation>Compiler bei knappem Arbeitsspeicher abwechselnd laufen lassen</translation>
    </message>
    <message>
        <source>The memory governor lets the build use all cores, and pauses some compilers while a large one needs the memory.</source>
        <translation>Der Speicherregler lässt den Build alle Kerne nutzen und pausiert einige Compiler, solange ein großer den Arbeitsspeicher braucht.</translation>
    </message>
    <message>
        <source>Memory kept for the largest compiler (MB)</source>
        <translation>Speicherreserve für den größten Compiler (MB)</translation>
    </message>
    <message>
        <source>A smaller value lets more compilers run at once, and a larger one is safer. At most three quarters of the memory is kept, until a compiler needs more.</source>
        <translation>Ein kleinerer Wert lässt mehr Compiler gleichzeitig laufen, ein größerer ist sicherer. Reserviert werden höchstens drei Viertel des Arbeitsspeichers, bis ein Compiler mehr braucht.</translation>
    </message>
    <message>
        <source>%1 parallel jobs of up to %2 each may not fit in %3 of RAM.</source>
        <translation>%1 parallele Jobs mit je bis zu %2 passen vielleicht nicht in %3 RAM.</translation>
    </message>
    <message>
        <source>Switch the memory governor (MEMORY_GOVERNOR) on, or lower the parallel jobs (JOBS) to %1.</source>
        <translation>Schalten Sie den Speicherregler (MEMORY_GOVERNOR) ein, oder senken Sie die parallelen Jobs (JOBS) auf %1.</translation>
    </message>
    <message>
        <source>%1 or older</source>
        <translation>%1 oder älter</translation>
    </message>
    <message>
        <source>%1 or newer</source>
        <translation>%1 oder neuer</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>No stage of this recipe applies to this board.</source>
        <translation>Keine Phase dieses Rezepts gilt für dieses Board.</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>Download the ready-made build</source>
        <translation>Den fertigen Build herunterladen</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>Installieren</translation>
    </message>
    <message>
        <source>Two active stages have the id &quot;%1&quot;.</source>
        <translation>Zwei aktive Phasen haben die ID „%1“.</translation>
    </message>
    <message>
        <source>The scripts are longer than 16 MB in all.</source>
        <translation>Die Skripte sind zusammen länger als 16 MB.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be the name of a package.</source>
        <translation>„%1“ ist als Paketname nicht erlaubt.</translation>
    </message>
    <message>
        <source>Install missing packages</source>
        <translation>Fehlende Pakete installieren</translation>
    </message>
    <message>
        <source>No checksum is published for: %1</source>
        <translation>Keine Prüfsumme veröffentlicht für: %1</translation>
    </message>
    <message>
        <source>The board records the checksum of each file at first use, and refuses a later download that differs.</source>
        <translation>Das Board speichert die Prüfsumme jeder Datei bei der ersten Verwendung und lehnt spätere Downloads ab, die abweichen.</translation>
    </message>
    <message>
        <source>The recipe %1 has no preset &quot;%2&quot;.</source>
        <translation>Das Rezept %1 hat keine Vorlage „%2“.</translation>
    </message>
    <message>
        <source>The preset has no name.</source>
        <translation>Die Vorlage hat keinen Namen.</translation>
    </message>
    <message>
        <source>Give it one.</source>
        <translation>Geben Sie ihr einen.</translation>
    </message>
    <message>
        <source>There is no shared file &quot;%1&quot;.</source>
        <translation>Es gibt keine gemeinsame Datei „%1“.</translation>
    </message>
    <message>
        <source>The recipe includes more than %1 shared files.</source>
        <translation>Das Rezept bindet mehr als %1 gemeinsame Dateien ein.</translation>
    </message>
    <message>
        <source>The recipe %1 was stored by a newer Jetwright.</source>
        <translation>Das Rezept %1 wurde von einem neueren Jetwright gespeichert.</translation>
    </message>
    <message>
        <source>Install a newer Jetwright.</source>
        <translation>Installieren Sie ein neueres Jetwright.</translation>
    </message>
    <message>
        <source>%1 needs %2. %3</source>
        <translation>%1 braucht %2. %3</translation>
    </message>
    <message>
        <source>%1 needs %2, but %3 has the id &quot;%4&quot;.</source>
        <translation>%1 braucht %2, aber %3 hat die ID „%4“.</translation>
    </message>
    <message>
        <source>Name the file after its id.</source>
        <translation>Benennen Sie die Datei nach ihrer ID.</translation>
    </message>
    <message>
        <source>Leave one out, or give it another id.</source>
        <translation>Lassen Sie eines weg oder geben Sie ihm eine andere ID.</translation>
    </message>
    <message>
        <source>A job cannot have more than %1 recipes.</source>
        <translation>Ein Job kann nicht mehr als %1 Rezepte haben.</translation>
    </message>
    <message>
        <source>Split it into several jobs.</source>
        <translation>Teilen Sie ihn in mehrere Jobs auf.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has more than %2 entries.</source>
        <translation>„%1“ hat mehr als %2 Einträge.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be an id.</source>
        <translation>„%1“ ist als ID nicht erlaubt.</translation>
    </message>
    <message>
        <source>Use up to 64 letters, digits, &quot;-&quot; and &quot;_&quot;, without spaces.</source>
        <translation>Verwenden Sie bis zu 64 Buchstaben, Ziffern, „-“ und „_“, ohne Leerzeichen.</translation>
    </message>
    <message>
        <source>An entry of &quot;%1&quot; has no &quot;value&quot;.</source>
        <translation>Ein Eintrag von „%1“ hat kein „value“.</translation>
    </message>
    <message>
        <source>A step cannot use a filter.</source>
        <translation>Ein Schritt darf keinen Filter verwenden.</translation>
    </message>
    <message>
        <source>Put the filter in the default of a hidden variable.</source>
        <translation>Setzen Sie den Filter in die Vorgabe einer verborgenen Variablen.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 cannot be %2 on this board.</source>
        <translation>%1 kann auf diesem Board nicht %2 sein.</translation>
    </message>
    <message>
        <source>No choice of %1 fits this board.</source>
        <translation>Keine Auswahl für %1 passt zu diesem Board.</translation>
    </message>
    <message>
        <source>%1 needs a value.</source>
        <translation>%1 braucht einen Wert.</translation>
    </message>
    <message>
        <source>%1 has no valid default on this board.</source>
        <translation>%1 hat auf diesem Board keine gültige Vorgabe.</translation>
    </message>
    <message>
        <source>The value of %1 is not used.</source>
        <translation>Der Wert von %1 wird nicht verwendet.</translation>
    </message>
    <message>
        <source>It does not apply to this board with the other values as they are.</source>
        <translation>Mit den übrigen Werten gilt er für dieses Board nicht.</translation>
    </message>
    <message>
        <source>This recipe knows no official wheel for this board&apos;s Python, CUDA and cuDNN, and these values.</source>
        <translation>Dieses Rezept kennt kein offizielles Wheel für Python, CUDA und cuDNN dieses Boards und diese Werte.</translation>
    </message>
    <message>
        <source>Switch off %1 to build from source.</source>
        <translation>Schalten Sie %1 aus, um aus dem Quelltext zu bauen.</translation>
    </message>
    <message>
        <source>Values are not expanded, so $%1 stays plain text.</source>
        <translation>Werte werden nicht expandiert, $%1 bleibt also reiner Text.</translation>
    </message>
    <message>
        <source>Write the whole value, or put the line in an env file.</source>
        <translation>Schreiben Sie den Wert aus, oder legen Sie die Zeile in eine env-Datei.</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>Meinten Sie %1?</translation>
    </message>
    <message>
        <source>It is passed to the build as an extra variable.</source>
        <translation>Sie wird dem Build als zusätzliche Variable übergeben.</translation>
    </message>
    <message>
        <source>The step does not say what to do.</source>
        <translation>Der Schritt sagt nicht, was zu tun ist.</translation>
    </message>
    <message>
        <source>Give it one of the keys run, checkout, download, edit, write and use.</source>
        <translation>Geben Sie ihm einen der Schlüssel run, checkout, download, edit, write und use.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is empty.</source>
        <translation>„%1“ ist leer.</translation>
    </message>
    <message>
        <source>The step needs either &quot;%1&quot; or &quot;%2&quot;.</source>
        <translation>Der Schritt braucht entweder „%1“ oder „%2“.</translation>
    </message>
    <message>
        <source>A SHA-256 has 64 hexadecimal digits.</source>
        <translation>Ein SHA-256 hat 64 Hexadezimalziffern.</translation>
    </message>
    <message>
        <source>The edit has no &quot;replace&quot;.</source>
        <translation>Der Ersetzung fehlt „replace“.</translation>
    </message>
    <message>
        <source>To delete the text, write replace = &quot;&quot;.</source>
        <translation>Um den Text zu löschen, schreiben Sie replace = &quot;&quot;.</translation>
    </message>
    <message>
        <source>The edit is longer than 1 MB over all its files.</source>
        <translation>Die Ersetzung ist über alle ihre Dateien länger als 1 MB.</translation>
    </message>
    <message>
        <source>Only a stage with root = true can have &quot;undo&quot;.</source>
        <translation>Nur eine Phase mit root = true darf „undo“ haben.</translation>
    </message>
    <message>
        <source>A placeholder is not written as ${NAME} or ${NAME|filter}.</source>
        <translation>Ein Platzhalter ist nicht als ${NAME} oder ${NAME|filter} geschrieben.</translation>
    </message>
    <message>
        <source>Correct it, or write $${ for a literal ${.</source>
        <translation>Korrigieren Sie ihn, oder schreiben Sie $${ für ein wörtliches ${.</translation>
    </message>
    <message>
        <source>There is no filter &quot;%1&quot;.</source>
        <translation>Es gibt keinen Filter „%1“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither on nor off.</source>
        <translation>„%1“ ist weder an noch aus.</translation>
    </message>
    <message>
        <source>Use 1 or 0, yes or no, on or off, or true or false.</source>
        <translation>Verwenden Sie 1 oder 0, yes oder no, on oder off, true oder false.</translation>
    </message>
    <message>
        <source>Use one of these, or another of their form: %1.</source>
        <translation>Verwenden Sie einen dieser Werte oder einen anderen derselben Form: %1.</translation>
    </message>
    <message>
        <source>Use one of: %1.</source>
        <translation>Möglich sind: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of the choices.</source>
        <translation>„%1“ steht nicht zur Auswahl.</translation>
    </message>
    <message>
        <source>Use a value from %1 to %2.</source>
        <translation>Verwenden Sie einen Wert von %1 bis %2.</translation>
    </message>
    <message>
        <source>Use %1 or more.</source>
        <translation>Verwenden Sie mindestens %1.</translation>
    </message>
    <message>
        <source>Use %1 or less.</source>
        <translation>Verwenden Sie höchstens %1.</translation>
    </message>
    <message>
        <source>%1 is out of range.</source>
        <translation>%1 liegt außerhalb des erlaubten Bereichs.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number.</source>
        <translation>„%1“ ist keine ganze Zahl.</translation>
    </message>
    <message>
        <source>Use digits only.</source>
        <translation>Verwenden Sie nur Ziffern.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a version.</source>
        <translation>„%1“ ist keine Version.</translation>
    </message>
    <message>
        <source>Write it like 2.4.1.</source>
        <translation>Schreiben Sie sie wie 2.4.1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has more than one line.</source>
        <translation>„%1“ hat mehr als eine Zeile.</translation>
    </message>
    <message>
        <source>Give one path.</source>
        <translation>Geben Sie einen einzelnen Pfad an.</translation>
    </message>
    <message>
        <source>The board&apos;s home folder is not known, so &quot;%1&quot; cannot be found.</source>
        <translation>Der persönliche Ordner auf dem Board ist unbekannt, daher lässt sich „%1“ nicht finden.</translation>
    </message>
    <message>
        <source>Write the whole path, starting with /.</source>
        <translation>Schreiben Sie den ganzen Pfad, beginnend mit /.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a compute capability.</source>
        <translation>„%1“ ist keine Compute Capability.</translation>
    </message>
    <message>
        <source>Write them like 5.3,6.2 or 53 62 or sm_87.</source>
        <translation>Schreiben Sie sie wie 5.3,6.2 oder 53 62 oder sm_87.</translation>
    </message>
    <message>
        <source>The value is longer than the limit of 64 KB.</source>
        <translation>Der Wert überschreitet die Grenze von 64 KB.</translation>
    </message>
    <message>
        <source>Put long text in a file instead.</source>
        <translation>Legen Sie langen Text stattdessen in eine Datei.</translation>
    </message>
    <message>
        <source>The value holds a zero byte, which no variable can carry.</source>
        <translation>Der Wert enthält ein Nullbyte, das keine Variable aufnehmen kann.</translation>
    </message>
    <message>
        <source>Type it again.</source>
        <translation>Geben Sie ihn erneut ein.</translation>
    </message>
    <message>
        <source>The value does not have the expected form.</source>
        <translation>Der Wert hat nicht die erwartete Form.</translation>
    </message>
    <message>
        <source>It must match %1</source>
        <translation>Er muss zu diesem Muster passen: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a variable&apos;s name, which has only letters, digits and &quot;_&quot;, and starts with no digit.</source>
        <translation>„%1“ ist als Variablenname nicht erlaubt: Er darf nur Buchstaben, Ziffern und „_“ enthalten und nicht mit einer Ziffer beginnen.</translation>
    </message>
    <message>
        <source>The name %1 is reserved for Jetwright or the shell.</source>
        <translation>Der Name %1 ist für Jetwright oder die Shell reserviert.</translation>
    </message>
</context>
<context>
    <name>record</name>
    <message>
        <source>What this recipe builds with Bazel is compiled on the board alone.</source>
        <translation>Was dieses Rezept mit Bazel baut, wird allein auf dem Board kompiliert.</translation>
    </message>
    <message>
        <source>This build uses %1. Helpers take only the files for the board&apos;s usual gcc.</source>
        <translation>Dieser Build nutzt %1. Helfer übernehmen nur die Dateien für den üblichen gcc des Boards.</translation>
    </message>
    <message>
        <source>This PC</source>
        <translation>Dieser PC</translation>
    </message>
    <message>
        <source>The build ran out of memory with %1 parallel jobs, so the stage was started again with %2.</source>
        <translation>Dem Build ging mit %1 parallelen Jobs der Arbeitsspeicher aus, daher wurde die Phase mit %2 neu gestartet.</translation>
    </message>
    <message>
        <source>One compiler grew to %1, more than had been kept for it, so those that were held back had to be ended. The stage was started again, with more kept for the largest compiler.</source>
        <translation>Ein Compiler wuchs auf %1 und damit über seine Reserve hinaus, daher mussten die zurückgehaltenen beendet werden. Die Phase wurde mit einer größeren Reserve für den größten Compiler neu gestartet.</translation>
    </message>
    <message>
        <source>Memory was so short that the machine had stopped working, so the build&apos;s largest program was ended.</source>
        <translation>Der Arbeitsspeicher war so knapp, dass der Rechner stillstand, daher wurde das größte Programm des Builds beendet.</translation>
    </message>
    <message>
        <source>A download or the package manager failed in a way that often passes. Retry %1 of %2 follows after %3 s.</source>
        <translation>Ein Download oder die Paketverwaltung hatte einen Fehler, der oft vorübergeht. Wiederholung %1 von %2 folgt nach %3 s.</translation>
    </message>
    <message>
        <source>The build went back to the stage &quot;%1&quot;, because a later one had changed %2.</source>
        <translation>Der Build ist zur Phase „%1“ zurückgegangen, weil eine spätere %2 geändert hatte.</translation>
    </message>
    <message>
        <source>The install did not finish. Nothing was changed: the Python packages were put back as they were.</source>
        <translation>Die Installation wurde nicht abgeschlossen. Nichts wurde geändert: Die Python-Pakete wurden auf den vorigen Stand zurückgesetzt.</translation>
    </message>
    <message>
        <source>The install did not finish, and the Python packages could not be put back. Check that the board&apos;s disk has room, then resume.</source>
        <translation>Die Installation wurde nicht abgeschlossen, und die Python-Pakete ließen sich nicht zurücksetzen. Prüfen Sie, ob auf dem Datenträger des Boards Platz ist, und setzen Sie dann fort.</translation>
    </message>
    <message>
        <source>These tools are emulated, and so about seven times slower, since no x86-64 build of the board&apos;s version could be had: %1.</source>
        <translation>Diese Werkzeuge werden emuliert und sind daher etwa siebenmal langsamer, weil es keinen x86-64-Build in der Version des Boards gab: %1.</translation>
    </message>
    <message>
        <source>The board could not reach the address that it was to notify.</source>
        <translation>Das Board konnte die Adresse nicht erreichen, die es benachrichtigen sollte.</translation>
    </message>
    <message>
        <source>The disk is full. Free some space, then resume: finished work is kept.</source>
        <translation>Der Datenträger ist voll. Schaffen Sie Platz und setzen Sie dann fort: Fertiges bleibt erhalten.</translation>
    </message>
    <message>
        <source>The job %1 was already running in this work folder. Each keeps its own files, but they share the board&apos;s memory and disk.</source>
        <translation>Der Job %1 lief bereits in diesem Arbeitsordner. Jeder hat eigene Dateien, aber sie teilen sich Arbeitsspeicher und Datenträger des Boards.</translation>
    </message>
    <message>
        <source>The stage needed this PC&apos;s internet while Jetwright was not connected. It carries on when Jetwright follows the build.</source>
        <translation>Die Phase brauchte das Internet dieses PCs, als Jetwright nicht verbunden war. Sie läuft weiter, sobald Jetwright den Build verfolgt.</translation>
    </message>
    <message>
        <source>It waits on the board for %1 to end, and then starts by itself.</source>
        <translation>Der Job wartet auf dem Board auf das Ende von %1 und startet dann von selbst.</translation>
    </message>
    <message>
        <source>The jobs before it have ended, so it has started.</source>
        <translation>Die Jobs vor ihm sind beendet, daher ist er gestartet.</translation>
    </message>
    <message>
        <source>Every stage ended well, but no artifact was made: no file matches the recipe&apos;s &quot;artifacts&quot;. Look in the last stage&apos;s log for what it made.</source>
        <translation>Alle Phasen waren erfolgreich, aber es entstand kein Artefakt: Keine Datei passt zu „artifacts“ im Rezept. Sehen Sie im Log der letzten Phase nach, was sie erzeugt hat.</translation>
    </message>
    <message>
        <source>The board could not read or store the artifact. Check that its disk has room, then resume.</source>
        <translation>Das Board konnte das Artefakt nicht lesen oder speichern. Prüfen Sie, ob sein Datenträger Platz hat, und setzen Sie dann fort.</translation>
    </message>
    <message>
        <source>Nothing was installed, because the board could not keep a copy of the Python packages to go back to. Check that its disk has room, then resume.</source>
        <translation>Es wurde nichts installiert, weil das Board keine Sicherungskopie der Python-Pakete anlegen konnte. Prüfen Sie, ob auf seinem Datenträger Platz ist, und setzen Sie dann fort.</translation>
    </message>
    <message>
        <source>The board could not list or clear the build folder. Check that its disk has room, then resume.</source>
        <translation>Das Board konnte den Build-Ordner nicht auflisten oder leeren. Prüfen Sie, ob auf seinem Datenträger Platz ist, und setzen Sie dann fort.</translation>
    </message>
    <message>
        <source>Built, but the result is faulty</source>
        <translation>Gebaut, aber das Ergebnis ist fehlerhaft</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 ist beschädigt.</translation>
    </message>
    <message>
        <source>Several jobs start with &quot;%1&quot;.</source>
        <translation>Mehrere Jobs beginnen mit „%1“.</translation>
    </message>
    <message>
        <source>Name one of them: %1</source>
        <translation>Nennen Sie einen davon: %1</translation>
    </message>
    <message>
        <source>There is no job &quot;%1&quot; on this computer.</source>
        <translation>Auf diesem Computer gibt es keinen Job „%1“.</translation>
    </message>
    <message>
        <source>&quot;jetwright jobs&quot; lists them.</source>
        <translation>„jetwright jobs“ listet sie auf.</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>Meinten Sie %1?</translation>
    </message>
    <message>
        <source>It may have been deleted in another window.</source>
        <translation>Vielleicht wurde er in einem anderen Fenster gelöscht.</translation>
    </message>
    <message>
        <source>%1 was damaged or missing, so it was restored from its spare copy.</source>
        <translation>%1 war beschädigt oder fehlte und wurde aus der Reservekopie wiederhergestellt.</translation>
    </message>
    <message>
        <source>The job %1 cannot be opened. %2</source>
        <translation>Der Job %1 lässt sich nicht öffnen. %2</translation>
    </message>
    <message>
        <source>Its logs are still in %1, and its files on the board are untouched.</source>
        <translation>Seine Logs liegen noch in %1, und seine Dateien auf dem Board sind unberührt.</translation>
    </message>
    <message>
        <source>The address to notify is not a web address.</source>
        <translation>Die Adresse für die Benachrichtigung ist keine Webadresse.</translation>
    </message>
    <message>
        <source>Give a whole one, such as https://ntfy.sh/your-topic, of up to %1 characters.</source>
        <translation>Geben Sie eine vollständige Adresse mit höchstens %1 Zeichen an, etwa https://ntfy.sh/your-topic.</translation>
    </message>
    <message>
        <source>%1 on %2: %3 (job %4)</source>
        <translation>%1 auf %2: %3 (Job %4)</translation>
    </message>
    <message numerus="yes">
        <source>%1 compiled %n file(s).</source>
        <translation>
            <numerusform>%1 hat %n Datei kompiliert.</numerusform>
            <numerusform>%1 hat %n Dateien kompiliert.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 could not help. %2</source>
        <translation>%1 konnte nicht helfen. %2</translation>
    </message>
    <message>
        <source>%1 is ready to help.</source>
        <translation>%1 ist bereit zu helfen.</translation>
    </message>
    <message numerus="yes">
        <source>%1 is helping and has compiled %n file(s).</source>
        <translation>
            <numerusform>%1 hilft und hat %n Datei kompiliert.</numerusform>
            <numerusform>%1 hilft und hat %n Dateien kompiliert.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has not joined in yet.</source>
        <translation>%1 ist noch nicht dabei.</translation>
    </message>
    <message>
        <source>%1 is not helping at the moment. %2</source>
        <translation>%1 hilft gerade nicht. %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 has compiled %n file(s), but is not helping at the moment. %2</source>
        <translation>
            <numerusform>%1 hat %n Datei kompiliert, hilft aber gerade nicht. %2</numerusform>
            <numerusform>%1 hat %n Dateien kompiliert, hilft aber gerade nicht. %2</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>recovery</name>
    <message>
        <source>This PC has an %1 processor.</source>
        <translation>Dieser PC hat einen %1-Prozessor.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s tools run on x86-64 only. Use another PC, or write a card.</source>
        <translation>Die Werkzeuge von NVIDIA laufen nur auf x86-64. Nehmen Sie einen anderen PC, oder schreiben Sie eine Karte.</translation>
    </message>
    <message>
        <source>This PC runs %1.</source>
        <translation>Auf diesem PC läuft %1.</translation>
    </message>
    <message>
        <source>NVIDIA made these tools for %1. Elsewhere they may fail to install their packages or to flash.</source>
        <translation>NVIDIA hat diese Werkzeuge für %1 gemacht. Anderswo kann die Installation ihrer Pakete oder das Flashen scheitern.</translation>
    </message>
    <message>
        <source>The work folder %1 has a space in its path.</source>
        <translation>Der Pfad des Arbeitsordners %1 enthält ein Leerzeichen.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s scripts break on that. Choose another work folder.</source>
        <translation>Daran scheitern die Skripte von NVIDIA. Wählen Sie einen anderen Arbeitsordner.</translation>
    </message>
    <message>
        <source>The free space in %1 is not known.</source>
        <translation>Der freie Platz in %1 ist unbekannt.</translation>
    </message>
    <message>
        <source>The tools and images need about 40 GB.</source>
        <translation>Werkzeuge und Images brauchen etwa 40 GB.</translation>
    </message>
    <message>
        <source>%1 is free in %2.</source>
        <translation>In %2 sind %1 frei.</translation>
    </message>
    <message>
        <source>The tools and images need about 40 GB. Free some space, or choose another work folder.</source>
        <translation>Werkzeuge und Images brauchen etwa 40 GB. Schaffen Sie Platz, oder wählen Sie einen anderen Arbeitsordner.</translation>
    </message>
    <message>
        <source>The work folder is on a file system of the kind %1.</source>
        <translation>Der Arbeitsordner liegt auf einem Dateisystem der Art %1.</translation>
    </message>
    <message>
        <source>That cannot hold the board&apos;s files. Choose a work folder on ext4.</source>
        <translation>Es kann die Dateien des Boards nicht aufnehmen. Wählen Sie einen Arbeitsordner auf ext4.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s tools may fail there. A work folder on ext4 is safer.</source>
        <translation>NVIDIAs Werkzeuge können dort scheitern. Ein Arbeitsordner auf ext4 ist sicherer.</translation>
    </message>
    <message>
        <source>This PC has no apt.</source>
        <translation>Dieser PC hat kein apt.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s tools install what they need with it. Use an Ubuntu PC, or write a card.</source>
        <translation>Die Werkzeuge von NVIDIA installieren damit, was sie brauchen. Nehmen Sie einen Ubuntu-PC, oder schreiben Sie eine Karte.</translation>
    </message>
    <message>
        <source>The packages that the tools need are installed.</source>
        <translation>Die Pakete, die die Werkzeuge brauchen, sind installiert.</translation>
    </message>
    <message>
        <source>These packages will be installed on this PC: %1.</source>
        <translation>Diese Pakete werden auf diesem PC installiert: %1.</translation>
    </message>
    <message>
        <source>The NFS server runs only during the flash.</source>
        <translation>Der NFS-Server läuft nur während des Flashens.</translation>
    </message>
    <message>
        <source>The firewall UFW is on.</source>
        <translation>Die Firewall UFW ist eingeschaltet.</translation>
    </message>
    <message>
        <source>The flash stops unless it lets NFS in. Run “sudo ufw allow nfs” now, and “sudo ufw delete allow nfs” afterwards.</source>
        <translation>Das Flashen bricht ab, wenn sie NFS nicht durchlässt. Führen Sie jetzt „sudo ufw allow nfs“ aus und danach „sudo ufw delete allow nfs“.</translation>
    </message>
    <message>
        <source>IPv6 is on.</source>
        <translation>IPv6 ist an.</translation>
    </message>
    <message>
        <source>IPv6 is off.</source>
        <translation>IPv6 ist aus.</translation>
    </message>
    <message>
        <source>The board reaches this PC by it. Run: sudo sysctl net.ipv6.conf.all.disable_ipv6=0</source>
        <translation>Das Board erreicht diesen PC darüber. Führen Sie aus: sudo sysctl net.ipv6.conf.all.disable_ipv6=0</translation>
    </message>
    <message>
        <source>The kernel can serve NFS. A firewall or VPN must not block it.</source>
        <translation>Der Kernel kann NFS bereitstellen. Keine Firewall und kein VPN darf es blockieren.</translation>
    </message>
    <message>
        <source>No NFS server was found in this PC&apos;s kernel.</source>
        <translation>Im Kernel dieses PCs wurde kein NFS-Server gefunden.</translation>
    </message>
    <message>
        <source>The board reads its images over NFS. Use a PC with Ubuntu&apos;s own kernel.</source>
        <translation>Das Board liest seine Images über NFS. Nehmen Sie einen PC mit dem Kernel von Ubuntu.</translation>
    </message>
    <message>
        <source>Several boards are in recovery mode. Unplug all but one.</source>
        <translation>Mehrere Boards sind im Recovery-Modus. Ziehen Sie alle bis auf eines ab.</translation>
    </message>
    <message>
        <source>A Jetson is connected, but it has started up instead of entering recovery mode.</source>
        <translation>Ein Jetson ist angeschlossen, hat aber normal gestartet statt im Recovery-Modus.</translation>
    </message>
    <message>
        <source>Waiting for a board in recovery mode.</source>
        <translation>Warten auf ein Board im Recovery-Modus.</translation>
    </message>
    <message>
        <source>The board in recovery mode is a Jetson %1, but you chose the %2.</source>
        <translation>Das Board im Recovery-Modus ist ein Jetson %1, gewählt haben Sie aber: %2.</translation>
    </message>
    <message>
        <source>Found a Jetson %1 in recovery mode, on USB port %2.</source>
        <translation>Ein Jetson %1 im Recovery-Modus wurde am USB-Anschluss %2 gefunden.</translation>
    </message>
    <message>
        <source>This is a virtual machine.</source>
        <translation>Dies ist eine virtuelle Maschine.</translation>
    </message>
    <message>
        <source>The board leaves and rejoins USB during a flash, which virtual machines often miss.</source>
        <translation>Beim Flashen meldet sich das Board an USB ab und wieder an, was virtuellen Maschinen oft entgeht.</translation>
    </message>
    <message>
        <source>USB autosuspend is off.</source>
        <translation>USB-Autosuspend ist aus.</translation>
    </message>
    <message>
        <source>USB autosuspend will be switched off for the flash, and back on after it.</source>
        <translation>USB-Autosuspend wird zum Flashen aus- und danach wieder eingeschaltet.</translation>
    </message>
    <message>
        <source>The name of NVIDIA&apos;s package does not show its release.</source>
        <translation>Der Name des Pakets von NVIDIA nennt seine Version nicht.</translation>
    </message>
    <message>
        <source>Choose the file as NVIDIA names it, such as Jetson_Linux_R36.4.4_aarch64.tbz2.</source>
        <translation>Wählen Sie die Datei mit dem Namen, den NVIDIA ihr gibt, etwa Jetson_Linux_R36.4.4_aarch64.tbz2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a file that can be read.</source>
        <translation>„%1“ ist keine lesbare Datei.</translation>
    </message>
    <message>
        <source>Choose both the driver package and the sample root file system.</source>
        <translation>Wählen Sie sowohl das Treiberpaket als auch das Root-Dateisystem (Sample Root Filesystem).</translation>
    </message>
    <message>
        <source>Prepare to flash the %1</source>
        <translation>Flashen vorbereiten: %1</translation>
    </message>
    <message>
        <source>Install packages on this PC</source>
        <translation>Pakete auf diesem PC installieren</translation>
    </message>
    <message>
        <source>Unpack NVIDIA&apos;s files</source>
        <translation>Dateien von NVIDIA entpacken</translation>
    </message>
    <message>
        <source>Add NVIDIA&apos;s drivers</source>
        <translation>Treiber von NVIDIA hinzufügen</translation>
    </message>
    <message>
        <source>Flash the %1</source>
        <translation>%1 flashen</translation>
    </message>
    <message>
        <source>Make your account</source>
        <translation>Ihr Konto anlegen</translation>
    </message>
    <message>
        <source>Flash the board</source>
        <translation>Board flashen</translation>
    </message>
    <message>
        <source>Free the disk space</source>
        <translation>Speicherplatz freigeben</translation>
    </message>
    <message>
        <source>A command needs a tool, a board and a root device.</source>
        <translation>Ein Befehl braucht ein Werkzeug, ein Board und ein Root-Gerät.</translation>
    </message>
</context>
<context>
    <name>serial</name>
    <message>
        <source>Waiting for the login prompt</source>
        <translation>Warten auf die Anmeldeaufforderung</translation>
    </message>
    <message>
        <source>Reading the board&apos;s address</source>
        <translation>Adresse des Boards wird gelesen</translation>
    </message>
    <message>
        <source>Joining %1</source>
        <translation>Verbindung mit %1 wird hergestellt</translation>
    </message>
    <message>
        <source>Part of what was sent to the board got lost.</source>
        <translation>Ein Teil der an das Board gesendeten Daten ging verloren.</translation>
    </message>
    <message>
        <source>Check the cable, and try again.</source>
        <translation>Prüfen Sie das Kabel und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The board has no SSH host key.</source>
        <translation>Das Board hat keinen SSH-Host-Schlüssel.</translation>
    </message>
    <message>
        <source>Run “sudo ssh-keygen -A” in the serial console, and try again.</source>
        <translation>Führen Sie in der seriellen Konsole „sudo ssh-keygen -A“ aus und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The board did not answer on %1.</source>
        <translation>Das Board hat an %1 nicht geantwortet.</translation>
    </message>
    <message>
        <source>Open the serial console to see what it shows. A first boot can take several minutes.</source>
        <translation>Sehen Sie in der seriellen Konsole nach, was es anzeigt. Der erste Start kann mehrere Minuten dauern.</translation>
    </message>
    <message>
        <source>The board is still in its first-boot set-up.</source>
        <translation>Das Board ist noch in der Ersteinrichtung.</translation>
    </message>
    <message>
        <source>Finish that first, in the step “First boot” of “Set up a new board”. “My card is already written” leads there.</source>
        <translation>Schließen Sie das zuerst ab, im Schritt „Erster Start“ von „Neues Board einrichten“. „Karte ist schon geschrieben“ führt dorthin.</translation>
    </message>
    <message>
        <source>Logging in as %1</source>
        <translation>Anmeldung als %1</translation>
    </message>
    <message>
        <source>The board did not accept this user name and password.</source>
        <translation>Das Board hat Benutzername und Passwort nicht akzeptiert.</translation>
    </message>
    <message>
        <source>Check both. If it asks for a new password, set one in the serial console.</source>
        <translation>Prüfen Sie beides. Verlangt es ein neues Passwort, setzen Sie eines in der seriellen Konsole.</translation>
    </message>
    <message>
        <source>USB cable</source>
        <translation>USB-Kabel</translation>
    </message>
    <message>
        <source>Wi-Fi</source>
        <translation>WLAN</translation>
    </message>
    <message>
        <source>Ethernet</source>
        <translation>Ethernet</translation>
    </message>
    <message>
        <source>The user name is empty, or a field holds a line break or tab.</source>
        <translation>Der Benutzername ist leer, oder ein Feld enthält einen Zeilenumbruch oder Tabulator.</translation>
    </message>
    <message>
        <source>Type the name and password of the account on the board.</source>
        <translation>Geben Sie Name und Passwort des Kontos auf dem Board ein.</translation>
    </message>
</context>
<context>
    <name>session</name>
    <message>
        <source># Sent from this computer: %1</source>
        <translation># Von diesem Computer gesendet: %1</translation>
    </message>
    <message>
        <source># Stage %1, as root</source>
        <translation># Phase %1, als root</translation>
    </message>
    <message>
        <source># Stage %1</source>
        <translation># Phase %1</translation>
    </message>
    <message>
        <source># To undo %1, as root</source>
        <translation># Um %1 rückgängig zu machen, als root</translation>
    </message>
    <message>
        <source>Run these commands as root on %1?</source>
        <translation>Diese Befehle als root auf %1 ausführen?</translation>
    </message>
    <message>
        <source>They change the system, so you may be asked for a password.</source>
        <translation>Sie ändern das System, daher kann nach einem Passwort gefragt werden.</translation>
    </message>
    <message>
        <source>Run these commands on %1?</source>
        <translation>Diese Befehle auf %1 ausführen?</translation>
    </message>
    <message>
        <source>Run this recipe&apos;s commands on %1?</source>
        <translation>Die Befehle dieses Rezepts auf %1 ausführen?</translation>
    </message>
    <message>
        <source>%1 did not come with Jetwright. It can do anything that you can do on the board, so run it only if you trust where it came from.</source>
        <translation>%1 gehört nicht zu Jetwright. Es kann auf dem Board alles tun, was Sie dort können. Führen Sie es nur aus, wenn Sie seiner Herkunft vertrauen.</translation>
    </message>
    <message>
        <source>Checking whether “%1” has left its old address…</source>
        <translation>Es wird geprüft, ob „%1“ seine alte Adresse verlassen hat…</translation>
    </message>
    <message>
        <source>This is your board “%1”. Its new address, %2, is saved.</source>
        <translation>Das ist Ihr Board „%1“. Seine neue Adresse %2 ist gespeichert.</translation>
    </message>
    <message>
        <source>This is the board that was at %1. Its new address, %2, is saved.</source>
        <translation>Das ist das Board, das unter %1 erreichbar war. Seine neue Adresse %2 ist gespeichert.</translation>
    </message>
    <message>
        <source>Your key %1 was already on this board.</source>
        <translation>Ihr Schlüssel %1 war bereits auf diesem Board.</translation>
    </message>
    <message>
        <source>A new key, %1, was made and installed. Logging in needs no password now.</source>
        <translation>Der neue Schlüssel %1 wurde erzeugt und installiert. Die Anmeldung braucht jetzt kein Passwort mehr.</translation>
    </message>
    <message>
        <source>Your key %1 is installed. Logging in needs no password now.</source>
        <translation>Ihr Schlüssel %1 ist installiert. Die Anmeldung braucht jetzt kein Passwort mehr.</translation>
    </message>
    <message>
        <source>Jetson on USB</source>
        <translation>Jetson an USB</translation>
    </message>
    <message>
        <source>The link is still coming up</source>
        <translation>Die Verbindung wird noch aufgebaut</translation>
    </message>
    <message>
        <source>Reading the board…</source>
        <translation>Board wird ausgelesen…</translation>
    </message>
    <message>
        <source>Installing your key…</source>
        <translation>Ihr Schlüssel wird installiert…</translation>
    </message>
    <message>
        <source>From your SSH config</source>
        <translation>Aus Ihrer SSH-Konfiguration</translation>
    </message>
    <message>
        <source>Another machine answers at %1.</source>
        <translation>Unter %1 antwortet ein anderer Rechner.</translation>
    </message>
    <message>
        <source>This board may have a new address, or it was flashed again.</source>
        <translation>Vielleicht hat dieses Board eine neue Adresse, oder es wurde neu geflasht.</translation>
    </message>
    <message>
        <source>%1 has %2 of memory and swap, and this build wants %3.</source>
        <translation>%1 hat %2 an Arbeitsspeicher und Swap, und dieser Build möchte %3.</translation>
    </message>
    <message>
        <source>Add swap there, or build on the board.</source>
        <translation>Fügen Sie dort Swap hinzu, oder bauen Sie auf dem Board.</translation>
    </message>
    <message>
        <source>%1 has %2 free in %3, and this build needs %4.</source>
        <translation>%1 hat %2 frei in %3, und dieser Build braucht %4.</translation>
    </message>
    <message>
        <source>Free some space there, or build on the board.</source>
        <translation>Schaffen Sie dort Platz, oder bauen Sie auf dem Board.</translation>
    </message>
    <message>
        <source>The stage &quot;%1&quot; needs root in the middle of the build.</source>
        <translation>Die Phase „%1“ braucht mitten im Build root.</translation>
    </message>
    <message>
        <source>Only the board can do that. Build on the board.</source>
        <translation>Das kann nur das Board. Bauen Sie auf dem Board.</translation>
    </message>
    <message>
        <source>No x86-64 build of nvcc %1 is known, so it will be emulated.</source>
        <translation>Von nvcc %1 ist kein x86-64-Build bekannt, daher wird er emuliert.</translation>
    </message>
    <message>
        <source>CUDA files then take about seven times as long as they could. The time shown allows for that.</source>
        <translation>CUDA-Dateien dauern dann etwa siebenmal so lang wie möglich. Die angezeigte Zeit berücksichtigt das.</translation>
    </message>
    <message>
        <source>This Bazel would be emulated, and then it often hangs.</source>
        <translation>Dieses Bazel würde emuliert und bleibt dann oft hängen.</translation>
    </message>
    <message>
        <source>Let Jetwright download Bazel, or build on the board.</source>
        <translation>Lassen Sie Jetwright Bazel herunterladen, oder bauen Sie auf dem Board.</translation>
    </message>
    <message>
        <source>The builder downloads the sources, but the board needs the internet for what it installs.</source>
        <translation>Die Quellen lädt der bauende Rechner, aber das Board braucht das Internet für das, was es installiert.</translation>
    </message>
    <message>
        <source>The board lacks rsync.</source>
        <translation>Dem Board fehlt rsync.</translation>
    </message>
    <message>
        <source>Its system is copied with that program.</source>
        <translation>Mit diesem Programm wird sein System kopiert.</translation>
    </message>
    <message>
        <source>Set up %1</source>
        <translation>Bauen auf %1 einrichten</translation>
    </message>
    <message>
        <source>This installs %1, so that builds for boards can run in a container that needs no root.</source>
        <translation>Dies installiert %1, damit Builds für Boards in einem Container laufen können, der kein root braucht.</translation>
    </message>
    <message>
        <source>The build %1 still needs that copy.</source>
        <translation>Der Build %1 braucht diese Kopie noch.</translation>
    </message>
    <message>
        <source>Follow it to its end and fetch its result, or cancel and delete it.</source>
        <translation>Verfolgen Sie ihn bis zum Ende und holen Sie sein Ergebnis, oder brechen Sie ihn ab und löschen Sie ihn.</translation>
    </message>
    <message>
        <source>The board did not say how long it has been on.</source>
        <translation>Das Board hat nicht gemeldet, wie lange es schon läuft.</translation>
    </message>
    <message>
        <source>Set its clock by hand, with &quot;sudo date --set&quot;.</source>
        <translation>Stellen Sie seine Uhr von Hand mit „sudo date --set“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has been undone already.</source>
        <translation>„%1“ wurde bereits rückgängig gemacht.</translation>
    </message>
    <message>
        <source>There is nothing more to do.</source>
        <translation>Es ist nichts weiter zu tun.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no way to be undone.</source>
        <translation>„%1“ lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Its recipe gives none, so revert it on the board by hand.</source>
        <translation>Das Rezept sieht das nicht vor. Nehmen Sie die Änderung auf dem Board von Hand zurück.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is still running.</source>
        <translation>„%1“ läuft noch.</translation>
    </message>
    <message>
        <source>Wait for it, or stop it with &quot;jetwright cancel %1&quot;.</source>
        <translation>Warten Sie, oder brechen Sie mit „jetwright cancel %1“ ab.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; changed nothing.</source>
        <translation>„%1“ hat nichts geändert.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Es gibt nichts rückgängig zu machen.</translation>
    </message>
    <message>
        <source>%1 The change is recorded, and you can undo it later.</source>
        <translation>%1 Die Änderung wird verzeichnet und lässt sich später rückgängig machen.</translation>
    </message>
    <message>
        <source>This undoes &quot;%1&quot;. Do not undo it while a build relies on it.</source>
        <translation>Dies macht „%1“ rückgängig. Tun Sie das nicht, solange ein Build darauf angewiesen ist.</translation>
    </message>
    <message>
        <source>Any part that was done is in the list of changes as %1, and can be undone.</source>
        <translation>Was bereits erledigt wurde, steht als %1 in der Liste der Änderungen und lässt sich rückgängig machen.</translation>
    </message>
    <message>
        <source>&quot;jetwright logs %1&quot; prints the whole output.</source>
        <translation>„jetwright logs %1“ zeigt die ganze Ausgabe.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; did not finish.</source>
        <translation>„%1“ wurde nicht abgeschlossen.</translation>
    </message>
    <message>
        <source>There is no working Python at %1 on %2.</source>
        <translation>Auf %2 antwortet kein Python unter %1.</translation>
    </message>
    <message>
        <source>Give the path of the program, such as ~/env/bin/python.</source>
        <translation>Geben Sie den Pfad des Programms an, etwa ~/env/bin/python.</translation>
    </message>
    <message numerus="yes">
        <source>Ready to compile %n file(s) at once, with gcc %1.</source>
        <translation>
            <numerusform>Bereit, jeweils %n Datei mit gcc %1 zu kompilieren.</numerusform>
            <numerusform>Bereit, %n Dateien gleichzeitig mit gcc %1 zu kompilieren.</numerusform>
        </translation>
    </message>
    <message>
        <source>The board</source>
        <translation>Das Board</translation>
    </message>
    <message>
        <source>Builds with gcc %1 for %2.</source>
        <translation>Baut mit gcc %1 für %2.</translation>
    </message>
    <message>
        <source>distcc&apos;s own network service stays switched off.</source>
        <translation>Der eigene Netzwerkdienst von distcc bleibt ausgeschaltet.</translation>
    </message>
    <message>
        <source>It was built on %1, which this Python does not have.</source>
        <translation>Es wurde auf Basis von %1 gebaut, das diesem Python fehlt.</translation>
    </message>
    <message>
        <source>Install %1 %2 first.</source>
        <translation>Installieren Sie zuerst %1 %2.</translation>
    </message>
    <message>
        <source>Install %1 from the library first.</source>
        <translation>Installieren Sie zuerst %1 aus der Bibliothek.</translation>
    </message>
    <message>
        <source>Install: %1</source>
        <translation>Installieren: %1</translation>
    </message>
    <message>
        <source>Install for Python %1: %2</source>
        <translation>Für Python %1 installieren: %2</translation>
    </message>
    <message>
        <source>No install step of the recipe %1 applies to this board.</source>
        <translation>Kein Installationsschritt des Rezepts %1 gilt für dieses Board.</translation>
    </message>
    <message>
        <source>Export it, and copy its files to the board yourself.</source>
        <translation>Exportieren Sie es, und kopieren Sie die Dateien selbst auf das Board.</translation>
    </message>
    <message>
        <source>Checking the library&apos;s files…</source>
        <translation>Dateien der Bibliothek werden geprüft…</translation>
    </message>
    <message>
        <source>%1 (%2 of %3)</source>
        <translation>%1 (%2 von %3)</translation>
    </message>
    <message>
        <source>The stage &quot;%1&quot; failed.</source>
        <translation>Die Phase „%1“ ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>It stopped early. Its state is: %1.</source>
        <translation>Die Installation hat vorzeitig angehalten. Ihr Status: %1.</translation>
    </message>
    <message>
        <source>The job %1 has the whole log, and can be resumed.</source>
        <translation>Der Job %1 enthält das ganze Log und lässt sich fortsetzen.</translation>
    </message>
    <message>
        <source>It would still fail: %1</source>
        <translation>Er würde trotzdem fehlschlagen: %1</translation>
    </message>
    <message>
        <source>It now has steps that run as administrator and that you have not seen. Look them over below, then start.</source>
        <translation>Er hat jetzt Schritte, die als Administrator laufen und die Sie noch nicht gesehen haben. Sehen Sie sie unten durch, und starten Sie dann.</translation>
    </message>
    <message>
        <source>The plan for the mended board is not the one that you saw. Look it over below, then start.</source>
        <translation>Der Plan für das korrigierte Board ist nicht der, den Sie gesehen haben. Sehen Sie ihn unten durch, und starten Sie dann.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Connecting</source>
        <translation>Verbindung wird hergestellt</translation>
    </message>
    <message>
        <source>The fixes are done, but the build has not started.</source>
        <translation>Die Korrekturen sind erledigt, aber der Build wurde nicht gestartet.</translation>
    </message>
    <message>
        <source>%1 has changed since this build last ran.</source>
        <translation>%1 hat sich seit dem letzten Lauf dieses Builds geändert.</translation>
    </message>
    <message>
        <source>The build goes on with the new text, from the first stage that differs.</source>
        <translation>Der Build geht mit dem neuen Text weiter, ab der ersten Phase, die abweicht.</translation>
    </message>
    <message>
        <source>The recipe %1 has no install steps.</source>
        <translation>Das Rezept %1 hat keine Installationsschritte.</translation>
    </message>
    <message>
        <source>Install its result by hand. It is on the board in %1/artifacts.</source>
        <translation>Installieren Sie das Ergebnis von Hand. Es liegt auf dem Board in %1/artifacts.</translation>
    </message>
    <message>
        <source>The wheel is damaged or mislabelled.</source>
        <translation>Das Wheel ist beschädigt oder falsch gekennzeichnet.</translation>
    </message>
    <message>
        <source>Nothing was started: a blocker stands in the way.</source>
        <translation>Nichts wurde gestartet: Ein Blocker steht im Weg.</translation>
    </message>
    <message>
        <source>Fits; asks you for a value</source>
        <translation>Passt; braucht eine Angabe</translation>
    </message>
    <message>
        <source>Fits after a fix</source>
        <translation>Passt nach einer Korrektur</translation>
    </message>
    <message>
        <source>Does not fit as it is</source>
        <translation>Passt so nicht</translation>
    </message>
    <message>
        <source>Fits this board</source>
        <translation>Passt zu diesem Board</translation>
    </message>
</context>
<context>
    <name>ssh</name>
    <message>
        <source>The password for %1 is wrong.</source>
        <translation>Das Passwort für %1 ist falsch.</translation>
    </message>
    <message>
        <source>Check the password and the user name. Both were chosen when the board was first set up.</source>
        <translation>Prüfen Sie Passwort und Benutzername. Beide wurden bei der Ersteinrichtung des Boards gewählt.</translation>
    </message>
    <message>
        <source>The key %1 needs its passphrase.</source>
        <translation>Der Schlüssel %1 braucht seine Passphrase.</translation>
    </message>
    <message>
        <source>Connect again and type it, or add the key to your SSH agent with ssh-add.</source>
        <translation>Verbinden Sie sich erneut und geben Sie sie ein, oder fügen Sie den Schlüssel mit ssh-add Ihrem SSH-Agenten hinzu.</translation>
    </message>
    <message>
        <source>Your SSH config names the key %1 for %2, but there is no such file.</source>
        <translation>Ihre SSH-Konfiguration nennt für %2 den Schlüssel %1, aber diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>Correct its IdentityFile line, or put the key there.</source>
        <translation>Korrigieren Sie die Zeile IdentityFile, oder legen Sie den Schlüssel dort ab.</translation>
    </message>
    <message>
        <source>%1 needs a password.</source>
        <translation>%1 verlangt ein Passwort.</translation>
    </message>
    <message>
        <source>Connect again and type it, or install your SSH key on the board.</source>
        <translation>Verbinden Sie sich erneut und geben Sie es ein, oder installieren Sie Ihren SSH-Schlüssel auf dem Board.</translation>
    </message>
    <message>
        <source>%1 takes no password, and accepted none of your SSH keys.</source>
        <translation>%1 nimmt keine Passwörter an und hat keinen Ihrer SSH-Schlüssel akzeptiert.</translation>
    </message>
    <message>
        <source>Check the user name, or choose the key file that belongs to this board.</source>
        <translation>Prüfen Sie den Benutzernamen, oder wählen Sie die Schlüsseldatei für dieses Board.</translation>
    </message>
    <message>
        <source>%1 allows neither keys nor passwords.</source>
        <translation>%1 erlaubt weder Schlüssel noch Passwörter.</translation>
    </message>
    <message>
        <source>Allow one of them in the board&apos;s /etc/ssh/sshd_config.</source>
        <translation>Erlauben Sie eines davon in der /etc/ssh/sshd_config des Boards.</translation>
    </message>
    <message>
        <source>This build is on a board, not on this computer.</source>
        <translation>Dieser Build liegt auf einem Board, nicht auf diesem Computer.</translation>
    </message>
    <message>
        <source>Give the board&apos;s address instead.</source>
        <translation>Geben Sie stattdessen die Adresse des Boards an.</translation>
    </message>
    <message>
        <source>Your SSH config cannot be used: %1</source>
        <translation>Ihre SSH-Konfiguration ist nicht verwendbar: %1</translation>
    </message>
    <message>
        <source>Correct it, then try again.</source>
        <translation>Korrigieren Sie sie und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The public key %1.pub is missing.</source>
        <translation>Der öffentliche Schlüssel %1.pub fehlt.</translation>
    </message>
    <message>
        <source>Make it with: ssh-keygen -y -f %1 &gt; %1.pub</source>
        <translation>Erzeugen Sie ihn mit: ssh-keygen -y -f %1 &gt; %1.pub</translation>
    </message>
    <message>
        <source>The key could not be installed on the board: %1</source>
        <translation>Der Schlüssel konnte nicht auf dem Board installiert werden: %1</translation>
    </message>
    <message>
        <source>Check that your home folder there belongs to you and has free space.</source>
        <translation>Prüfen Sie, ob Ihr persönlicher Ordner dort Ihnen gehört und Platz hat.</translation>
    </message>
    <message>
        <source>%1 is a key in PuTTY&apos;s format.</source>
        <translation>%1 ist ein Schlüssel im Format von PuTTY.</translation>
    </message>
    <message>
        <source>In PuTTYgen, choose Conversions, then Export OpenSSH key, and use that file.</source>
        <translation>Wählen Sie in PuTTYgen „Conversions“, dann „Export OpenSSH key“, und verwenden Sie diese Datei.</translation>
    </message>
    <message>
        <source>%1 is not a private SSH key that can be used.</source>
        <translation>%1 ist kein verwendbarer privater SSH-Schlüssel.</translation>
    </message>
    <message>
        <source>Choose a file such as ~/.ssh/id_ed25519. For a key on a security token, add it to your SSH agent instead.</source>
        <translation>Wählen Sie eine Datei wie ~/.ssh/id_ed25519. Einen Schlüssel auf einem Sicherheitstoken fügen Sie stattdessen Ihrem SSH-Agenten hinzu.</translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text, so the board&apos;s key cannot be saved in it.</source>
        <translation>%1 ist kein UTF-8-Text, daher lässt sich der Schlüssel des Boards nicht darin speichern.</translation>
    </message>
    <message>
        <source>Save it as UTF-8 text, then try again.</source>
        <translation>Speichern Sie die Datei als UTF-8-Text und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The jump host %1 cannot reach %2: %3</source>
        <translation>Der Jump-Host %1 erreicht %2 nicht: %3</translation>
    </message>
    <message>
        <source>Check that the board is on, and that the jump host allows TCP forwarding.</source>
        <translation>Prüfen Sie, ob das Board an ist und der Jump-Host TCP-Weiterleitung erlaubt.</translation>
    </message>
    <message>
        <source>The ProxyJump settings lead through more than %1 hosts.</source>
        <translation>Die ProxyJump-Einstellungen führen über mehr als %1 Hosts.</translation>
    </message>
    <message>
        <source>Check ~/.ssh/config for a jump host that jumps through itself.</source>
        <translation>Suchen Sie in ~/.ssh/config nach einem Jump-Host, der über sich selbst springt.</translation>
    </message>
    <message>
        <source>%1 is not the board that this build is on: its host key is different.</source>
        <translation>%1 ist nicht das Board dieses Builds: Sein Host-Schlüssel ist ein anderer.</translation>
    </message>
    <message>
        <source>Connect the right board, or give the build its new address. If the board was reflashed, the build is gone from it.</source>
        <translation>Schließen Sie das richtige Board an, oder nennen Sie dem Build dessen neue Adresse. Wurde das Board neu geflasht, ist der Build dort gelöscht.</translation>
    </message>
    <message>
        <source>The host key of %1 is marked as revoked in your known-hosts file.</source>
        <translation>Der Host-Schlüssel von %1 ist in Ihrer Known-Hosts-Datei als widerrufen markiert.</translation>
    </message>
    <message>
        <source>Give the board new host keys, or ask whoever manages it.</source>
        <translation>Geben Sie dem Board neue Host-Schlüssel, oder fragen Sie die Person, die es verwaltet.</translation>
    </message>
    <message>
        <source>The host key of %1 has changed; it is now %2. Reflashing a board causes this, and so does another board at the same address. Otherwise someone may be intercepting the connection.</source>
        <translation>Der Host-Schlüssel von %1 hat sich geändert; er lautet jetzt %2. Das passiert nach dem Neuflashen oder bei einem anderen Board unter derselben Adresse. Andernfalls hört vielleicht jemand die Verbindung ab.</translation>
    </message>
    <message>
        <source>If you expected the change, connect again and choose to replace the key, or run: ssh-keygen -R %1 -f %2</source>
        <translation>Wenn Sie die Änderung erwartet haben, verbinden Sie sich erneut und ersetzen Sie den Schlüssel, oder führen Sie aus: ssh-keygen -R %1 -f %2</translation>
    </message>
    <message>
        <source>%1 is new to this computer. The fingerprint of its host key is %2.</source>
        <translation>%1 ist diesem Computer unbekannt. Der Fingerabdruck des Host-Schlüssels lautet %2.</translation>
    </message>
    <message>
        <source>If it is your board, connect again and trust the key. On the command line, add --accept-new-host-key.</source>
        <translation>Ist es Ihr Board, verbinden Sie sich erneut und vertrauen Sie dem Schlüssel. Ergänzen Sie auf der Befehlszeile --accept-new-host-key.</translation>
    </message>
    <message>
        <source>libssh could not make a host key for the board.</source>
        <translation>libssh konnte keinen Host-Schlüssel für das Board erzeugen.</translation>
    </message>
    <message>
        <source>Write the card without an account.</source>
        <translation>Schreiben Sie die Karte ohne Konto.</translation>
    </message>
    <message>
        <source>This computer has no SSH server, so the practice board runs its commands directly. Everything else works as it does with a Jetson.</source>
        <translation>Dieser Computer hat keinen SSH-Server, daher führt das Übungsboard seine Befehle direkt aus. Alles andere funktioniert wie mit einem Jetson.</translation>
    </message>
    <message>
        <source>The board would not start a command.</source>
        <translation>Das Board hat einen Befehl nicht gestartet.</translation>
    </message>
    <message>
        <source>The login worked, but the board did not start bash.</source>
        <translation>Die Anmeldung gelang, aber das Board hat bash nicht gestartet.</translation>
    </message>
    <message>
        <source>The login worked, but the board did not start bash. It said: %1</source>
        <translation>Die Anmeldung gelang, aber das Board hat bash nicht gestartet. Die Meldung: %1</translation>
    </message>
    <message>
        <source>Log in once with ssh in a terminal. Check that the password has not expired, and that no login script, such as .bashrc, waits for input or starts another shell.</source>
        <translation>Melden Sie sich einmal mit ssh in einem Terminal an. Prüfen Sie, ob das Passwort abgelaufen ist oder ein Anmeldeskript wie .bashrc auf Eingaben wartet oder eine andere Shell startet.</translation>
    </message>
    <message>
        <source>The board stopped taking input.</source>
        <translation>Das Board nimmt keine Eingaben mehr an.</translation>
    </message>
    <message>
        <source>A command on the board ended without a result.</source>
        <translation>Ein Befehl auf dem Board endete ohne Ergebnis.</translation>
    </message>
    <message>
        <source>A board&apos;s name has 1 to %1 characters.</source>
        <translation>Der Name eines Boards hat 1 bis %1 Zeichen.</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>“%1” stands for this computer.</source>
        <translation>„%1“ steht für diesen Computer.</translation>
    </message>
    <message>
        <source>Another board is called “%1”.</source>
        <translation>Ein anderes Board heißt schon „%1“.</translation>
    </message>
    <message>
        <source>No saved board is called “%1” any more.</source>
        <translation>Kein gespeichertes Board heißt mehr „%1“.</translation>
    </message>
    <message>
        <source>Connect to it again, and it is saved anew.</source>
        <translation>Verbinden Sie sich erneut damit, dann wird es wieder gespeichert.</translation>
    </message>
    <message>
        <source>The board at %1 has the host key of “%2”, but another serial number.</source>
        <translation>Das Board unter %1 hat den Host-Schlüssel von „%2“, aber eine andere Seriennummer.</translation>
    </message>
    <message>
        <source>The board at %1 is “%2”, not “%3”.</source>
        <translation>Das Board unter %1 ist „%2“, nicht „%3“.</translation>
    </message>
    <message>
        <source>Plug in “%1”, or give its new address. To use the board that is there, give the address in place of the name.</source>
        <translation>Schließen Sie „%1“ an, oder geben Sie seine neue Adresse an. Um das Board zu nutzen, das jetzt dort ist, geben Sie die Adresse statt des Namens an.</translation>
    </message>
    <message>
        <source>Cannot set up SSH for %1: %2</source>
        <translation>SSH für %1 lässt sich nicht einrichten: %2</translation>
    </message>
    <message>
        <source>Check the address and your SSH config.</source>
        <translation>Prüfen Sie die Adresse und Ihre SSH-Konfiguration.</translation>
    </message>
    <message>
        <source>The connection to %1 timed out: no SSH server answered.</source>
        <translation>Zeitüberschreitung bei der Verbindung zu %1: Kein SSH-Server hat geantwortet.</translation>
    </message>
    <message>
        <source>Check the port. If the board is starting or very busy, wait and try again.</source>
        <translation>Prüfen Sie den Port. Wenn das Board gerade startet oder stark ausgelastet ist, warten Sie und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 offers no encryption that is still considered safe: %2</source>
        <translation>%1 bietet keine Verschlüsselung an, die noch als sicher gilt: %2</translation>
    </message>
    <message>
        <source>Update the SSH server on the board.</source>
        <translation>Aktualisieren Sie den SSH-Server auf dem Board.</translation>
    </message>
    <message>
        <source>%1 closed the connection before SSH was set up.</source>
        <translation>%1 hat die Verbindung geschlossen, bevor SSH aufgebaut war.</translation>
    </message>
    <message>
        <source>Check the port. If the board is still starting, wait and try again.</source>
        <translation>Prüfen Sie den Port. Wenn das Board noch startet, warten Sie und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 stopped answering.</source>
        <translation>%1 antwortet nicht mehr.</translation>
    </message>
    <message>
        <source>The connection to %1 was lost.</source>
        <translation>Die Verbindung zu %1 ist abgerissen.</translation>
    </message>
    <message>
        <source>Check the board&apos;s power and its cable or Wi-Fi, then connect again.</source>
        <translation>Prüfen Sie Stromversorgung und Kabel oder WLAN des Boards, und verbinden Sie sich erneut.</translation>
    </message>
    <message>
        <source>Check the SSH server&apos;s settings and its log, then try again.</source>
        <translation>Prüfen Sie Einstellungen und Log des SSH-Servers, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The board has no SFTP server, so files cannot be read.</source>
        <translation>Das Board hat keinen SFTP-Server, daher lassen sich keine Dateien lesen.</translation>
    </message>
    <message>
        <source>On the board, run: sudo apt install openssh-sftp-server</source>
        <translation>Führen Sie auf dem Board aus: sudo apt install openssh-sftp-server</translation>
    </message>
    <message>
        <source>The board&apos;s SFTP server did not start.</source>
        <translation>Der SFTP-Server des Boards ist nicht gestartet.</translation>
    </message>
    <message>
        <source>The board&apos;s SFTP server stopped.</source>
        <translation>Der SFTP-Server des Boards wurde beendet.</translation>
    </message>
    <message>
        <source>The board may be short of memory or shutting down. Try again.</source>
        <translation>Dem Board fehlt vielleicht Arbeitsspeicher, oder es fährt herunter. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The board has no %1.</source>
        <translation>%1 gibt es auf dem Board nicht.</translation>
    </message>
    <message>
        <source>It may have been deleted, or be on a disk that is not mounted.</source>
        <translation>Vielleicht wurde es gelöscht oder liegt auf einem nicht eingehängten Datenträger.</translation>
    </message>
    <message>
        <source>Cannot read %1 on the board: %2.</source>
        <translation>%1 lässt sich auf dem Board nicht lesen: %2.</translation>
    </message>
    <message>
        <source>Check the path and its permissions, then try again.</source>
        <translation>Prüfen Sie den Pfad und seine Zugriffsrechte, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The board&apos;s disk is full, so %1 cannot be written.</source>
        <translation>Der Datenträger des Boards ist voll, daher kann %1 nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>Free some space on the board, or choose a work folder on a larger disk.</source>
        <translation>Schaffen Sie Platz auf dem Board, oder wählen Sie einen Arbeitsordner auf einem größeren Datenträger.</translation>
    </message>
    <message>
        <source>%1 changed while it was being sent.</source>
        <translation>%1 hat sich während des Sendens geändert.</translation>
    </message>
    <message>
        <source>Cannot write %1 on the board: %2.</source>
        <translation>%1 lässt sich auf dem Board nicht schreiben: %2.</translation>
    </message>
    <message>
        <source>The board would not open a terminal.</source>
        <translation>Das Board hat das Öffnen eines Terminals abgelehnt.</translation>
    </message>
    <message>
        <source>Build on this computer instead, with the target &quot;local&quot;.</source>
        <translation>Bauen Sie stattdessen mit dem Ziel „local“ auf diesem Computer.</translation>
    </message>
    <message>
        <source>The practice board needs OpenSSH&apos;s server, and this computer has none.</source>
        <translation>Das Übungsboard braucht den Server von OpenSSH, und dieser Computer hat keinen.</translation>
    </message>
    <message>
        <source>The practice board&apos;s SSH server did not start: %1</source>
        <translation>Der SSH-Server des Übungsboards ist nicht gestartet: %1</translation>
    </message>
    <message>
        <source>Write it as user@address, such as nvidia@jetson.local. A port goes last, as in nvidia@jetson.local:2222.</source>
        <translation>Schreiben Sie benutzer@adresse, etwa nvidia@jetson.local. Ein Port steht am Ende, wie in nvidia@jetson.local:2222.</translation>
    </message>
    <message>
        <source>The port must be a number from 1 to 65535.</source>
        <translation>Der Port muss eine Zahl von 1 bis 65535 sein.</translation>
    </message>
    <message>
        <source>Leave the password out of the address. It is asked for later.</source>
        <translation>Lassen Sie das Passwort in der Adresse weg. Es wird später abgefragt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a user name.</source>
        <translation>„%1“ ist kein Benutzername.</translation>
    </message>
    <message>
        <source>The board&apos;s address is missing.</source>
        <translation>Die Adresse des Boards fehlt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid IP address.</source>
        <translation>„%1“ ist keine gültige IP-Adresse.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a host name or an IP address.</source>
        <translation>„%1“ ist weder ein Hostname noch eine IP-Adresse.</translation>
    </message>
    <message>
        <source>The ssh option %1 cannot be part of an address.</source>
        <translation>Die ssh-Option %1 darf nicht Teil einer Adresse sein.</translation>
    </message>
    <message>
        <source>Leave it out. A key file is chosen separately, and other options can go in ~/.ssh/config.</source>
        <translation>Lassen Sie sie weg. Eine Schlüsseldatei wird getrennt gewählt, andere Optionen gehören in ~/.ssh/config.</translation>
    </message>
    <message>
        <source>That is too long to be an address.</source>
        <translation>Das ist zu lang für eine Adresse.</translation>
    </message>
    <message>
        <source>An address cannot contain spaces.</source>
        <translation>Eine Adresse darf keine Leerzeichen enthalten.</translation>
    </message>
</context>
<context>
    <name>telemetry</name>
    <message>
        <source>The disk has %1 left, and at this rate is full within half an hour.</source>
        <translation>Auf dem Datenträger sind noch %1 frei; bei diesem Tempo ist er in einer halben Stunde voll.</translation>
    </message>
    <message>
        <source>The disk has only %1 left.</source>
        <translation>Auf dem Datenträger sind nur noch %1 frei.</translation>
    </message>
    <message>
        <source>Delete old builds or other files there now, and the build will carry on.</source>
        <translation>Löschen Sie dort jetzt alte Builds oder andere Dateien, dann läuft der Build weiter.</translation>
    </message>
    <message>
        <source>Memory is short, and reading from swap (%1 MB/s) slows the build.</source>
        <translation>Der Arbeitsspeicher ist knapp, und das Lesen aus dem Swap (%1 MB/s) bremst den Build.</translation>
    </message>
    <message>
        <source>Close other programs on the machine that builds, or cancel and resume with fewer parallel jobs.</source>
        <translation>Schließen Sie andere Programme auf dem bauenden Rechner, oder brechen Sie ab und setzen Sie mit weniger parallelen Jobs fort.</translation>
    </message>
    <message>
        <source>The board is hot (%1 °C) and slows itself down to cool off.</source>
        <translation>Das Board ist heiß (%1 °C) und drosselt sich zum Abkühlen.</translation>
    </message>
    <message>
        <source>The board is hot and slows itself down to cool off.</source>
        <translation>Das Board ist heiß und drosselt sich zum Abkühlen.</translation>
    </message>
    <message>
        <source>The build carries on. Check that the fan turns and that air can reach the heat sink.</source>
        <translation>Der Build läuft weiter. Prüfen Sie, ob der Lüfter läuft und Luft an den Kühlkörper kommt.</translation>
    </message>
    <message>
        <source>This stage has printed nothing for %1 minutes, and the machine is idle.</source>
        <translation>Diese Phase hat seit %1 Minuten nichts ausgegeben, und der Rechner ist untätig.</translation>
    </message>
    <message>
        <source>It may be waiting for a download. If nothing changes, cancel and resume.</source>
        <translation>Vielleicht wartet sie auf einen Download. Ändert sich nichts, brechen Sie ab und setzen Sie fort.</translation>
    </message>
    <message>
        <source>This stage has printed nothing for %1 minutes, but the machine is busy.</source>
        <translation>Diese Phase hat seit %1 Minuten nichts ausgegeben, aber der Rechner arbeitet.</translation>
    </message>
    <message>
        <source>Large files and linking can take this long, so waiting is usually right.</source>
        <translation>Große Dateien und das Linken können so lange dauern; Abwarten ist meist richtig.</translation>
    </message>
</context>
<context>
    <name>toml</name>
    <message>
        <source>Remove the lines that start with ```, which are not part of the file.</source>
        <translation>Entfernen Sie die Zeilen, die mit ``` beginnen; sie gehören nicht zur Datei.</translation>
    </message>
    <message>
        <source>Replace the curly quotes on that line with straight ones.</source>
        <translation>Ersetzen Sie die typografischen Anführungszeichen in dieser Zeile durch gerade.</translation>
    </message>
    <message>
        <source>That line has a no-break space. Type its spaces again.</source>
        <translation>Diese Zeile enthält ein geschütztes Leerzeichen. Tippen Sie ihre Leerzeichen neu.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2.</source>
        <translation>%1 überschreitet die Grenze von %2.</translation>
    </message>
    <message>
        <source>Check that it is the right file.</source>
        <translation>Prüfen Sie, ob es die richtige Datei ist.</translation>
    </message>
    <message>
        <source>Values are nested more than %1 deep.</source>
        <translation>Werte sind tiefer als %1 Ebenen verschachtelt.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is not known here.</source>
        <translation>Der Schlüssel „%1“ ist hier unbekannt.</translation>
    </message>
    <message>
        <source>The file does not state its format.</source>
        <translation>Die Datei nennt ihr Format nicht.</translation>
    </message>
    <message>
        <source>Put &quot;format = %1&quot; on its first line.</source>
        <translation>Schreiben Sie „format = %1“ in ihre erste Zeile.</translation>
    </message>
    <message>
        <source>The file has format %1, but this Jetwright reads up to %2.</source>
        <translation>Die Datei hat Format %1, dieses Jetwright liest aber nur bis %2.</translation>
    </message>
    <message>
        <source>Install a newer Jetwright.</source>
        <translation>Installieren Sie ein neueres Jetwright.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be text in quotes.</source>
        <translation>„%1“ muss Text in Anführungszeichen sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing or empty.</source>
        <translation>„%1“ fehlt oder ist leer.</translation>
    </message>
    <message>
        <source>Add it to the table that starts there.</source>
        <translation>Ergänzen Sie es in der Tabelle, die dort beginnt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be &quot;%2&quot;.</source>
        <translation>„%1“ darf nicht „%2“ sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list of texts, such as [&quot;a&quot;, &quot;b&quot;].</source>
        <translation>„%1“ muss eine Liste von Texten sein, etwa [&quot;a&quot;, &quot;b&quot;].</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number, without quotes.</source>
        <translation>„%1“ muss eine ganze Zahl ohne Anführungszeichen sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be true or false, without quotes.</source>
        <translation>„%1“ muss true oder false ohne Anführungszeichen sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a table, written [%1].</source>
        <translation>„%1“ muss eine Tabelle sein, geschrieben als [%1].</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list of tables, each written [[%1]].</source>
        <translation>„%1“ muss eine Liste von Tabellen sein, jede geschrieben als [[%1]].</translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation>Meinten Sie „%1“?</translation>
    </message>
    <message>
        <source>Check the spelling.</source>
        <translation>Prüfen Sie die Schreibweise.</translation>
    </message>
    <message>
        <source>Use one of: %1.</source>
        <translation>Möglich sind: %1.</translation>
    </message>
</context>
<context>
    <name>ui_checks</name>
    <message>
        <source>Go on in spite of this?</source>
        <translation>Trotzdem fortfahren?</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>Installieren</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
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
        <translation>max. %1</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>–</source>
        <translation>–</translation>
    </message>
    <message>
        <source>min %1</source>
        <translation>min. %1</translation>
    </message>
    <message>
        <source>%1 (failed)</source>
        <translation>%1 (fehlgeschlagen)</translation>
    </message>
    <message>
        <source>no sensor</source>
        <translation>kein Sensor</translation>
    </message>
    <message>
        <source>no data</source>
        <translation>keine Daten</translation>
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
        <translation>RAM</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Swap</translation>
    </message>
    <message>
        <source>none</source>
        <translation>nicht vorhanden</translation>
    </message>
    <message>
        <source>Compiling</source>
        <translation>Kompilieren</translation>
    </message>
    <message>
        <source>Held back</source>
        <translation>Zurückgehalten</translation>
    </message>
    <message>
        <source>Free disk</source>
        <translation>Freier Platz</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatur</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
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
        <translation>%1 h</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Read from swap</source>
        <translation>Aus Swap gelesen</translation>
    </message>
    <message>
        <source>Read from disk</source>
        <translation>Gelesen</translation>
    </message>
    <message>
        <source>Written to disk</source>
        <translation>Geschrieben</translation>
    </message>
    <message>
        <source>Waiting for disk</source>
        <translation>Warten auf Datenträger</translation>
    </message>
    <message>
        <source>Slowed by heat</source>
        <translation>Wegen Hitze gedrosselt</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
</context>
<context>
    <name>ui_library</name>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 und %n weitere Datei</numerusform>
            <numerusform>%1 und %n weitere Dateien</numerusform>
        </translation>
    </message>
    <message>
        <source>commit %1</source>
        <translation>Commit %1</translation>
    </message>
    <message>
        <source>How it was made</source>
        <translation>Wie es gebaut wurde</translation>
    </message>
    <message>
        <source>Export for pip</source>
        <translation>Für pip exportieren</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Copying to %1…</source>
        <translation>Wird nach %1 kopiert…</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Nothing could be exported.</source>
        <translation>Es konnte nichts exportiert werden.</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Nach %1 exportiert</translation>
    </message>
    <message>
        <source>Open folder</source>
        <translation>Ordner öffnen</translation>
    </message>
    <message>
        <source>pip command</source>
        <translation>pip-Befehl</translation>
    </message>
    <message>
        <source>Copy the folder to a board, and install a wheel like this, with the folder&apos;s place there:</source>
        <translation>Kopieren Sie den Ordner auf ein Board und installieren Sie ein Wheel so, mit dem dortigen Pfad des Ordners:</translation>
    </message>
    <message>
        <source>Export to the folder</source>
        <translation>In diesen Ordner exportieren</translation>
    </message>
    <message>
        <source>Keep it in the library</source>
        <translation>In Bibliothek aufnehmen</translation>
    </message>
    <message>
        <source>This result is not in the library.</source>
        <translation>Dieses Ergebnis ist nicht in der Bibliothek.</translation>
    </message>
    <message>
        <source>Copying it to the library…</source>
        <translation>Wird in die Bibliothek kopiert…</translation>
    </message>
    <message>
        <source>A copy is kept in the library, from where you can install it on other boards.</source>
        <translation>Eine Kopie liegt in der Bibliothek. Von dort können Sie sie auf anderen Boards installieren.</translation>
    </message>
</context>
<context>
    <name>ui_monitor</name>
    <message>
        <source>Cancel this build?</source>
        <translation>Diesen Build abbrechen?</translation>
    </message>
    <message>
        <source>It stops on the board. Finished stages and compiled files are kept, so you can resume later.</source>
        <translation>Er wird auf dem Board angehalten. Fertige Phasen und kompilierte Dateien bleiben erhalten, sodass Sie später fortsetzen können.</translation>
    </message>
    <message>
        <source>Cancel build</source>
        <translation>Build abbrechen</translation>
    </message>
    <message>
        <source>Keep building</source>
        <translation>Weiterbauen</translation>
    </message>
    <message>
        <source>Where is the board now?</source>
        <translation>Wo ist das Board jetzt?</translation>
    </message>
    <message>
        <source>A router can give a board a new address, above all after a restart. Jetwright checks that the same board answers there.</source>
        <translation>Ein Router kann einem Board eine neue Adresse geben, vor allem nach einem Neustart. Jetwright prüft, ob dort dasselbe Board antwortet.</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>New address</source>
        <translation>Neue Adresse</translation>
    </message>
    <message>
        <source>user@address</source>
        <translation>benutzer@adresse</translation>
    </message>
    <message>
        <source>Save the results in</source>
        <translation>Ergebnisse speichern in</translation>
    </message>
</context>
<context>
    <name>ui_recovery</name>
    <message>
        <source>Sketch of the steps below</source>
        <translation>Skizze der folgenden Schritte</translation>
    </message>
    <message>
        <source>%1. Go by the labels on the board.</source>
        <translation>%1. Maßgeblich ist die Beschriftung auf dem Board.</translation>
    </message>
    <message>
        <source>A sketch. Go by the labels on the board.</source>
        <translation>Eine Skizze. Maßgeblich ist die Beschriftung auf dem Board.</translation>
    </message>
    <message>
        <source>Jumper</source>
        <translation>Jumper</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Halten</translation>
    </message>
    <message>
        <source>The NVMe drive on the board</source>
        <translation>Das NVMe-Laufwerk am Board</translation>
    </message>
    <message>
        <source>The SD card in the board</source>
        <translation>Die SD-Karte im Board</translation>
    </message>
    <message>
        <source>A USB drive on the board</source>
        <translation>Ein USB-Laufwerk am Board</translation>
    </message>
    <message>
        <source>The built-in eMMC storage</source>
        <translation>Der eingebaute eMMC-Speicher</translation>
    </message>
    <message>
        <source>Choose the drive and your account</source>
        <translation>Laufwerk und Konto wählen</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s tools will run on this PC as root, and write the board over USB.</source>
        <translation>Die Werkzeuge von NVIDIA laufen als root auf diesem PC und beschreiben das Board über USB.</translation>
    </message>
    <message>
        <source>This PC</source>
        <translation>Dieser PC</translation>
    </message>
    <message>
        <source>Work folder</source>
        <translation>Arbeitsordner</translation>
    </message>
    <message>
        <source>Another work folder</source>
        <translation>Anderer Arbeitsordner</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Erneut prüfen</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s files</source>
        <translation>Dateien von NVIDIA</translation>
    </message>
    <message>
        <source>Driver package</source>
        <translation>Treiberpaket</translation>
    </message>
    <message>
        <source>Root file system</source>
        <translation>Root-Dateisystem</translation>
    </message>
    <message>
        <source>The board</source>
        <translation>Das Board</translation>
    </message>
    <message>
        <source>Install on</source>
        <translation>Ziellaufwerk</translation>
    </message>
    <message>
        <source>User name</source>
        <translation>Benutzername</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>Password again</source>
        <translation>Passwort wiederholen</translation>
    </message>
    <message>
        <source>Host name</source>
        <translation>Hostname</translation>
    </message>
    <message>
        <source>Put in this PC&apos;s SSH key, making one if there is none</source>
        <translation>SSH-Schlüssel dieses PCs hinterlegen (notfalls neu erzeugen)</translation>
    </message>
    <message>
        <source>Choose the two files that you downloaded from NVIDIA.</source>
        <translation>Wählen Sie die beiden Dateien, die Sie bei NVIDIA heruntergeladen haben.</translation>
    </message>
    <message>
        <source>Jetwright knows no way to flash the %1 with Jetson Linux %2.</source>
        <translation>Jetwright kennt keinen Weg, %1 mit Jetson Linux %2 zu flashen.</translation>
    </message>
    <message>
        <source>Choose another JetPack.</source>
        <translation>Wählen Sie ein anderes JetPack.</translation>
    </message>
    <message>
        <source>It must hold %1 GB or more. This PC cannot see its size.</source>
        <translation>Es muss mindestens %1 GB fassen. Dieser PC kann seine Größe nicht sehen.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Checking this PC…</source>
        <translation>Dieser PC wird geprüft…</translation>
    </message>
    <message>
        <source>The two passwords differ.</source>
        <translation>Die beiden Passwörter stimmen nicht überein.</translation>
    </message>
    <message>
        <source>Type them again.</source>
        <translation>Geben Sie sie erneut ein.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s licence</source>
        <translation>Lizenz von NVIDIA</translation>
    </message>
    <message>
        <source>The software for the board is NVIDIA&apos;s, under these terms.</source>
        <translation>Die Software für das Board stammt von NVIDIA und unterliegt diesen Bedingungen.</translation>
    </message>
    <message>
        <source>I have read NVIDIA&apos;s licence and accept it</source>
        <translation>Ich habe die Lizenz von NVIDIA gelesen und stimme ihr zu</translation>
    </message>
    <message>
        <source>Put the board into recovery mode</source>
        <translation>Board in den Recovery-Modus versetzen</translation>
    </message>
    <message>
        <source>In that mode it waits for this PC instead of starting up.</source>
        <translation>In diesem Modus wartet es auf diesen PC, statt zu starten.</translation>
    </message>
    <message>
        <source>If nothing shows up, try another cable: some only charge.</source>
        <translation>Erscheint nichts, probieren Sie ein anderes Kabel: Manche können nur laden.</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Konto</translation>
    </message>
    <message>
        <source>Prepare</source>
        <translation>Vorbereiten</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Lizenz</translation>
    </message>
    <message>
        <source>Recovery mode</source>
        <translation>Recovery-Modus</translation>
    </message>
    <message>
        <source>Flash</source>
        <translation>Flashen</translation>
    </message>
    <message>
        <source>Checking %1: %2 of %3</source>
        <translation>%1 wird geprüft: %2 von %3</translation>
    </message>
    <message>
        <source>Downloading %1: %2 of %3</source>
        <translation>%1 wird heruntergeladen: %2 von %3</translation>
    </message>
    <message>
        <source>Prepare NVIDIA&apos;s tools</source>
        <translation>Werkzeuge von NVIDIA vorbereiten</translation>
    </message>
    <message>
        <source>Flash the board</source>
        <translation>Board flashen</translation>
    </message>
    <message>
        <source>What will run as root on this PC</source>
        <translation>Was als root auf diesem PC läuft</translation>
    </message>
    <message>
        <source>This erases the board&apos;s %1 drive and installs a fresh system on it. Keep the cable and the power connected until it ends.</source>
        <translation>Dies löscht das %1-Laufwerk des Boards und installiert darauf ein neues System. Lassen Sie Kabel und Strom bis zum Ende angeschlossen.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s files are unpacked in %1 and the packages that they need are installed, which asks for your password on this PC. The board is not needed yet.</source>
        <translation>Die Dateien von NVIDIA werden in %1 entpackt und die nötigen Pakete installiert; dafür wird Ihr Passwort auf diesem PC abgefragt. Das Board wird noch nicht gebraucht.</translation>
    </message>
    <message>
        <source>Download, checked against a known checksum:
%1</source>
        <translation>Download, mit bekannter Prüfsumme verglichen:
%1</translation>
    </message>
    <message>
        <source>Download, unpinned: no checksum is published, so its hash is recorded at first use:
%1</source>
        <translation>Download ohne veröffentlichte Prüfsumme; sein Hash wird bei der ersten Verwendung gespeichert:
%1</translation>
    </message>
    <message>
        <source>Erase and flash</source>
        <translation>Löschen und flashen</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Startet</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>wheel</name>
    <message>
        <source>The wheel&apos;s metadata is larger than the limit of %1.</source>
        <translation>Die Metadaten des Wheels überschreiten die Grenze von %1.</translation>
    </message>
    <message>
        <source>Check that it is the file you meant.</source>
        <translation>Prüfen Sie, ob es die gemeinte Datei ist.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>The file name says %1 %2, but the package inside is %3.</source>
        <translation>Der Dateiname nennt %1 %2, das Paket darin ist aber %3.</translation>
    </message>
    <message>
        <source>The file name says that it is for %1, but it was built as %2.</source>
        <translation>Laut Dateiname ist es für %1, gebaut wurde es aber als %2.</translation>
    </message>
    <message>
        <source>These files do not match their hashes in RECORD: %1.</source>
        <translation>Diese Dateien passen nicht zu ihren Hashes in RECORD: %1.</translation>
    </message>
    <message>
        <source>These files are in RECORD but not in the wheel: %1.</source>
        <translation>Diese Dateien stehen in RECORD, fehlen aber im Wheel: %1.</translation>
    </message>
    <message>
        <source>These files have no hash in RECORD: %1.</source>
        <translation>Diese Dateien haben keinen Hash in RECORD: %1.</translation>
    </message>
    <message>
        <source>It is labelled %1, which does not fit its compiled code: %2.</source>
        <translation>Es ist als %1 gekennzeichnet, was nicht zu seinem kompilierten Code passt: %2.</translation>
    </message>
    <message>
        <source>It is labelled %1, so pip will refuse it on this %2 board.</source>
        <translation>Es ist als %1 gekennzeichnet, daher lehnt pip es auf diesem %2-Board ab.</translation>
    </message>
    <message>
        <source>It is labelled for Python %1, but its modules load only in %2.</source>
        <translation>Es ist für Python %1 gekennzeichnet, seine Module laden aber nur in %2.</translation>
    </message>
    <message>
        <source>This wheel is mislabelled or damaged, and may not install or load.</source>
        <translation>Dieses Wheel ist falsch gekennzeichnet oder beschädigt und lässt sich vielleicht nicht installieren oder laden.</translation>
    </message>
    <message>
        <source>Checked %1 %2 for %3: no compiled code, and all %4 files match their hashes.</source>
        <translation>%1 %2 für %3 geprüft: kein kompilierter Code, und alle %4 Dateien passen zu ihren Hashes.</translation>
    </message>
    <message>
        <source>Checked %1 %2 for %3: compiled for %4, and all %5 files match their hashes.</source>
        <translation>%1 %2 für %3 geprüft: kompiliert für %4, und alle %5 Dateien passen zu ihren Hashes.</translation>
    </message>
    <message>
        <source>pip will refuse its name, which must have the form package-version-python-abi-platform.whl.</source>
        <translation>pip lehnt seinen Namen ab; er muss die Form paket-version-python-abi-plattform.whl haben.</translation>
    </message>
    <message>
        <source>It must have one .dist-info folder, with METADATA, RECORD and WHEEL in it.</source>
        <translation>Es muss genau einen .dist-info-Ordner mit METADATA, RECORD und WHEEL enthalten.</translation>
    </message>
</context>
</TS>
