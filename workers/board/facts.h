#pragma once

#include "workers/board/python_environment.h"
#include "workers/core/result.h"

#include <QJsonObject>
#include <QList>
#include <QString>
#include <QStringList>

#include <optional>

namespace jetwright {

/// A mounted file system that keeps its files over a reboot, or the one that holds the work folder.
struct Disk {
    QString mountPoint;
    QString fileSystem;
    qint64 totalMb = 0;
    qint64 freeMb = 0;
    bool writable = false; ///< The login user can make a folder at the mount point.
};

/// An entry of /etc/nvpmodel.conf.
struct PowerMode {
    int id = 0;
    QString name;
    int cores = 0; ///< CPU cores that it leaves on; 0 if it does not say.
};

/// What is known about a board. An empty string or optional means unknown or not installed, which is a
/// normal case. A member's JSON key is its name in snake_case. Versions are numbers and dots alone.
struct Facts {
    QString hostName;
    QString system; ///< "Ubuntu 22.04.4 LTS"
    QString kernel; ///< "5.15.148-tegra"
    QString glibc;  ///< "2.35"
    QString arch;   ///< "aarch64"
    QString model;  ///< As the device tree words it.
    QString module; ///< "Orin Nano 8GB"
    QString soc;    ///< "tegra234"
    QString computeCapability;
    QString l4t; ///< Always three parts when probed: "32.5.0".
    QString jetpack;

    QString cuda;     ///< "12.6.68"
    QString cudaHome; ///< "/usr/local/cuda"
    QString nvcc;     ///< Its path. Empty where only CUDA's libraries are installed.
    std::optional<bool> nvccOnPath;
    QString cudnn;          ///< The system's, or the hand-copied one if there is no other.
    QString cudnnCuda;      ///< The CUDA that the cuDNN package was made for: "11.4", or just "12".
    QStringList strayCudnn; ///< cuDNN files that were copied by hand into the CUDA folder.
    QString tensorrt;

    QString python; ///< The version of `python3`, else of `python`.
    QString pythonPath;
    QStringList pythons; ///< Each pythonX.Y on the PATH, oldest first: "2.7", "3.6".
    QString gcc;
    QStringList gccs; ///< Each gcc-N on the PATH, oldest first: "4.9", "7".
    QString clang;
    QString cmake;
    QString bazel;      ///< Known only if it can be read without running Bazel.
    QString tensorflow; ///< Installed for `python`.
    QString torch;
    QString opencv;
    QList<PythonEnvironment> environments; ///< Every Python that was found, the usual one first.
    std::optional<bool> dpkg;              ///< Whether this is a system of Debian packages.
    QStringList packages; ///< The installed ones and the names that they provide, sorted; empty if unknown.

    std::optional<qint64> cores; ///< Those that a build can use now.
    std::optional<qint64> ramMb;
    std::optional<qint64> swapMb; ///< On disk; zram is counted apart.
    std::optional<qint64> zramMb;
    std::optional<bool> swapSupported;

    QString powerMode; ///< The name of the current one.
    QList<PowerMode> powerModes;
    QString clocksTool; ///< The path of jetson_clocks.
    std::optional<bool> clocksPinned;

    QString user;
    QString home;
    std::optional<qint64> clockSkewSeconds; ///< The board's clock minus this computer's.
    std::optional<bool> killUserProcesses;  ///< logind ends a user's processes at logout.
    std::optional<bool> linger;

    QString workFolder;               ///< Absolute. It need not exist yet.
    QString workMount;                ///< The mount point that holds it.
    std::optional<qint64> diskFreeMb; ///< Where the work folder is.
    QList<Disk> disks;

    /// Parts of the probe that did not answer in time, such as "python". Their facts are unknown, not absent.
    QStringList unanswered;

    /// The form that `probe --json` prints: every key, null where unknown. Recipes name facts by these keys.
    [[nodiscard]] QJsonObject toJson() const;
    /// Any key may be absent, and keys that it does not know are passed over. Fills in what follows from
    /// the given facts, such as the compute capability from the module.
    [[nodiscard]] static Result<Facts> fromJson(const QJsonObject& object);
};

/// Reads the file of `--facts`. A key that looks like a misspelt one is refused.
Result<Facts> readFactsFile(const QString& path);

} // namespace jetwright
