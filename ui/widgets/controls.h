// Small controls that follow the language and the theme, and that have accessible names.
#pragma once

#include "ui/widgets/text.h"

class QAction;
class QComboBox;
class QHBoxLayout;
class QLayout;
class QLineEdit;
class QScrollArea;
class QToolButton;
class QVBoxLayout;

namespace cldeck {

QLabel* liveLabel(const LiveText& text);
QLabel* mutedLabel(const LiveText& text = {});
QLabel* headingLabel(const LiveText& text = {}, double scale = 1);
QToolButton* iconButton(const char* icon, const LiveText& name, const std::function<void()>& act);
QLineEdit* filterEdit(const LiveText& name);
void setLiveName(QWidget* widget, const LiveText& name);

/// Fills the box with a list whose texts follow the language, and whose length never changes.
void setLiveChoices(QComboBox* box, const LiveText& name, const std::function<QStringList()>& choices);

/// The unit for widths. It measures Latin text, because the average character of a Japanese font is twice as wide.
int characterWidth(const QWidget& widget);
/// A vertical layout with no margins or spacing.
QVBoxLayout* tightColumn(QWidget* parent);
/// The row of controls above a view.
QHBoxLayout* controlBar();
/// A view with a row of controls above it.
QWidget* underBar(QLayout* bar, QWidget* view);
QScrollArea* scrolling(QWidget* content);
/// A flat button for an action, with its icon only unless `withText`.
QToolButton* actionButton(QAction* action, bool withText = false);
/// Removes every item. The widgets are deleted later, since one of them may be the caller.
void clearLayout(QLayout* layout);

} // namespace cldeck
