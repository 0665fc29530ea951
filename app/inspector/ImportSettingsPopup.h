#pragma once

#include "base/TextureShape.h"
#include "scene/Material.h"

#include <QCoreApplication>
#include <QFrame>

#include <functional>

class QVBoxLayout;

namespace penumbra::app {

/// How one slot reads its image. It reports each change at once, and deletes itself when it closes.
class ImportSettingsPopup : public QFrame {
    Q_DECLARE_TR_FUNCTIONS(ImportSettingsPopup)

public:
    /// Gets nothing when the file's own settings are to hold again.
    using OnChange = std::function<void(const std::optional<TextureSettings>&)>;

    ImportSettingsPopup(const TextureSettings& settings, TextureShape shape, OnChange onChange, QWidget* parent);

private:
    template <typename Enum>
    void addChoice(const QString& label, const QStringList& names, Enum TextureSettings::* member);
    void addSwitch(const QString& label, bool TextureSettings::* member);
    void addCount(const QString& label, int TextureSettings::* member);

    TextureSettings m_settings;
    OnChange m_onChange;
    QVBoxLayout* m_rows;
};

} // namespace penumbra::app
