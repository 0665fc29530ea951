#include "viewport/Gizmos.h"

#include "widgets/ColorPicker.h"
#include "widgets/Theme.h"

#include <QPainter>
#include <QPainterPath>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <cmath>
#include <functional>

namespace penumbra::app {
namespace {

constexpr double iconRadius = 13;
// These lie over the user's picture, so they do not follow the theme.
constexpr QColor selectionColor(255, 150, 40);
constexpr QColor activeColor(255, 230, 80);
constexpr QColor lightOutlineColor(255, 244, 170, 200);
constexpr QColor shadeColor(16, 17, 20, 200);

/// Collects what is to be drawn, so that the image can be made no larger than it.
class Sketch {
public:
    Sketch(const Camera& camera, QSizeF size) : m_view(camera, size), m_size(size) {}

    const Projection& view() const { return m_view; }
    QRectF whole() const { return {{}, m_size}; }

    void add(const QRectF& area, std::function<void(QPainter&)> draw) {
        if (const QRectF shown = area.adjusted(-3, -3, 3, 3) & whole(); !shown.isEmpty()) {
            m_area |= shown;
            m_steps.push_back(std::move(draw));
        }
    }

    void line(const QPolygonF& points, const QColor& color, double width) {
        add(points.boundingRect(), [=](QPainter& painter) {
            painter.setPen(QPen(color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            painter.drawPolyline(points);
        });
    }

    void area(const QPolygonF& outline, const QColor& color, int fillAlpha) {
        add(outline.boundingRect(), [=](QPainter& painter) {
            painter.setPen(color);
            painter.setBrush(QColor(color.red(), color.green(), color.blue(), fillAlpha));
            painter.drawPolygon(outline);
        });
    }

    /// Cut off where it passes behind the camera.
    void worldLine(glm::vec3 from, glm::vec3 to, const QColor& color) {
        constexpr float nearest = 0.05F;
        if (m_view.depthOf(from) < m_view.depthOf(to)) {
            std::swap(from, to);
        }
        if (const float depth = m_view.depthOf(from); m_view.depthOf(to) < nearest && depth > nearest) {
            to = from + (to - from) * ((depth - nearest) / (depth - m_view.depthOf(to)));
        }
        const auto start = m_view.toScreen(from);
        const auto end = m_view.toScreen(to);
        if (start && end) {
            line({*start, *end}, color, 1);
        }
    }

    GizmoLayer paint(double pixelRatio) const {
        const QRect pixels = QRectF(m_area.topLeft() * pixelRatio, m_area.size() * pixelRatio).toAlignedRect() &
                             QRect({}, (m_size * pixelRatio).toSize());
        if (pixels.isEmpty()) {
            return {};
        }
        QImage image(pixels.size(), QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(-pixels.topLeft());
        painter.scale(pixelRatio, pixelRatio);
        for (const auto& draw : m_steps) {
            draw(painter);
        }
        painter.end();
        image.convertTo(QImage::Format_RGBA8888_Premultiplied);
        return {pixels.topLeft(), image};
    }

private:
    Projection m_view;
    QSizeF m_size;
    QRectF m_area;
    std::vector<std::function<void(QPainter&)>> m_steps;
};

void sketchLightIcon(Sketch& sketch, const Light& light, bool selected) {
    // A sliver of an icon at the edge would look like a flaw in the picture.
    if (const auto centre = sketch.view().toScreen(light.position); centre && sketch.whole().contains(*centre)) {
        const QRectF disc(*centre - QPointF(iconRadius, iconRadius), QSizeF(2 * iconRadius, 2 * iconRadius));
        const QColor color = light.enabled ? displayColor(glm::vec4(light.color * 0.7F + 0.3F, 1)) : QColor(Qt::gray);
        sketch.add(disc, [=, type = light.type](QPainter& painter) {
            painter.setPen(selected ? QPen(selectionColor, 1.5) : QPen(Qt::NoPen));
            painter.setBrush(shadeColor);
            painter.drawEllipse(disc);
            icon(iconOf(type), color).paint(&painter, disc.adjusted(4, 4, -4, -4).toRect());
        });
    }
}

void sketchLightReach(Sketch& sketch, const Light& light) {
    constexpr int segments = 48;
    const glm::mat4 axes = rotationMatrix(light.rotation);
    const auto around = [](glm::vec3 across, glm::vec3 up, int segment) {
        const float angle = glm::radians(360.0F) * static_cast<float>(segment) / segments;
        return across * std::cos(angle) + up * std::sin(angle);
    };
    const auto circle = [&](glm::vec3 centre, glm::vec3 across, glm::vec3 up) {
        for (int segment = 0; segment < segments; ++segment) {
            sketch.worldLine(centre + around(across, up, segment), centre + around(across, up, segment + 1),
                             lightOutlineColor);
        }
    };
    if (light.type == LightType::Point) {
        for (int axis = 0; axis < 3; ++axis) {
            circle(light.position, axes[axis] * light.range, axes[(axis + 1) % 3] * light.range);
        }
        return;
    }
    const bool isSpot = light.type == LightType::Spot;
    const float pixel = sketch.view().unitsPerPixelAt(std::abs(sketch.view().depthOf(light.position)));
    const float radius = isSpot ? light.range * std::tan(glm::radians(light.spotAngle) / 2) : 20 * pixel;
    const glm::vec3 along = axes[2] * (isSpot ? light.range : 90 * pixel);
    circle(isSpot ? light.position + along : light.position, axes[0] * radius, axes[1] * radius);
    for (int segment = 0; segment < segments; segment += segments / (isSpot ? 4 : 8)) {
        const glm::vec3 rim = light.position + around(axes[0] * radius, axes[1] * radius, segment);
        sketch.worldLine(isSpot ? light.position : rim, rim + along, lightOutlineColor);
    }
}

void sketchBox(Sketch& sketch, const Bounds& bounds, const glm::mat4& toWorld) {
    for (int corner = 0; corner < 8; ++corner) {
        for (const int bit : {1, 2, 4}) {
            if ((corner & bit) == 0) {
                sketch.worldLine(toWorld * glm::vec4(bounds.corner(corner), 1),
                                 toWorld * glm::vec4(bounds.corner(corner | bit), 1), selectionColor);
            }
        }
    }
}

void sketchOutline(Sketch& sketch, library::Library& library, const Scene& scene, const Object& object) {
    const glm::mat4 parent = scene.parentMatrix(object);
    if (object.scatter) {
        const glm::vec3 position = object.transform.position;
        sketchBox(sketch, {position + object.scatter->position.from, position + object.scatter->position.to}, parent);
    } else if (!object.mesh.empty()) {
        if (const Result<library::MeshPtr> mesh = library.mesh(object.mesh, 1)) {
            sketchBox(sketch, (*mesh)->bounds, parent * object.transform.matrix());
        }
    }
}

QPolygonF axisTip(const QPolygonF& line, Tool tool) {
    if (tool == Tool::Scale) {
        return QRectF(-4.5, -4.5, 9, 9).translated(line.back());
    }
    const QLineF unit = QLineF(line.front(), line.back()).unitVector();
    const QPointF along(unit.dx(), unit.dy());
    const QPointF across(-unit.dy(), unit.dx());
    return {line.back() + along * 7, line.back() - along * 7 + across * 4.5, line.back() - along * 7 - across * 4.5};
}

void sketchHandles(Sketch& sketch, const Handles& handles, std::optional<Grip> active) {
    for (const auto& [grip, lines] : handles.shapes()) {
        const QColor resting = grip.kind == Grip::Kind::Centre ? QColor(235, 235, 235) : axisColor(grip.axis);
        const QColor color = grip == active ? activeColor : resting;
        for (const QPolygonF& line : lines) {
            if (grip.kind == Grip::Kind::Plane || grip.kind == Grip::Kind::Centre) {
                sketch.area(line, color, 90);
                continue;
            }
            sketch.line(line, QColor(0, 0, 0, 70), 4.5);
            sketch.line(line, color, 2.2);
            if (grip.kind == Grip::Kind::Axis) {
                sketch.area(axisTip(line, handles.tool()), color, 255);
            }
        }
    }
}

void sketchBadge(Sketch& sketch, const GizmoSettings& settings) {
    const QFontMetricsF metrics(settings.font);
    const QString text = metrics.elidedText(settings.badge, Qt::ElideRight, settings.viewSize.width() - 40);
    const QRectF box(8, 8, metrics.horizontalAdvance(text) + 20, metrics.height() + 10);
    sketch.add(box, [=, font = settings.font](QPainter& painter) {
        painter.setPen(selectionColor);
        painter.setBrush(shadeColor);
        painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
        painter.setPen(Qt::white);
        painter.setFont(font);
        painter.drawText(box, Qt::AlignCenter, text);
    });
}

} // namespace

GizmoLayer paintGizmos(library::Library& library, const Scene& scene, const GizmoSettings& settings) {
    Sketch sketch(scene.camera, settings.viewSize);
    if (settings.shown) {
        if (const Object* object = scene.object(settings.selection); object && !object->backdropDistance) {
            sketchOutline(sketch, library, scene, *object);
        } else if (const Light* light = scene.light(settings.selection)) {
            sketchLightReach(sketch, *light);
        }
        for (const Light& light : scene.lights) {
            sketchLightIcon(sketch, light, light.id == settings.selection);
        }
        if (const auto handles = Handles::of(scene, settings.selection, settings.tool, settings.viewSize)) {
            sketchHandles(sketch, *handles, settings.activeGrip);
        }
    }
    if (!settings.badge.isEmpty()) {
        sketchBadge(sketch, settings);
    }
    return sketch.paint(settings.pixelRatio);
}

NodeId lightIconAt(const Scene& scene, QSizeF viewSize, QPointF point) {
    const Projection view(scene.camera, viewSize);
    for (const Light& light : scene.lights) {
        if (const auto centre = view.toScreen(light.position);
            centre && QLineF(*centre, point).length() <= iconRadius) {
            return light.id;
        }
    }
    return {};
}

Icon iconOf(LightType type) {
    switch (type) {
    case LightType::Point: return Icon::Bulb;
    case LightType::Spot: return Icon::Spot;
    case LightType::Directional: break;
    }
    return Icon::Sun;
}

} // namespace penumbra::app
