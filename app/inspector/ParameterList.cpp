#include "inspector/ParameterList.h"

#include "model/Strings.h"

#include <QBoxLayout>
#include <QDeadlineTimer>

#include <algorithm>
#include <set>

namespace penumbra::app {
namespace {

constexpr std::chrono::milliseconds timeSlice{12};
/// A screenful is made at once, however slow the machine.
constexpr int rowsAtOnce = 24;

} // namespace

ParameterList::ParameterList(TextureThumbnails& thumbnails, StateOf stateOf)
    : m_thumbnails(thumbnails), m_stateOf(std::move(stateOf)), m_column(new QVBoxLayout(this)) {
    m_column->setContentsMargins(0, 4, 0, 6);
    m_column->setSpacing(0);
    m_fillTimer.setSingleShot(true);
    connect(&m_fillTimer, &QTimer::timeout, this, &ParameterList::fill);
}

void ParameterList::setParameters(std::vector<Parameter> parameters) {
    std::set<std::string> names;
    std::erase_if(parameters,
                  [&names](const Parameter& parameter) { return !names.insert(parameter.property.name).second; });
    m_parameters = std::move(parameters);
    std::map<std::string, ParameterRow*> kept;
    for (const Parameter& parameter : m_parameters) {
        const auto row = m_rows.find(parameter.property.name);
        if (row != m_rows.end() && row->second->parameter().looksLike(parameter)) {
            row->second->setParameter(parameter);
            kept.insert(m_rows.extract(row));
        }
    }
    // Later, because one of them may be running a menu or a dialog.
    for (const auto& [name, row] : std::exchange(m_rows, std::move(kept))) {
        row->hide();
        row->setObjectName({});
        row->disconnect(this);
        m_column->removeWidget(row);
        row->deleteLater();
    }
    fill();
}

void ParameterList::setFilter(ParameterFilter filter) {
    m_filter = std::move(filter);
    fill();
}

void ParameterList::refresh() {
    for (const auto& [name, row] : m_rows) {
        row->setState(m_stateOf(row->parameter()));
    }
}

bool ParameterList::showsAny() const {
    return std::ranges::any_of(m_parameters, [this](const Parameter& parameter) { return passes(parameter); });
}

bool ParameterList::passes(const Parameter& parameter) const {
    const shaderlab::Property& property = parameter.property;
    if (!m_filter.showsHidden && property.attribute("HideInInspector")) {
        return false;
    }
    if (m_filter.onlyChanged) {
        if (const ParameterState state = m_stateOf(parameter);
            !state.animation && state.value == parameter.defaultValue()) {
            return false;
        }
    }
    return m_filter.text.isEmpty() || qt(property.label).contains(m_filter.text, Qt::CaseInsensitive) ||
           qt(property.name).contains(m_filter.text, Qt::CaseInsensitive);
}

void ParameterList::fill() {
    const QDeadlineTimer deadline(timeSlice);
    // Showing a row would otherwise lay out all the others, each time.
    m_column->setEnabled(false);
    int position = 0;
    for (const Parameter& parameter : m_parameters) {
        const bool shown = passes(parameter);
        const auto known = m_rows.find(parameter.property.name);
        ParameterRow* row = known == m_rows.end() ? nullptr : known->second;
        const bool isWork = row ? row->isHidden() == shown : shown;
        const bool postponed = isWork && shown && position >= rowsAtOnce && deadline.hasExpired();
        if (postponed) {
            m_fillTimer.start();
        } else if (!row && shown) {
            row = m_rows[parameter.property.name] = makeRow(parameter);
        }
        if (!row) {
            continue;
        }
        if (const QLayoutItem* item = m_column->itemAt(position); !item || item->widget() != row) {
            m_column->removeWidget(row);
            m_column->insertWidget(position, row);
        }
        row->setState(m_stateOf(parameter));
        if (isWork && !postponed) {
            row->setVisible(shown);
        }
        ++position;
    }
    m_column->setEnabled(true);
    m_column->invalidate();
}

ParameterRow* ParameterList::makeRow(const Parameter& parameter) {
    auto* row = new ParameterRow(parameter, m_thumbnails);
    connect(row, &ParameterRow::edited, this,
            [this, row](const ValueChange& change) { emit edited(row->parameter(), change); });
    connect(row, &ParameterRow::animationEdited, this, [this, row](const auto& animation, Stroke stroke) {
        emit animationEdited(row->parameter(), animation, stroke);
    });
    connect(row, &ParameterRow::declarationRequested, this,
            [this, row] { emit declarationRequested(row->parameter()); });
    return row;
}

} // namespace penumbra::app
