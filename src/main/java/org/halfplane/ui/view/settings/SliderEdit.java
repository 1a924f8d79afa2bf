package org.halfplane.ui.view.settings;

import java.util.function.BiFunction;
import org.halfplane.ui.state.Workbench;
import org.halfplane.ui.view.parts.SliderField;
import org.halfplane.workflow.Workspace;

/** Makes all that one drag of a dial does a single edit. */
record SliderEdit(Workbench bench, String name, BiFunction<Workspace, Double, Workspace> change)
        implements SliderField.Action {
    @Override
    public void accept(double value, boolean settled) {
        bench.drag(name, now -> change.apply(now, value));
        if (settled) {
            bench.settle();
        }
    }
}
