#pragma once

#include "ui/setup/step/setup_step.h"
#include "workers/core/task.h"

class QCheckBox;
class QLineEdit;

namespace jetwright {

/// Asks once for all that a ready card holds.
class AccountPage : public TitledPage {
    Q_OBJECT

public:
    explicit AccountPage(std::shared_ptr<NewBoard> board);

    void enter() override;
    void advance() override;
    [[nodiscard]] NextStep next() const override;
    [[nodiscard]] bool needsTyping() const override;

Q_SIGNALS:
    /// NewBoard::ready has been set or emptied. finished() follows.
    void decided();

private:
    void finishWith(const std::optional<ReadyCard>& card);

    std::shared_ptr<NewBoard> m_board;
    QLineEdit* m_user;
    QLineEdit* m_password;
    QLineEdit* m_again;
    QLineEdit* m_name;
    QLineEdit* m_wifi;
    QLineEdit* m_wifiPassword;
    QCheckBox* m_withKey;
    Task m_naming;
    Task m_making;
};

} // namespace jetwright
