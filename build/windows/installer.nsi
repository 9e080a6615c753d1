; Installs Hookbench for the current user. "make package-windows" defines RELEASE.
Target amd64-unicode
!include LogicLib.nsh
!include MUI2.nsh
!include WinMessages.nsh
!include WordFunc.nsh

!define HKCU_HANDLE -2147483647
!define ERROR_NOT_FOUND 2
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Hookbench"

Name "Hookbench"
OutFile "..\bin\hookbench-${RELEASE}-setup.exe"
InstallDir "$LOCALAPPDATA\Programs\Hookbench"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" "InstallLocation"
RequestExecutionLevel user
ManifestDPIAware true

!define MUI_ICON "icon.ico"
!define MUI_UNICON "icon.ico"
!define MUI_FINISHPAGE_RUN "$INSTDIR\hookbench.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE "English"

; Adds the folder to the user's PATH (+) or takes it out (-), so that traced hooks find hooktap.
; NSIS reads a value that is too long for its strings as empty, and writing that back would
; erase the PATH. So the length comes from the system, and a long PATH is left alone.
!macro ChangePath SIGN
  System::Call 'advapi32::RegGetValueW(p ${HKCU_HANDLE}, w "Environment", w "Path", i 0x10000006, p 0, p 0, *i 0 r1) i .r3'
  StrLen $2 "$INSTDIR;"
  IntOp $1 $1 / 2
  IntOp $1 $1 + $2
  ${If} $3 = 0
  ${OrIf} $3 = ${ERROR_NOT_FOUND}
  ${AndIf} $1 < ${NSIS_MAX_STRLEN}
    ReadRegStr $0 HKCU "Environment" "Path"
    ${WordAdd} "$0" ";" "${SIGN}$INSTDIR" $0
    WriteRegExpandStr HKCU "Environment" "Path" "$0"
    SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=2000
  ${Else}
    MessageBox MB_OK "Your PATH is too long to change here. Please edit its entry for $INSTDIR yourself." /SD IDOK
  ${EndIf}
!macroend

Section
  SetOutPath "$INSTDIR"
  File "..\bin\windows-amd64\hookbench.exe"
  File "..\bin\windows-amd64\hookctl.exe"
  File "..\bin\windows-amd64\hooktap.exe"
  File "/oname=LICENSE.txt" "..\..\LICENSE"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Hookbench.lnk" "$INSTDIR\hookbench.exe"
  !insertmacro ChangePath "+"

  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayName" "Hookbench"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayVersion" "${RELEASE}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayIcon" "$INSTDIR\hookbench.exe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
SectionEnd

Section "Uninstall"
  !insertmacro ChangePath "-"
  Delete "$SMPROGRAMS\Hookbench.lnk"
  Delete "$INSTDIR\hookbench.exe"
  Delete "$INSTDIR\hookctl.exe"
  Delete "$INSTDIR\hooktap.exe"
  Delete "$INSTDIR\LICENSE.txt"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
