; The installer for one user. It has only NSIS's usual pages, which are made of Windows' own controls.
; installer.py defines the names in capitals, and writes languages.nsh.

; Like the game, it has 64 bits. So it also runs under a Wine that has no 32-bit half.
Target amd64-unicode
ManifestDPIAware true
ManifestSupportedOS all
RequestExecutionLevel user
SetCompressor /SOLID lzma

!define NAME "Labyrinthus Access"
!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\LabyrinthusAccess"
!define ICON "$INSTDIR\${RUNTIME}\labyrinthus.ico"

Name "${NAME}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${KEY}" InstallLocation
BrandingText "${NAME} ${VERSION}"

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

!define MUI_ICON "${PROGRAM}/${RUNTIME}/labyrinthus.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TEXT "$(Finished)"
!define MUI_FINISHPAGE_RUN "$INSTDIR\labyrinthus.exe"
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(Removing)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!include "${WORK}/languages.nsh"

; Windows lets nobody write to a program that is running. Going on would leave half a release.
!macro WaitUntilClosed
  ${DoWhile} ${FileExists} "$INSTDIR\${RUNTIME}\python.exe"
    ClearErrors
    FileOpen $0 "$INSTDIR\${RUNTIME}\python.exe" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDRETRY`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

; Only what the installer made. Saved games are elsewhere, and nothing here touches them.
!macro RemoveProgram
  !insertmacro WaitUntilClosed
  ; A screen reader would otherwise be handed the name of every file.
  SetDetailsPrint none
  RMDir /r "$INSTDIR\${RUNTIME}"
  Delete "$INSTDIR\labyrinthus.exe"
  Delete "$INSTDIR\labyrinthus-page.exe"
  Delete "$INSTDIR\licences.txt"
  Delete "$INSTDIR\uninstall.exe"
  Delete "$SMPROGRAMS\${NAME}.lnk"
  !insertmacro RemovePageEntries
!macroend

Function .onInit
  ${IfNot} ${AtLeastWin10}
    MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${PROGRAM}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  ; The first word would otherwise wait for this.
  nsExec::Exec '"$INSTDIR\${RUNTIME}\python.exe" -I -m compileall -q "$INSTDIR\${RUNTIME}\Lib\site-packages\labyrinthus_access"'
  Pop $0

  CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "$INSTDIR\labyrinthus.exe" "" "${ICON}"
  CreateShortcut "$SMPROGRAMS\$(PageEntry).lnk" "$INSTDIR\labyrinthus-page.exe" "" "${ICON}"

  WriteRegStr HKCU "${KEY}" DisplayName "${NAME}"
  WriteRegStr HKCU "${KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${KEY}" DisplayIcon "${ICON}"
  WriteRegStr HKCU "${KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${KEY}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD HKCU "${KEY}" NoModify 1
  WriteRegDWORD HKCU "${KEY}" NoRepair 1
  SetDetailsPrint both
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  RMDir "$INSTDIR"
  DeleteRegKey HKCU "${KEY}"
  SetDetailsPrint both
SectionEnd
