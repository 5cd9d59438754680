#include "workers/distcc/helper_pool.h"

#include "workers/connection/descriptor.h"

namespace jetwright {

using namespace std::chrono_literals;

HelperPool::HelperPool(Connector& connector, const QList<Helper>& helpers, Readiness board)
    : m_connector(connector), m_board(std::move(board))
{
    m_age.start();
    for (const Helper& helper : helpers) {
        Member& member = m_members.emplace_back();
        member.helper = helper;
        member.tally = {.id = helper.address.target, .name = helper.title()};
        member.keeper = std::thread([this, &member] { keepReady(member); });
    }
}

HelperPool::~HelperPool()
{
    m_stop.cancel();
    for (Member& member : m_members) {
        member.keeper.join();
    }
}

void HelperPool::keepReady(Member& member)
{
    std::chrono::seconds pause{};
    do {
        pause = 3s;
        std::unique_lock lock(m_mutex);
        if (member.tally.lanes > 0 || member.busy > 0) {
            continue;
        }
        const Helper helper = member.helper;
        auto spent = std::exchange(member.idle, {});
        lock.unlock();
        spent.clear();
        const Readiness readiness = helperReadiness(m_connector, helper, m_board, false, m_stop);
        lock.lock();
        member.wasTried = true;
        member.machine = readiness.machine;
        member.tally.lanes = readiness.obstacle ? 0 : readiness.machine.lanes();
        member.tally.problem = readiness.obstacle ? readiness.obstacle->message : QString();
        if (readiness.obstacle) {
            pause = readiness.obstacle->isLinkFault() ? 5s : 60s;
        }
    } while (m_stop.sleepFor(pause));
}

HelperPool::Member* HelperPool::waitForRoom(const CancelToken& cancel)
{
    std::unique_lock lock(m_mutex);
    const auto isReady = [](const Member& member) { return member.tally.lanes > 0; };
    while (!cancel.isCancelled() && std::ranges::any_of(m_members, isReady)) {
        Member* best = nullptr;
        for (Member& member : m_members) {
            if (member.busy < member.tally.lanes &&
                (best == nullptr || member.machine.pace < best->machine.pace)) {
                best = &member;
            }
        }
        if (best != nullptr) {
            ++best->busy;
            return best;
        }
        m_room.wait_for(lock, cancelCheckInterval);
    }
    return nullptr;
}

// While a member is busy, its keeper leaves its machine alone.
Result<QByteArray> HelperPool::compileWith(Member& member, CompileRequest request,
                                           const VettedCommand& command, const CancelToken& cancel)
{
    const QString compiler = command.isCxx ? member.machine.gxx : member.machine.gcc;
    if (compiler.isEmpty()) {
        return refusalFor(request);
    }
    request.arguments = command.arguments(compiler.toUtf8(), flagsToMatch(m_board.machine, member.machine));

    std::unique_ptr<Connection> connection;
    {
        const std::scoped_lock oneLogin(member.loginMutex);
        std::unique_lock lock(m_mutex);
        if (member.tally.lanes == 0) {
            return Error{Cause::LinkLost, member.tally.problem, {}};
        }
        if (member.idle.empty()) {
            lock.unlock();
            auto opened = m_connector.open(member.helper.address,
                                           {.expectedKey = member.helper.key, .mayAsk = false}, cancel);
            JW_TRY(opened);
            connection = std::move(*opened);
        } else {
            connection = std::move(member.idle.back());
            member.idle.pop_back();
        }
    }
    Result<QByteArray> answer = compileOn(*connection, member.machine, request, cancel);
    JW_TRY(answer);
    const std::scoped_lock lock(m_mutex);
    member.idle.push_back(std::move(connection));
    return answer;
}

QByteArray HelperPool::compile(const CompileRequest& request, const CancelToken& cancel)
{
    const std::optional<VettedCommand> command = vetCommand(request.arguments);
    if (!command) {
        return refusalFor(request);
    }
    // A file that brings down every helper must not go round for ever.
    for (size_t tries = 0; tries < m_members.size(); ++tries) {
        Member* member = waitForRoom(cancel);
        if (member == nullptr) {
            break;
        }
        const Result<QByteArray> answer = compileWith(*member, request, *command, cancel);
        const std::scoped_lock lock(m_mutex);
        --member->busy;
        m_room.notify_all();
        if (answer) {
            member->tally.files += statusIn(*answer) == 0 ? 1 : 0;
            return *answer;
        }
        if (!cancel.isCancelled()) {
            member->tally.lanes = 0;
            member->tally.problem = answer.error().message;
        }
    }
    return {};
}

std::optional<HelpOffer> HelperPool::offer() const
{
    constexpr qint64 msForFirstTries = 8000;
    constexpr int boardMbForEachPlace = 100;
    constexpr double leastUsefulShare = 0.25;
    const std::scoped_lock lock(m_mutex);
    if (!m_age.hasExpired(msForFirstTries) && !std::ranges::all_of(m_members, &Member::wasTried)) {
        return std::nullopt;
    }
    int lanes = 0;
    double power = 0;
    for (const Member& member : m_members) {
        lanes += member.tally.lanes;
        power += member.tally.lanes > 0 ? member.machine.power() : 0;
    }
    // More places than lanes, so that the next files are being preprocessed while these compile.
    const int places = lanes + (lanes + 1) / 2;
    const int bearable = std::clamp(m_board.machine.memoryMb / boardMbForEachPlace, 4, 128);
    return HelpOffer{std::min(places, bearable), m_board.machine.power() >= leastUsefulShare * power};
}

QList<HelperTally> HelperPool::tallies() const
{
    const std::scoped_lock lock(m_mutex);
    QList<HelperTally> all;
    for (const Member& member : m_members) {
        all += member.tally;
    }
    return all;
}

} // namespace jetwright
