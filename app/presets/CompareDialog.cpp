#include "presets/CompareDialog.h"

#include "model/Strings.h"
#include "presets/PresetCommands.h"
#include "presets/WipeView.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>

namespace penumbra::app {

CompareDialog::CompareDialog(Workspace& workspace, const std::vector<Preset>& presets, const std::string& path,
                             QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_choices{*workspace.scene().currentMaterial()},
      m_sides{new QComboBox, new QComboBox}, m_wipe(new WipeView), m_renderer(workspace, QThread::NormalPriority) {
    setWindowTitle(tr("Compare Presets"));
    QStringList names{tr("Current values")};
    int right = 0;
    for (const Preset& preset : presets) {
        if (preset.loaded.material) {
            if (preset.path == path || (right == 0 && preset.path != m_choices.front().file)) {
                right = static_cast<int>(names.size());
            }
            names << qt(preset.loaded.material->name);
            m_choices.push_back(*preset.loaded.material);
        }
    }

    auto* bar = new QHBoxLayout;
    for (QComboBox* side : m_sides) {
        side->addItems(names);
        side->setAccessibleName(side == m_sides.front() ? tr("Left") : tr("Right"));
        side->setCurrentIndex(side == m_sides.front() ? 0 : std::max(right, names.size() > 1 ? 1 : 0));
        auto* use = new QPushButton(tr("Apply"));
        use->setAutoDefault(false);
        bar->addWidget(side, 2);
        bar->addWidget(use);
        connect(side, &QComboBox::currentIndexChanged, this, &CompareDialog::draw);
        connect(use, &QPushButton::clicked, this, [this, side] {
            if (side->currentIndex() > 0) {
                applyPreset(m_workspace, m_choices.at(side->currentIndex()));
            }
            accept();
        });
    }
    bar->insertStretch(2, 3);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(bar);
    layout->addWidget(m_wipe, 1);
    m_wipe->setFocus();
    resize(900, 560);
    connect(m_wipe, &WipeView::resized, this, &CompareDialog::draw);
}

void CompareDialog::draw() {
    const std::optional<MaterialId> id = m_workspace.scene().currentMaterialId();
    m_outOfDate = m_drawing;
    if (!id || std::exchange(m_drawing, true)) {
        return;
    }
    std::array<Scene, 2> scenes;
    for (std::size_t side = 0; side < scenes.size(); ++side) {
        scenes.at(side) = m_workspace.scene().scene();
        Material& material = scenes.at(side).material(*id);
        material = withPreset(material, m_choices.at(m_sides.at(side)->currentIndex()));
    }
    const QSize size = m_wipe->size() * devicePixelRatioF();
    const plan::View view{{size.width(), size.height()}, m_workspace.clock().time()};
    const auto drawBoth = [scenes, view](const Darkroom& darkroom) {
        return WipeView::Pictures{darkroom.picture(scenes[0], view).value_or(QImage()),
                                  darkroom.picture(scenes[1], view).value_or(QImage())};
    };
    m_renderer.run(drawBoth, [this](const WipeView::Pictures& pictures) {
        m_wipe->setPictures(pictures);
        m_drawing = false;
        if (m_outOfDate) {
            draw();
        } else if (m_workspace.report().animated && m_workspace.clock().state().playing) {
            QTimer::singleShot(16, this, &CompareDialog::draw);
        }
    });
}

} // namespace penumbra::app
