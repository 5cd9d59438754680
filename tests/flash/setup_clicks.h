#pragma once

#include "tests/ui_support/user.h"
#include "workers/core/text.h"

#include <QLineEdit>
#include <QListWidget>
#include <QTest>

// What a user does on the pages of "Set up a new board".

namespace jetwright::test {

inline Status pick(const User& user, const QString& listName, const QString& title)
{
    QListWidget* list = nullptr;
    JW_TRY(user.waitUntil(
        [&] {
            list = user.find<QListWidget>(listName);
            return list != nullptr && !list->findItems(title, Qt::MatchStartsWith).isEmpty();
        },
        title));
    QListWidgetItem* item = list->findItems(title, Qt::MatchStartsWith).constFirst();
    list->scrollToItem(item);
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(item).center());
    return {};
}

inline Status fillInAccount(const User& user)
{
    JW_TRY(user.waitUntil([&] { return !user.find<QLineEdit>(u"newHostName"_s)->text().isEmpty(); },
                          u"a name"_s));
    JW_TRY(user.waitUntil(
        [&] { return user.find(u"newUser"_s)->window()->focusWidget() == user.find(u"newUser"_s); },
        u"the focus"_s));
    JW_TRY(user.type(u"newUser"_s, u"ada"_s));
    JW_TRY(user.type(u"newPassword"_s, u"two 'words'"_s));
    return user.type(u"newPasswordAgain"_s, u"two 'words'"_s);
}

inline Status confirmCard(const User& user)
{
    JW_TRY(pick(user, u"drives"_s, u"Example Card Reader"_s));
    JW_TRY(user.click(u"next"_s));
    JW_TRY(user.waitForText(u"Overwrite Example Card Reader, "_s));
    JW_TRY(user.waitForText(u"not wiped"_s));
    user.look(u"setup-confirm"_s);
    return user.click(u"accept"_s);
}

} // namespace jetwright::test
