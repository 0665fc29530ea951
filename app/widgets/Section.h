#pragma once

#include <QLabel>
#include <QScrollArea>

class QToolButton;
class QVBoxLayout;

namespace penumbra::app {

/// One line of plain text that ends in an ellipsis where there is no room, and then has the whole as its tooltip.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(const QString& text = {}, QWidget* parent = nullptr);

    /// For names, which often differ only in their last word.
    void cutInTheMiddle() { m_cut = Qt::ElideMiddle; }
    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    Qt::TextElideMode m_cut = Qt::ElideRight;
};

/// A label and its control, split at the same place in every row of every panel. The control gets the label as its
/// accessible name.
QWidget* labelledRow(const QString& label, QWidget* control);

/// A header that folds the rows under it.
class Section : public QWidget {
public:
    explicit Section(const QString& title, QWidget* parent = nullptr);

    /// Returns the whole row, for hiding it.
    QWidget* addRow(const QString& label, QWidget* control);
    void addWidget(QWidget* widget);

    void setTitle(const QString& title);
    void setExpanded(bool expanded);

private:
    QToolButton* m_toggle;

    QWidget* m_body;
};

/// A column that scrolls up and down and never sideways.
class ScrollingColumn : public QScrollArea {
public:
    explicit ScrollingColumn(QWidget* parent = nullptr);

    void add(QWidget* widget);

private:
    QVBoxLayout* m_column;
};

} // namespace penumbra::app
