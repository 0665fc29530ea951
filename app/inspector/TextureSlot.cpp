#include "inspector/TextureSlot.h"

#include "assets/MetaFile.h"
#include "assets/PropertyValues.h"
#include "base/Names.h"
#include "inspector/ImportSettingsPopup.h"
#include "inspector/TextureThumbnails.h"
#include "model/Strings.h"
#include "widgets/Actions.h"
#include "widgets/FileDialogs.h"
#include "widgets/FlatStyle.h"
#include "widgets/Popups.h"
#include "widgets/Rows.h"
#include "widgets/Section.h"
#include "widgets/Theme.h"

#include <QDragEnterEvent>
#include <QGridLayout>
#include <QMenu>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace penumbra::app {
namespace {

constexpr auto defaultColors = std::to_array<Named<QRgb>>({
    {"white", qRgb(255, 255, 255)},
    {"black", qRgb(0, 0, 0)},
    {"red", qRgb(255, 0, 0)},
    {"bump", qRgb(128, 128, 255)},
});

std::optional<std::string> droppedImage(const QMimeData& data) {
    for (const std::string& path : draggedFiles(data)) {
        if (assets::kindOf(path) == assets::FileKind::Image) {
            return path;
        }
    }
    return std::nullopt;
}

QLabel* mutedLabel(const QString& text) {
    auto* label = new QLabel(text);
    mute(label);
    return label;
}

} // namespace

class TextureSlot::Well : public QToolButton {
public:
    /// With no image it shows `plain`, the property's default texture.
    void setPicture(const QImage& image, QColor plain, bool faulty) {
        m_image = image;
        m_plain = plain;
        m_faulty = faulty;
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const bool lit = isDown() || hasFocus() || underMouse();
        drawRoundedBox(painter, rect(), theme().field, lit ? theme().accent : theme().border);
        const QRect inside = rect().adjusted(3, 3, -3, -3);
        if (m_faulty) {
            app::icon(Icon::Warning, theme().warning).paint(&painter, inside.adjusted(9, 9, -9, -9));
        } else if (m_image.isNull()) {
            painter.fillRect(inside, m_plain);
            app::icon(Icon::Image, m_plain.lightness() > 150 ? Qt::gray : Qt::lightGray)
                .paint(&painter, inside.adjusted(10, 10, -10, -10));
        } else {
            painter.setRenderHint(QPainter::SmoothPixmapTransform);
            painter.drawImage(inside, m_image);
        }
    }

private:
    QImage m_image;
    QColor m_plain;
    bool m_faulty = false;
};

TextureSlot::TextureSlot(shaderlab::Property property, TextureThumbnails& thumbnails)
    : m_property(std::move(property)), m_thumbnails(thumbnails), m_well(new Well), m_name(new ElidedLabel),
      m_settingsButton(iconButton(Icon::More, tr("Import settings"))),
      m_clearButton(iconButton(Icon::Close, tr("Remove the texture"))), m_tiling(new VectorRow("XY")),
      m_offset(new VectorRow("XY")), m_markAsNormalMap(new QPushButton(tr("Read as a Normal Map"))) {
    setAcceptDrops(true);
    setFocusProxy(m_well);
    const int side = fontMetrics().height() * 3;
    m_well->setFixedSize(side, side);
    m_well->setAttribute(Qt::WA_Hover);
    m_well->setAccessibleName(tr("Choose a texture"));
    m_well->setPopupMode(QToolButton::InstantPopup);
    m_well->setMenu(dynamicMenu({}, this, [this](QMenu* menu) { fillMenu(menu); }));
    m_tiling->setAccessibleName(tr("Tiling"));
    m_offset->setAccessibleName(tr("Offset"));
    m_markAsNormalMap->setIcon(icon(Icon::Warning, theme().warning));
    m_markAsNormalMap->setToolTip(tr("The shader expects a normal map, but this image is not marked as one"));

    auto* title = new QHBoxLayout;
    title->setSpacing(0);
    title->addWidget(m_name, 1);
    title->addWidget(m_settingsButton);
    title->addWidget(m_clearButton);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setHorizontalSpacing(6);
    grid->setVerticalSpacing(3);
    grid->setColumnStretch(1, 1);
    grid->addWidget(m_well, 0, 0);
    grid->addLayout(title, 0, 1);
    grid->addWidget(m_tiling, 1, 1);
    grid->addWidget(m_offset, 2, 1);
    grid->addWidget(m_markAsNormalMap, 3, 0, 1, 2);
    if (m_property.attribute("NoScaleOffset") || m_property.shape == TextureShape::Cube) {
        m_tiling->hide();
        m_offset->hide();
    } else {
        grid->addWidget(mutedLabel(tr("Tiling")), 1, 0);
        grid->addWidget(mutedLabel(tr("Offset")), 2, 0);
    }

    for (const auto& [row, member] : {std::pair(m_tiling, &TextureValue::tiling), {m_offset, &TextureValue::offset}}) {
        connect(row, &VectorRow::edited, this, [this, member = member](glm::vec4 pair, Stroke stroke) {
            TextureValue value = m_value;
            value.*member = pair;
            emit edited(value, stroke);
        });
    }
    connect(m_clearButton, &QToolButton::clicked, this, [this] { choose({}); });
    connect(m_settingsButton, &QToolButton::clicked, this, [this] {
        const auto change = [this](const auto& chosen) { changeSettings(chosen); };
        showBelow(*new ImportSettingsPopup(settings(), m_property.shape, change, this), *m_settingsButton);
    });
    connect(m_markAsNormalMap, &QPushButton::clicked, this, [this] {
        TextureSettings marked = settings();
        marked.normalMap = true;
        changeSettings(marked);
    });
    connect(&thumbnails, &TextureThumbnails::loaded, this, [this](const std::string& path) {
        if (path == m_value.path) {
            showTexture();
        }
    });
}

void TextureSlot::setValue(const Value& value) {
    m_value = std::get<TextureValue>(value);
    m_tiling->setValue({m_value.tiling, 0, 0});
    m_offset->setValue({m_value.offset, 0, 0});
    showTexture();
}

void TextureSlot::dragEnterEvent(QDragEnterEvent* event) {
    if (droppedImage(*event->mimeData())) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
        m_well->setDown(true);
    }
}

void TextureSlot::dragLeaveEvent(QDragLeaveEvent* /*event*/) {
    m_well->setDown(false);
}

void TextureSlot::dropEvent(QDropEvent* event) {
    m_well->setDown(false);
    if (const std::optional<std::string> path = droppedImage(*event->mimeData())) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
        choose(*path);
    }
}

void TextureSlot::fillMenu(QMenu* menu) {
    addItem(menu, {tr("Open Image…"), {}, Icon::Open}, [this] { browse(); });
    addItem(menu, {tr("None"), {}, Icon::Close}, [this] { choose({}); });
    menu->addSeparator();
    for (const std::string& path : assets::filesUnder(":/resources/textures", assets::FileKind::Image)) {
        const QString name = capitalized(qt(assets::stemOf(path)).replace('-', ' ').replace("uv", "UV"));
        const QPixmap picture = QPixmap(qt(path)).scaled(32, 32, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        addItem(menu, {name}, [this, path] { choose(path); })->setIcon(picture);
    }
}

void TextureSlot::browse() {
    if (const auto path = askFileToOpen(this, tr("Open Image"), assets::FileKind::Image, m_value.path)) {
        choose(*path);
    }
}

void TextureSlot::choose(const std::string& path) {
    TextureValue value{path, m_value.tiling, m_value.offset};
    // An image that Unity has never imported has no settings to respect.
    if (m_property.attribute("Normal") && !path.empty() && !assets::guidOf(path)) {
        value.settings = TextureSettings{.normalMap = true};
    }
    m_thumbnails.refresh();
    emit edited(value, Stroke::Single);
}

void TextureSlot::changeSettings(const std::optional<TextureSettings>& settings) {
    TextureValue value = m_value;
    value.settings = settings;
    emit edited(value, Stroke::Single);
}

TextureSettings TextureSlot::settings() const {
    return m_value.settings ? *m_value.settings : assets::textureImportOf(m_value.path).settings;
}

void TextureSlot::showTexture() {
    const bool isSet = !m_value.path.empty();
    const TextureThumbnail* thumbnail = isSet ? m_thumbnails.find(m_value.path) : nullptr;
    const bool faulty = thumbnail && thumbnail->image.isNull();
    const QRgb plain = valueNamed(defaultColors, m_property.defaultTexture).value_or(qRgb(128, 128, 128));
    m_well->setPicture(thumbnail ? thumbnail->image : QImage(), plain, faulty);
    m_settingsButton->setVisible(isSet && !faulty);
    m_clearButton->setVisible(isSet);
    m_markAsNormalMap->setVisible(thumbnail && !faulty && m_property.attribute("Normal") &&
                                  !m_value.settings.value_or(thumbnail->settings).normalMap);
    m_name->setEnabled(isSet);
    if (!isSet) {
        m_name->setText(m_property.defaultTexture.empty() ? tr("None")
                                                          : tr("None (%1)").arg(qt(m_property.defaultTexture)));
        m_well->setToolTip(tr("Click to choose an image, or drop one here"));
        return;
    }
    m_name->setText(assets::isMissingTexture(m_value.path) ? tr("Missing") : qt(assets::fileNameOf(m_value.path)));
    const PixelSize size = thumbnail ? thumbnail->fullSize : PixelSize{};
    const QString place = assets::isBuiltIn(m_value.path) ? tr("Starter texture") : qt(m_value.path);
    m_well->setToolTip(
        plainToolTip(faulty ? thumbnail->fault : place + tr("\n%1 × %2").arg(size.width).arg(size.height)));
}

} // namespace penumbra::app
