#pragma once

#include "workers/library/entry.h"

#include <QJsonObject>

namespace jetwright {

/// The pages that let pip find the wheels in one folder, and the list from which they are made.
class PackageIndex {
public:
    /// Reads the list that an earlier export left, if any.
    static Result<PackageIndex> open(const QString& folder);

    /// Fails if the pages for this package would replace a file that is not an earlier export's.
    [[nodiscard]] Status checkRoomFor(const QString& package) const;
    /// The wheel is in the folder already.
    void add(const LibraryEntry& entry, const LibraryFile& wheel);
    /// If an earlier export left another build under the wheel's name, moves that to a subfolder named after
    /// its hash, with an index of its own.
    Status setAsideOther(const LibraryFile& wheel);
    /// Wheels that have been deleted from the folder drop out.
    Status write();

private:
    QString m_folder;
    QJsonObject m_wheels; ///< By file name.
};

} // namespace jetwright
