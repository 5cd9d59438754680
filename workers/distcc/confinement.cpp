#include "workers/distcc/confinement.h"

#include "workers/connection/descriptor.h"
#include "workers/core/text.h"

#include <QFile>

#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace jetwright {
namespace {

constexpr quint64 readFiles = LANDLOCK_ACCESS_FS_READ_FILE;
constexpr quint64 readFolders = readFiles | LANDLOCK_ACCESS_FS_READ_DIR | LANDLOCK_ACCESS_FS_EXECUTE;
/// Every right that the first version of Landlock knows.
constexpr quint64 allRights = (LANDLOCK_ACCESS_FS_MAKE_SYM << 1U) - 1;

/// A path that is missing needs no rule.
void allow(const Descriptor& rules, const QString& path, quint64 rights)
{
    const Descriptor place(::open(QFile::encodeName(path).constData(), O_PATH | O_CLOEXEC));
    if (place) {
        const landlock_path_beneath_attr rule{rights, place.get()};
        ::syscall(SYS_landlock_add_rule, rules.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
    }
}

} // namespace

bool canConfine()
{
    return ::syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION) > 0;
}

bool confineThisThread(const QStringList& readable, const QString& writable)
{
    const landlock_ruleset_attr handled{allRights};
    const Descriptor rules(
        static_cast<int>(::syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0)));
    if (!rules) {
        return false;
    }
    for (const QString& folder : u"/usr /bin /lib /lib64"_s.split(u' ') + readable) {
        allow(rules, folder, readFolders);
    }
    for (const QString& file : u"/etc/ld.so.cache /etc/passwd /etc/group /etc/nsswitch.conf"_s.split(u' ')) {
        allow(rules, file, readFiles);
    }
    allow(rules, u"/dev/null"_s, readFiles | LANDLOCK_ACCESS_FS_WRITE_FILE);
    allow(rules, writable, allRights & ~LANDLOCK_ACCESS_FS_EXECUTE);
    return ::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
           ::syscall(SYS_landlock_restrict_self, rules.get(), 0) == 0;
}

} // namespace jetwright
