<?xml version="1.0" encoding="utf-8"?>
<Sector Abbreviation="Veli" Selected="true">
  <X>-1</X>
  <Y>0</Y>
  <Name>Velisar</Name>
  <Credits>Made by Misjump's generator.</Credits>
  <Subsectors>
    <Subsector Index="A">Falandant</Subsector>
    <Subsector Index="B">Vespane</Subsector>
    <Subsector Index="C">Velilora</Subsector>
    <Subsector Index="D">Isesson</Subsector>
    <Subsector Index="E">Vespemette</Subsector>
    <Subsector Index="F">Melerant</Subsector>
    <Subsector Index="G">Mirorea</Subsector>
    <Subsector Index="H">Seravine</Subsector>
    <Subsector Index="I">Aurea</Subsector>
    <Subsector Index="J">Estolia</Subsector>
    <Subsector Index="K">Alinette</Subsector>
    <Subsector Index="L">Cametium</Subsector>
    <Subsector Index="M">Vahivo</Subsector>
    <Subsector Index="N">Ikalo</Subsector>
    <Subsector Index="O">Akole</Subsector>
    <Subsector Index="P">Belavia</Subsector>
  </Subsectors>
  <Allegiances>
    <Allegiance Code="AuCo">Aurelian Concord</Allegiance>
    <Allegiance Code="NaHu">Non-aligned</Allegiance>
  </Allegiances>
  <Borders>
    <Border Allegiance="AuCo" WrapLabel="true" LabelPosition="2306">0806 0906 1005 1105 1104 1103 1102 1001 1000 0900 1000 1100 1200 1300 1400 1500 1600 1700 1800 1900 2000 2100 2200 2300 2400 2500 2600 2700 2800 2900 3000 3100 3200 3300 3301 3302 3303 3304 3305 3306 3307 3308 3309 3310 3311 3312 3313 3314 3315 3316 3317 3318 3319 3320 3321 3322 3323 3324 3325 3225 3224 3124 3223 3222 3122 3022 2923 2823 2724 2725 2625 2525 2425 2326 2225 2125 2024 1924 1824 1724 1624 1524 1423 1323 1222 1322 1321 1320 1319 1218 1118 1018 1017 1016 1015 1014 1013 1012 0912 0911 0910 0909 0908 0907 0806</Border>
  </Borders>
  <Routes>
    <Route Start="1006" End="1108" Allegiance="AuCo" />
    <Route Start="1006" End="1406" Allegiance="AuCo" />
    <Route Start="1018" End="1418" Allegiance="AuCo" />
    <Route Start="1108" End="1310" Allegiance="AuCo" />
    <Route Start="1310" End="1510" Allegiance="AuCo" />
    <Route Start="1440" End="1402" StartOffsetY="-1" Allegiance="AuCo" />
    <Route Start="1402" End="1504" Allegiance="AuCo" />
    <Route Start="1406" End="1505" Allegiance="AuCo" />
    <Route Start="1418" End="1618" Allegiance="AuCo" />
    <Route Start="1418" End="1619" Allegiance="AuCo" />
    <Route Start="1504" End="1505" Allegiance="AuCo" />
    <Route Start="1505" End="1704" Allegiance="AuCo" />
    <Route Start="1510" End="1711" Allegiance="AuCo" />
    <Route Start="1612" End="1613" Allegiance="AuCo" />
    <Route Start="1612" End="1711" Allegiance="AuCo" />
    <Route Start="1613" End="1614" Allegiance="AuCo" />
    <Route Start="1614" End="1618" Allegiance="AuCo" />
    <Route Start="1618" End="1619" Allegiance="AuCo" />
    <Route Start="1619" End="1621" Allegiance="AuCo" />
    <Route Start="1621" End="1622" Allegiance="AuCo" />
    <Route Start="1621" End="1720" Allegiance="AuCo" />
    <Route Start="1622" End="1724" Allegiance="AuCo" />
    <Route Start="1704" End="1804" Allegiance="AuCo" />
    <Route Start="1711" End="2111" Allegiance="AuCo" />
    <Route Start="1720" End="1920" Allegiance="AuCo" />
    <Route Start="1724" End="2123" Allegiance="AuCo" />
    <Route Start="1804" End="2003" Allegiance="AuCo" />
    <Route Start="1920" End="2119" Allegiance="AuCo" />
    <Route Start="2003" End="2101" Allegiance="AuCo" />
    <Route Start="2003" End="2104" Allegiance="AuCo" />
    <Route Start="2101" End="2440" EndOffsetY="-1" Allegiance="AuCo" />
    <Route Start="2104" End="2107" Allegiance="AuCo" />
    <Route Start="2107" End="2108" Allegiance="AuCo" />
    <Route Start="2108" End="2209" Allegiance="AuCo" />
    <Route Start="2111" End="2210" Allegiance="AuCo" />
    <Route Start="2119" End="2419" Allegiance="AuCo" />
    <Route Start="2123" End="2323" Allegiance="AuCo" />
    <Route Start="2209" End="2210" Allegiance="AuCo" />
    <Route Start="2210" End="2509" Allegiance="AuCo" />
    <Route Start="2210" End="2612" Allegiance="AuCo" />
    <Route Start="2321" End="2323" Allegiance="AuCo" />
    <Route Start="2321" End="2419" Allegiance="AuCo" />
    <Route Start="2323" End="2424" Allegiance="AuCo" />
    <Route Start="2419" End="2717" Allegiance="AuCo" />
    <Route Start="2509" End="2608" Allegiance="AuCo" />
    <Route Start="2608" End="2910" Allegiance="AuCo" />
    <Route Start="2612" End="2714" Allegiance="AuCo" />
    <Route Start="2714" End="2717" Allegiance="AuCo" />
    <Route Start="2717" End="2818" Allegiance="AuCo" />
    <Route Start="2717" End="3015" Allegiance="AuCo" />
    <Route Start="2818" End="3019" Allegiance="AuCo" />
    <Route Start="2910" End="3211" Allegiance="AuCo" />
    <Route Start="2921" End="3019" Allegiance="AuCo" />
    <Route Start="2921" End="3120" Allegiance="AuCo" />
    <Route Start="2921" End="3124" Allegiance="AuCo" />
    <Route Start="3039" End="3101" StartOffsetY="-1" Allegiance="AuCo" />
    <Route Start="3004" End="3102" Allegiance="AuCo" />
    <Route Start="3004" End="0106" EndOffsetX="1" Allegiance="AuCo" />
    <Route Start="3015" End="3215" Allegiance="AuCo" />
    <Route Start="3101" End="3102" Allegiance="AuCo" />
    <Route Start="3118" End="3215" Allegiance="AuCo" />
    <Route Start="3118" End="0120" EndOffsetX="1" Allegiance="AuCo" />
    <Route Start="3120" End="0120" EndOffsetX="1" Allegiance="AuCo" />
    <Route Start="3124" End="0125" EndOffsetX="1" Allegiance="AuCo" />
    <Route Start="3211" End="0112" EndOffsetX="1" Allegiance="AuCo" />
    <Route Start="3211" End="0210" EndOffsetX="1" Allegiance="AuCo" />
    <Route Start="3215" End="0213" EndOffsetX="1" Allegiance="AuCo" />
  </Routes>
  <Labels>
    <Label Hex="1431" Color="#8FA3BF" Size="large">Widow's Rift</Label>
  </Labels>
  <Stylesheet>
    route.Trade { color: #D9B36C; style: dashed; }
    border.AuCo { color: #E32736; }
    route.AuCo { color: #1FA34A; }
  </Stylesheet>
</Sector>
