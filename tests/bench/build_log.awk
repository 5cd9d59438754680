# Prints `lines` lines of a healthy C++ build, about 100 bytes each: progress from CMake, Ninja and Bazel, command
# lines, gcc's warnings with their excerpts and notes, and packing. A tenth of the warnings are in colour.

function pick(list, count) { return list[1 + int(rand() * count)] }

function say(text) { if (said++ < lines) print text }

function warn(file,    at, place, kind, on, off) {
    at = 1 + int(rand() * 2000)
    place = file ":" at ":" int(5 + rand() * 60)
    kind = 1 + int(rand() * kinds)
    if (rand() < 0.1) { on = "\033[01;35m\033[K"; off = "\033[m\033[K" }
    if (rand() < 0.4) {
        say("In file included from /usr/local/cuda/include/cuda_runtime.h:" int(at / 9) ",")
        say("                 from /home/nvidia/build/" file ":" int(at / 40) ":")
    }
    say("/home/nvidia/build/" file ": In member function 'void cv::" pick(word, words) "::compute(cv::InputArray, int)':")
    say(place ": " on "warning: " off message[kind])
    say(sprintf("%5d | %s", at, code[kind]))
    say("      |                     " on "~~^~~~~~~~~~~~~~~" off)
    if (rand() < 0.3) say(place ": note: declared here")
}

BEGIN {
    srand(1)
    areas = split("core imgproc dnn cudaarithm cudafilters video calib3d features2d python stitching", area)
    words = split("matrix convolution kernel resize alloc tensor gemm reduce stream graph pool batch norm " \
        "sparse scatter status shape device memory error parallel convert filter lapack system", word)
    kinds = split("comparison of integer expressions of different signedness: 'int' and 'size_t' [-Wsign-compare]@" \
        "unused variable 'status' [-Wunused-variable]@" \
        "'cudaError_t cudaThreadSynchronize()' is deprecated [-Wdeprecated-declarations]@" \
        "'result' may be used uninitialized in this function [-Wmaybe-uninitialized]", message, "@")
    split("    for (int i = 0; i < values.size(); ++i) {@    cudnnStatus_t status = CUDNN_STATUS_SUCCESS;@" \
        "    CV_CheckError(cudaThreadSynchronize(), \"failed to wait\");@    return result + offset;", code, "@")
    while (said < lines) {
        module = pick(area, areas)
        name = pick(word, words) "_" pick(word, words) "_" int(rand() * 1000)
        file = "modules/" module "/src/" name ".cpp"
        object = "modules/" module "/CMakeFiles/opencv_" module ".dir/src/" name ".cpp.o"
        choice = rand()
        if (choice < 0.36) say(sprintf("[%3d%%] Building CXX object %s", said * 100 / lines, object))
        else if (choice < 0.46) say("[" said "/" lines "] Building CUDA object " object)
        else if (choice < 0.58) say("\033[32m[" said " / " lines "]\033[0m Compiling " file "; " int(rand() * 300) "s local ... (4 actions running)")
        else if (choice < 0.64) say("/usr/bin/c++ -DCVAPI_EXPORTS -D_USE_MATH_DEFINES -I/home/nvidia/build/modules/" module "/include -isystem /usr/local/cuda/include -Wall -Werror=return-type -O3 -DNDEBUG -fPIC -std=c++17 -o " object " -c " file)
        else if (choice < 0.80) warn(file)
        else if (choice < 0.90) say("make[2]: Leaving directory '/home/nvidia/build/modules/" module "'")
        else if (choice < 0.95) say("-- Installing: /home/nvidia/build/install/include/opencv2/" module "/" name ".hpp")
        else say("copying build/lib.linux-aarch64-3.8/cv2/" module "/" name ".py -> build/bdist.linux-aarch64/wheel/cv2/" module)
    }
}
