/* The functions of OpenAL that Reprise intercepts, in rows like those of <reprise/sdl_functions.h>.
 * The file that includes this defines the two macros. OpenAL's types are spelt as its ABI has them,
 * so that Reprise builds without it. */

// clang-format off
OPENAL_FUNCTION(void *, alcOpenDevice, (const char *name), (name))
OPENAL_FUNCTION(char, alcCloseDevice, (void *device), (device))
OPENAL_FUNCTION(void *, alcCreateContext, (void *device, const int *attributes), (device, attributes))
OPENAL_FUNCTION(char, alcResetDeviceSOFT, (void *device, const int *attributes), (device, attributes))
OPENAL_VOID(alcDevicePauseSOFT, (void *device), (device))
OPENAL_VOID(alcDeviceResumeSOFT, (void *device), (device))
OPENAL_FUNCTION(void *, alcGetProcAddress, (void *device, const char *name), (device, name))

/* A game may wait for a source in a loop. */
OPENAL_VOID(alGetSourcei, (unsigned source, int name, int *value), (source, name, value))
OPENAL_VOID(alGetSourceiv, (unsigned source, int name, int *values), (source, name, values))
OPENAL_VOID(alGetSourcef, (unsigned source, int name, float *value), (source, name, value))
OPENAL_VOID(alGetSourcefv, (unsigned source, int name, float *values), (source, name, values))
// clang-format on
