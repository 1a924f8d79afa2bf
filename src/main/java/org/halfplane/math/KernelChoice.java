package org.halfplane.math;

/** Chooses the kernels, once. */
final class KernelChoice {
    private static final String MODULE = "jdk.incubator.vector";

    static final Kernels BEST = choose();

    private KernelChoice() {}

    private static Kernels choose() {
        try {
            // Each vector kernel checks its arrays once on entry, which is cheaper than a check at every load.
            System.setProperty(MODULE + ".VECTOR_ACCESS_OOB_CHECK", "0");
            if (ModuleLayer.boot().findModule(MODULE).isEmpty()) {
                // --add-modules would print a warning at every start. The jar's manifest exports this package.
                Class.forName("jdk.internal.module.Modules")
                        .getMethod("loadModule", String.class)
                        .invoke(null, MODULE);
            }
            return Class.forName("org.halfplane.math.VectorKernels")
                    .asSubclass(Kernels.class)
                    .getDeclaredConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException | LinkageError unavailable) {
            return new PlainKernels();
        }
    }
}
