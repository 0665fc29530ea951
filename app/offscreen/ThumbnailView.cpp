#include "offscreen/ThumbnailView.h"

#include "model/Strings.h"
#include "widgets/FlatStyle.h"
#include "widgets/Icons.h"
#include "widgets/Theme.h"

#include <QDir>
#include <QFileInfo>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace penumbra::app {
namespace {

constexpr int padding = 5;

/// Null if there is nothing to draw.
QImage drawThumbnail(const Darkroom& darkroom, const Thumbnail& thumbnail, QSize size) {
    const std::optional<Scene> scene = thumbnail.scene();
    if (!scene) {
        return {};
    }
    if (!thumbnail.cacheFile.isEmpty()) {
        // Unsaved edits must not outlive the window in a kept picture.
        darkroom.library.setBuffers({});
    }
    QImage image = darkroom.picture(*scene, {{size.width(), size.height()}, scene->startTime}).value_or(QImage());
    if (!thumbnail.cacheFile.isEmpty() && QDir().mkpath(QFileInfo(thumbnail.cacheFile).path())) {
        image.save(thumbnail.cacheFile);
    }
    return image;
}

} // namespace

class ThumbnailView::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(ThumbnailView& view) : QStyledItemDelegate(&view), m_view(view) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return m_view.gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Thumbnail& thumbnail = m_view.m_thumbnails.at(index.row());
        const Picture& picture = m_view.m_pictures[thumbnail.path];
        const bool marked = thumbnail.path == m_view.m_marked;
        const int titleHeight = option.fontMetrics.height() + padding;
        const QRect frame = option.rect.adjusted(padding, padding, -padding, -titleHeight);
        if (option.state & (QStyle::State_MouseOver | QStyle::State_HasFocus)) {
            drawRoundedBox(*painter, option.rect, theme().header);
        }
        drawRoundedBox(*painter, frame, theme().field);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setRenderHint(QPainter::SmoothPixmapTransform);
        if (picture.failed) {
            icon(Icon::Warning, theme().warning).paint(painter, QRect(frame.center() - QPoint(10, 10), QSize(20, 20)));
        } else if (!picture.image.isNull()) {
            const QSize size = frame.size() * m_view.devicePixelRatioF();
            QBrush brush(picture.image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
            const qreal shrink = 1 / m_view.devicePixelRatioF();
            brush.setTransform(QTransform::fromTranslate(frame.x(), frame.y()).scale(shrink, shrink));
            drawRoundedBox(*painter, frame, brush);
        }
        if (marked) {
            painter->setPen(QPen(theme().accent, 2));
            painter->drawRoundedRect(frame, 4, 4);
        }
        painter->setPen(marked ? theme().accent : theme().text);
        painter->drawText(
            QRect(frame.left(), frame.bottom(), frame.width(), titleHeight), Qt::AlignCenter,
            option.fontMetrics.elidedText(thumbnail.title + (marked && m_view.m_markedIsEdited ? " •" : ""),
                                          Qt::ElideMiddle, frame.width()));
        painter->restore();
    }

private:
    ThumbnailView& m_view;
};

ThumbnailView::ThumbnailView(Workspace& workspace, QSize pictureSize)
    : m_workspace(workspace), m_pictureSize(pictureSize), m_renderer(workspace, QThread::LowestPriority) {
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setFrameShape(NoFrame);
    setMouseTracking(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAutoFillBackground(false);
    setItemDelegate(new Delegate(*this));
    connect(this, &QListWidget::itemClicked, this, [this] { emit chosen(currentPath()); });
    connect(&workspace, &Workspace::reportChanged, this, &ThumbnailView::drawNext);
    connect(&workspace, &Workspace::drawingPausedOrResumed, this, [this] { invalidate(); });
}

void ThumbnailView::setThumbnails(std::vector<Thumbnail> thumbnails) {
    const bool sameFiles = std::ranges::equal(thumbnails, m_thumbnails, {}, &Thumbnail::path, &Thumbnail::path);
    const std::string current = currentPath();
    if (!sameFiles) {
        clear();
    }
    m_thumbnails = std::move(thumbnails);
    std::map<std::string, Picture> kept;
    int row = 0;
    for (const Thumbnail& thumbnail : m_thumbnails) {
        kept.insert(m_pictures.extract(thumbnail.path));
        QListWidgetItem* entry = sameFiles ? item(row++) : new QListWidgetItem(this);
        entry->setText(thumbnail.title);
        entry->setToolTip(plainToolTip(thumbnail.toolTip));
        if (!sameFiles && thumbnail.path == current) {
            setCurrentItem(entry);
        }
    }
    m_pictures = std::move(kept);
}

void ThumbnailView::invalidate(const std::string& path) {
    for (auto& [file, picture] : m_pictures) {
        picture.upToDate = picture.upToDate && !path.empty() && file != path;
    }
    viewport()->update();
}

void ThumbnailView::setMarked(const std::string& path, bool edited) {
    if (m_marked != path || m_markedIsEdited != edited) {
        m_marked = path;
        m_markedIsEdited = edited;
        viewport()->update();
    }
}

std::string ThumbnailView::currentPath() const {
    return currentRow() < 0 ? std::string() : m_thumbnails.at(currentRow()).path;
}

QImage ThumbnailView::pictureOf(const std::string& path) const {
    const auto found = m_pictures.find(path);
    return found == m_pictures.end() ? QImage() : found->second.image;
}

void ThumbnailView::paintEvent(QPaintEvent* event) {
    QListWidget::paintEvent(event);
    drawNext();
}

void ThumbnailView::resizeEvent(QResizeEvent* event) {
    // Room for the scroll bar is always left, so that its coming and going does not change the layout.
    const int room = width() - verticalScrollBar()->sizeHint().width() - 2;
    const int cell = std::max(room / std::max(room / (m_pictureSize.width() + 2 * padding), 1), 4 * padding);
    const int pictureHeight = (cell - 2 * padding) * m_pictureSize.height() / m_pictureSize.width();
    setGridSize({cell, pictureHeight + fontMetrics().height() + 2 * padding});
    verticalScrollBar()->setSingleStep(fontMetrics().height());
    QListWidget::resizeEvent(event);
}

void ThumbnailView::keyPressEvent(QKeyEvent* event) {
    const bool chooses =
        event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space;
    if (chooses && currentRow() >= 0) {
        emit chosen(currentPath());
    } else {
        QListWidget::keyPressEvent(event);
    }
}

void ThumbnailView::drawNext() {
    // The viewport's first picture comes first.
    if (m_drawing || visibleRegion().isEmpty() || m_workspace.report().shaders.empty() ||
        m_workspace.isDrawingPaused()) {
        return;
    }
    for (int row = 0; row < count(); ++row) {
        const Thumbnail& thumbnail = m_thumbnails[row];
        if (!visualItemRect(item(row)).intersects(viewport()->rect()) ||
            std::exchange(m_pictures[thumbnail.path].upToDate, true)) {
            continue;
        }
        const auto show = [this, path = thumbnail.path](const QImage& image) {
            if (const auto picture = m_pictures.find(path); picture != m_pictures.end()) {
                picture->second.image = image;
                picture->second.failed = image.isNull();
            }
            m_drawing = false;
            viewport()->update();
        };
        if (const QImage cached = thumbnail.cacheFile.isEmpty() ? QImage() : QImage(thumbnail.cacheFile);
            !cached.isNull()) {
            show(cached);
            continue;
        }
        m_drawing = true;
        // Drawn larger than it is shown, which smooths the edges.
        const QSize size = m_pictureSize * 3;
        m_renderer.run([thumbnail, size](const Darkroom& darkroom) { return drawThumbnail(darkroom, thumbnail, size); },
                       show);
        return;
    }
}

} // namespace penumbra::app
