// The user's settings. Their keys are stored in users' files, so they are never renamed.
#pragma once

#include <QKeySequence>
#include <QObject>
#include <QSettings>
#include <QTranslator>

#include <chrono>

namespace cldeck {

class Preferences : public QObject {
    Q_OBJECT
public:
    struct Option {
        const char* value;
        QString name;
    };

    /// Applies the stored language and theme.
    Preferences();

    /// "system", "en", "ja", "ru" or "es".
    static QList<Option> languages();
    [[nodiscard]] QString language() const { return m_store.value("language", "system").toString(); }
    void setLanguage(const QString& language);
    /// Returns the language in use, which is never "system".
    [[nodiscard]] QString shownLanguage() const;

    /// "system", "light" or "dark".
    static QList<Option> themes();
    [[nodiscard]] QString theme() const { return m_store.value("theme", "system").toString(); }
    void setTheme(const QString& theme);

    [[nodiscard]] int codePointSize() const;
    void setCodePointSize(int size);
    /// Empty for the system's fixed font.
    [[nodiscard]] QString codeFamily() const { return m_store.value("codeFamily").toString(); }
    void setCodeFamily(const QString& family);
    [[nodiscard]] int tabWidth() const { return std::clamp(m_store.value("tabWidth", 4).toInt(), 1, 16); }
    void setTabWidth(int width) { store("tabWidth", width); }
    [[nodiscard]] bool indentsWithTabs() const { return m_store.value("indentWithTabs", false).toBool(); }
    void setIndentsWithTabs(bool tabs) { store("indentWithTabs", tabs); }
    [[nodiscard]] bool wrapsLines() const { return m_store.value("wrapLines", false).toBool(); }
    void setWrapsLines(bool wraps) { store("wrapLines", wraps); }
    [[nodiscard]] bool closesBrackets() const { return m_store.value("closeBrackets", true).toBool(); }
    void setClosesBrackets(bool closes) { store("closeBrackets", closes); }

    /// Nothing unless the user has chosen keys for the action, or has chosen to have none.
    [[nodiscard]] std::optional<QKeySequence> keysFor(const QString& action) const;
    void setKeysFor(const QString& action, const std::optional<QKeySequence>& keys);

    /// The time-out for each request to a driver; 0 for none.
    [[nodiscard]] std::chrono::seconds timeout() const;
    void setTimeout(std::chrono::seconds timeout);

    /// The number of timed repeats of a launch; 0 for as many as make its median stable.
    [[nodiscard]] int repeats() const { return std::max(0, m_store.value("repeats").toInt()); }
    void setRepeats(int repeats) { store("repeats", repeats); }

    /// The number of the tuner's parallel builds; 0 for one per core.
    [[nodiscard]] int tuningJobs() const { return std::max(0, m_store.value("tuningJobs").toInt()); }
    void setTuningJobs(int jobs) { store("tuningJobs", jobs); }

    [[nodiscard]] int tuningSeed() const { return std::max(0, m_store.value("tuningSeed").toInt()); }
    void setTuningSeed(int seed) { store("tuningSeed", seed); }

    [[nodiscard]] bool runsOnSave() const { return m_store.value("runOnSave", false).toBool(); }
    void setRunsOnSave(bool runs) { store("runOnSave", runs); }

    [[nodiscard]] QStringList recentFiles() const { return m_store.value("recentFiles").toStringList(); }
    void addRecentFile(const QString& file);

    /// For what the window remembers by itself: its layout, and the chosen device.
    [[nodiscard]] QVariant state(const QString& key) const { return m_store.value("state/" + key); }
    void setState(const QString& key, const QVariant& value) { m_store.setValue("state/" + key, value); }

signals:
    void changed();

private:
    void applyLanguage();
    void applyTheme();
    void store(const char* key, const QVariant& value);

    QSettings m_store;
    QTranslator m_ours;
    QTranslator m_qts;
};

} // namespace cldeck
