package org.halfplane.ui.view.controls;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.control.ComboBox;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;

/** Drop-down lists. */
public final class ComboBoxes {
    private static final Object SET_BY_PROGRAM = new Object();

    private ComboBoxes() {}

    /** The action runs when the user chooses, and not when the program calls {@link #select}. */
    public static <T> ComboBox<T> of(
            String id, String name, List<T> items, Function<T, String> title, Consumer<T> action) {
        ComboBox<T> choice = Layouts.withId(id, new ComboBox<>());
        choice.setAccessibleText(name);
        choice.getItems().setAll(items);
        choice.setMaxWidth(Double.MAX_VALUE);
        choice.setVisibleRowCount(14);
        choice.setConverter(new StringConverter<>() {
            @Override
            public String toString(@Nullable T item) {
                return item == null ? "" : title.apply(item);
            }

            @Override
            public @Nullable T fromString(String text) {
                return null;
            }
        });
        choice.valueProperty().addListener((value, was, is) -> {
            if (is != null && !choice.getProperties().containsKey(SET_BY_PROGRAM)) {
                action.accept(is);
            }
        });
        return choice;
    }

    /** An empty list of names, for {@link #select} to fill. */
    public static ComboBox<String> ofNames(String id, String name, Consumer<String> action) {
        return of(id, name, List.of(), item -> item, action);
    }

    public static <T> void select(ComboBox<T> choice, T value) {
        select(choice, choice.getItems(), value);
    }

    public static <T> void select(ComboBox<T> choice, List<T> items, T value) {
        choice.getProperties().put(SET_BY_PROGRAM, SET_BY_PROGRAM);
        if (!choice.getItems().equals(items)) {
            choice.getItems().setAll(items);
        }
        choice.setValue(value);
        choice.getProperties().remove(SET_BY_PROGRAM);
    }
}
