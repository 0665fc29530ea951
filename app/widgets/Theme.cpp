#include "widgets/Theme.h"

#include "widgets/FlatStyle.h"

#include <QApplication>
#include <QFontDatabase>
#include <QSettings>
#include <QToolTip>
#include <QWidget>

#include <array>

namespace penumbra::app {
namespace {

const QString lightThemeKey = "window/lightTheme";

constexpr QColor rgb(int hex) {
    return {hex >> 16, (hex >> 8) & 255, hex & 255};
}

constexpr Theme dark{
    .gutter = rgb(0x141519),
    .panel = rgb(0x24262c),
    .header = rgb(0x2d3038),
    .field = rgb(0x1a1b20),
    .button = rgb(0x383c46),
    .border = rgb(0x3b3f4a),
    .text = rgb(0xdadde4),
    .mutedText = rgb(0x9097a5),
    .accent = rgb(0xf0a24b),
    .selection = rgb(0x3a4a68),
    .error = rgb(0xff6f6b),
    .warning = rgb(0xeac54f),
    .success = rgb(0x7ccb84),
    .editorBackground = rgb(0x1b1d22),
    .currentLine = rgb(0x24272e),
    .comment = rgb(0x7a8494),
    .keyword = rgb(0xc99af0),
    .type = rgb(0x62c7bd),
    .function = rgb(0x7db4f5),
    .number = rgb(0xf2ab6d),
    .string = rgb(0xa5d28a),
    .preprocessor = rgb(0xe88ca4),
    .property = rgb(0xe8d290),
};

constexpr Theme light{
    .gutter = rgb(0xd5d7dd),
    .panel = rgb(0xf1f2f5),
    .header = rgb(0xe3e5ea),
    .field = rgb(0xffffff),
    .button = rgb(0xdcdfe6),
    .border = rgb(0xc2c6cf),
    .text = rgb(0x22252b),
    .mutedText = rgb(0x646b78),
    .accent = rgb(0xc96a08),
    .selection = rgb(0xc3d6f5),
    .error = rgb(0xc92f2f),
    .warning = rgb(0x9a7100),
    .success = rgb(0x2b8039),
    .editorBackground = rgb(0xffffff),
    .currentLine = rgb(0xf3f5f9),
    .comment = rgb(0x727b89),
    .keyword = rgb(0x8434c0),
    .type = rgb(0x0a7d73),
    .function = rgb(0x1d5fc2),
    .number = rgb(0xb3540a),
    .string = rgb(0x377d1c),
    .preprocessor = rgb(0xb82a5b),
    .property = rgb(0x7d5f00),
};

QPalette paletteOf(const Theme& colors) {
    QPalette palette(colors.button, colors.panel);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        palette.setColor(role, colors.text);
        palette.setColor(QPalette::Disabled, role, colors.comment);
    }
    palette.setColor(QPalette::Base, colors.field);
    palette.setColor(QPalette::AlternateBase, colors.panel);
    palette.setColor(QPalette::ToolTipBase, colors.header);
    palette.setColor(QPalette::PlaceholderText, colors.mutedText);
    palette.setColor(QPalette::Highlight, colors.selection);
    palette.setColor(QPalette::Link, colors.accent);
    palette.setColor(QPalette::Dark, colors.gutter);
    palette.setColor(QPalette::Mid, colors.border);
    palette.setColor(QPalette::Midlight, colors.header);
    return palette;
}

} // namespace

ThemeKind themeKind() {
    return QApplication::palette().color(QPalette::Window).lightness() < 128 ? ThemeKind::Dark : ThemeKind::Light;
}

const Theme& theme() {
    return themeKind() == ThemeKind::Dark ? dark : light;
}

void chooseTheme(ThemeKind kind) {
    QSettings().setValue(lightThemeKey, kind == ThemeKind::Light);
    applyChosenTheme();
}

void applyChosenTheme() {
    if (!dynamic_cast<FlatStyle*>(QApplication::style())) {
        QApplication::setStyle(new FlatStyle);
#ifdef Q_OS_LINUX
        // Elsewhere the system's own font is a good one.
        QApplication::setFont(QFont(QStringList{"Inter", QApplication::font().family()}, 9));
#endif
    }
    const QPalette palette = paletteOf(QSettings().value(lightThemeKey).toBool() ? light : dark);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

QFont codeFont() {
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    // None of these joins signs such as >= into one, which a student could not copy from a projector.
    for (const char* family : {"Cascadia Mono", "Consolas", "Menlo", "DejaVu Sans Mono"}) {
        if (QFontDatabase::hasFamily(family)) {
            font = QFont(family);
            break;
        }
    }
    font.setPointSizeF(QApplication::font().pointSizeF());
    return font;
}

QColor axisColor(int axis) {
    constexpr std::array colors{rgb(0xe8595c), rgb(0x6dbb45), rgb(0x4b90f0), rgb(0x9097a5)};
    return colors.at(static_cast<std::size_t>(axis));
}

void mute(QWidget* label) {
    label->setForegroundRole(QPalette::PlaceholderText);
}

} // namespace penumbra::app
