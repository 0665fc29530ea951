#include "inspector/ImportSettingsPopup.h"

#include "base/Limits.h"
#include "widgets/DragNumber.h"
#include "widgets/Section.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QPushButton>

namespace penumbra::app {

template <typename Enum>
void ImportSettingsPopup::addChoice(const QString& label, const QStringList& names, Enum TextureSettings::* member) {
    auto* box = new QComboBox;
    box->addItems(names);
    box->setCurrentIndex(static_cast<int>(m_settings.*member));
    connect(box, &QComboBox::activated, this, [this, member](int index) {
        m_settings.*member = static_cast<Enum>(index);
        m_onChange(m_settings);
    });
    m_rows->addWidget(labelledRow(label, box));
}

ImportSettingsPopup::ImportSettingsPopup(const TextureSettings& settings, TextureShape shape, OnChange onChange,
                                         QWidget* parent)
    : QFrame(parent, Qt::Popup), m_settings(settings), m_onChange(std::move(onChange)), m_rows(new QVBoxLayout(this)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setFrameShape(QFrame::StyledPanel);
    setMinimumWidth(fontMetrics().averageCharWidth() * 40);
    m_rows->setSpacing(4);
    const QStringList wraps{tr("Repeat"), tr("Clamp"), tr("Mirror"), tr("Mirror once")};
    addChoice(tr("Wrap U"), wraps, &TextureSettings::wrapU);
    addChoice(tr("Wrap V"), wraps, &TextureSettings::wrapV);
    addChoice(tr("Filter"), {tr("Point"), tr("Bilinear"), tr("Trilinear")}, &TextureSettings::filter);
    addSwitch(tr("Mipmaps"), &TextureSettings::mipmaps);
    addSwitch(tr("sRGB colour"), &TextureSettings::srgb);
    addSwitch(tr("Normal map"), &TextureSettings::normalMap);
    if (shape == TextureShape::Volume || shape == TextureShape::FlatArray) {
        addCount(tr("Columns"), &TextureSettings::columns);
        addCount(tr("Rows"), &TextureSettings::rows);
    }
    auto* revert = new QPushButton(tr("Use the File's Own Settings"));
    revert->setToolTip(tr("Those in the image's .meta file, which Penumbra never changes"));
    connect(revert, &QPushButton::clicked, this, [this] {
        m_onChange(std::nullopt);
        close();
    });
    m_rows->addSpacing(4);
    m_rows->addWidget(revert);
}

void ImportSettingsPopup::addSwitch(const QString& label, bool TextureSettings::* member) {
    auto* box = new QCheckBox;
    box->setChecked(m_settings.*member);
    connect(box, &QCheckBox::clicked, this, [this, member](bool on) {
        m_settings.*member = on;
        m_onChange(m_settings);
    });
    m_rows->addWidget(labelledRow(label, box));
}

void ImportSettingsPopup::addCount(const QString& label, int TextureSettings::* member) {
    auto* number = new DragNumber({0, limits::textureLayers, 0.1, true});
    number->setValue(m_settings.*member);
    number->setToolTip(tr("The cells of the atlas; with 0 for both they are guessed from its proportions"));
    connect(number, &DragNumber::edited, this, [this, member](double count) {
        m_settings.*member = static_cast<int>(count);
        m_onChange(m_settings);
    });
    m_rows->addWidget(labelledRow(label, number));
}

} // namespace penumbra::app
