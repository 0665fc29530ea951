#pragma once

#include "base/Source.h"
#include "base/TextEdit.h"

#include <QObject>

#include <vector>

namespace penumbra::app {

inline const std::string newDocumentFolder = ":/new/";

/// The open text of a shader or an include, as bytes.
class Document : public QObject {
    Q_OBJECT

public:
    Document(const std::string& path, std::string savedText);

    const std::string& path() const { return m_source->path(); }
    /// The text as it is now. Each change makes a new one.
    const SourcePtr& source() const { return m_source; }
    /// The text that the file had when it was last read or written.
    const std::string& savedText() const { return m_savedText; }
    bool isModified() const { return m_source->text() != m_savedText; }
    /// True of Penumbra's own includes, built-in shaders and the solutions of its lessons.
    bool isReadOnly() const { return m_source->origin() == SourceOrigin::BuiltIn; }
    /// False for an example or a new shader, which is saved to a place that the user chooses.
    bool hasFile() const;
    /// True of a new shader, which exists nowhere but here.
    bool isNew() const { return path().starts_with(newDocumentFolder); }

    /// Makes the edits, which must not overlap, as one undo step of the editor. Offsets are into source().
    void apply(std::vector<TextEdit> edits);
    /// Makes the smallest single edit that gives this text.
    void replaceText(std::string_view text);
    /// For the editor, whose own text has changed already.
    void setTypedText(std::string text);
    /// Records what is on the disk now, and where.
    void setSaved(const std::string& path, std::string text);

signals:
    /// From apply(), before the text changes. The edits run from the end of the text to its start.
    void editing(const std::vector<TextEdit>& edits);
    void textChanged();
    /// Its path or its saved text changed.
    void fileChanged();

private:
    SourcePtr m_source;
    std::string m_savedText;
};

} // namespace penumbra::app
