#pragma once

#include "inspector/TextureThumbnails.h"
#include "model/Workspace.h"

#include <QWidget>

class QLabel;
class QLineEdit;

namespace penumbra::app {

struct Parameter;
class ParameterList;
struct ParameterState;
struct ValueChange;
class KeywordSection;
class QueueControl;
class Section;

/// The current material's values, with controls made from its shader's Properties block as that is typed.
/// A property's row has the property's name as its object name.
class InspectorPanel : public QWidget {
    Q_OBJECT

public:
    explicit InspectorPanel(Workspace& workspace, QWidget* parent = nullptr);
    ~InspectorPanel() override;

    QSize sizeHint() const override;

private:
    QWidget* makeToolBar();
    void changeValue(const Parameter& parameter, bool isProperty, const ValueChange& change);
    void connectParameters(ParameterList& list, bool areProperties);
    ParameterState stateOf(const Parameter& parameter, bool isProperty) const;
    void followShader();
    void refresh();
    void applyFilter();

    void resetAll();
    void copyAll();
    void pasteAll();
    void makeDefaults();

    Workspace& m_workspace;
    TextureThumbnails m_thumbnails;
    /// The newest version of the current material's shader whose Properties block parsed. Null for none.
    library::ShaderPtr m_shader;
    /// What the material called it.
    std::string m_shaderReference;

    Stroke m_strokeFromDefault = Stroke::Single;
    QLineEdit* m_search;
    QAction* m_onlyChanged = nullptr;
    QAction* m_showHidden = nullptr;
    ParameterList* m_properties;
    QLabel* m_emptyNote;
    KeywordSection* m_keywords;
    Section* m_scriptSection;
    ParameterList* m_scriptUniforms;
    Section* m_renderSection;
    QueueControl* m_queue;
};

} // namespace penumbra::app
