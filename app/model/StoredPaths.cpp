#include "model/StoredPaths.h"

#include "model/Strings.h"

#include <QSettings>

namespace penumbra::app {

std::vector<std::string> StoredPaths::read() const {
    std::vector<std::string> paths;
    for (const QString& path : QSettings().value(key).toStringList()) {
        paths.push_back(path.toStdString());
    }
    return paths;
}

void StoredPaths::write(const std::vector<std::string>& paths) const {
    QStringList list;
    std::ranges::transform(paths, std::back_inserter(list), qt);
    QSettings().setValue(key, list.mid(0, mostKept));
}

void StoredPaths::promote(const std::string& path) const {
    if (!assets::isBuiltIn(path)) {
        std::vector<std::string> paths = read();
        std::erase(paths, path);
        paths.insert(paths.begin(), path);
        write(paths);
    }
}

} // namespace penumbra::app
