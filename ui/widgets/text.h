// Converts text between core and Qt, and lets every widget follow a change of language.
#pragma once

#include "core/base/message.h"

#include <QObject>
#include <QRegularExpression>

#include "core/base/path.h"

class QLabel;

namespace cldeck {

inline QString qs(std::string_view utf8)
{
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

inline QString qs(const std::string& utf8)
{
    return qs(std::string_view(utf8));
}

inline QString qs(const fs::path& path)
{
    return qs(path.string());
}

QString translated(const Message& message);
/// A Message::Translator that uses Qt's catalogues.
std::string translatedSource(const std::string& source, int count);

/// Text that is asked for again whenever the language changes.
using LiveText = std::function<QString()>;
LiveText live(Message message);

/// Calls `update` now, and after each change of language for as long as `owner` lives.
void onLanguage(QObject* owner, const std::function<void()>& update);
void announceLanguageChange();

/// Names come from kernels and drivers. The plain* functions keep Qt from taking them for markup.
QLabel* plainLabel(QWidget* parent = nullptr);
QString plainTip(const QString& text);
QString plainMenuText(QString text);

/// Finds a text in any case, however its words are joined: "subgroup" finds "sub-group" and "sub_group".
QRegularExpression looseSearch(QString text);

} // namespace cldeck
