#include "ui/workbench/build/outline_panel.h"

#include "core/base/lookup.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/placeholder.h"
#include "ui/widgets/symbol_icon.h"

#include <QLineEdit>
#include <QListWidget>
#include <QVBoxLayout>

namespace cldeck {

OutlinePanel::OutlinePanel(Documents& documents)
    : m_documents(documents), m_list(new QListWidget), m_filter(filterEdit([] { return tr("Filter"); }))
{
    m_list->setObjectName("outline");
    m_filter->setObjectName("outlineFilter");
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setUniformItemSizes(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setLiveName(m_list, [] { return tr("Outline"); });
    auto* content = new QWidget;
    QVBoxLayout* column = tightColumn(content);
    column->addWidget(m_list);
    column->addWidget(m_filter);
    m_placeholder = new Placeholder(content);
    tightColumn(this)->addWidget(m_placeholder);
    setFocusProxy(m_filter);

    const auto follow = [this] {
        if (!m_shown.empty())
            emit locationWanted(Location(m_shown.at(static_cast<std::size_t>(std::max(m_list->currentRow(), 0)))));
    };
    connect(m_list, &QListWidget::itemClicked, this, follow);
    connect(m_list, &QListWidget::itemActivated, this, follow);
    connect(m_filter, &QLineEdit::returnPressed, this, follow);
    connect(m_filter, &QLineEdit::textChanged, this, &OutlinePanel::rebuild);
    connect(&documents, &Documents::cursorMoved, this, &OutlinePanel::followCursor);
    connect(&documents, &Documents::analysed, this, [this](const Bundle&, const Analysis& analysis) {
        m_symbols = analysis.symbols;
        rebuild();
    });
    rebuild();
}

std::optional<Location> OutlinePanel::placeOf(const std::string& name) const
{
    const Symbol* symbol = findNamed(m_symbols, name);
    return symbol != nullptr ? std::optional(symbol->location) : std::nullopt;
}

void OutlinePanel::rebuild()
{
    m_list->clear();
    m_shown.clear();
    const std::string file = m_documents.currentPath();
    for (const auto& [name, kind, location] : m_symbols) {
        if (location.file != file || !qs(name).contains(m_filter->text(), Qt::CaseInsensitive))
            continue;
        (new QListWidgetItem(symbolIcon(kind), qs(name), m_list))->setToolTip(plainTip(qs(name)));
        m_shown.push_back(location);
    }
    if (m_shown.empty() && m_filter->text().isEmpty())
        m_placeholder->explain([] { return tr("The file's kernels, functions, types and macros appear here."); });
    else
        m_placeholder->showContent();
    followCursor();
}

void OutlinePanel::followCursor()
{
    if (m_filter->text().isEmpty())
        m_list->setCurrentRow(
            static_cast<int>(std::ranges::upper_bound(m_shown, m_documents.cursorPlace().line, {}, &Location::line) -
                             m_shown.begin() - 1));
}

} // namespace cldeck
