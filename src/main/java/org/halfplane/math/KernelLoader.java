package org.halfplane.math;

import java.util.Optional;

/** Loads the vector kernels, once, and has them take over from the plain ones when they are fast. */
public final class KernelLoader {
    private static final String MODULE = "jdk.incubator.vector";

    /** Empty where this Java or this processor cannot run them. */
    public static final Optional<Kernels> VECTOR = load();

    public static final Kernels PLAIN =
            new PlainKernels(VECTOR.map(Kernels::lanes).orElse(4));

    static final boolean HAS_VECTORS = VECTOR.isPresent();

    static volatile Kernels fastest = PLAIN;

    static {
        VECTOR.ifPresent(vector -> KernelWarmup.start(vector, () -> fastest = vector));
    }

    private KernelLoader() {}

    /** "vector", or "plain" if those are all there is. */
    public static String name() {
        return HAS_VECTORS ? "vector" : "plain";
    }

    private static Optional<Kernels> load() {
        try {
            // Each vector kernel checks its arrays once on entry, which is cheaper than a check at every load.
            System.setProperty(MODULE + ".VECTOR_ACCESS_OOB_CHECK", "0");
            if (ModuleLayer.boot().findModule(MODULE).isEmpty()) {
                // --add-modules would print a warning at every start. The jar's manifest exports this package.
                Class.forName("jdk.internal.module.Modules")
                        .getMethod("loadModule", String.class)
                        .invoke(null, MODULE);
            }
            return Optional.of(Class.forName("org.halfplane.math.VectorKernels")
                    .asSubclass(Kernels.class)
                    .getDeclaredConstructor()
                    .newInstance());
        } catch (ReflectiveOperationException | LinkageError unavailable) {
            return Optional.empty();
        }
    }
}
