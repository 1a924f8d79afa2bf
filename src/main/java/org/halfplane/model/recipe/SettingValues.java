package org.halfplane.model.recipe;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** An immutable value for each of some settings. */
record SettingValues(Map<Setting<?>, Object> values) {
    static SettingValues defaults(List<Setting<?>> settings) {
        Map<Setting<?>, Object> values = new HashMap<>();
        settings.forEach(setting -> values.put(setting, setting.defaultValue()));
        return new SettingValues(values);
    }

    boolean has(Setting<?> setting) {
        return values.containsKey(setting);
    }

    @SuppressWarnings("unchecked") // Only a value of the setting's own type is ever stored.
    <T> T get(Setting<T> setting) {
        return (T) Objects.requireNonNull(values.get(setting));
    }

    <T> SettingValues with(Setting<T> setting, T value) {
        Map<Setting<?>, Object> changed = new HashMap<>(values);
        changed.put(setting, setting.checked(value) instanceof List<?> list ? List.copyOf(list) : value);
        return new SettingValues(changed);
    }
}
