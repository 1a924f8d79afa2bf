/** Model and project files. */
@NullMarked
package org.halfplane.io.project;

import org.jspecify.annotations.NullMarked;
