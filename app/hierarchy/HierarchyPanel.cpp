#include "hierarchy/HierarchyPanel.h"

#include "hierarchy/SceneMenus.h"
#include "model/SceneEdits.h"
#include "model/Strings.h"
#include "viewport/Gizmos.h"
#include "widgets/Actions.h"
#include "widgets/Theme.h"

#include <QContextMenuEvent>
#include <QHeaderView>
#include <QMenu>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace penumbra::app {
namespace {

enum Column { NameColumn, EyeColumn };

NodeId nodeOf(const QTreeWidgetItem* item) {
    return {item ? item->data(NameColumn, Qt::UserRole).toString().toStdString() : std::string()};
}

Icon iconOf(const Object& object) {
    if (object.backdropDistance) {
        return Icon::Image;
    }
    if (object.mesh.empty()) {
        return Icon::Group;
    }
    return object.scatter ? Icon::Scatter : Icon::Object;
}

} // namespace

HierarchyPanel::HierarchyPanel(Workspace& workspace, SceneMenus& menus)
    : m_model(workspace.scene()), m_menus(menus),
      m_rename(makeAction(this, {tr("Rename"), tr("F2")}, [this] { editItem(currentItem(), NameColumn); })) {
    setAccessibleName(tr("Hierarchy"));
    setFrameShape(QFrame::NoFrame);
    viewport()->setBackgroundRole(QPalette::Window);
    setHeaderHidden(true);
    setColumnCount(2);
    setIndentation(14);
    setUniformRowHeights(true);
    setEditTriggers(NoEditTriggers);
    setExpandsOnDoubleClick(false);
    setDragDropMode(InternalMove);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(10);
    header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    header()->resizeSection(EyeColumn, 28);

    connect(&m_model, &SceneModel::changed, this, &HierarchyPanel::followScene);
    connect(&m_model, &SceneModel::selectionChanged, this, &HierarchyPanel::followSelection);
    connect(this, &QTreeWidget::itemDoubleClicked, this, &HierarchyPanel::frameRequested);
    connect(this, &QTreeWidget::itemSelectionChanged, this, [this] {
        if (!m_following) {
            const QScopedValueRollback following(m_following, true);
            const QTreeWidgetItem* item = selectedItems().value(0);
            m_model.select(nodeOf(item));
            if (item && nodeOf(item).empty()) {
                emit cameraChosen();
            }
        }
    });
    connect(this, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item) {
        // Later, since the edit rebuilds the tree that is now committing its editor.
        const auto rename = [this, node = nodeOf(item), name = item->text(NameColumn).toStdString()] {
            m_model.edit(tr("Rename"), [&](Scene& scene) { renameNode(scene, node, name); });
        };
        if (!m_following) {
            QMetaObject::invokeMethod(this, rename, Qt::QueuedConnection);
        }
    });
    rebuild();
}

void HierarchyPanel::followScene() {
    std::vector<Row> rows;
    for (const Light& light : m_model.scene().lights) {
        rows.push_back({light.id, {}, light.name, static_cast<int>(iconOf(light.type)), light.enabled});
    }
    for (const Object& object : m_model.scene().objects) {
        rows.push_back({object.id, object.parent, object.name, static_cast<int>(iconOf(object)), object.enabled});
    }
    if (rows != m_rows) {
        m_rows = std::move(rows);
        rebuild();
    }
}

void HierarchyPanel::rebuild() {
    {
        const QScopedValueRollback following(m_following, true);
        const int scrolled = verticalScrollBar()->value();
        std::set<NodeId> folded;
        for (const auto& [node, item] : m_items) {
            if (item->childCount() > 0 && !item->isExpanded()) {
                folded.insert(node);
            }
        }
        clear();
        m_items.clear();
        QList<QTreeWidgetItem*> topLevel{new QTreeWidgetItem({tr("Main Camera")})};
        topLevel.front()->setIcon(NameColumn, icon(Icon::Camera));
        topLevel.front()->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);
        for (const Row& row : m_rows) {
            auto* item = m_items[row.id] = new QTreeWidgetItem({qt(row.name)});
            item->setData(NameColumn, Qt::UserRole, qt(row.id.text));
            item->setIcon(NameColumn, icon(static_cast<Icon>(row.icon)));
            item->setIcon(EyeColumn, icon(row.enabled ? Icon::Eye : Icon::EyeOff, theme().comment));
            item->setToolTip(EyeColumn, tr("Hide or show"));
            item->setFlags(item->flags() | Qt::ItemIsEditable);
            if (!row.enabled) {
                item->setForeground(NameColumn, theme().comment);
            }
        }
        for (const Row& row : m_rows) {
            if (const auto parent = m_items.find(row.parent); parent != m_items.end()) {
                parent->second->addChild(m_items.at(row.id));
            } else {
                topLevel << m_items.at(row.id);
            }
        }
        addTopLevelItems(topLevel);
        expandAll();
        for (const NodeId& node : folded) {
            if (m_items.contains(node)) {
                m_items.at(node)->setExpanded(false);
            }
        }
        verticalScrollBar()->setValue(scrolled);
    }
    followSelection();
}

void HierarchyPanel::followSelection() {
    m_rename->setEnabled(!m_model.selection().empty());
    if (!m_following) {
        const QScopedValueRollback following(m_following, true);
        const auto found = m_items.find(m_model.selection());
        setCurrentItem(found == m_items.end() ? nullptr : found->second);
    }
}

void HierarchyPanel::mousePressEvent(QMouseEvent* event) {
    const NodeId node = nodeOf(itemAt(event->pos()));
    if (event->button() == Qt::LeftButton && !node.empty() && columnAt(event->pos().x()) == EyeColumn) {
        m_model.edit(tr("Hide or Show"), [&](Scene& scene) { toggleEnabled(scene, node); });
    } else {
        QTreeWidget::mousePressEvent(event);
    }
}

void HierarchyPanel::contextMenuEvent(QContextMenuEvent* event) {
    QMenu menu(this);
    if (!m_model.selection().empty()) {
        menu.addAction(m_rename);
        menu.addActions(m_menus.selectionActions());
        menu.addSeparator();
    }
    m_menus.fillAddMenu(m_model.selection().empty() ? &menu : menu.addMenu(tr("Add")));
    menu.exec(event->globalPos());
}

void HierarchyPanel::dropEvent(QDropEvent* event) {
    const QTreeWidgetItem* target = itemAt(event->position().toPoint());
    const NodeId parent = nodeOf(target && dropIndicatorPosition() != OnItem ? target->parent() : target);
    // The tree follows the scene, so it must not move its rows itself.
    event->setDropAction(Qt::IgnoreAction);
    event->accept();
    setState(NoState);
    viewport()->update();
    const auto move = [this, parent, child = m_model.selection()] {
        m_model.edit(tr("Set Parent"),
                     [&](Scene& scene) { reparent(scene, child, scene.object(parent) ? parent : NodeId{}); });
    };
    QMetaObject::invokeMethod(this, move, Qt::QueuedConnection);
}

} // namespace penumbra::app
