#include "lessons/LessonPanel.h"

#include "lessons/LessonViews.h"
#include "model/Strings.h"
#include "widgets/Actions.h"
#include "widgets/Section.h"
#include "widgets/Theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDesktopServices>
#include <QFileDialog>
#include <QKeyEvent>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QTabBar>
#include <QTabWidget>
#include <QToolButton>

namespace penumbra::app {
namespace {

/// Enter counts as a click.
class Shelf : public QListWidget {
protected:
    void keyPressEvent(QKeyEvent* event) override {
        if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && currentIndex().isValid()) {
            emit clicked(currentIndex());
        } else {
            QListWidget::keyPressEvent(event);
        }
    }
};

QPushButton* button(const QString& label, QObject* owner, const std::function<void()>& run) {
    auto* made = new QPushButton(label);
    made->setAccessibleName(label);
    QObject::connect(made, &QPushButton::clicked, owner, run);
    return made;
}

} // namespace

LessonPanel::LessonPanel(Workspace& workspace, Saver& saver)
    : m_workspace(workspace), m_session(workspace, saver), m_builtIn(lessons::builtInLessons()) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_shelf = makeShelf());
    layout->addWidget(m_reader = makeReader());
    m_reader->hide();
    listLessons();

    connect(&m_session, &LessonSession::stepChanged, this, &LessonPanel::showStep);
    connect(&m_session, &LessonSession::checked, this, &LessonPanel::showVerdict);
    connect(&workspace.scene(), &SceneModel::fileChanged, this, &LessonPanel::showWhoseWork);
    const auto dropVerdict = [this] {
        if (std::exchange(m_showsVerdict, false)) {
            say({});
        }
    };
    connect(&workspace.documents(), &Documents::changed, this, dropVerdict);
    connect(&workspace.scene(), &SceneModel::changed, this, dropVerdict);
}

QListWidget* LessonPanel::makeShelf() {
    auto* list = new Shelf;
    list->setAccessibleName(tr("Lessons"));
    list->setFrameShape(QFrame::NoFrame);
    list->setIconSize({16, 16});
    connect(list, &QListWidget::clicked, this, [this](const QModelIndex& index) {
        if (const auto row = static_cast<std::size_t>(index.row()); row < m_builtIn.size()) {
            open(m_builtIn[row]);
        } else {
            askForFolder();
        }
    });
    return list;
}

QWidget* LessonPanel::makeReader() {
    m_tabs = new QTabWidget;
    m_tabs->setDocumentMode(true);
    m_tabs->tabBar()->setAccessibleName(tr("Parts of the Step"));
    m_tabs->addTab(m_text = new LessonText(tr("Step Text")), tr("Text"));
    m_tabs->addTab(m_changes = new LessonText(tr("Changes")), tr("Changes"));
    m_tabs->addTab(m_code = new LessonText(tr("Solution")), tr("Code"));
    m_tabs->addTab(m_pictures = new PictureComparison, tr("Pictures"));

    auto* reader = new QWidget;
    auto* layout = new QVBoxLayout(reader);
    layout->setContentsMargins(6, 5, 6, 5);
    layout->setSpacing(4);
    layout->addLayout(makeStepBar());
    layout->addWidget(m_tabs, 1);
    layout->addLayout(makeCheckBar());
    return reader;
}

QLayout* LessonPanel::makeStepBar() {
    m_steps = new QComboBox;
    m_steps->setAccessibleName(tr("Step"));
    m_steps->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(m_steps, &QComboBox::activated, this, [this](int step) { m_session.goTo(step); });

    auto* bar = new QHBoxLayout;
    bar->addWidget(menuButton(dynamicMenu(tr("Lesson"), this, [this](QMenu* menu) { fillLessonMenu(menu); })));
    bar->addWidget(m_steps, 1);
    bar->addWidget(m_back = button(tr("Back"), this, [this] { m_session.goTo(m_session.step() - 1); }));
    bar->addWidget(m_next = button(tr("Next"), this, [this] { goOn(); }));
    return bar;
}

QLayout* LessonPanel::makeCheckBar() {
    m_status = new ElidedLabel;
    m_status->setAccessibleName(tr("Result"));
    m_showMe = button(tr("Show Me"), this, [this] {
        if (m_session.showsOwnWork()) {
            m_session.showSolution();
        } else {
            m_session.goTo(m_session.step());
        }
    });
    m_check = button(tr("Check"), this, [this] {
        say(tr("Checking…"));
        m_session.check();
    });

    auto* bar = new QHBoxLayout;
    bar->addWidget(m_status, 1);
    bar->addWidget(m_showMe);
    bar->addWidget(m_check);
    return bar;
}

void LessonPanel::fillOpenMenu(QMenu* menu) {
    for (const lessons::Lesson& lesson : m_builtIn) {
        addItem(menu, {plainLabel(qt(lesson.title))}, [this, &lesson] { open(lesson); });
    }
    menu->addSeparator();
    addItem(menu, {tr("From a Folder…")}, [this] { askForFolder(); });
}

void LessonPanel::fillStepMenu(QMenu* menu) {
    const auto press = [](QPushButton* target) { return [target] { target->click(); }; };
    addItem(menu, {tr("Check My Work"), tr("F4")}, press(m_check));
    addItem(menu, {tr("Show the Solution or My Work"), tr("Shift+F4")}, press(m_showMe));
    addItem(menu, {tr("Next Step"), tr("Alt+PgDown")}, press(m_next));
    addItem(menu, {tr("Previous Step"), tr("Alt+PgUp")}, press(m_back));
    const auto follow = [this, menu] {
        for (QAction* action : menu->actions()) {
            action->setEnabled(hasLesson());
        }
    };
    connect(&m_session, &LessonSession::stepChanged, menu, follow);
    follow();
}

void LessonPanel::fillLessonMenu(QMenu* menu) {
    const lessons::Workbook& workbook = *m_session.workbook();
    addItem(menu, {tr("Start This Step Over")}, [this] { m_session.startOver(); });
    addItem(menu, {tr("Show My Files")}, [folder = qt(workbook.folderOf(m_session.step()))] {
        QDesktopServices::openUrl(QUrl::fromLocalFile(folder));
    });
    if (const std::string& folder = workbook.lesson().folder; !assets::isBuiltIn(folder)) {
        addItem(menu, {tr("Reload the Lesson")}, [this, folder] { openFolder(folder); });
    }
    addItem(menu, {tr("Close the Lesson"), {}, Icon::Close}, [this] { m_session.close(); });
    menu->addSeparator();
    fillOpenMenu(menu);
}

void LessonPanel::askForFolder() {
    QFileDialog dialog(this, tr("Open a Lesson Folder"));
    dialog.setFileMode(QFileDialog::Directory);
    if (dialog.exec() == QDialog::Accepted) {
        openFolder(dialog.selectedFiles().value(0).toStdString());
    }
}

void LessonPanel::openFolder(const std::string& folder) {
    if (const Result<lessons::Lesson> lesson = lessons::loadLesson(folder)) {
        open(*lesson);
    } else {
        emit m_workspace.failed(tr("Cannot open the lesson: %1").arg(qt(lesson.error().message)));
    }
}

void LessonPanel::open(const lessons::Lesson& lesson) {
    m_session.open(lesson);
    if (m_session.workbook()) {
        emit lessonOpened();
        emit roomWanted();
    }
}

const lessons::Lesson* LessonPanel::nextLesson() const {
    const auto current = std::ranges::find(m_builtIn, m_session.workbook()->lesson().folder, &lessons::Lesson::folder);
    return m_builtIn.end() - current > 1 ? &current[1] : nullptr;
}

void LessonPanel::goOn() {
    if (m_session.step() + 1 == m_session.workbook()->lesson().steps.size()) {
        open(*nextLesson());
    } else if (m_showsVerdict) {
        m_session.goTo(m_session.step() + 1);
    } else {
        m_session.goOn();
    }
}

void LessonPanel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange && m_session.workbook()) {
        say(m_status->text(), m_statusColor);
        listSteps();
    }
}

void LessonPanel::showStep() {
    if (!m_session.workbook()) {
        if (!m_reader->isHidden()) {
            m_reader->hide();
            listLessons();
            m_shelf->show();
            emit lessonClosed();
        }
        return;
    }
    const lessons::Lesson& lesson = m_session.workbook()->lesson();
    const std::size_t index = m_session.step();
    const lessons::Step& step = lesson.steps[index];
    if (m_reader->isHidden()) {
        emit roomWanted();
    }
    m_shelf->hide();
    m_reader->show();
    listSteps();
    m_back->setEnabled(index > 0);
    const bool isLast = index + 1 == lesson.steps.size();
    m_next->setEnabled(!isLast || nextLesson());
    m_next->setText(isLast && nextLesson() ? tr("Next Lesson") : tr("Next"));
    m_text->showMarkdown(qt(step.text));
    m_changes->showDifference(differenceOf(lesson, index));
    m_code->showCode(step.solution);
    m_pictures->setVerdict(nullptr);
    m_tabs->setCurrentWidget(m_text);
    if (m_session.leftOwnCodeBehind()) {
        say(tr("This is the lesson's code. Yours is in step %1.").arg(index), &Theme::warning);
    } else {
        say(step.isMeantToFail ? tr("This step is meant to go wrong.") : qt(lesson.title));
    }
    showWhoseWork();
}

void LessonPanel::listLessons() {
    m_shelf->clear();
    for (const lessons::Lesson& lesson : m_builtIn) {
        const lessons::Workbook workbook(lesson, LessonSession::workFolder());
        const std::size_t steps = lesson.steps.size();
        std::size_t passed = 0;
        for (std::size_t step = 0; step < steps; ++step) {
            passed += workbook.hasPassed(step) ? 1 : 0;
        }
        const QString progress =
            passed == 0 ? tr("%1 steps").arg(steps) : tr("%1 of %2 steps passed").arg(passed).arg(steps);
        m_shelf->addItem(new QListWidgetItem(passed == steps ? icon(Icon::Check, theme().success) : icon(Icon::Play),
                                             QString("%1  (%2)").arg(qt(lesson.title), progress)));
    }
    m_shelf->addItem(new QListWidgetItem(icon(Icon::Open), tr("Open a Lesson Folder…")));
}

void LessonPanel::listSteps() {
    const lessons::Workbook& workbook = *m_session.workbook();
    const std::vector<lessons::Step>& steps = workbook.lesson().steps;
    m_steps->clear();
    for (std::size_t index = 0; index < steps.size(); ++index) {
        m_steps->addItem(
            workbook.hasPassed(index) ? icon(Icon::Check, theme().success) : QIcon(),
            tr("%1 of %2: %3").arg(QString::number(index + 1), QString::number(steps.size()), qt(steps[index].title)));
    }
    m_steps->setCurrentIndex(static_cast<int>(m_session.step()));
}

void LessonPanel::showWhoseWork() {
    const bool isOwn = m_session.showsOwnWork();
    m_showMe->setText(isOwn ? tr("Show Me") : tr("Back to My Work"));
    m_showMe->setAccessibleName(m_showMe->text());
    m_showMe->setToolTip(isOwn ? tr("Opens the solution. Your own work is kept.") : QString());
    m_check->setEnabled(isOwn);
    if (!isOwn) {
        say(tr("Your work on this step is kept."));
    }
}

void LessonPanel::showVerdict(const lessons::Verdict& verdict) {
    using Outcome = lessons::Verdict::Outcome;
    const lessons::Step& step = m_session.workbook()->lesson().steps[m_session.step()];
    const QString share = QLocale().toString(verdict.percentDiffering, 'f', 1);
    switch (verdict.outcome) {
    case Outcome::Passed:
        say(step.isMeantToFail ? tr("It goes wrong just as it should.") : tr("Your picture matches."), &Theme::success);
        break;
    case Outcome::PictureDiffers:
        say(step.plays || step.times.size() > 1
                ? tr("At %1 s, %2% of the picture differs.").arg(QLocale().toString(verdict.time), share)
                : tr("%1% of the picture differs.").arg(share),
            &Theme::warning);
        m_tabs->setCurrentWidget(m_pictures);
        break;
    case Outcome::HasError: say(tr("There is an error: %1").arg(qt(verdict.error)), &Theme::error); break;
    case Outcome::LacksError:
        say(tr("This step should give an error: %1").arg(qt(verdict.error)), &Theme::warning);
        break;
    }
    if (verdict.passed()) {
        m_tabs->setCurrentWidget(m_text);
    }
    m_showsVerdict = true;
    m_pictures->setVerdict(&verdict);
    listSteps();
}

void LessonPanel::say(const QString& message, QColor Theme::* color) {
    m_statusColor = color;
    QPalette colors;
    colors.setColor(QPalette::WindowText, theme().*color);
    m_status->setPalette(colors);
    m_status->setText(message);
}

} // namespace penumbra::app
