#include "workers/ssh/file_stream.h"

#include "workers/connection/command_wire.h"
#include "workers/core/text.h"
#include "workers/ssh/remote_process.h"

namespace jetwright {

namespace {

constexpr auto sendRange =
    R"(exec dd if="$FILE" skip="$OFFSET" count="$LENGTH" bs=128K iflag=skip_bytes,count_bytes status=none)";

} // namespace

Result<qint64> streamFromBoard(Session& session, const QString& path, qint64 offset, qint64 length,
                               const ByteSink& sink)
{
    qint64 done = 0;
    Status taken;
    RemoteProcess process(session, std::chrono::hours(24 * 7));
    if (process.start(scriptLoader())) {
        process.passOutputTo([&](QByteArrayView bytes) {
            bytes = bytes.first(std::min<qint64>(bytes.size(), length - done));
            done += bytes.size();
            return taken = sink(bytes);
        });
        const Environment range{{u"FILE"_s, path},
                                {u"OFFSET"_s, QString::number(offset)},
                                {u"LENGTH"_s, QString::number(length)}};
        if (process.write(loaderInput({sendRange, range, {}}))) {
            std::ignore = process.finish();
        }
    }
    JW_TRY(taken);
    const std::optional<Error> fault = session.fault();
    return fault ? Result<qint64>(*fault) : done;
}

} // namespace jetwright
