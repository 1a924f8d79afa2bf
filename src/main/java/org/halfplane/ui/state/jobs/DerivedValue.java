package org.halfplane.ui.state.jobs;

import java.util.function.BiFunction;
import java.util.function.Function;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.halfplane.concurrent.Progress;
import org.halfplane.ui.state.Workbench;
import org.halfplane.workflow.Workspace;
import org.jspecify.annotations.Nullable;

/** A value that follows the workspace from the background, as {@link Workbench#derive} describes. */
public final class DerivedValue<T> extends SimpleObjectProperty<@Nullable T> {
    private @Nullable Object asked;

    public DerivedValue(
            Workbench bench,
            Function<Workspace, ?> key,
            BiFunction<Workspace, Progress, T> compute,
            ObservableValue<Boolean> active) {
        LatestJob slot = new LatestJob(bench.threads(), thrown -> {
                    set(null);
                    bench.messages().report(thrown);
                })
                .sparing();
        Runnable refresh = () -> {
            Workspace now = bench.workspace();
            Object wanted = active.getValue() ? key.apply(now) : asked;
            if (wanted != null && !wanted.equals(asked)) {
                asked = wanted;
                slot.follow(progress -> compute.apply(now, progress), this::set);
            }
        };
        bench.workspaceProperty().addListener((property, was, is) -> refresh.run());
        active.addListener((shown, was, is) -> refresh.run());
        refresh.run();
    }
}
