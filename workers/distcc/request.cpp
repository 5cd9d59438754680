#include "workers/distcc/request.h"

#include "workers/connection/tcp.h"
#include "workers/core/text.h"

#include <QRegularExpression>

namespace jetwright {
namespace {

constexpr qsizetype nameBytes = 4;
constexpr qsizetype numberBytes = 8;
constexpr qsizetype mostArguments = 16384;
constexpr qsizetype mostArgumentBytes = 2 << 20;
constexpr qsizetype mostSourceBytes = 64 << 20;

QByteArray token(const char* name, qsizetype number)
{
    return name + QByteArray::number(number, 16).rightJustified(numberBytes, '0');
}

class TokenReader {
public:
    TokenReader(int socket, const CancelToken& cancel) : m_socket(socket), m_cancel(cancel) {}

    std::optional<qsizetype> number(const char* name, qsizetype most)
    {
        const auto digits = take(nameBytes) == QByteArray(name) ? take(numberBytes) : std::nullopt;
        bool isNumber = false;
        const qsizetype value = digits ? digits->toUInt(&isNumber, 16) : 0;
        return isNumber && value <= most ? std::optional(value) : std::nullopt;
    }

    std::optional<QByteArray> bytes(const char* name, qsizetype most)
    {
        const auto size = number(name, most);
        return size ? take(*size) : std::nullopt;
    }

private:
    std::optional<QByteArray> take(qsizetype size)
    {
        while (m_unread.size() < size) {
            const QByteArray more = receiveSome(m_socket, m_cancel);
            if (more.isEmpty()) {
                return std::nullopt;
            }
            m_unread += more;
        }
        QByteArray taken = m_unread.left(size);
        m_unread.remove(0, size);
        return taken;
    }

    int m_socket;
    const CancelToken& m_cancel;
    QByteArray m_unread;
};

QRegularExpression anyOf(const QStringList& patterns)
{
    return QRegularExpression(QRegularExpression::anchoredPattern(patterns.join(u'|')));
}

/// Flags that only shape the code or the messages. None loads or runs anything, or names a file to use.
bool isListed(const QString& flag)
{
    static const QRegularExpression listed = anyOf({
        uR"(-O\w*|-std=[\w+]+|-ansi|-pedantic(-errors)?|-w|-pipe|-pthread|-pg)"_s,
        uR"(-g(\d?|gdb\d?|dwarf(-\d)?|z|no-[\w-]+|column-info|strict-dwarf|record-gcc-switches))"_s,
        uR"(-W[\w+=-]*|-m[\w+=.,-]+|--param=[\w-]+=\w+)"_s,
        uR"(-f[\w+-]+(=[\w+,.:-]+)?|-f(debug|file|macro)-prefix-map=[^\0]*)"_s,
    });
    static const QRegularExpression excepted = anyOf({
        uR"(-m.*=native.*)"_s,
        uR"(-f(plugin|module|lto|wpa|ltrans|resolution|offload|compare-debug|self-test|deps-|pch-|repo).*)"_s,
        uR"(-f(dump|opt-info|stack-usage|callgraph-info|save-|diagnostics-(format|add-output|set-output)).*)"_s,
        uR"(-f(profile|auto-profile|branch-probabilities|test-coverage|syntax-only|freestanding).*)"_s,
        uR"(-f(no-preprocessed|directives-only))"_s,
    });
    return listed.match(flag).hasMatch() && !excepted.match(flag).hasMatch();
}

/// How many arguments, from this one on, are of no use once the file is preprocessed.
int spentArguments(const QString& flag)
{
    static const QRegularExpression withValue =
        anyOf({uR"(-[oDUIL]|-M[FTQ]|-i(nclude|macros|system|quote|dirafter|sysroot)|--sysroot)"_s});
    static const QRegularExpression alone = anyOf({
        uR"(-[oDUILl].+|-M(M?D|P|[FTQ].+)|-i(nclude|macros|system|quote|dirafter).+|--sysroot=.*)"_s,
        uR"(-c|-nostdinc(\+\+)?|-Wl,.*|-rdynamic|-shared|-static(-lib[\w+]+)?|-(no-)?pie|-s)"_s,
    });
    if (withValue.match(flag).hasMatch()) {
        return 2;
    }
    return alone.match(flag).hasMatch() ? 1 : 0;
}

} // namespace

QByteArray CompileRequest::toWire() const
{
    QByteArray wire = token("DIST", protocol) + token("ARGC", arguments.size());
    for (const QByteArray& argument : arguments) {
        wire += token("ARGV", argument.size()) + argument;
    }
    return wire + token("DOTI", source.size()) + source;
}

std::optional<CompileRequest> receiveRequest(int socket, const CancelToken& cancel)
{
    TokenReader reader(socket, cancel);
    const qsizetype protocol = reader.number("DIST", 2).value_or(0);
    const qsizetype count = protocol == 0 ? 0 : reader.number("ARGC", mostArguments).value_or(0);
    if (count == 0) {
        return std::nullopt;
    }
    CompileRequest request{.protocol = static_cast<int>(protocol)};
    for (qsizetype room = mostArgumentBytes; request.arguments.size() < count;) {
        const auto argument = reader.bytes("ARGV", room);
        if (!argument) {
            return std::nullopt;
        }
        request.arguments += *argument;
        room -= argument->size();
    }
    const auto source = reader.bytes("DOTI", mostSourceBytes);
    if (!source) {
        return std::nullopt;
    }
    request.source = *source;
    return request;
}

QByteArrayList VettedCommand::arguments(const QByteArray& compiler, const QByteArrayList& defaults) const
{
    // The files come first, because distccd takes the first word that looks like one.
    return QByteArrayList{compiler, "-c", "unit." + sourceSuffix, "-o", "unit.o"} + defaults + flags;
}

std::optional<VettedCommand> vetCommand(const QByteArrayList& arguments)
{
    static const QRegularExpression sourceName = anyOf({uR"([^-@].*\.(c|cc|cpp|cxx|c\+\+|C))"_s});
    const QByteArray compiler = arguments.value(0).split('/').last();
    if ((compiler != "gcc" && compiler != "g++") || !arguments.contains("-c")) {
        return std::nullopt;
    }
    VettedCommand command{.isCxx = compiler == "g++"};
    for (qsizetype index = 1; index < arguments.size(); ++index) {
        QByteArray argument = arguments[index];
        if (argument == "--param") {
            argument += '=' + arguments.value(++index);
        }
        const QString text = QString::fromLatin1(argument);
        if (const int spent = spentArguments(text); spent > 0) {
            index += spent - 1;
        } else if (isListed(text)) {
            command.flags += argument;
        } else if (command.sourceSuffix.isEmpty() && sourceName.match(text).hasMatch()) {
            command.sourceSuffix = argument.mid(argument.lastIndexOf('.') + 1);
        } else {
            return std::nullopt;
        }
    }
    return command.sourceSuffix.isEmpty() ? std::nullopt : std::optional(command);
}

QByteArray refusalFor(const CompileRequest& request)
{
    constexpr int exitedWithOne = 1 << 8;
    return token("DONE", request.protocol) + token("STAT", exitedWithOne) + token("SERR", 0) +
           token("SOUT", 0) + token("DOTO", 0);
}

std::optional<int> statusIn(const QByteArray& answer)
{
    constexpr qsizetype tokenBytes = nameBytes + numberBytes;
    bool isNumber = false;
    const int status = answer.mid(tokenBytes + nameBytes, numberBytes).toInt(&isNumber, 16);
    const bool isAnswer = answer.startsWith("DONE") && answer.mid(tokenBytes, nameBytes) == "STAT";
    return isAnswer && isNumber ? std::optional(status) : std::nullopt;
}

} // namespace jetwright
