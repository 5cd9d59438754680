// Usage: search_bench LOG (exact TEXT | either-case TEXT | errors)
// Searches as the log view does, which has its index already. Prints the seconds and the lines found.

#include "workers/log/log_search.h"

#include <QElapsedTimer>

#include <cstdio>

using namespace jetwright;

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    LogDocument log;
    log.setParts({{arguments.value(1), {}}});
    log.catchUp({});
    const QString mode = arguments.value(2);
    const LogQuery query{mode == u"errors" ? LogQuery::Kind::Errors : LogQuery::Kind::Text,
                         arguments.value(3), mode == u"exact"};
    QElapsedTimer clock;
    clock.start();
    const qint64 lines = countInLog(log, query, 0, {}).total;
    std::printf("seconds %.3f\nlines %lld\n", static_cast<double>(clock.nsecsElapsed()) / 1e9, lines);
    return 0;
}
