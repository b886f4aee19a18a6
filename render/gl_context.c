#include "render/gl_context.h"

#define EGL_NO_X11
#define EGL_EGL_PROTOTYPES 0
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <dlfcn.h>
#include <pthread.h>
#include <stdio.h>

enum { MOST_DEVICES = 64 };

// What is the same for the whole process.
static struct {
  PFNEGLGETPROCADDRESSPROC find;
  PFNEGLQUERYDEVICEATTRIBEXTPROC device_attribute;
  PFNEGLGETPLATFORMDISPLAYEXTPROC get_display;
  PFNEGLINITIALIZEPROC initialize;
  PFNEGLBINDAPIPROC bind_api;
  PFNEGLCREATECONTEXTPROC create_context;
  PFNEGLDESTROYCONTEXTPROC destroy_context;
  PFNEGLMAKECURRENTPROC make_current;
  PFNEGLGETCURRENTCONTEXTPROC current_context;
  PFNEGLGETERRORPROC last_error;
  EGLDeviceEXT devices[MOST_DEVICES];
  int device_count, hardware_count;
} egl;

static void list_devices(void) {
  PFNEGLQUERYDEVICESEXTPROC query = (PFNEGLQUERYDEVICESEXTPROC)egl.find("eglQueryDevicesEXT");
  PFNEGLQUERYDEVICESTRINGEXTPROC describe =
      (PFNEGLQUERYDEVICESTRINGEXTPROC)egl.find("eglQueryDeviceStringEXT");
  EGLDeviceEXT found[MOST_DEVICES];
  EGLint count = 0;
  if (!query || !describe || !query(MOST_DEVICES, found, &count))
    return;
  for (int software = 0; software < 2; software++) {
    egl.hardware_count = egl.device_count;
    for (int index = 0; index < count; index++) {
      const char *extensions = describe(found[index], EGL_EXTENSIONS);
      if ((extensions && strstr(extensions, "EGL_MESA_device_software")) == software)
        egl.devices[egl.device_count++] = found[index];
    }
  }
}

static void load_egl(void) {
  void *library = dlopen("libEGL.so.1", RTLD_NOW);
  void *entry = library ? dlsym(library, "eglGetProcAddress") : NULL;
  if (!entry)
    return;
  memcpy(&egl.find, &entry, sizeof entry);
  egl.device_attribute = (PFNEGLQUERYDEVICEATTRIBEXTPROC)egl.find("eglQueryDeviceAttribEXT");
  egl.get_display = (PFNEGLGETPLATFORMDISPLAYEXTPROC)egl.find("eglGetPlatformDisplayEXT");
  egl.initialize = (PFNEGLINITIALIZEPROC)egl.find("eglInitialize");
  egl.bind_api = (PFNEGLBINDAPIPROC)egl.find("eglBindAPI");
  egl.create_context = (PFNEGLCREATECONTEXTPROC)egl.find("eglCreateContext");
  egl.destroy_context = (PFNEGLDESTROYCONTEXTPROC)egl.find("eglDestroyContext");
  egl.make_current = (PFNEGLMAKECURRENTPROC)egl.find("eglMakeCurrent");
  egl.current_context = (PFNEGLGETCURRENTCONTEXTPROC)egl.find("eglGetCurrentContext");
  egl.last_error = (PFNEGLGETERRORPROC)egl.find("eglGetError");
  list_devices();
}

int gl_device_count(Error *error) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, load_egl);
  if (!egl.find)
    fail(error, "libEGL.so.1 is missing; install the package libegl1");
  else if (egl.device_count == 0)
    fail(error, "EGL finds no device; install the GPU's OpenGL driver (in a container, add "
                "graphics to NVIDIA_DRIVER_CAPABILITIES)");
  return egl.device_count;
}

bool gl_device_is_hardware(int device) {
  Error ignored;
  return gl_device_count(&ignored) > 0 && device < egl.hardware_count;
}

// libEGL and libGLX hand out the same functions for every context.
void gl_load_functions(GLADloadfunc find) {
  static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
  pthread_mutex_lock(&lock);
  if (!GLAD_GL_VERSION_3_3)
    gladLoadGL(find);
  pthread_mutex_unlock(&lock);
}

static void describe(GlContext *context, EGLDeviceEXT handle) {
  Device *device = &context->device;
  snprintf(device->name, sizeof device->name, "%s", glGetString(GL_RENDERER));
  snprintf(device->driver, sizeof device->driver, "OpenGL %s", glGetString(GL_VERSION));
  device->is_software = strstr(device->name, "llvmpipe") || strstr(device->name, "softpipe") ||
                        strstr(device->name, "SwiftShader");
  EGLAttrib cuda_device = 0;
  context->cuda_device = egl.device_attribute(handle, EGL_CUDA_DEVICE_NV, &cuda_device)
                             ? (int)cuda_device
                             : GL_NO_CUDA_DEVICE;
}

bool gl_context_create(GlContext *context, int device, Error *error) {
  static const EGLint core_3_3[] = {EGL_CONTEXT_MAJOR_VERSION,
                                    3,
                                    EGL_CONTEXT_MINOR_VERSION,
                                    3,
                                    EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                    EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                    EGL_NONE};
  *context = (GlContext){0};
  int count = gl_device_count(error);
  if (device >= count)
    return count > 0 &&
           fail(error, "there is no OpenGL device %d; the last is %d", device, count - 1);
  // A display is shared by all its contexts, so it is never terminated.
  context->display = egl.get_display(EGL_PLATFORM_DEVICE_EXT, egl.devices[device], NULL);
  if (egl.initialize(context->display, NULL, NULL) && egl.bind_api(EGL_OPENGL_API))
    context->handle = egl.create_context(context->display, EGL_NO_CONFIG_KHR, NULL, core_3_3);
  if (!context->handle || !egl.make_current(context->display, NULL, NULL, context->handle)) {
    fail(error,
         "device %d gives no OpenGL 3.3 context (EGL error %#x); check its driver, and that you "
         "may open /dev/dri",
         device, (unsigned)egl.last_error());
    gl_context_destroy(context);
    return false;
  }
  gl_load_functions(egl.find);
  describe(context, egl.devices[device]);
  return true;
}

void gl_context_destroy(GlContext *context) {
  if (context->handle) {
    egl.make_current(context->display, NULL, NULL, NULL);
    egl.destroy_context(context->display, context->handle);
  }
  *context = (GlContext){0};
}

void gl_context_use(const GlContext *context) {
  if (context->handle && egl.current_context() != context->handle)
    egl.make_current(context->display, NULL, NULL, context->handle);
}

bool gl_check(const char *doing, Error *error) {
  GLenum code = glGetError();
  if (code == GL_OUT_OF_MEMORY)
    return fail(error, "OpenGL could not %s: out of memory; try a smaller --size or --population",
                doing);
  return code == GL_NO_ERROR ||
         fail(error, "OpenGL could not %s: the driver reports error %#x", doing, code);
}
