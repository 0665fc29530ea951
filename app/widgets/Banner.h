#pragma once

#include <QCoreApplication>
#include <QWidget>

#include <functional>

class QHBoxLayout;
class QLabel;
class QPushButton;

namespace penumbra::app {

/// A strip with a message and what can be done about it. It is hidden until it has something to say.
class Banner : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(Banner)

public:
    enum class Tone { News, Failure };

    struct Offer {
        QString label;
        std::function<void()> run;
    };

    /// A lasting one has no button to dismiss it.
    enum class Life { Dismissable, Lasting };

    explicit Banner(Life life = Life::Dismissable);

    /// Plain text. It replaces what was there.
    void say(Tone tone, const QString& message, const std::vector<Offer>& offers = {});
    /// Empty while it is hidden.
    QString message() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone m_tone = Tone::News;
    QLabel* m_message;
    QHBoxLayout* m_layout;
    std::vector<QPushButton*> m_buttons;
};

} // namespace penumbra::app
