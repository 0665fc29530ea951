#pragma once

#include "viewport/RenderThread.h"

#include <QCoreApplication>
#include <QStatusBar>
#include <QTimer>

class QDockWidget;
class QLabel;
class QToolButton;

namespace penumbra::app {

/// The count of problems, passing news, the colour space, and what a frame costs.
class StatusBar : public QStatusBar {
    Q_DECLARE_TR_FUNCTIONS(StatusBar)

public:
    StatusBar(Workspace& workspace, RenderThread& renderThread, QDockWidget* problems);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showProblems();
    void showFrameTime();
    void tell(const QString& news);

    Workspace& m_workspace;
    const QDockWidget* m_problemsPanel;
    QToolButton* m_problems;
    QLabel* m_news;
    QLabel* m_target;
    QLabel* m_frameTime;
    std::vector<double> m_frameTimes;
    QTimer m_frameTimer;
    QTimer m_slowTimer;
    QTimer m_newsTimer;
};

} // namespace penumbra::app
