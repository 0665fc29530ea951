#include "widgets/Icons.h"

#include "widgets/Theme.h"

#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>
#include <QToolButton>

#include <algorithm>
#include <array>

namespace penumbra::app {
namespace {

struct Drawing {
    Icon icon;
    /// SVG strokes on a 16 by 16 grid.
    const char* shapes;
};

constexpr auto drawings = std::to_array<Drawing>({
    {Icon::Add, "<path d='M8 3v10M3 8h10'/>"},
    {Icon::Remove, "<path d='M3 8h10'/>"},
    {Icon::Close, "<path d='M4 4l8 8M12 4l-8 8'/>"},
    {Icon::Check, "<path stroke-width='2' d='M4 8.5l2.8 2.8L12 5'/>"},
    {Icon::ChevronDown, "<path stroke-width='1.8' d='M4 6l4 4 4-4'/>"},
    {Icon::ChevronRight, "<path stroke-width='1.8' d='M6 4l4 4-4 4'/>"},
    {Icon::More, "<path stroke-width='2.2' d='M3.5 8h.1M8 8h.1M12.5 8h.1'/>"},
    {Icon::Search, "<circle cx='7' cy='7' r='4.2'/><path d='M10.2 10.2L14 14'/>"},
    {Icon::Reset, "<path d='M3 6.5A5.2 5.2 0 1 1 3.3 10.5M2.5 2.8v3.9h3.9'/>"},
    {Icon::Copy, "<path d='M5.5 5.5h8v8h-8zM2.5 10.5v-8h8'/>"},
    {Icon::Paste, "<path d='M5.5 3.5h-2v10.5h9V3.5h-2M5.5 2h5v3h-5z'/>"},
    {Icon::Trash, "<path d='M2.5 4.5h11M6 4.5v-2h4v2M4 4.5l.7 9h6.6l.7-9'/>"},
    {Icon::Open, "<path d='M1.5 3.5h4.5l1.5 2h7v7.5h-13z'/>"},
    {Icon::Save, "<path d='M2.5 2.5h9l2 2v9h-11zM5 2.5v3h5v-3M5 13.5v-4.5h6v4.5'/>"},
    {Icon::Export, "<path d='M8 10V2M5 5l3-3 3 3M2.5 9v4.5h11V9'/>"},
    {Icon::Play, "<path fill='currentColor' d='M4.5 3v10l8-5z'/>"},
    {Icon::Pause, "<path stroke-width='2.6' d='M5 3.5v9M11 3.5v9'/>"},
    {Icon::Step, "<path fill='currentColor' d='M3.5 4v8l6-4zM12.5 3.5v9'/>"},
    {Icon::Rewind, "<path fill='currentColor' d='M12.5 4v8l-6-4zM3.5 3.5v9'/>"},
    {Icon::Animate, "<path d='M1.5 8C3.5 0 6 2 8 8s4.5 8 6.5 0'/>"},
    {Icon::Compare, "<path d='M2 3.5h12v9H2zM8 1.5v13'/>"},
    {Icon::Hand, "<path d='M3.5 2v10.5l3-2.5 2 4 1.7-.8-1.9-3.9h4z'/>"},
    {Icon::Move, "<path d='M8 1.5v13M1.5 8h13M6 3.5l2-2 2 2M6 12.5l2 2 2-2M3.5 6l-2 2 2 2M12.5 6l2 2-2 2'/>"},
    {Icon::Rotate, "<path d='M13 6.5A5.2 5.2 0 1 0 12.7 10.5M13.5 2.8v3.9H9.6'/>"},
    {Icon::Scale, "<path d='M2.5 8.5h5v5h-5zM7.5 8.5l6-6M9 2.5h4.5V7'/>"},
    {Icon::Frame, "<path d='M2 5.5V2h3.5M10.5 2H14v3.5M14 10.5V14h-3.5M5.5 14H2v-3.5'/><circle cx='8' cy='8' r='2'/>"},
    {Icon::Eye, "<path d='M1.5 8Q8 0 14.5 8Q8 16 1.5 8z'/><circle cx='8' cy='8' r='1.7'/>"},
    {Icon::EyeOff, "<path d='M1.5 8Q8 0 14.5 8Q8 16 1.5 8zM3 13.5L13 2.5'/>"},
    {Icon::Object, "<path d='M8 1.8l5.5 3v6.4l-5.5 3-5.5-3V4.8zM2.5 4.8L8 7.8l5.5-3M8 7.8v6.4'/>"},
    {Icon::Group, "<path stroke-dasharray='2 2.4' d='M2.5 2.5h11v11h-11z'/>"},
    {Icon::Scatter,
     "<circle cx='4.5' cy='5' r='2.2'/><circle cx='12' cy='5.5' r='1.5'/><circle cx='8' cy='11.5' r='2.4'/>"},
    {Icon::Image, "<path d='M2 3h12v10H2zM2 11l3.5-3.5L9 11l2-2 3 3'/><circle cx='10.8' cy='6' r='.6'/>"},
    {Icon::Camera, "<path d='M1.5 4.5h9v7h-9zM10.5 7l4-2v6l-4-2'/>"},
    {Icon::Sun, "<circle cx='8' cy='8' r='2.7'/><path d='M8 1.3v1.5M8 13.2v1.5M1.3 8h1.5M13.2 8h1.5'/>"
                "<path d='M3.3 3.3l1 1M11.7 11.7l1 1M3.3 12.7l1-1M11.7 4.3l1-1'/>"},
    {Icon::Bulb, "<path d='M6 11.5C6 9.5 3.8 9 3.8 6a4.2 4.2 0 0 1 8.4 0c0 3-2.2 3.5-2.2 5.5zM6.5 14h3'/>"},
    {Icon::Spot, "<path d='M6 2h4l3 7H3zM8 11.5v2.5M4.5 11.5l-1 2M11.5 11.5l1 2'/>"},

    {Icon::Code, "<path d='M5 4.5L1.5 8 5 11.5M11 4.5L14.5 8 11 11.5M9.2 3L6.8 13'/>"},

    {Icon::Lock, "<path d='M3.5 7.5h9V14h-9zM5.5 7.5V4.5a2.5 2.5 0 0 1 5 0v3'/>"},
    {Icon::Pin, "<path d='M5 2h6M6 2v4L3.5 9.5h9L10 6V2M8 9.5v5'/>"},
    {Icon::Error, "<circle cx='8' cy='8' r='6'/><path d='M5.8 5.8l4.4 4.4M10.2 5.8l-4.4 4.4'/>"},
    {Icon::Warning, "<path d='M8 2l6.5 11.5h-13zM8 6.5v3M8 11.5v.1'/>"},
    {Icon::Info, "<circle cx='8' cy='8' r='6'/><path d='M8 7.5V11M8 5v.1'/>"},
});

QColor themeColorOf(Icon which) {
    switch (which) {
    case Icon::Error: return theme().error;
    case Icon::Warning: return theme().warning;
    default: return theme().text;
    }
}

class StrokeIconEngine : public QIconEngine {
public:
    StrokeIconEngine(Icon which, const QColor& color) : m_icon(which), m_color(color) {}

    QIconEngine* clone() const override { return new StrokeIconEngine(m_icon, m_color); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        // Given a colour, it touches neither the theme nor the pixmap cache, so any thread may paint it.
        const QString svg = QString("<svg viewBox='0 0 16 16'><g color='%1' stroke='currentColor' fill='none' "
                                    "stroke-width='1.3' stroke-linecap='round' stroke-linejoin='round'>%2</g></svg>")
                                .arg(colorIn(mode).name(), std::ranges::find(drawings, m_icon, &Drawing::icon)->shapes);
        QSvgRenderer(svg.toUtf8()).render(painter, rect);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        const QString key =
            QString("icon %1 %2 %3 %4").arg(int(m_icon)).arg(size.width()).arg(size.height()).arg(colorIn(mode).rgb());
        QPixmap picture;
        if (!QPixmapCache::find(key, &picture)) {
            const int side = std::min(size.width(), size.height());
            picture = QPixmap(side, side);
            picture.fill(Qt::transparent);
            QPainter painter(&picture);
            paint(&painter, picture.rect(), mode, state);
            painter.end();
            QPixmapCache::insert(key, picture);
        }
        return picture;
    }

private:
    QColor colorIn(QIcon::Mode mode) const {
        if (mode == QIcon::Disabled) {
            return theme().comment;
        }
        return m_color.isValid() ? m_color : themeColorOf(m_icon);
    }

    Icon m_icon;
    QColor m_color;
};

} // namespace

QIcon icon(Icon which, const QColor& color) {
    return QIcon(new StrokeIconEngine(which, color));
}

QToolButton* iconButton(Icon which, const QString& label, QWidget* parent) {
    auto* button = new QToolButton(parent);
    button->setIcon(icon(which));
    button->setAutoRaise(true);
    button->setToolTip(label);
    button->setAccessibleName(label);
    return button;
}

} // namespace penumbra::app
