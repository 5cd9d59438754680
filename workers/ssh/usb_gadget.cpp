#include "workers/ssh/usb_gadget.h"

#include "workers/core/files.h"
#include "workers/core/text.h"

#include <QMap>

#include <arpa/inet.h>
#include <ifaddrs.h>

#include <algorithm>
#include <array>

namespace jetwright {

namespace {

QString usbIdOf(const QString& interfaceName)
{
    // $JW_SYSROOT stands for / here, as it does in the probe.
    const QString device =
        qEnvironmentVariable("JW_SYSROOT") + u"/sys/class/net/"_s + interfaceName + u"/device/../"_s;
    const auto vendor = readFile(device + u"idVendor"_s, 1 << 16);
    const auto product = readFile(device + u"idProduct"_s, 1 << 16);
    return vendor && product ? QString::fromLatin1(vendor->trimmed() + ':' + product->trimmed()) : QString();
}

QList<NetworkInterface> networkInterfaces()
{
    ifaddrs* first = nullptr;
    if (::getifaddrs(&first) != 0) {
        return {};
    }
    QMap<QString, NetworkInterface> interfaces;
    for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
        const QString name = QString::fromLocal8Bit(entry->ifa_name);
        if (!interfaces.contains(name)) {
            interfaces.insert(name, {name, usbIdOf(name), {}});
        }
        if (entry->ifa_addr != nullptr && entry->ifa_addr->sa_family == AF_INET) {
            std::array<char, INET_ADDRSTRLEN> text{};
            const in_addr address = reinterpret_cast<const sockaddr_in*>(entry->ifa_addr)->sin_addr;
            ::inet_ntop(AF_INET, &address, text.data(), text.size());
            interfaces[name].addresses.append(QString::fromLatin1(text.data()));
        }
    }
    ::freeifaddrs(first);
    return interfaces.values();
}

} // namespace

std::optional<UsbGadget> findUsbGadget()
{
    return findUsbGadget(networkInterfaces());
}

std::optional<UsbGadget> findUsbGadget(const QList<NetworkInterface>& interfaces)
{
    const QString board = u"192.168.55.1"_s;
    std::optional<UsbGadget> found;
    // The gadget shows as two interfaces, RNDIS and NCM, and only one of them may have an address.
    for (const NetworkInterface& candidate : interfaces) {
        const bool onLink = std::ranges::any_of(candidate.addresses, [&](const QString& address) {
            return address.startsWith(u"192.168.55.") && address != board;
        });
        const bool isGadget = candidate.usbId == u"0955:7020";
        if (onLink && (isGadget || candidate.addresses.contains(u"192.168.55.100"))) {
            return UsbGadget{candidate.name, board, true};
        }
        if (isGadget && !found) {
            found = UsbGadget{candidate.name, board, false};
        }
    }
    return found;
}

} // namespace jetwright
