#include "ui/trace/filter_bar.h"

#include "core/trace/calls/call_text.h"
#include "ui/widgets/controls.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QToolButton>

namespace cldeck {
namespace {

/// The most threads or objects that a box lists. The rest are reached by typing a name, or from a call.
constexpr int choiceLimit = 500;

QComboBox* makeChoice(const char* objectName, const LiveText& all, int characters)
{
    auto* box = new QComboBox;
    box->setObjectName(objectName);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(characters);
    box->setMaxVisibleItems(24);
    box->addItem({});
    setLiveName(box, all);
    onLanguage(box, [box, all] { box->setItemText(0, all()); });
    return box;
}

template <typename T>
std::optional<T> chosenIn(const QComboBox& box)
{
    return box.currentIndex() > 0 ? std::optional(static_cast<T>(box.currentData().toUInt())) : std::nullopt;
}

} // namespace

FilterBar::FilterBar(TraceDocument& document, ActionRegistry& actions)
    : m_document(document), m_text(filterEdit([] { return tr("Filter by text"); })),
      m_function(makeChoice(
          "callFunction", [] { return tr("All functions"); }, 18)),
      m_thread(makeChoice(
          "callThread", [] { return tr("All threads"); }, 11)),
      m_object(makeChoice(
          "callObject", [] { return tr("All objects"); }, 15)),
      m_folded(addSwitch(
          actions,
          {"trace.folded", Menu::Calls, 0, [] { return tr("Show Warm-up, Restores and Guards"); }, "view-hidden"},
          &CallFilter::withFolded))
{
    m_text->setObjectName("callText");
    m_object->setEditable(true);
    m_object->setInsertPolicy(QComboBox::NoInsert);
    setLiveName(m_object->lineEdit(), [] { return tr("All objects"); });
    actions.add({"trace.filter", Menu::Calls, 0, [] { return tr("Filter Calls"); }, "view-filter",
                 QKeySequence("Ctrl+Shift+F")},
                [this] {
                    emit wanted();
                    m_text->setFocus();
                    m_text->selectAll();
                });
    QAction* errors =
        addSwitch(actions, {"trace.errors", Menu::Calls, 0, [] { return tr("Errors Only"); }, "data-error"},
                  &CallFilter::errorsOnly);
    QAction* bookmarks =
        addSwitch(actions, {"trace.bookmarksOnly", Menu::Calls, 0, [] { return tr("Bookmarks Only"); }, "bookmarks"},
                  &CallFilter::bookmarksOnly);
    QAction* hexadecimal = actions.add({"trace.hexadecimal", Menu::Calls, 0, [] { return tr("Hexadecimal"); }}, [this] {
        m_document.changeFilter([](CallFilter& filter) {
            filter.radix = filter.radix == Radix::Decimal ? Radix::Hexadecimal : Radix::Decimal;
        });
    });
    hexadecimal->setCheckable(true);
    hexadecimal->setIconText("0x");
    connect(&document, &TraceDocument::filterChanged, hexadecimal,
            [this, hexadecimal] { hexadecimal->setChecked(m_document.filter().radix != Radix::Decimal); });
    actions.add({"trace.clearFilter", Menu::Calls, 0, [] { return tr("Show All Calls"); }, "edit-clear"},
                [this] { m_document.changeFilter([](CallFilter& filter) { filter = {.radix = filter.radix}; }); });

    QHBoxLayout* bar = controlBar();
    bar->addWidget(m_text, 1);
    for (QComboBox* box : {m_function, m_thread, m_object})
        bar->addWidget(box);
    for (QAction* action : {errors, bookmarks, m_folded, hexadecimal})
        bar->addWidget(actionButton(action));
    setLayout(bar);

    connect(m_text, &QLineEdit::textEdited, this, [this](const QString& text) {
        m_document.changeFilter([&](CallFilter& filter) { filter.text = text.toStdString(); });
    });
    connect(m_function, &QComboBox::activated, this, [this] {
        m_document.changeFilter([this](CallFilter& filter) { filter.function = chosenIn<FunctionId>(*m_function); });
    });
    connect(m_thread, &QComboBox::activated, this, [this] {
        m_document.changeFilter([this](CallFilter& filter) { filter.thread = chosenIn<std::uint32_t>(*m_thread); });
    });
    connect(m_object, &QComboBox::activated, this, &FilterBar::chooseTypedObject);
    connect(m_object->lineEdit(), &QLineEdit::returnPressed, this, &FilterBar::chooseTypedObject);
    connect(&document, &TraceDocument::progressed, this, &FilterBar::listChoices);
    connect(&document, &TraceDocument::filterChanged, this, &FilterBar::showFilter);
    connect(&document, &TraceDocument::opened, this, [this] {
        m_objectsSeen = 0;
        for (QComboBox* box : {m_function, m_thread, m_object})
            box->model()->removeRows(1, box->count() - 1);
    });
}

QAction* FilterBar::addSwitch(ActionRegistry& actions, const ActionSpec& spec, bool CallFilter::* member)
{
    QAction* action = actions.add(spec, [this, member] {
        m_document.changeFilter([member](CallFilter& filter) { filter.*member = !(filter.*member); });
    });
    action->setCheckable(true);
    connect(&m_document, &TraceDocument::filterChanged, action,
            [this, action, member] { action->setChecked(m_document.filter().*member); });
    return action;
}

void FilterBar::listChoices()
{
    // Choices are only ever added, so an open list keeps its place.
    const trace::Trace& trace = m_document.trace();
    for (unsigned function = 0; function < functionCount; ++function) {
        if (trace.functions()[function].count == 0 || m_function->findData(function) >= 0)
            continue;
        const QString name = qs(apiFunctions()[function].name);
        int place = 1;
        while (place < m_function->count() && m_function->itemText(place) < name)
            ++place;
        m_function->insertItem(place, name, function);
    }
    for (auto thread = static_cast<unsigned>(m_thread->count() - 1);
         thread < std::min<std::size_t>(trace.threads().size(), choiceLimit); ++thread)
        m_thread->addItem(qs(threadName(trace, thread)), thread);
    // The newest object may be a kernel whose name is in the next record.
    const std::size_t settled = trace.objects().size() - (m_document.isBusy() && !trace.objects().empty() ? 1 : 0);
    for (; m_objectsSeen < settled && m_object->count() < choiceLimit; ++m_objectsSeen) {
        if (trace.objects()[m_objectsSeen].kind != trace::ObjectKind::Event)
            m_object->addItem(qs(nameOfObject(trace, static_cast<trace::ObjectIndex>(m_objectsSeen))));
    }
    m_folded->setEnabled(trace.foldedCalls() > 0);
}

void FilterBar::showFilter()
{
    const CallFilter& filter = m_document.filter();
    if (m_text->text() != qs(filter.text))
        m_text->setText(qs(filter.text));
    m_function->setCurrentIndex(filter.function ? m_function->findData(static_cast<unsigned>(*filter.function)) : 0);
    m_thread->setCurrentIndex(filter.thread ? m_thread->findData(*filter.thread) : 0);
    const QString object = filter.object ? qs(nameOfObject(m_document.trace(), *filter.object)) : m_object->itemText(0);
    m_object->setCurrentIndex(m_object->findText(object));
    m_object->setEditText(object);
}

void FilterBar::chooseTypedObject()
{
    const QString name = m_object->currentText().trimmed();
    std::optional<trace::ObjectIndex> object;
    if (!name.isEmpty() && name != m_object->itemText(0)) {
        const auto found = findObject(m_document.trace(), name.toStdString());
        if (!found) {
            emit refused(found.error());
            return;
        }
        object = *found;
    }
    m_document.changeFilter([object](CallFilter& filter) { filter.object = object; });
    showFilter();
}

} // namespace cldeck
