#include "window/StatusBar.h"

#include "model/Strings.h"
#include "widgets/Section.h"
#include "widgets/Theme.h"
#include "window/Docks.h"

#include <QPainter>
#include <QToolButton>

namespace penumbra::app {

StatusBar::StatusBar(Workspace& workspace, RenderThread& renderThread, QDockWidget* problems)
    : m_workspace(workspace), m_problemsPanel(problems), m_problems(iconButton(Icon::Check, tr("Show the problems"))),
      m_news(new ElidedLabel), m_target(new QLabel), m_frameTime(new QLabel) {
    setSizeGripEnabled(false);
    m_problems->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_problems->setIconSize({13, 13});
    m_problems->setFocusPolicy(Qt::NoFocus);
    m_target->setToolTip(tr("The pipeline, the colour space and the camera's target. Change them in the Scene panel."));
    m_frameTime->setToolTip(tr("The time to draw one frame, with any compiling that it needed"));
    m_frameTime->setAccessibleName(tr("Frame time"));
    m_frameTime->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    // A fixed size spares the window a new layout for each new figure.
    m_frameTime->setFixedSize(fontMetrics().horizontalAdvance(tr("%1 ms a frame").arg("000000.0")),
                              fontMetrics().height());
    m_frameTime->setContentsMargins(0, 0, 6, 0);
    addPermanentWidget(m_problems);
    addPermanentWidget(m_news, 1);
    for (QLabel* label : {m_target, m_frameTime}) {
        mute(label);
        addPermanentWidget(label);
    }

    m_frameTimer.setInterval(400);
    m_frameTimer.setSingleShot(true);
    m_newsTimer.setInterval(6000);
    m_newsTimer.setSingleShot(true);
    connect(&m_frameTimer, &QTimer::timeout, this, &StatusBar::showFrameTime);
    connect(&m_newsTimer, &QTimer::timeout, this, &StatusBar::showProblems);
    m_slowTimer.setInterval(1000);
    m_slowTimer.setSingleShot(true);
    connect(&m_slowTimer, &QTimer::timeout, this, [this] { m_frameTime->setText(tr("Still drawing…")); });
    connect(&renderThread, &RenderThread::frameBegun, &m_slowTimer, qOverload<>(&QTimer::start));
    connect(&renderThread, &RenderThread::failed, &m_slowTimer, &QTimer::stop);
    connect(&renderThread, &RenderThread::driverWasReset, &m_slowTimer, &QTimer::stop);
    connect(&renderThread, &RenderThread::frameShown, this, [this](const ShownFrame& frame) {
        m_slowTimer.stop();
        m_frameTimes.push_back(frame.milliseconds);
        if (!m_frameTimer.isActive()) {
            m_frameTimer.start();
        }
    });
    connect(m_problems, &QToolButton::clicked, this, [problems] { bringForward(problems); });
    connect(&workspace, &Workspace::problemsChanged, this, &StatusBar::showProblems);
    connect(problems, &QDockWidget::visibilityChanged, this, &StatusBar::showProblems);
    connect(&workspace, &Workspace::notified, this, &StatusBar::tell);
    connect(&workspace, &Workspace::saved, this,
            [this](const std::string& path) { tell(tr("Saved %1").arg(qt(path))); });
    connect(&workspace.scene(), &SceneModel::changed, this, [this] {
        const Scene& scene = m_workspace.scene().scene();
        m_target->setText((scene.pipeline == RenderPipeline::Universal ? tr("URP") + " · " : QString()) +
                          (scene.colorSpace == ColorSpace::Gamma ? tr("Gamma") : tr("Linear")) + " · " +
                          (scene.camera.hdr ? tr("HDR") : tr("8-bit")));
    });
    showProblems();
}

void StatusBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(rect(), theme().gutter);
}

void StatusBar::tell(const QString& news) {
    m_news->setText(news);
    m_newsTimer.start();
}

void StatusBar::showFrameTime() {
    std::ranges::sort(m_frameTimes);
    m_frameTime->setText(tr("%1 ms a frame").arg(m_frameTimes[(m_frameTimes.size() - 1) / 2], 0, 'f', 1));
    m_frameTimes.clear();
}

void StatusBar::showProblems() {
    const auto errors = std::ranges::count(m_workspace.problems(), Severity::Error, &Diagnostic::severity);
    const auto warnings = std::ranges::count(m_workspace.problems(), Severity::Warning, &Diagnostic::severity);
    QStringList parts;
    if (errors > 0) {
        parts << (errors == 1 ? tr("1 error") : tr("%1 errors").arg(errors));
    }
    if (warnings > 0) {
        parts << (warnings == 1 ? tr("1 warning") : tr("%1 warnings").arg(warnings));
    }
    m_problems->setText(parts.isEmpty() ? tr("No problems") : parts.join(", "));
    m_problems->setIcon(icon(errors > 0 ? Icon::Error : warnings > 0 ? Icon::Warning : Icon::Check));
    if (!m_newsTimer.isActive()) {
        // In presentation mode, nothing else tells the room what is wrong.
        const auto first = std::ranges::find(m_workspace.problems(), Severity::Error, &Diagnostic::severity);
        m_news->setText(errors > 0 && m_problemsPanel->isHidden() ? capitalized(qt(first->message)) : QString());
    }
}

} // namespace penumbra::app
