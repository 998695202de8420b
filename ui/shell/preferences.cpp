#include "ui/shell/preferences.h"

#include "core/base/file_lock.h"
#include "core/base/files.h"
#include "ui/widgets/text.h"
#include "ui/widgets/theme.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>

namespace cldeck {
namespace {

QString systemLanguage()
{
    for (const QString& wanted : QLocale::system().uiLanguages()) {
        for (const auto& offered : Preferences::languages()) {
            if (wanted.section('-', 0, 0) == offered.value)
                return offered.value;
        }
    }
    return "en";
}

} // namespace

Preferences::Preferences() : m_store(QString::fromStdString(userSettingsFolder() / "cldeck.ini"), QSettings::IniFormat)
{
    // Whatever the language, numbers are shown as they must be typed into a kernel or a project.
    QLocale::setDefault(QLocale::c());
    applyLanguage();
    applyTheme();
}

QList<Preferences::Option> Preferences::languages()
{
    return {
        {"system", tr("System Language")}, {"en", "English"}, {"ja", "日本語"}, {"ru", "Русский"}, {"es", "Español"}};
}

QList<Preferences::Option> Preferences::themes()
{
    return {{"system", tr("System Theme")}, {"light", tr("Light")}, {"dark", tr("Dark")}};
}

void Preferences::store(const char* key, const QVariant& value)
{
    m_store.setValue(key, value);
    emit changed();
}

void Preferences::setLanguage(const QString& language)
{
    store("language", language);
    applyLanguage();
}

QString Preferences::shownLanguage() const
{
    return language() == "system" ? systemLanguage() : language();
}

void Preferences::applyLanguage()
{
    const QString code = shownLanguage();
    QCoreApplication::removeTranslator(&m_ours);
    QCoreApplication::removeTranslator(&m_qts);
    if (m_ours.load(":/i18n/cldeck_" + code))
        QCoreApplication::installTranslator(&m_ours);
    if (m_qts.load("qtbase_" + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&m_qts);
    announceLanguageChange();
}

void Preferences::setTheme(const QString& theme)
{
    store("theme", theme);
    applyTheme();
}

void Preferences::applyTheme()
{
    Theme& current = Theme::instance();
    current.apply(theme() == "system" ? current.systemIsDark() : theme() == "dark", codePointSize(), codeFamily());
}

int Preferences::codePointSize() const
{
    return std::clamp(m_store.value("codePointSize", 10).toInt(), 6, 40);
}

void Preferences::setCodePointSize(int size)
{
    store("codePointSize", size);
    applyTheme();
}

std::chrono::seconds Preferences::timeout() const
{
    return std::chrono::seconds(std::max(0, m_store.value("timeoutSeconds", 60).toInt()));
}

void Preferences::setTimeout(std::chrono::seconds timeout)
{
    store("timeoutSeconds", static_cast<int>(timeout.count()));
}

void Preferences::addRecentFile(const QString& file)
{
    constexpr int kept = 10;
    // QSettings merges two windows' changes key by key, but both add to this key, so it needs a lock.
    const auto lock = takeLock(fs::path(m_store.fileName().toStdString()).replace_filename("recent.lock"));
    m_store.sync();
    QStringList files = recentFiles();
    files.removeAll(file);
    files.prepend(file);
    m_store.setValue("recentFiles", files.mid(0, kept));
    m_store.sync();
    emit changed();
}

void Preferences::setCodeFamily(const QString& family)
{
    store("codeFamily", family);
    applyTheme();
}

std::optional<QKeySequence> Preferences::keysFor(const QString& action) const
{
    const QVariant stored = m_store.value("keys/" + action);
    return stored.isValid() ? std::optional(QKeySequence(stored.toString())) : std::nullopt;
}

void Preferences::setKeysFor(const QString& action, const std::optional<QKeySequence>& keys)
{
    if (keys)
        m_store.setValue("keys/" + action, keys->toString());
    else
        m_store.remove("keys/" + action);
}

} // namespace cldeck
