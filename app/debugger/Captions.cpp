#include "debugger/Captions.h"

#include "debugger/FalseColor.h"
#include "inspect/Naming.h"
#include "model/Strings.h"

namespace penumbra::app {
namespace {

constexpr double margin = 8;
constexpr double padding = 6;
constexpr double gap = 6;
constexpr int swatchSide = 12;
constexpr std::size_t mostCauses = 3;
constexpr QColor askedColor(240, 162, 75);
constexpr QColor graphedColor(124, 220, 132);

QImage swatch(const std::function<QColor(Pixel)>& colorAt, int width = swatchSide) {
    QImage image(width, swatchSide, QImage::Format_RGB32);
    for (int index = 0; index < width * swatchSide; ++index) {
        image.setPixelColor(index % width, index / width, colorAt({index % width, index / width}));
    }
    return image;
}

QString textOf(float number) {
    return qt(inspect::numberText(number));
}

} // namespace

Captions::Captions(QImage& image, const Sight& sight, const Seen& seen)
    : m_sight(sight), m_seen(seen), m_pixels{image.width(), image.height()},
      m_size(QSizeF(image.size()) / sight.pixelRatio), m_painter(&image), m_metrics(sight.font, &image) {
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.scale(sight.pixelRatio, sight.pixelRatio);
    m_painter.setFont(sight.font);
}

void Captions::paint(QImage& image, const Sight& sight, const Seen& seen) {
    Captions captions(image, sight, seen);
    captions.paintMarks();
    const std::vector<Row> key = captions.key();
    captions.paintBox({margin, captions.m_size.height() - margin - captions.sizeOf(key).height()}, key);
    if (!sight.pointer) {
        return;
    }
    std::vector<Row> rows;
    for (const QString& line : readoutAt(*sight.pointer, captions.m_pixels, sight, seen)) {
        rows.push_back({{line}});
    }
    const QSizeF size = captions.sizeOf(rows);
    const QPointF point = captions.pointOf(*sight.pointer);
    const double above = point.y() - size.height() - 10;
    captions.paintBox({std::max(0.0, std::min(point.x() + 10, captions.m_size.width() - size.width())),
                       above >= 0 ? above : point.y() + 24},
                      rows);
}

QStringList Captions::readoutAt(Pixel pixel, PixelSize view, const Sight& sight, const Seen& seen) {
    QStringList lines;
    if (!QRect(0, 0, view.width, view.height).contains(pixel.x, pixel.y)) {
        return lines;
    }
    if (seen.capture) {
        const gl::Samples& samples = planeOf(*seen.capture, sight.levels.channel).samples;
        if (const QRect place = placeOf(*seen.capture, sight, view); place.contains(pixel.x, pixel.y)) {
            lines << qt(inspect::numbersText(samples.at(texelAt(pixel, samples.size, place)), samples.channels));
        }
        return lines;
    }
    const inspect::Reading reading = seen.values ? seen.values->at(pixel) : inspect::Reading{};
    if (reading.reach != inspect::Reach::NotDrawn) {
        lines << (reading.reach == inspect::Reach::Reached
                      ? qt(inspect::numbersText(reading.value, seen.values->components))
                      : tr("Not reached"));
        if (seen.values->mostVisits > 1) {
            lines << tr("Visits to the line: %1").arg(reading.visits);
        }
        if (reading.isDiscarded) {
            lines << tr("Discarded");
        }
    }
    if (const int cause = seen.faults ? seen.faults->at(pixel).cause : 0; cause > 0) {
        const inspect::FaultPicture::Cause& found = seen.faults->causes[cause - 1];
        lines << (found.isNan ? tr("NaN from line %1") : tr("Infinity from line %1")).arg(found.location.line);
    }
    return lines;
}

Captions::Row Captions::ramp() const {
    constexpr int width = 72;
    const Range<float> range = m_seen.range;
    const auto colorAt = [range](Pixel pixel) {
        return colorOfNumber(std::lerp(range.from, range.to, static_cast<float>(pixel.x) / (width - 1)), range);
    };
    return {{textOf(range.from)}, {textOf(range.to), swatch(colorAt, width)}};
}

Captions::Row Captions::valueKey() const {
    const inspect::ValuePicture& values = *m_seen.values;
    Row row = ramp();
    if (!showsOneNumber(values, m_sight.levels.channel)) {
        row = {{(values.components == 2 ? tr("x, y as red, green: %1 to %2") : tr("x, y, z as RGB: %1 to %2"))
                    .arg(textOf(m_seen.range.from), textOf(m_seen.range.to))}};
    }
    if (values.missesSome) {
        row.push_back({tr("not reached"), swatch(notReachedColor)});
    }
    return row;
}

std::vector<Captions::Row> Captions::key() const {
    std::vector<Row> rows;
    if (m_seen.watch) {
        const inspect::Probe& probe = m_seen.watch->probe;
        rows.push_back({{tr("Line %1: %2").arg(probe.line).arg(qt(probe.expression).simplified())}});
        rows.push_back(m_seen.values ? valueKey() : Row{{m_seen.failure}});
    } else if (m_seen.capture) {
        rows.push_back({{tr("After %1").arg(m_seen.eventName)}});
        if (planeOf(*m_seen.capture, m_sight.levels.channel).samples.channels == 1) {
            rows.push_back(ramp());
            rows.back().insert(rows.back().begin(), {tr("Depth")});
        }
    }
    if (!m_seen.faults) {
        return rows;
    }
    const std::vector<inspect::FaultPicture::Cause>& causes = m_seen.faults->causes;
    for (const auto& cause : std::span(causes).first(std::min(causes.size(), mostCauses))) {
        rows.push_back({{(cause.isNan ? tr("NaN from %1:%2   %3") : tr("Infinity from %1:%2   %3"))
                             .arg(fileLabel(cause.location.path), QString::number(cause.location.line),
                                  qt(cause.location.lineText).simplified()),
                         swatch([&](Pixel) { return cause.isNan ? nanColor : infinityColor; })}});
    }
    if (causes.empty() || causes.size() > mostCauses) {
        rows.push_back(
            {{causes.empty() ? tr("No NaN or infinity") : tr("and %1 more").arg(causes.size() - mostCauses)}});
    }
    return rows;
}

QSizeF Captions::sizeOf(const std::vector<Row>& rows) const {
    double widest = 0;
    for (const Row& row : rows) {
        double width = -gap;
        for (const Entry& entry : row) {
            width += (entry.swatch.isNull() ? 0 : entry.swatch.width() + gap) +
                     std::ceil(m_metrics.horizontalAdvance(entry.text)) + gap;
        }
        widest = std::max(widest, width);
    }
    return {std::min(widest + 2 * padding + 1, m_size.width() - 2 * margin),
            (m_metrics.height() + 2) * static_cast<double>(rows.size()) + padding};
}

void Captions::paintBox(QPointF corner, const std::vector<Row>& rows) {
    if (rows.empty()) {
        return;
    }
    const QRectF box(corner, sizeOf(rows));
    m_painter.setPen(QColor(255, 255, 255, 60));
    m_painter.setBrush(QColor(20, 21, 25, 230));
    m_painter.drawRoundedRect(box, 4, 4);
    m_painter.setPen(Qt::white);
    QRectF line = box.adjusted(padding, padding / 2, 1 - padding, 0);
    line.setHeight(m_metrics.height() + 2);
    for (const Row& row : rows) {
        QRectF rest = line;
        for (const Entry& entry : row) {
            if (!entry.swatch.isNull() && rest.width() > entry.swatch.width()) {
                m_painter.drawImage(QPointF(rest.left(), rest.center().y() - swatchSide / 2.0).toPoint(), entry.swatch);
                rest.adjust(entry.swatch.width() + gap, 0, 0, 0);
            }
            m_painter.drawText(rest, Qt::AlignVCenter, m_metrics.elidedText(entry.text, Qt::ElideRight, rest.width()));
            rest.adjust(std::ceil(m_metrics.horizontalAdvance(entry.text)) + gap, 0, 0, 0);
        }
        line.translate(0, line.height());
    }
}

QPointF Captions::pointOf(Pixel pixel) const {
    return QPointF(pixel.x + 0.5, pixel.y + 0.5) / m_sight.pixelRatio;
}

void Captions::paintRing(QPointF centre, const QColor& color) {
    m_painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(Qt::black, 4), QPen(color, 2)}) {
        m_painter.setPen(pen);
        m_painter.drawEllipse(centre, 7, 7);
    }
}

void Captions::paintMarks() {
    if (const inspect::Capture* capture = m_seen.capture.get(); capture && !capture->isScreen) {
        const PixelSize size = planeOf(*capture, Channel::Depth).samples.size;
        const QRect place = placeOf(*capture, m_sight, m_pixels);
        for (const inspect::ShadowDepths& each : m_sight.shadows) {
            if (each.target == capture->target && each.cubeFace == capture->cubeFace) {
                paintRing(pointOf({place.x() + each.texel.x * place.width() / size.width,
                                   place.y() + each.texel.y * place.height() / size.height}),
                          askedColor);
            }
        }
        return;
    }
    if (m_seen.values && m_sight.graph == GraphKind::OverTime && m_sight.graphed) {
        paintRing(pointOf(m_sight.graphed->in(m_pixels)), graphedColor);
    } else if (m_seen.values && m_sight.graph == GraphKind::AlongLine && m_sight.line) {
        const QLineF line(pointOf(m_sight.line->from.in(m_pixels)), pointOf(m_sight.line->to.in(m_pixels)));
        for (const QPen& pen : {QPen(Qt::black, 3.5), QPen(graphedColor, 1.5)}) {
            m_painter.setPen(pen);
            m_painter.setBrush(pen.color());
            m_painter.drawLine(line);
            m_painter.drawEllipse(line.p1(), 2.5, 2.5);
        }
    }
    if (m_sight.asked) {
        paintRing(pointOf(m_sight.asked->in(m_pixels)), askedColor);
    }
}

} // namespace penumbra::app
