#include "debugger/FramePanel.h"

#include "debugger/LevelsRow.h"
#include "inspect/Naming.h"
#include "model/Strings.h"
#include "widgets/Theme.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QListView>
#include <QPainter>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QSlider>
#include <QSplitter>
#include <QStyledItemDelegate>
#include <QTreeWidget>

namespace penumbra::app {
namespace {

enum Role { DetailRole = Qt::UserRole, IsDrawRole };

/// Draws are indented under their steps, with the pass in grey after the name.
class EventDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {60, option.fontMetrics.height() + 4};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const bool isDraw = index.data(IsDrawRole).toBool();
        painter->fillRect(option.rect, option.state.testFlag(QStyle::State_Selected) ? theme().selection
                                       : isDraw                                      ? theme().panel
                                                                                     : theme().header);
        QRect room = option.rect.adjusted(isDraw ? 20 : 8, 0, -4, 0);
        for (const auto& [role, color] :
             {std::pair<int, QColor>(Qt::DisplayRole, theme().text), {DetailRole, theme().mutedText}}) {
            const QString text = index.data(role).toString();
            painter->setPen(color);
            painter->drawText(room, Qt::AlignVCenter,
                              option.fontMetrics.elidedText(text, Qt::ElideRight, room.width()));
            room.adjust(option.fontMetrics.horizontalAdvance(text) + 8, 0, 0, 0);
        }
    }
};

void addGroup(QTreeWidget& tree, const inspect::FactGroup& group) {
    auto* heading = new QTreeWidgetItem(&tree, {qt(group.title)});
    heading->setFirstColumnSpanned(true);
    heading->setBackground(0, theme().header);
    for (const auto& [name, value] : group.facts) {
        // A row has no room for keywords side by side.
        auto* row =
            new QTreeWidgetItem(heading, {qt(name), name == "Keywords" ? qt(value).replace(' ', '\n') : qt(value)});
        row->setForeground(0, theme().mutedText);
        row->setTextAlignment(0, row->text(1).contains('\n') ? Qt::AlignTop : Qt::AlignVCenter);
        row->setToolTip(0, plainToolTip(qt(name)));
        row->setToolTip(1, plainToolTip(qt(value)));
    }
    heading->setExpanded(true);
}

} // namespace

/// A model, since a scattered scene has tens of thousands.
class FramePanel::Events : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;
    using List = std::shared_ptr<const std::vector<inspect::Event>>;

    const List& list() const { return m_list; }
    void setList(List list) {
        beginResetModel();
        m_list = std::move(list);
        endResetModel();
    }

    int rowCount(const QModelIndex& /*parent*/) const override { return m_list ? static_cast<int>(m_list->size()) : 0; }
    QVariant data(const QModelIndex& index, int role) const override {
        const inspect::Event& event = m_list->at(index.row());
        switch (role) {
        case Qt::DisplayRole: return qt(event.name);
        case Qt::ToolTipRole: return plainToolTip(qt(event.name + '\n' + event.detail));
        case DetailRole: return qt(event.detail);
        case IsDrawRole: return event.id.draw.has_value();
        default: return {};
        }
    }

private:
    List m_list;
};

FramePanel::FramePanel(Debugger& debugger)
    : m_debugger(debugger), m_events(new Events(this)), m_slider(new QSlider(Qt::Horizontal)), m_list(new QListView),
      m_levels(new LevelsRow(debugger, Qt::Horizontal)), m_facts(new QTreeWidget),
      m_source(new QPushButton(tr("Go to Pass"))) {
    m_slider->setAccessibleName(tr("Event"));
    m_slider->setPageStep(1);
    m_source->setAccessibleName(m_source->text());
    m_list->setAccessibleName(tr("Events"));
    m_list->setModel(m_events);
    m_list->setItemDelegate(new EventDelegate(m_list));
    m_list->setUniformItemSizes(true);
    m_list->setFrameShape(QFrame::NoFrame);
    m_facts->setAccessibleName(tr("Facts"));
    m_facts->setColumnCount(2);
    m_facts->setHeaderHidden(true);
    m_facts->setRootIsDecorated(false);
    m_facts->setIndentation(6);
    m_facts->setFrameShape(QFrame::NoFrame);
    m_facts->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_facts->setAlternatingRowColors(true);
    m_facts->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_facts->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    m_facts->header()->resizeSection(0, fontMetrics().averageCharWidth() * 17);
    setFocusProxy(m_list);

    auto* stepping = new QHBoxLayout;
    stepping->addWidget(m_slider, 1);
    stepping->addWidget(m_source);
    auto* controls = new QVBoxLayout;
    controls->setContentsMargins(8, 6, 8, 6);
    controls->setSpacing(4);
    controls->addLayout(stepping);
    controls->addWidget(m_levels);
    auto* halves = new QSplitter(Qt::Vertical);
    halves->addWidget(m_list);
    halves->addWidget(m_facts);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addLayout(controls);
    layout->addWidget(halves, 1);

    connect(m_slider, &QSlider::valueChanged, this, &FramePanel::choose);
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this](const QItemSelection& rows) {
        if (!rows.empty()) {
            choose(rows.front().top());
        }
    });
    connect(m_source, &QPushButton::clicked, this,
            [this] { emit m_debugger.workspace().revealRequested(*m_capture->pass); });
    connect(&debugger, &Debugger::sightChanged, this, &FramePanel::followChoice);
    connect(&debugger, &Debugger::seenChanged, this, &FramePanel::followCapture);
    connect(&debugger, &Debugger::explained, this, &FramePanel::showFacts);
    showFacts();
}

void FramePanel::setShown(bool shown) {
    if (shown != m_debugger.sight().listsEvents) {
        m_debugger.change([shown](Sight& sight) {
            sight.listsEvents = shown;
            sight.event = shown ? sight.event : std::nullopt;
        });
    }
    m_debugger.setListening(this, shown);
}

void FramePanel::choose(int row) {
    if (!m_isFollowing && m_events->list()) {
        m_debugger.showEvent(m_events->list()->at(row).id);
    }
}

void FramePanel::followChoice() {
    const QScopedValueRollback following(m_isFollowing, true);
    const std::optional<inspect::EventId>& event = m_debugger.sight().event;
    const int last = m_events->rowCount({}) - 1;
    m_slider->setMaximum(std::max(last, 0));
    if (!event || last < 0) {
        m_list->clearSelection();
        m_slider->setValue(last);
        return;
    }
    const std::vector<inspect::Event>& events = *m_events->list();
    const auto row =
        static_cast<int>(std::ranges::upper_bound(events, *event, {}, &inspect::Event::id) - events.begin()) - 1;
    m_slider->setValue(row);
    if (!m_list->selectionModel()->isSelected(m_events->index(row))) {
        m_list->selectionModel()->setCurrentIndex(m_events->index(row), QItemSelectionModel::ClearAndSelect);
    }
}

void FramePanel::followCapture() {
    const Seen& seen = m_debugger.seen();
    if (seen.events != m_events->list()) {
        m_events->setList(seen.events);
        followChoice();
    }
    const auto before = std::exchange(m_capture, seen.capture);
    if (before && m_capture && before->target != m_capture->target && m_debugger.sight().event) {
        m_debugger.change([](Sight& sight) { sight.levels = {}; });
    }
    if (before != m_capture) {
        showFacts();
    }
}

void FramePanel::showFacts() {
    const int scrolled = m_facts->verticalScrollBar()->value();
    m_facts->clear();
    m_source->setEnabled(m_capture && m_capture->pass);
    m_levels->setEnabled(m_capture != nullptr);
    QStringList channels{tr("RGB"), tr("Red"), tr("Green"), tr("Blue"), tr("Alpha"), tr("Depth")};
    if (!m_capture) {
        m_levels->setChannels(channels);
        auto* hint = new QTreeWidgetItem(m_facts, {tr("Choose an event to see the frame\nas it stood just after.")});
        hint->setFlags(Qt::NoItemFlags);
        hint->setFirstColumnSpanned(true);
        return;
    }
    m_levels->setChannels(!m_capture->color ? channels.last(1) : channels.first(m_capture->depth ? 6 : 5));

    if (const inspect::Explanation* explanation = m_debugger.explanation()) {
        for (const inspect::ShadowDepths& each : explanation->shadows) {
            addGroup(*m_facts, {tr("The ringed pixel, seen from %1").arg(qt(each.light)).toStdString(),
                                {{tr("Its own depth").toStdString(), inspect::numberText(each.own)},
                                 {tr("In the map").toStdString(), inspect::numberText(each.stored)}}});
        }
    }
    std::vector<inspect::FactGroup> groups = m_capture->groups;
    groups.front().facts.emplace_back(tr("Time").toStdString(),
                                      tr("%1 ms").arg(m_capture->milliseconds, 0, 'f', 2).toStdString());
    for (const inspect::FactGroup& group : groups) {
        addGroup(*m_facts, group);
    }
    m_facts->doItemsLayout();
    m_facts->verticalScrollBar()->setValue(scrolled);
}

} // namespace penumbra::app
