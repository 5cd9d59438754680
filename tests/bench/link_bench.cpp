// Prints rows on what the SSH connection costs with 40 ms a round trip, and how soon silence is noticed.

#include "tests/lab/relay.h"
#include "tests/lab/scripted_prompter.h"
#include "tests/lab/ssh_server.h"
#include "tests/support/sandbox.h"
#include "workers/core/text.h"
#include "workers/ssh/connector.h"

#include <QElapsedTimer>

#include <cstdio>

using namespace jetwright;
using namespace jetwright::test;

namespace {

/// The median seconds of a call. Stops the program unless the call says that all went as meant.
double secondsFor(int runs, const std::function<bool()>& call)
{
    std::vector<qint64> times;
    for (int run = 0; run < runs; ++run) {
        QElapsedTimer timer;
        timer.start();
        if (!call()) {
            qFatal("a measured call went wrong");
        }
        times.push_back(timer.nsecsElapsed());
    }
    std::ranges::sort(times);
    return static_cast<double>(times[times.size() / 2]) / 1e9;
}

} // namespace

int main()
{
    constexpr qint64 uploadBytes = 100'000'000;
    const Sandbox sandbox;
    const SshServer server;
    Relay relay(server.port());
    relay.setDelay(std::chrono::milliseconds(20));
    Connector connector(std::make_shared<ScriptedPrompter>());
    const QString large = server.home() + u"/large"_s;
    putFile(large, QByteArray(uploadBytes, 'x'));
    std::unique_ptr<Connection> link;
    const auto list = [&] { return link && link->list(u"."_s, {}); };
    const auto connect = [&] {
        auto opened = connector.open(server.addressVia(relay.port()), {}, {});
        link = opened ? std::move(*opened) : nullptr;
        return list();
    };
    const auto upload = [&] { return link->upload(large, u"copy"_s, {}, {}).ok(); };
    const auto command = [&] { return link->run({"true"}, {}).ok(); };

    std::printf("Connect and list a folder, 40 ms round trip\t%.2f s\n", secondsFor(3, connect));
    std::printf("Run a command, 40 ms round trip\t%.2f s\n", secondsFor(5, command));
    std::printf("Upload 100 MB, 40 ms round trip\t%.2f s\n", secondsFor(3, upload));
    relay.setStalled(true);
    std::printf("Notice a silent link\t%.1f s\t\t\twithin 15 s\n", secondsFor(1, [&] { return !list(); }));
    return 0;
}
